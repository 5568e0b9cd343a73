"""Completion in files and in fields. `|` is the cursor."""

import json
import random

import pytest

from designer.languages.terraform.editor.completion import scanner
from tests.terraform.forms import site
from tests.terraform.samples import model_of

FILES = {
    "main.tf": """
        provider "huaweicloud" { alias = "east" }
        resource "huaweicloud_vpc" "main" {}
        resource "huaweicloud_vpc_subnet" "one" {}
        resource "huaweicloud_vpc_subnet" "many" { count = 2 }
        resource "huaweicloud_vpc_subnet" "keyed" { for_each = {} }
        resource "huaweicloud_networking_secgroup" "web" {}
        resource "huaweicloud_compute_instance" "web" {
          count      = 2
          admin_pass = "Hunter2-secret"
          dynamic "data_disks" {
            for_each = [1]
            iterator = disk
            content { size = 1 }
          }
        }
        data "huaweicloud_availability_zones" "all" {}
        module "net" { source = "./net" }
        variable "stage" { default = "test" }
        variable "password" { default = "Hunter2-secret" }
        variable "size" { type = object({ cpu = number, disks = list(object({ gb = number })) }) }
        locals { tags = { Hunter2-secret = 1 } }
    """,
    "net/main.tf": """
        variable "label" { default = "" }
        variable "range" {}
        output "subnet_id" { value = 1 }
    """,
}
SERVER = 'resource "huaweicloud_compute_instance" "new" {\n'
SUBNET = 'resource "huaweicloud_vpc_subnet" "new" {\n'
JSON_SUBNET = '{"resource": {"huaweicloud_vpc_subnet": {"new": {\n'
WEB = "huaweicloud_compute_instance.web"


@pytest.fixture(scope="module")
def editor():
    return model_of(FILES).editor


def items_at(editor, text, file="main.tf"):
    before = text.partition("|")[0]
    file = "x.tf.json" if text.startswith("{") and file == "main.tf" else file
    lines = text.replace("|", "", 1).split("\n")
    return editor.complete(file, lines, before.count("\n"), len(before.rpartition("\n")[2])).items


