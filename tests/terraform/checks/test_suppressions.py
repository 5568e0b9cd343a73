"""Suppression comments in Terraform."""

import pytest

from tests.terraform.checks.case_files import case_of, found_in

IGNORE = "aos-designer: ignore deprecated"
VPC = 'resource "huaweicloud_vpc" "a" { name = "a"; cidr = "10.0.0.0/16"; secondary_cidr = "10.1.0.0/16" }\n'
REPORTED = VPC.replace("secondary", "«deprecated?»secondary")
OTHER = REPORTED.replace('"a" {', '"b" {')
JSON = '-- main.tf.json\n{"resource": {"huaweicloud_vpc": {"a": {%s"name": "a", "cidr": "10.0.0.0/16", %s"secondary_cidr": "10.1.0.0/16"}}}}'  # noqa: E501
CALL = 'module "m" { source = "./m" }\n'


def inside(text, line):
    return text.replace("name =", f"{line}\nname =")


CASES = {
    "none": REPORTED,
    "hash": f"# {IGNORE}\n{VPC}{OTHER}",
    "slashes": f"// {IGNORE}\n{VPC}",
    "block comment": f"/* {IGNORE} */\n{VPC}",
    "block comment of several lines": f"/*\n * {IGNORE}\n */\n{VPC}",
    "CRLF": f"# {IGNORE}\r\n{VPC}",
    "with a reason": f"# {IGNORE} until the move\n{VPC}",
    "several rules": f"# aos-designer: ignore open-port, deprecated\n{VPC}",
    "another rule": f"# aos-designer: ignore open-port\n{REPORTED}",
    "inside": inside(VPC, f"# {IGNORE}") + OTHER,
    "after the closing brace": f"{VPC.rstrip()} # {IGNORE}\n{OTHER}",
    "at the end of the file": f"{REPORTED}# {IGNORE}\n",
    "in prose": f"# Never write {IGNORE}\n{REPORTED}",
    "in a string": inside(REPORTED, f'description = "# {IGNORE}"'),
    "in a heredoc": inside(REPORTED, f"description = <<END\n# {IGNORE}\nEND"),
    "in another file": f"{REPORTED}-- a.tf\n# {IGNORE}\nlocals {{ a = 1 }}",
    "in an override": f'{VPC}-- override.tf\n# {IGNORE}\nresource "huaweicloud_vpc" "a" {{}}',
    "JSON": JSON % (f'"//": "{IGNORE}", ', ""),
    "JSON string": JSON % (f'"description": "{IGNORE}", ', "«deprecated?»"),
    "JSON string after a value of two slashes": JSON % (f'"tags": {{"a": "//", "{IGNORE}": ""}}, ', "«deprecated?»"),
    "on a call": f"# {IGNORE}\n{CALL}-- m/main.tf\n{CALL}-- m/m/main.tf\n{VPC}",
    "on one of two calls": f'# {IGNORE}\n{CALL}module "n" {{ source = "./m" }}\n-- m/main.tf\n{REPORTED}',
    "in a module": f"{CALL}-- m/main.tf\n# {IGNORE}\n{VPC}",
    "in tfvars": "locals {}\n-- terraform.tfvars\n# aos-designer: ignore unused-value\na = 1\n«unused-value?»b = 1",
    "unknown rule": f"# aos-designer: ignore deprecatde\n«unknown-rule?»{REPORTED}",
    "unknown rule on a call": f"# aos-designer: ignore x\n«unknown-rule?»{CALL}-- m/main.tf\nlocals {{ a = 1; b = 2 }}",
}


@pytest.mark.parametrize("name", CASES)
def test_suppression(name):
    case = case_of(name, CASES[name])
    assert [place for place, _ in found_in(case.files)] == case.expected
