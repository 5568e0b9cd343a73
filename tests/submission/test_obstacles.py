"""What keeps a Terraform design from being sent."""

import base64
import json

import pytest

from tests.submission.designs import SECRET, VPC, places, submitted

IGNORE = "# aos-designer: ignore literal-password, password-default\n"
SERVER = """resource "huaweicloud_compute_instance" "web" {{
  name      = "web"
  image_id  = "i"
  flavor_id = "s6.large.2"
  network {{ uuid = "a" }}
  {}
}}
"""
WEB = "huaweicloud_compute_instance.web"
SCRIPT = f"mysql -u root -p'{SECRET}'"
LITERALS = {
    "argument": (SERVER.format(f'admin_pass = "{SECRET}"'), WEB),
    "number": (SERVER.format("admin_pass = 81726354"), WEB),
    "script": (SERVER.format(f"user_data = <<EOT\n{SCRIPT}\nEOT"), WEB),
    "Base64": (SERVER.format(f'user_data = "{base64.b64encode(SCRIPT.encode()).decode()}"'), WEB),
    "default": (f'variable "db_password" {{ default = "{SECRET}" }}', "var.db_password"),
    "sensitive default": (f'variable "a" {{\n  sensitive = true\n  default = "{SECRET}"\n}}', "var.a"),
    "sensitive()": (f'locals {{ a = sensitive("{SECRET}") }}', "local.a"),
    "type": (f'variable "a" {{ type = object({{password = optional(string, "{SECRET}")}}) }}', "var.a"),
    "description": (f'variable "a" {{ description = "Log in with password={SECRET}" }}', "var.a"),
    "access key": ('provider "huaweicloud" {\n  access_key = "ABCDEFGH"\n}', "provider.huaweicloud"),
    "secret key": ('provider "huaweicloud" {\n  secret_key = "abcdefgh"\n}', "provider.huaweicloud"),
    "comment inside": (SERVER.format(f'# admin_pass = "{SECRET}"'), WEB),
    "comment above": (f"// {SCRIPT}\n{VPC}", "huaweicloud_vpc.main"),
    "comment at the end": (f"{VPC}/* password: {SECRET} */", "huaweicloud_vpc.main"),
    "old default": (f'variable "a" {{\n  sensitive = true\n  # default = "{SECRET}"\n}}', "var.a"),
    "old variable": (f'# variable "db_password" {{\n#   default = "{SECRET}"\n# }}\n{VPC}', "huaweicloud_vpc.main"),
}


@pytest.mark.parametrize(("text", "key"), LITERALS.values(), ids=LITERALS)
def test_a_literal_secret_is_refused_even_if_it_is_suppressed(text, key):
    (obstacle,) = submitted(IGNORE + text).obstacles
    assert obstacle.path[0] == key
    assert "secret" in obstacle.reason and SECRET not in obstacle.reason


def test_a_secret_in_a_module_is_reported_once():
    main = 'module "a" { source = "./m" }\nmodule "b" { source = "./m" }'
    module = LITERALS["argument"][0] + f"# {SCRIPT}\n{VPC}"
    found = places(submitted({"main.tf": main, "m/main.tf": module}))
    assert found == [(f"module.a.{WEB}", "admin_pass"), ("module.a.huaweicloud_vpc.main",)]


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": LITERALS["argument"][0], "override.tf": SERVER.format("admin_pass = null")},
        {"main.tf": LITERALS["default"][0], "override.tf": 'variable "db_password" { default = null }'},
        {"main.tf.json": json.dumps({"//": f'old:\npassword = "{SECRET}"', "locals": {"a": 1}})},
        {"main.tf": SERVER.format('user_data = file("a.sh")'), "a.sh": SCRIPT},
        {"main.tf": SERVER.format('admin_pass = file("a.txt")'), "a.txt": SECRET},
    ],
)
def test_a_secret_out_of_sight_is_refused(files):
    (obstacle,) = submitted(files).obstacles
    assert "secret" in obstacle.reason


@pytest.mark.parametrize("text", [f"# Try {SECRET}.", f'locals {{ note = "Try {SECRET}." }}'])
def test_a_given_secret_must_not_be_in_the_text(text):
    text = f'variable "password" {{}}\n{text}'
    assert len(submitted(text, {"password": SECRET}).obstacles) == 1
    assert submitted(text, {"password": "Another-1"}).obstacles == []


@pytest.mark.parametrize(
    "text",
    [
        "# password = var.password",
        "/* access_key = var.access_key\n   secret_key = var.secret_key */",
        "# admin_pass = random_password.web.result",
        '# export HW_SECRET_KEY="XXX"',
        "# The password: at least 8 characters.",
        'variable "password" { description = "Password: required" }',
        'variable "password" {}\nvariable "name" {\n  # default = "web"\n}',
        'variable "password" {\n  validation {\n    condition = can(regex("^[a-z]+$", var.password))\n'
        '    error_message = "Use letters."\n  }\n}',
    ],
)
def test_talk_of_secrets_is_none(text):
    assert submitted(f"{text}\n{VPC}").obstacles == []


def test_errors_are_those_of_the_values_that_are_sent():
    text = 'variable "cidr" { default = "wrong" }\n' + VPC.replace('"10.0.0.0/16"', "var.cidr")
    assert places(submitted(text)) == [("huaweicloud_vpc.main", "cidr")]
    assert submitted(text, {"cidr": "10.0.0.0/16"}).obstacles == []


def test_an_error_in_what_is_switched_off_counts():
    text = VPC.replace("{", "{\n  count = 0\n  description = upper([])")
    assert [path[:2] for path in places(submitted(text))] == [("huaweicloud_vpc.main", "description")]


def test_a_suppressed_error_does_not_count():
    text = VPC.replace("{", "{\n  newer_argument = 1")
    assert len(submitted(text).obstacles) == 1
    assert submitted("# aos-designer: ignore unknown-property\n" + text).obstacles == []


@pytest.mark.parametrize(
    "text",
    [
        'terraform {\n  backend "s3" {}\n}',
        'module "a" { source = "a/b/c" }',
        'module "a" { source = "./gone" }',
        'resource "huaweicloud_kps_keypair" "a" { name = "a" }',
        'variable "a" {}\nlocals { a = file(var.a) }',
    ],
)
def test_what_rfs_refuses_is_one_obstacle(text):
    (path,) = places(submitted(text))
    assert path


@pytest.mark.parametrize("text", ["", "\n# Nothing yet.\n"])
def test_an_empty_design_is_not_sent(text):
    (obstacle,) = submitted({"main.tf": text}).obstacles
    assert "is empty" in obstacle.reason