def labels(editor, text, file="main.tf"):
    return [item.label for item in items_at(editor, text, file)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("reso|", 'resource "|'),
        ("loc|", "locals {|"),
        ('resource "huaweicloud_vpc_sub|', 'resource "huaweicloud_vpc_subnet"|'),
        ('resource "huaweicloud_vpc_su|x" "a" {', 'resource "huaweicloud_vpc_subnet"| "a" {'),
        ("data availability_z|", 'data "huaweicloud_availability_zones"|'),
        (SUBNET + "  gate|", "  gateway_ip = |"),
        (SUBNET + '  gate|way = "a"', '  gateway_ip| = "a"'),
        (SERVER + "  netw|", "  network {|"),
        (SERVER + "  network { uu| }", "  network { uuid = | }"),
        (SERVER + '  dynamic "data_d|', '  dynamic "data_disks"|'),
        (SERVER + 'dynamic "data_disks" {\ncontent {\nsiz|', "size = |"),
        (SERVER + "lifecycle {\nprev|", "prevent_destroy = |"),
        (SERVER + "lifecycle {\nignore_changes = [user_d|]", "ignore_changes = [user_data|]"),
        (SERVER + "provider = |", "provider = huaweicloud.east|"),
        (SERVER + 'system_disk_type = "GPS|"', 'system_disk_type = "GPSSD"|'),
        (SERVER + "system_disk_type = GPS|", 'system_disk_type = "GPSSD"|'),
        (SUBNET + "dhcp_enable = |", "dhcp_enable = true|"),
        ('provider "huaweicloud" {\nregion = "ap-s|', 'region = "ap-southeast-1"|'),
        (SUBNET + "vpc_id = |", "vpc_id = huaweicloud_vpc.main.id|"),
        (SERVER + "security_group_ids = |", "security_group_ids = [huaweicloud_networking_secgroup.web.id|]"),
        (SERVER + "security_group_ids = [\n  a.b.id,\n  |\n]", "  huaweicloud_networking_secgroup.web.id|"),
        (SERVER + "network {\nuuid = many|", "uuid = huaweicloud_vpc_subnet.many[0].id|"),
        (SERVER + "network {\nuuid = many|\n}\ncount = 2", "uuid = huaweicloud_vpc_subnet.many[count.index].id|"),
        (SERVER + "network {\nuuid = keyed|", 'uuid = huaweicloud_vpc_subnet.keyed["|"].id'),
        ('resource "huaweicloud_vpc_eip_associate" "a" {\nport_id = web|', f"port_id = {WEB}[0].network[0].port|"),
        (SERVER + 'name = "a-${var.st|}-b"', 'name = "a-${var.stage|}-b"'),
        (SERVER + 'name = "${f("}")}${upper(loc|', 'name = "${f("}")}${upper(local.tags|'),
        (SERVER + "user_data = <<-E\n  } ${var.st|}\nE", "  } ${var.stage|}"),
        (SERVER + "user_data = <<-E\n  {\n  E\n  netw|", "  network {|"),
        (SERVER + "name = module.net.|", "name = module.net.subnet_id|"),
        (SERVER + "name = data.|", "name = data.huaweicloud_availability_zones.all|"),
        (
            SERVER + "a = data.huaweicloud_availability_zones.all.na|",
            "a = data.huaweicloud_availability_zones.all.names|",
        ),
        (SERVER + 'a = huaweicloud_vpc_subnet.keyed["k"].gate|', 'a = huaweicloud_vpc_subnet.keyed["k"].gateway_ip|'),
        (SERVER + f"a = {WEB}[0].network.fixed_ip_v4|", f"a = {WEB}[0].network[0].fixed_ip_v4|"),
        (SERVER + "a = var.size.disks[0].|", "a = var.size.disks[0].gb|"),
        (SERVER + "name = each.|\nfor_each = {}", "name = each.value|"),
        (SERVER + "name = path.|", "name = path.module|"),
        (SERVER + 'provisioner "file" {\nsource = self.access_ip_v4|', "source = self.access_ip_v4|"),
        (SERVER + "a = [for k, item in var.x : ite|", "a = [for k, item in var.x : item|"),
        (SERVER + "tags = {\n  a = var.st|", "  a = var.stage|"),
        (SERVER + "name = cidrsubn|", "name = cidrsubnet(|)"),
        (SERVER + "name = cidrsubn|(1)", "name = cidrsubnet|(1)"),
        (SERVER + "depends_on = [huaweicloud_vpc.|]", "depends_on = [huaweicloud_vpc.main|]"),
        ('module "net" {\n|', "source = |"),
        ('module "net" {\nsource = "./net"\n|', "range = |"),
        ('variable "a" {\ntype = list(nu|)', "type = list(number|)"),
        ('locals {\na = ["\n' + SUBNET + "gate|", "gateway_ip = |"),
        ('{"reso|', '{"resource": |'),
        ('{"resource": [{"huaweicloud_vpc_sub|": {', '{"resource": [{"huaweicloud_vpc_subnet"|: {'),
        (JSON_SUBNET + '"tags": {"a": "}"}, gate|', '"tags": {"a": "}"}, "gateway_ip": |'),
        (JSON_SUBNET + '"vpc_id": "|",', '"vpc_id": "${huaweicloud_vpc.main.id}"|,'),
        (JSON_SUBNET + '"tags": {"a": "b-${var.st|}"}', '"tags": {"a": "b-${var.stage|}"}'),
        (JSON_SUBNET + '"name": "${count.|}",\n"count": 1', '"name": "${count.index|}",'),
        (JSON_SUBNET + '"depends_on": ["module.|"]', '"depends_on": ["module.net|"]'),
        (JSON_SUBNET + '"dhcp_enable": |', '"dhcp_enable": true|'),
        (JSON_SUBNET + '"lifecycle": [{"prev|', '"lifecycle": [{"prevent_destroy": |'),
        ('{"variable": {"a": {"type": "nu|"', '{"variable": {"a": {"type": "number|"'),
    ],
)
def test_the_first_suggestion(editor, text, expected):
    line = next(each for each in text.split("\n") if "|" in each).replace("|", "")
    _, start, end, inserted, cursor = items_at(editor, text)[0]
    assert f"{line[:start]}{inserted[:cursor]}|{inserted[cursor:]}{line[end:]}" == expected


@pytest.mark.parametrize(
    "text",
    [
        "# reso|",
        'resource "a" "|',
        SERVER + "/* a\n  netw|",
        SERVER + 'name = "var.|"',
        SERVER + 'name = "$${var.|"',
        SERVER + "user_data = <<E\nvar.|",
        SERVER + "tags = {\n  a = 1\n  va|",
        SERVER + "name = var.stage |",
        SERVER + "name = [for va|",
        SERVER + "name = [for k, va|",
        SERVER + "name = each.|",
        SERVER + "count = count.|",
        SERVER + "name = local.tags.|",
        SERVER + "depends_on = [var.|",
        'variable "a" {\ndefault = var.|',
        'resource "huaweicloud_vpc" "main" {\nname = huaweicloud_vpc.m|',
        JSON_SUBNET + '"name": "var.|',
        JSON_SUBNET + '"tags": {"na|',
    ],
)
def test_nothing_fits(editor, text):
    assert labels(editor, text) == []


