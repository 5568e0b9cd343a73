"""Secrets in Terraform: masked in all that is shown, and reported where they are stored."""

import pytest

from designer.diagram import draw
from designer.model.plan import InputError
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
        ('locals { env = { name = "API_TOKEN", value = "abc" } }', ("literal-password", "local.env", "value")),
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


def block(header, *lines):
    return f"{header} {{\n" + "\n".join(lines) + "\n}\n"


def data(*lines):
    return block('resource "terraform_data" "a"', *lines)


def output(value, *lines, name="it"):
    return block(f'output "{name}"', f"value = {value}", *lines)


PASSWORD = 'variable "password" { default = "hunter" }\n'
PLAIN = f'variable "x" {{ default = "{SECRET}" }}\n'
HIDDEN = {
    "decoded JSON": {"main.tf": output('jsondecode(file("a")).db.password'), "a": '{"db": {"password": "hunter"}}'},
    "decoded YAML": {"main.tf": output('yamldecode(file("a"))'), "a": "- {name: API_TOKEN, value: hunter}"},
    "decoded CSV": {"main.tf": output('csvdecode(file("a"))'), "a": "name,password\nann,hunter"},
    "computed key": output('{ for key in ["password"] : key => "hunter" }'),
    "zipped key": output('zipmap(["password"], ["hunter"])'),
    "pair": output('[{ name = "DB_PASSWORD", value = "hunter" }][0].value'),
    "pair in a block": block('resource "a_b" "c"', block("env", 'name = "DB_PASSWORD"', 'value = "hunter"')),
    "optional default": block(
        'variable "x"', 'type = object({ password = optional(string, "hunter") })', "default = {}"
    )
    + output("var.x"),
    "command": output('["mysql", "--password", "hunter"]'),
    "ephemeral": block('variable "x"', "ephemeral = true", 'default = "hunter"') + output("ephemeralasnull(var.x)"),
    "also in a script": PLAIN + output("var.x") + output('"export DB_PASSWORD=${var.x}"', name="script"),
    "also under a name": PLAIN + output("var.x") + output("jsonencode({ password = var.x })", name="settings"),
    "instance key": PASSWORD + data("for_each = toset([var.password])") + output("terraform_data.a"),
    "computed instance key": PASSWORD + data("for_each = { (upper(var.password)) = 1 }", "input = 1 + true"),
    "escaped instance key": PASSWORD + data('for_each = toset(["\\"${var.password}\\n"])'),
    "module key": {
        "main.tf": PASSWORD + block('module "m"', 'source = "./m"', "for_each = toset([var.password])"),
        "m/main.tf": data("input = [][0]"),
    },
    "condition": 'variable "password" {}\n' + data('count = var.password == "hunter" ? 1 : 0'),
    "no quotes": server("hunter"),
    "rest of a password": 'variable "token" { default = "t" }\nlocals { it = "hunter${var.token}" }\n'
    + server("local.it")
    + output("local.it"),
    "alternative": 'variable "x" { default = "hunter" }\nvariable "password" {}\n'
    + server("coalesce(var.x, var.password)")
    + output("var.x"),
}


@pytest.mark.parametrize("name", HIDDEN)
def test_a_secret_is_not_shown(name):
    assert "hunter" not in all_that_is_shown(HIDDEN[name])


def test_the_error_for_an_input_does_not_quote_another_secret():
    validation = block("validation", 'condition = var.x == ""', 'error_message = "It is ${var.x}."')
    model = model_of(block('variable "x"', validation) + 'variable "password" {}')
    with pytest.raises(InputError, match=r"It is \*{6}\."):
        model.plan({"x": SECRET, "password": SECRET}, None)


USERS = block(
    'variable "users"',
    "type = set(object({ name = string, password = string }))",
    'default = [{ name = "ann", password = "hunter" }]',
)
ANN = {"name": "ann", "password": "******"}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("var.users", [ANN]),
        ("distinct(tolist(var.users))", [ANN]),
        ("coalesce(one(var.users), null)", ANN),
        ("[for user in var.users : user.name if user.password != null]", ["ann"]),
        ("jsonencode(var.users)", '[{"name":"ann","password":"******"}]'),
        ('"%{ for user in var.users }add ${user.name} ${user.password};%{ endfor }"', "add ann ******;"),
        ('templatefile("t", { user = one(var.users) })', "add ann ******"),
        ("[for key, each in { a = 1 } : { server_key = key }]", [{"server_key": "a"}]),
        ('[for key, each in toset(["a"]) : { server_key = key }]', [{"server_key": "******"}]),
        ('"add ${sensitive("hunter")}"', "******"),
    ],
)
def test_what_surrounds_a_secret_is_shown(expression, expected):
    files = {"main.tf": USERS + output(expression), "t": "add ${user.name} ${user.password}"}
    assert model_of(files).plan({}, None)[0].outputs == {"it": expected}


@pytest.mark.parametrize(
    "use",
    [
        server('"${var.env}-${var.password}"'),
        server('format("%s%s", var.env, random_password.a.result)') + 'resource "random_password" "a" {}\n',
        "locals { both = [var.env, var.password] }\n" + output("local.both", "sensitive = true", name="both"),
    ],
)
def test_a_value_that_only_accompanies_a_secret_is_shown(use):
    text = PASSWORD + 'variable "env" { default = "prod" }\n' + use + output("var.env")
    assert model_of(text).plan({}, None)[0].outputs["it"] == "prod"


def test_the_keys_that_nonsensitive_releases_are_shown():
    text = block('variable "x"', "sensitive = true", 'default = { ann = "hunter" }')
    text += data("for_each = nonsensitive(toset(keys(var.x)))", "input = [each.value, var.x[each.key]]")
    [[planned]] = model_of(text).plan({}, None)[0].waves
    assert (planned["name"], planned["properties"]) == ('terraform_data.a["ann"]', {"input": ["ann", "******"]})
