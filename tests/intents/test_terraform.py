"""Intents across Terraform's modules and existing networks, and OpenTofu's verdict on what they write."""

import json

import pytest

from tests.intents.board import INTERNET, Board, shop
from tests.intents.conftest import COUNTED
from tests.terraform.compare import oracle
from tests.terraform.samples import write_files

EXISTING = """
variable "subnet_id" {}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.large.2"
  image_name = "Ubuntu 22.04 server 64bit"
  key_pair   = "ops"

  network {
    uuid = var.subnet_id
  }
}
"""


def in_module(text):
    return Board("terraform", {"main.tf": 'module "app" {\n  source = "./app"\n}\n', "app/main.tf": text})


def test_a_host_joins_the_module_of_its_neighbours():
    board = in_module(COUNTED)
    board.draw("mysql", "db", "front")
    board.allow("web", "db")
    assert "huaweicloud_" not in board.model.texts["main.tf"]
    assert board.traffic() == {"web > db: MySQL 3306"} and board.problems() == []


def test_a_module_that_only_makes_networks_gets_outputs_and_no_hosts():
    board = in_module(COUNTED.partition("# Two")[0])
    board.draw("mysql", "db", "front")
    assert "= module.app.front_id" in board.model.texts["main.tf"] and "rds_" not in board.model.texts["app/main.tf"]
    assert board.problems("error") == []


def test_a_subnet_that_is_given_by_its_id_is_written_as_its_hosts_have_it():
    board = Board("terraform", {"main.tf": EXISTING})
    subnet = board.design.label(board.host("web").subnets[0]).replace("_", "-")
    board.draw("mysql", "db", subnet)
    board.way_out(subnet)
    assert board.text.count("= var.subnet_id") == 4 and board.problems("error") == []
    assert board.text.count('variable "vpc_id') == 1


def test_a_part_has_the_provider_and_the_region_of_its_host():
    text = 'provider "huaweicloud" {\n  alias = "east"\n}\n' + EXISTING.replace(
        "  name  ", '  provider = huaweicloud.east\n  region = "cn-east-3"\n  name  '
    )
    board = Board("terraform", {"main.tf": text})
    board.allow(INTERNET, "web")
    assert board.text.count("= huaweicloud.east") == board.text.count('= "cn-east-3"') == 5


@pytest.mark.skipif(not oracle.is_available(), reason="needs OpenTofu and plan-offline")
def test_opentofu_plans_the_drawn_shop(tmp_path):
    board = Board("terraform")
    shop(board)
    inputs = {
        each.name: "203.0.113.0/24" if "range" in each.name else "Example-1"
        for each in board.design.deployment.inputs
        if not each.text
    }
    answer = oracle.Oracle().plan(write_files(tmp_path, board.model.texts), inputs)
    assert answer.status == 0, answer.errors
    assert set(json.loads(answer.output)) >= set(board.model.graph.elements)


@pytest.mark.parametrize("default", ['default = "203.0.113.0/24"', ""])
def test_a_rule_in_a_module_does_not_read_the_roots_variable(default):
    board = in_module(COUNTED)
    texts = dict(board.model.texts)
    texts["main.tf"] += f'variable "office_cidr" {{\n{default}\n}}\n'
    board = Board("terraform", texts)
    board.allow(INTERNET, "web", "22")
    assert board.problems() == [] and "0.0.0.0/0" not in board.text


def test_an_input_that_is_open_to_all_is_not_the_office():
    board = Board("terraform", {"main.tf": COUNTED + 'variable "admin_cidr" {\n  default = "0.0.0.0/0"\n}\n'})
    board.allow(INTERNET, "web", "22")
    assert "var.admin_cidr" not in board.text and board.problems() == []


def test_a_new_output_does_not_break_another_call_of_its_module():
    network = COUNTED.partition("# Two")[0].replace('  name       = "front"', '  count = var.subnets\n  name = "front"')
    calls = "".join(f'module "m{count}" {{\n  source = "./net"\n  subnets = {count}\n}}\n' for count in (1, 0))
    board = Board("terraform", {"main.tf": calls, "net/main.tf": network + 'variable "subnets" {}\n'})
    board.draw("server", "web", "front")
    assert board.host("web").subnets == (board.subnet("front").name,) and board.problems("error") == []


@pytest.mark.parametrize("value", ["{}", "try({}, null)"])
def test_an_output_of_a_shared_module_is_reused(value):
    network = COUNTED.partition("# Two")[0].replace('  name       = "front"', '  count = 1\n  name = "front"')
    network += f'output "subnet" {{\n  value = {value.format("huaweicloud_vpc_subnet.front[0].id")}\n}}\n'
    calls = "".join(f'module "{name}" {{\n  source = "./net"\n}}\n' for name in "ab")
    board = Board("terraform", {"main.tf": calls, "net/main.tf": network})
    board.draw("server", "web")
    assert board.model.texts["net/main.tf"] == network and "module.a.subnet" in board.text
