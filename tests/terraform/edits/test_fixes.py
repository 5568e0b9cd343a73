"""Quick fixes, and turning values into variables."""

import pytest

from designer.text import Refused
from tests.terraform.edits.support import NETWORK, SERVER, VPC, changed, commit_of, diff, edited, errors_of
from tests.terraform.samples import model_of

VALID = NETWORK.replace(
    'name = "web"\n', 'name      = lower(var.name)\n  image_id  = "1"\n  flavor_id = "s6.large.2"\n'
)
VALID += """
variable "name" {
  default = "web"
}

resource "huaweicloud_elb_loadbalancer" "site" {
  name              = "site"
  availability_zone = ["a"]
  ipv4_subnet_id    = huaweicloud_vpc_subnet.web.ipv4_subnet_id
}

resource "huaweicloud_networking_secgroup_rule" "in" {
  security_group_id = "1"
  direction         = "egress"
  ethertype         = "IPv4"
}
"""


def fixed(files, rule):
    model = model_of(files)
    fix = next(finding.fix for finding in model.check(None) if finding.rule == rule)
    return edited(model, lambda edit: edit.apply(fix))


@pytest.mark.parametrize(
    ("right", "wrong", "rule"),
    [
        ("gateway_ip", "gatewy_ip", "unknown-property"),
        ("network {", "netwrk {", "unknown-property"),
        ("default", "defualt", "unknown-key"),
        ("huaweicloud_vpc_subnet", "huaweicloud_vpc_subnett", "unknown-type"),
        ("var.name", "var.nmae", "unknown-input"),
        ("vpc.main.id", "vpc.mian.id", "unknown-element"),
        ("web.ipv4_subnet_id", "web.ipv4_subnet_di", "unknown-attribute"),
        ("lower(", "lowr(", "unknown-function"),
        ("web.ipv4_subnet_id", "web.id", "wrong-subnet-id"),
        ("egress", "egres", "invalid-value"),
        ("10.0.0.0/16", "10.0.0.1/16", "invalid-value"),
    ],
)
def test_a_fix_corrects_the_word(right, wrong, rule):
    assert errors_of(model_of(VALID)) == []
    assert fixed(VALID.replace(right, wrong), rule).texts["main.tf"].split() == VALID.split()


def test_a_missing_variable_is_declared_in_variables_tf():
    model = fixed(
        {"main.tf": VALID.replace("var.name", "var.admin_password"), "variables.tf": "# Inputs\n"}, "unknown-input"
    )
    assert diff(model) == [
        "variables.tf",
        "+",
        '+variable "admin_password" {',
        "+  type      = string",
        "+  sensitive = true",
        "+}",
    ]


def test_a_secret_leaves_the_file():
    model = fixed(VALID.replace('image_id  = "1"', 'image_id  = "1"\n  admin_pass = "Xk29!fjq7Lp"'), "literal-password")
    assert (
        "Xk29" not in model.texts["main.tf"]
        and "+  sensitive   = true" in diff(model)
        and model.check(None) == model_of(VALID).check(None)
    )


def test_a_value_becomes_the_default_of_a_variable():
    model = model_of(VALID)
    lines = changed(model, lambda edit: edit.apply(model.forms.field((f"{VPC}.main", "cidr")).input_action.edit))
    assert {
        "+  cidr = var.main_cidr",
        '+variable "main_cidr" {',
        "+  type        = string",
        '+  default     = "10.0.0.0/16"',
    } <= set(lines)
    assert model.forms.field((f"{SERVER}.web", "name")).input_action is None


def test_generate_inputs_passes_what_a_module_lacks_down_from_the_root():
    files = {
        "main.tf": 'module "m" {\n  source = "./m"\n}\n',
        "m/main.tf": f'resource "{VPC}" "a" {{\n  name = var.name\n}}\n',
    }
    commit = commit_of(files, lambda edit: edit.generate_inputs())
    assert commit.declared == ["name", "m_name", "a_cidr", "m_a_cidr"] and errors_of(commit.model) == []


def test_declarations_are_added_and_deleted_in_any_module():
    files = {"main.tf": 'module "m" {\n  source = "./m"\n  a      = 1\n}\n', "m/main.tf": 'variable "a" {}\n'}
    model = edited(files, lambda edit: [edit.declare("local", name) for name in ("one", "two", "m.three")])
    assert (
        list(model.forms.declarations("local")) == ["one", "two", "m.three"]
        and model.texts["main.tf"].count("locals") == 1
    )
    for path in model.forms.declarations("local").values():
        model = edited(model, lambda edit, path=path: edit.undeclare(path))
    assert model.texts == files
    with pytest.raises(Refused, match=r"name is still used by web\.name"):
        edited(VALID, lambda edit: edit.undeclare(("var.name",)))
    assert changed(model, lambda edit: edit.undeclare(("module.m.var.a",))) == [
        "-  a      = 1",
        "m/main.tf",
        '-variable "a" {}',
    ]


def test_a_script_that_holds_a_secret_is_never_dropped():
    model = model_of(VALID.replace('image_id  = "1"', 'image_id  = "1"\n  user_data = "mysql -uroot -pXk29fjq7Lp db"'))
    assert [each.fix for each in model.check(None) if each.rule == "literal-password"] == [None]
    assert model.forms.field((f"{SERVER}.web", "user_data")).input_action is None


def test_a_new_variable_takes_no_value_from_a_tfvars_file():
    model = model_of({"main.tf": NETWORK, "terraform.tfvars": 'main_name = "stale"\n'})
    model = edited(model, lambda edit: edit.apply(edit.model.forms.field((f"{VPC}.main", "name")).input_action.edit))
    assert model.defaults.instances[f"{VPC}.main"].arguments["name"] == "main"


def test_a_secret_leaves_an_overridden_block_too_and_the_notice_names_the_root_s_variable():
    server = f'resource "{SERVER}" "a" {{\n  admin_pass = "Xk29!fjq7Lp"\n}}\n'
    model = model_of({"main.tf": 'module "m" {\n  source = "./m"\n}\n', "m/main.tf": server, "m/override.tf": server})
    action = model.forms.field((f"module.m.{SERVER}.a", "admin_pass")).input_action
    commit = commit_of(model, lambda edit: edit.apply(action.edit))
    assert "Xk29" not in "".join(commit.model.texts.values()) and "var.m_a_admin_pass" in commit.notice
