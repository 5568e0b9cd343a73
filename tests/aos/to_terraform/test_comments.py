"""The comments that a conversion carries over."""

from designer.languages.aos.blueprint import read_blueprint
from designer.languages.aos.to_terraform import to_terraform
from designer.languages.registry import TERRAFORM
from tests.aos.to_terraform.exports import EVERY_TYPE, lines_of
from tests.aos.to_terraform.tofu import plan
from tests.samples import blueprint_of

SITE = """
    # About the inputs
    inputs:
      # Ask the network team
      range:
        default: 10.0.0.0/16  # the office has 10.1
    mappings:
      sizes:
        small: {disk: 40}  # for tests
    node_templates:
      # --- Network ---

      net:  # the only one
        type: HuaweiCloud.VPC.VPC
        properties:
          # as in the register
          name: net
          cidr: {get_input: range}
      ip:
        type: HuaweiCloud.VPC.EIP
        properties:
          publicIP: {type: 5_bgp}
          # paid by the month
          bandwidth:
            shareType: PER
            size: {get_in_map: [sizes, small, disk]}  # Mbit/s
            productId: 11111111-0000-0000-0000-000000000000  # from sales
            # name: old
      # gone with its element
      other: {type: HuaweiCloud.CCE.ConfigMap}
    outputs:
      # For the firewall
      id:
        value: {get_reference: net}  # never changes
    # The end
"""


def converted(sections):
    return to_terraform(blueprint_of(sections), with_comments=True)


def follows(export, comment, line):
    lines = [" ".join(each.split()) for each in export.text.splitlines()]
    after = lines[lines.index(f"# {comment}") :]
    return next(each for each in after if not each.startswith("#")).startswith(line)


def test_a_comment_goes_to_its_block_or_argument():
    export = converted(SITE)
    for comment, line in {
        "About the inputs": 'variable "range"',
        "Ask the network team": 'variable "range"',
        "the office has 10.1": "default =",
        "small: for tests": "sizes =",
        "--- Network ---": 'resource "huaweicloud_vpc" "net"',
        "the only one": 'resource "huaweicloud_vpc" "net"',
        "as in the register": "name =",
        "paid by the month": "bandwidth {",
        "Mbit/s": "size =",
        "productId: from sales": "bandwidth {",
        "name: old": "bandwidth {",
        "For the firewall": 'output "id"',
        "never changes": "value =",
    }.items():
        assert follows(export, comment, line), comment
    assert "# The end\n" in export.text.partition("terraform {")[0]
    assert "gone with" not in export.text and export.keys == {
        "net": "huaweicloud_vpc.net",
        "ip": "huaweicloud_vpc_eip.ip",
    }
    assert plan(export.text).keys() == {"vpc.net", "vpc_eip.ip"}


def test_a_plain_export_has_no_comments():
    assert "only one" not in to_terraform(blueprint_of(SITE)).text


def test_comments_on_every_line_change_nothing_else():
    def code(export):
        return [line.split() for line in export.text.splitlines() if line.strip() and line.lstrip()[0] != "#"]

    lines = EVERY_TYPE.text.splitlines()
    commented = [line if "|" in line or ": " not in line else f'{line}  # */ ${{x}} "\t\u202e \\' for line in lines]
    export = to_terraform(read_blueprint("\n".join(commented)), with_comments=True)
    assert code(export) == code(to_terraform(EVERY_TYPE)) and export.text.count("*/") > 300


def test_a_comment_keeps_no_secret():
    export = converted("""
        inputs:
          admin_password: {default: sesame}  # sesame until June, and Winter#2023 before
        node_templates:
          # log in with letmein-1, or with sesame
          # curl https://bob:Tr0ub4dor@example.com
          # -----BEGIN RSA PRIVATE KEY-----
          # MIIEowIBAAKCAQEAx4fm7dngEmOULNmAs1IGZ9Apfzh
          # -----END RSA PRIVATE KEY-----
          cache:
            type: HuaweiCloud.DCS.Redis
            properties:
              # password: hunter
              password: letmein-1  # was Summer2024!
              description: {get_input: admin_password}
              vpcId: &id 11111111-0000-0000-0000-000000000000
              subnetId: *id
              securityGroupId: *id
              capacity: 2
              instanceMode: HA
              availablityZone1: cn-north-4a
              availablityZone2: cn-north-4b
    """)
    assert "log in with ******, or with ******" in export.text and "until June" in export.text
    for secret in ("sesame", "Winter", "letmein", "Tr0ub4dor", "MIIEow", "hunter", "Summer"):
        assert secret not in export.text


def test_a_suppression_stays_if_terraform_has_its_rule():
    export = converted("""
        node_templates:
          net:
            type: HuaweiCloud.VPC.VPC
            properties:
              name: net  # aos-designer: ignore open-port, name-style
              cidr: 10.0.0.0/16  # aos-designer: ignore name-style
    """)
    assert follows(export, "aos-designer: ignore open-port", "resource") and lines_of(export, "huaweicloud_vpc", "net")
    assert not TERRAFORM.checker().check(TERRAFORM.read({"main.tf": export.text}))
