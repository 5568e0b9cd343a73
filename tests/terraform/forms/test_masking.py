"""No form, input or tooltip shows a secret."""

import json

import pytest

from tests.terraform.forms.site import all_fields
from tests.terraform.samples import model_of

SECRET = "opensesame"  # too plain to be recognised wherever it occurs
SERVER = 'resource "huaweicloud_compute_instance" "a" {{\n{}\n}}\n'.format
USER = 'resource "huaweicloud_vpc" "user" {{ name = {} }}\n'.format
CHILD = {"m/main.tf": 'variable "x" { sensitive = true }'}
SCRIPT = {"resource": {"a_b": {"c": {"script": 'true\nexport PASSWORD="@"\n'}}}}

CASES = {
    "argument": SERVER('admin_pass = "@"'),
    "branch": SERVER('admin_pass = true ? "@" : null'),
    "fragment": SERVER('admin_pass = "@${1}"'),
    "heredoc": SERVER("admin_pass = <<E\n@\nE"),
    "comment": SERVER('admin_pass = coalesce(\n# was @\n"x")'),
    "default of a lookup": SERVER('admin_pass = lookup({}, "k", "@")'),
    "script": SERVER("user_data = <<E\nmysql -uroot -p@\nE"),
    "escaped script": SERVER(r'user_data = "true\nPASSWORD=\"@\""'),
    "key": SERVER('metadata = { db_password = "@" }'),
    "sensitive call": SERVER('name = sensitive("@")'),
    "connection": SERVER('connection { password = "@" }'),
    "each": SERVER('for_each = { a = { p = "@" } }\nadmin_pass = each.value.p'),
    "dynamic": 'resource "a_b" "c" {\ndynamic "u" {\nfor_each = ["@"]\ncontent { password = u.value }\n}\n}',
    "provider": 'provider "huaweicloud" { secret_key = "@" }',
    "backend": 'terraform {\nbackend "s3" { secret_key = "@" }\n}',
    "sensitive variable": 'variable "x" {\nsensitive = true\ndefault = "@"\n}\n' + USER("var.x"),
    "named variable": 'variable "token" { default = "@" }\n' + USER("var.token"),
    "validation": 'variable "token" {\nvalidation { condition = contains(["@"], var.token) }\n}',
    "optional": 'variable "x" { type = object({ password = optional(string, "@") }) }',
    "optional part": 'variable "x" { type = object({ p = optional(string, "@") }) }\n' + SERVER("admin_pass = var.x.p"),
    "flow": 'variable "x" { default = "@" }\nlocals { y = var.x }\n' + SERVER("admin_pass = local.y"),
    "flow of a part": 'variable "x" { default = [{ p = "@" }] }\n' + SERVER("admin_pass = var.x[0].p"),
    "flow of a whole": 'locals { x = ["@"] }\n' + SERVER('admin_pass = join("", local.x)'),
    "key in a variable": 'variable "x" { default = { password = "@" } }\n' + SERVER("metadata = var.x"),
    "part of that variable": 'variable "x" { default = { password = "@" } }\n' + USER("var.x.password"),
    "pair": 'locals { x = [{ name = "DB_PASSWORD", value = "@" }] }\nlocals { y = local.x }',
    "pair in a block": 'resource "a_b" "c" {\nenv {\nname = "TOKEN"\nvalue = lower("@")\n}\n}',
    "bad template": {"main.tf.json": '{"locals": {"password": "@${"}}'},
    "encoded key": 'locals { x = jsonencode({ password = "@" }) }',
    "output": 'locals { x = "@" }\noutput "o" {\nvalue = local.x\nsensitive = true\n}',
    "beside an output": 'locals { x = "@" }\nlocals { password = local.x }\n' + USER("local.x"),
    "tfvars": {"main.tf": 'variable "x" { sensitive = true }', "terraform.tfvars": 'x = "@"'},
    "module input": {"main.tf": 'module "m" {\nsource = "./m"\nx = "@"\n}'} | CHILD,
    "module flow": {"main.tf": 'variable "y" { default = "@" }\nmodule "m" {\nsource = "./m"\nx = var.y\n}'} | CHILD,
    "remote input": 'module "m" {\nsource = "a/b/c"\npassword = "@"\n}',
    "source": 'module "m" { source = "git::https://me:@@example.com/m.git" }'.replace("@@", "@\0"),
    "source's user": 'module "m" { source = "git::https://@\0example.com/m.git" }',
    "source's query": 'module "m" { source = "https://example.com/m.zip?token=@" }',
    "source's key": 'module "m" { source = "git::ssh://example.com/m.git?ref=v1&sshkey=@" }',
    "json": {"main.tf.json": '{"resource": {"huaweicloud_compute_instance": {"a": {"admin_pass": "@"}}}}'},
    "json call": {"main.tf.json": r'{"locals": {"password": "${lower(\"@\")}"}}'},
    "json script": {"main.tf.json": json.dumps(SCRIPT)},
}


def shown(texts):
    model = model_of(texts)
    paths = {model.path_at(file, offset) for file, text in model.texts.items() for offset in range(len(text))}
    fields = [field for key in {path[:1] for path in paths} for field in all_fields(model.forms.form(key))]
    texts = [(each.help_lines, each.result, each.choices(), "" if each.is_secret else each.text) for each in fields]
    menus = [action.title for each in fields for section in each.menu() for action in section]
    return repr([texts, menus, model.forms.inputs(), [model.editor.help_at(path) for path in paths]])


@pytest.mark.parametrize("case", CASES)
def test_a_secret_is_not_shown(case):
    texts = CASES[case] if isinstance(CASES[case], dict) else {"main.tf": CASES[case]}
    assert SECRET not in shown({name: text.replace("@", SECRET).replace("\0", "@") for name, text in texts.items()})


def test_a_description_does_not_repeat_a_secret():
    text = 'variable "x" {\ndefault = "Zq7!kkw3"\ndescription = "Try Zq7!kkw3 first."\n}\n'
    result = shown(text + SERVER("admin_pass = var.x"))
    assert "Zq7" not in result and "Try ****** first." in result


@pytest.mark.parametrize(
    "argument",
    [
        "admin_pass = var.x",
        'admin_pass = lookup(var.x, "key", null)',
        'admin_pass = var.x == "" ? null : var.x["a"]',
        "metadata = { password = var.x }",
        'user_data = "PASSWORD=${var.x}\\n"',
    ],
)
def test_a_reference_to_a_secret_stays_readable(argument):
    name, _, source = argument.partition(" = ")
    field = model_of(SERVER(argument)).forms.field(("huaweicloud_compute_instance.a", name))
    assert (field.text.removeprefix("="), field.is_secret) == (source, False)


def test_a_secret_is_masked_while_it_is_typed():
    assert model_of(SERVER("")).forms.field(("huaweicloud_compute_instance.a", "admin_pass")).is_secret
