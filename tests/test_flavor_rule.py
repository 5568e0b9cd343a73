"""The warning about a value that cannot be a flavor, in both languages."""

import pytest

from designer.cli import main
from designer.model.flavors import may_be_flavors
from tests.samples import VERSION_LINE

BLUEPRINT = """\
inputs:
  size: {default: VALUE}
  open: {type: string}
node_templates:
  literal: {type: HuaweiCloud.ECS.CloudServer, properties: {flavor: VALUE}}
  default: {type: HuaweiCloud.RDS.MySQL, properties: {flavor: {get_input: size}}}
  nested: {type: HuaweiCloud.CCE.Cluster, properties: {nodes: {flavor: VALUE}}}
  unknown: {type: HuaweiCloud.ECS.CloudServer, properties: {flavor: {get_input: open}}}
  gateway: {type: HuaweiCloud.NAT.Instance, properties: {flavor: small}}
"""
MAIN = """\
variable "size" { default = "VALUE" }
variable "open" { type = string }
resource "huaweicloud_compute_instance" "literal" { flavor_id = "VALUE" }
resource "huaweicloud_rds_instance" "default" { flavor = var.size }
resource "huaweicloud_as_configuration" "nested" {
  instance_config { flavor = "VALUE" }
}
resource "huaweicloud_compute_instance" "unknown" { flavor_id = var.open }
resource "huaweicloud_vpn_gateway" "gateway" { flavor = "Basic" }
"""


@pytest.mark.parametrize(
    ("name", "text"), [("site.yaml", VERSION_LINE + BLUEPRINT), ("main.tf", MAIN)], ids=["aos", "tf"]
)
@pytest.mark.parametrize(("value", "count"), [("banana", 3), ("zz9.unlisted.3", 0)])
def test_check_warns(tmp_path, capsys, name, text, value, count):
    (tmp_path / name).write_text(text.replace("VALUE", value))
    main(["check", str(tmp_path / name)])
    lines = [line for line in capsys.readouterr().out.splitlines() if "invalid-flavor" in line]
    assert len(lines) == count and all("warning" in line for line in lines)


@pytest.mark.parametrize(
    "text",
    [
        "c2.medium",
        "x1.4u.8g",
        "s6.large.2, c6.large.2",
        "cce.autopilot.cluster",
        "ess.spec-4u8g",
        "flavor-1",
        "0a1b2c3d-0000-4000-8000-00000000abcd",
    ],
)
def test_a_code_or_an_id_may_be_a_flavor(text):
    assert may_be_flavors(text)


@pytest.mark.parametrize("text", ["banana", "large", "4 vcpu", "s6.large.2,", "your_flavor_id", "两核4G"])
def test_other_text_is_not(text):
    assert not may_be_flavors(text)
