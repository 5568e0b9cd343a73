"""The numbers of instances for other inputs."""

import pytest

from designer.diagram.instances import multiplicities
from designer.languages.registry import TERRAFORM

ROOT = """\
variable "n" {
  type    = number
  default = DEFAULT
}
resource "huaweicloud_vpc" "counted" { count = var.n }
resource "huaweicloud_vpc" "keyed" { for_each = toset([for i in range(var.n) : "a.b]\\"${i}"]) }
resource "huaweicloud_vpc" "single" {}
resource "huaweicloud_vpc" "unknown" { count = var.n > 2 ? length(huaweicloud_vpc.single.id) : 1 }
data "huaweicloud_vpc" "found" { count = var.n }
module "remote" {
  source = "example/network/huaweicloud"
  count  = var.n
}
module "local" {
  source = "./part"
  count  = var.n
  size   = count.index
}
"""
PART = """\
variable "size" {}
resource "huaweicloud_vpc" "always" {}
resource "huaweicloud_vpc" "some" { count = var.size }
"""


def model_for(default):
    return TERRAFORM.read({"main.tf": ROOT.replace("DEFAULT", str(default)), "part/main.tf": PART})


@pytest.mark.parametrize("number", [0, 1, 2, 3])
def test_they_are_as_if_the_inputs_were_stored(number):
    model = model_for(1)
    own = {key: element.multiplicity for key, element in model.graph.elements.items()}
    expected = {key: element.multiplicity for key, element in model_for(number).graph.elements.items()}
    assert "module.local.huaweicloud_vpc.some" in own
    assert own | multiplicities(model, model.deployment({"n": str(number)}, None)) == expected
