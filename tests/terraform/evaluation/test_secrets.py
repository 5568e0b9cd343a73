"""Secrets in Terraform: masked in all that is shown, and reported where they are stored."""

import pytest

from designer.diagram import draw
from tests.terraform.samples import findings_of, model_of

SECRET = "Zx9#hunter"
SOURCES = {
    "declared": f'variable "x" {{\n sensitive = true\n default = "{SECRET}"\n}}\nlocals {{ it = var.x }}',
    "named": f'variable "db_password" {{ default = "{SECRET}" }}\nlocals {{ it = var.db_password }}',
    "key": f'variable "db" {{ default = {{ password = "{SECRET}" }} }}\nlocals {{ it = var.db.password }}',
    "flow": f'variable "x" {{ default = "{SECRET}" }}\nlocals {{ it = var.x }}\n'
    'resource "huaweicloud_compute_instance" "s" { admin_pass = local.it }',
    "list": f'locals {{\n parts = ["{SECRET}"]\n it = local.parts[0]\n}}\n'
    'resource "huaweicloud_compute_instance" "s" { admin_pass = join("", local.parts) }',
    "argument": f'resource "huaweicloud_compute_instance" "s" {{ admin_pass = "{SECRET}" }}\n'
    "locals { it = huaweicloud_compute_instance.s.admin_pass }",
}
USES = [
    "local.it",
    "lower(local.it)",
    "lower(nonsensitive(sensitive(local.it)))",
    'lower("a${local.it}${huaweicloud_vpc.v.id}")',
    '"a${lower(local.it)}${huaweicloud_vpc.v.id}"',
    'join("", [for c in split("", local.it) : lower(c)])',
    "jsonencode({ (lower(local.it)) = 1 })",
    "try(lower(local.it), 1)",
    'true ? lower(local.it) : ""',
    '"%{ for c in [local.it] }${lower(c)}%{ endfor }"',
    'lookup({ a = lower(local.it) }, "a")',
    "huaweicloud_vpc.v.tags[lower(local.it)]",
    "tonumber(local.it)",
    "{ a = 1 }[local.it]",
    "templatestring(lower(local.it), {})",
]


def all_that_is_shown(text):
    model = model_of(text)
    return repr([model.plan({}, None), model.check(None), draw(model).diagram.nodes]).lower()


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("use", USES)
def test_a_secret_is_masked_through_any_expression(source, use):
    text = f"""{SOURCES[source]}
        resource "huaweicloud_vpc" "v" {{}}
        resource "huaweicloud_vpc" "user" {{ cidr = {use} }}
        output "it" {{ value = [{use}] }}
    """
    assert "hunter" not in all_that_is_shown(text)


def test_a_secret_is_masked_in_addresses_and_messages():
    text = f"""{SOURCES["named"]}
        resource "huaweicloud_vpc" "v" {{
          for_each = toset([local.it, "other", lower(local.it)])
          cidr     = "bad"
        }}
        resource "huaweicloud_vpc" "w" {{
          count = var.db_password == "{SECRET}" ? 1 : 0
          lifecycle {{
            precondition {{
              condition     = local.it == ""
              error_message = "It is ${{lower(local.it)}}."
            }}
          }}
        }}
        output "ids" {{ value = [for each in huaweicloud_vpc.v : each.id] }}
        output "all" {{ value = huaweicloud_vpc.v }}
    """
    assert "hunter" not in all_that_is_shown(text)


def test_a_script_stays_readable_around_its_secret():
    plan, _ = model_of(f'output "it" {{ value = "run\\nexport DB_PASSWORD={SECRET}\\nstop" }}').plan({}, None)
    assert plan.outputs == {"it": "run\nexport DB_PASSWORD=******\nstop"}


def test_only_the_secret_part_of_a_structure_is_masked():
    text = """
        variable "servers" { default = { a = { size = "big", login = "opensesame" } } }
        resource "huaweicloud_compute_instance" "s" {
          for_each   = var.servers
          flavor_id  = each.value.size
          admin_pass = each.value.login
        }
        output "it" { value = var.servers }
    """
    assert model_of(text).plan({}, None)[0].outputs == {"it": {"a": {"size": "big", "login": "******"}}}


def stored(files):
    found = [each for each in findings_of(files) if each.rule in ("literal-password", "password-default")]
    return [(each.rule, *each.path) for each in found]


def server(password):
    return f'resource "huaweicloud_compute_instance" "s" {{ admin_pass = {password} }}\n'


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (server('"abc"'), ("literal-password", "huaweicloud_compute_instance.s", "admin_pass")),
        (server("local.x") + 'locals { x = "abc" }', ("literal-password", "local.x", "value")),
        (server("var.x") + 'variable "x" { default = "abc" }', ("password-default", "var.x", "default")),
        ('provider "huaweicloud" { secret_key = "abc" }', ("literal-password", "provider.huaweicloud", "secret_key")),
        ('locals { env = { API_TOKEN = "abc" } }', ("literal-password", "local.env", "value")),
        ('locals { url = "mysql://root:abc@${local.host}/db" }', ("literal-password", "local.url", "value")),
        (
            {
                "main.tf": 'module "m" {\n source = "./m"\n x = "abc"\n}',
                "m/main.tf": server("var.x") + 'variable "x" {}',
            },
            ("literal-password", "module.m", "x"),
        ),
    ],
)
def test_a_stored_secret_is_reported_where_it_is_written(files, expected):
    assert stored(files) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        server("var.x") + 'variable "x" { default = "" }',
        server('var.env == "prod" ? var.x : null') + 'variable "x" {}\nvariable "env" { default = "prod" }',
        server("file(var.path)") + 'variable "path" { default = "key.txt" }',
        'locals { url = "mysql://root:${local.x}@host/db" }',
        'resource "huaweicloud_dns_zone" "z" { email = "ops@example.com" }',
        'variable "secret_labels" { default = { app = "shop" } }',
    ],
)
def test_what_is_no_secret_is_not_reported(text):
    assert stored(text) == []
