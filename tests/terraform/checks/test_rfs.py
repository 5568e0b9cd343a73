"""The restrictions of RFS."""

import pytest

from tests.terraform.checks.case_files import case_of, found_in

RFS = 'terraform { required_providers { huaweicloud = { source = "huawei.com/provider/huaweicloud" } } }\n'
VPC = 'resource "huaweicloud_vpc" "a" { name = "a"; cidr = "10.0.0.0/16" }\n'


def nested(depth, mark=""):
    """Modules that call each other in a chain, with `mark` before the last call."""
    calls = [f'module "m" {{ source = "./m" }}\n-- {"m/" * level}main.tf\n' for level in range(1, depth + 1)]
    return "".join(calls[:-1]) + mark + calls[-1] + "locals {}\n"


def calls(count, mark=""):
    lines = [f'{mark if number == 25 else ""}module "m{number}" {{ source = "./m" }}\n' for number in range(count)]
    return "".join(lines) + "-- m/main.tf\nlocals {}\n"


RESTRICTED = {
    "provisioner": 'resource "terraform_data" "a" { «rfs-forbidden»provisioner "local-exec" { command = "x" } }',
    "backend": 'terraform { «rfs-forbidden»backend "local" {} }',
    "cloud": "terraform { «rfs-forbidden»cloud {} }",
    "remote module": 'module "a" { «rfs-forbidden»source = "example/vpc/huaweicloud" }',
    "function": 'output "o" { value = upper(«rfs-forbidden»basename("a/b")) }',
    "function with a prefix": 'output "o" { value = «rfs-forbidden»core::dirname("a/b") }',
    "nonsensitive": 'variable "v" { sensitive = true }\noutput "o" { value = «rfs-forbidden?»nonsensitive(var.v) }',
    "type": '«rfs-forbidden»resource "huaweicloud_kps_keypair" "a" { name = "a" }',
    "family": '«rfs-forbidden?»resource "huaweicloud_vod_media_category" "a" { name = "a" }',
    "other provider": '«rfs-provider?»resource "random_id" "a" {}',
    "module without the source": f'module "m" {{ source = "./m" }}\n-- m/main.tf\n«rfs-provider»{VPC}',
    "count": 'resource "terraform_data" "a" { «rfs-limit?»count = 1025 }',
    "depth": nested(4, "«rfs-limit»"),
    "26 modules": calls(26, "«rfs-limit?»"),
    "51 modules": calls(51, "«rfs-limit»"),
    "byte order mark": '-- a.tf.json\n\ufeff{"variable": {«rfs-forbidden»"a": {}}}',
}
ALLOWED = {
    "resource": VPC,
    "count": 'resource "terraform_data" "a" { count = 1024 }',
    "depth": nested(3),
    "25 modules": calls(25),
    "data source of a forbidden type's family": 'data "huaweicloud_kps_keypairs" "a" {}',
    "byte order mark in native syntax": '-- a.tf\n\ufeffvariable "a" {}',
}


def places(files, target=None):
    return [place for place, _ in found_in(files, target)]


def rules(files):
    return [place.rule for place in places(files)]


@pytest.mark.parametrize("name", RESTRICTED)
def test_the_provider_source_turns_a_restriction_on(name):
    case = case_of(name, RFS + RESTRICTED[name])
    found = places(case.files)
    if name == "byte order mark":  # which has no column
        assert [each._replace(column=each.column + 1) for each in found] == case.expected
    else:
        assert found == case.expected


@pytest.mark.parametrize("name", RESTRICTED)
def test_a_restriction_applies_only_to_that_target(name):
    case = case_of(name, "locals {}\n" + RESTRICTED[name])
    assert [each.rule for each in places(case.files)] == (["syntax"] if name == "byte order mark" else [])
    assert {each.rule for each in case.expected} <= {each.rule for each in places(case.files, "rfs")}


@pytest.mark.parametrize("name", ALLOWED)
def test_allowed(name):
    assert places(case_of(name, RFS + ALLOWED[name]).files) == []


@pytest.mark.parametrize(
    "text",
    [
        f"«rfs-provider»{VPC}",
        'terraform { required_providers { «rfs-provider»huaweicloud = { source = "huaweicloud/huaweicloud" } } }\n'
        + VPC,
    ],
)
def test_the_target_needs_its_provider_source(text):
    case = case_of("", text)
    assert places(case.files, "rfs") == case.expected


def test_another_local_name_for_the_provider():
    text = RFS.replace("huaweicloud =", "hw =") + VPC.replace("{ ", "{ provider = hw; ")
    assert rules(case_of("", text).files) == []


def test_the_number_of_files():
    files = case_of("", RFS).files | {f"{number}.tf": "" for number in range(99)}
    assert rules(files) == []
    assert rules(files | {"more.tf": ""}) == ["rfs-limit"]


def test_the_size_of_the_files():
    files = case_of("", RFS).files
    room = 1024 * 1024 - len(files["main.tf"])
    assert rules(files | {"a.tf": "#" * room}) == []
    assert rules(files | {"a.tf": "#" * (room + 1)}) == ["rfs-limit"]
