"""After a rename, or making a module, OpenTofu plans no action."""

import json

import pytest

from tests.terraform.compare import oracle
from tests.terraform.edits.support import SUBNET, VPC, edited
from tests.terraform.edits.test_renaming import rename
from tests.terraform.samples import model_of, write_files

SITE = """\
terraform {
  required_providers {
    huaweicloud = { source = "huaweicloud/huaweicloud" }
  }
}

resource "huaweicloud_vpc" "main" {
  count = 1
  name  = "main"
  cidr  = "10.0.0.0/16"
}

moved {
  from = huaweicloud_vpc.main
  to   = huaweicloud_vpc.main[0]
}

resource "huaweicloud_vpc_subnet" "web" {
  for_each   = { a = 1, b = 2 }
  name       = each.key
  cidr       = "10.0.${each.value}.0/24"
  gateway_ip = "10.0.${each.value}.1"
  vpc_id     = huaweicloud_vpc.main[0].id
  depends_on = [huaweicloud_smn_topic.first, huaweicloud_vpc.main[0]]
}

resource "huaweicloud_smn_topic" "first" {
  name = "first"
}

resource "huaweicloud_smn_topic" "last" {
  name       = huaweicloud_vpc_subnet.web["a"].name
  depends_on = [huaweicloud_vpc_subnet.web["a"]]
}
"""
STEPS = [
    rename(f"{VPC}.main", "core"),
    rename("huaweicloud_smn_topic.last", "other"),
    rename("huaweicloud_smn_topic.other", "last"),
    lambda edit: edit.make_module([f"{SUBNET}.web"], "net"),
    rename(f"module.net.{SUBNET}.web", "public"),
    rename("module.net", "network"),
]


@pytest.mark.skipif(not oracle.is_available(), reason="needs OpenTofu and plan-offline")
@pytest.mark.parametrize("saves_each_step", [False, True])
def test_nothing_is_destroyed(tmp_path, saves_each_step):
    model = model_of(SITE)
    first = model.texts
    for step in STEPS:
        model = edited(model, step, saved=None if saves_each_step else first)
    old, new = write_files(tmp_path / "old", first), write_files(tmp_path / "new", model.texts)
    answer = oracle.run_tool(new, ["--from", old])
    assert answer.status == 0, answer.errors
    assert list(json.loads(answer.output).values()) == [["no-op"]] * 5