def test_required_arguments_come_first_and_those_that_are_set_are_left_out(editor):
    found = labels(editor, SUBNET + 'name = "a"\n|\ncount = 1\ntags = { cidr = 1 }\n}\n' + SUBNET + "vpc_id = 1\n}")
    assert set(found[:3]) == {"cidr", "gateway_ip", "vpc_id"}
    assert not {"name", "count", "for_each", "tags", "id", "ipv4_subnet_id"} & set(found)
    found = labels(editor, SERVER + "network {}\nlifecycle {}\n|")
    assert "network" in found and "lifecycle" not in found
    assert "name" not in labels(editor, JSON_SUBNET + '"|\n"name": "a"}')


def test_each_file_has_the_names_of_its_own_module(editor):
    assert labels(editor, "locals {\na = var.|", "net/new.tf") == ["var.label", "var.range"]
    assert labels(editor, '|\nstage = "a"', "envs/prod.tfvars") == ["size", "password"]
    assert labels(editor, '{"s|', "terraform.tfvars.json") == ["size", "stage", "password"]
    assert labels(editor, "stage = |", "terraform.tfvars") == []


@pytest.mark.parametrize(
    ("path", "text", "first"),
    [
        (("name",), "var.s|", "var.stage"),
        (("name",), "=upper(var.s|)", "var.stage"),
        (("name",), "=cou|", "count.index"),
        (("name",), "huaweicloud_vpc.|", "huaweicloud_vpc.main"),
        (("network", 0, "uuid"), "=|", "huaweicloud_vpc_subnet.one.id"),
        (("data_disks", 0, "content", 0, "size"), "=dis|", "disk.value"),
        (("tags", "a"), "local.|", "local.tags"),
        (("depends_on",), "[mod|", "module.net"),
        (("security_group_ids",), "[|", "huaweicloud_networking_secgroup.web.id"),
        (("for_each",), "tose|", "toset()"),
        (("name",), "[va|", None),
        (("name",), "va|", None),
        (("name",), "count.|", None),
        (("name",), "a var.|", None),
        (("name",), '="var.|', None),
    ],
)
def test_a_line_is_completed_only_if_it_is_an_expression(editor, path, text, first):
    items = editor.complete_value((WEB, *path), text.replace("|", ""), text.index("|")).items
    assert (items[0].label if items else None) == first


def test_code_is_always_an_expression(editor):
    text = "merge(\n  loc, {})"
    item = editor.complete_value((WEB, "tags"), text, text.index(","), is_code=True).items[0]
    assert item == ("local.tags", 2, 5, "local.tags", 10)


@pytest.mark.parametrize("file", ["main.tf", "x.tf.json"])
def test_only_the_text_near_the_cursor_is_read(editor, file, monkeypatch):
    names = [f"n{number}" for number in range(3000)]
    text = "".join(SUBNET.replace("new", name) + "  a = 1\n}\n" for name in names)
    if file.endswith(".json"):
        subnets = {name: {"a": 1, "tags": {"b": 1}} for name in names}
        text = json.dumps({"locals": {"b": 1}, "resource": {"huaweicloud_vpc_subnet": subnets}}, indent=2)
    lines, read = [], scanner.Scanner.read
    monkeypatch.setattr(scanner.Scanner, "read", lambda self, line: (lines.append(line), read(self, line)))
    for name in names[-7:]:
        opening = text.index("\n", text.index(f'"{name}"'))
        assert labels(editor, f"{text[:opening]}\ngateway_i|{text[opening:]}", file)[0] == "gateway_ip"
    assert len(lines) < 100


def test_any_text_is_taken_and_no_secret_is_shown(editor):
    chance = random.Random(1)
    pieces = [*'"{}[]()\n,:=.\\#', "${", "/*", "<<E\n", " for ", "var.password.", "local.tags.", "dynamic ", "网"]
    texts = [*site.SITE.items(), *site.BROKEN.items(), *FILES.items()]
    paths = [(), ("x",), (WEB,), (WEB, "admin_pass"), ("var.password", "default"), (WEB, "tags", 0, "a", 1)]
    for _ in range(1500):
        file, text = chance.choice(texts)
        place, typed = chance.randrange(len(text) + 1), "".join(chance.choices(pieces, k=chance.randrange(4)))
        items = items_at(editor, f"{text[:place].replace('|', '')}{typed}|{text[place:]}", file)
        values = editor.complete_value(chance.choice(paths), typed, len(typed), is_code=True).items
        assert not any("Hunter2" in item.text or not 0 <= item.start <= item.end for item in (*items, *values))
