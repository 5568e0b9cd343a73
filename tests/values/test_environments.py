"""Values that vary by environment."""

import json
import random

import pytest

from designer.languages.registry import TERRAFORM
from designer.model.drafts import FieldDraft
from designer.model.environments import environment_path
from designer.model.varied_fields import VariedField
from designer.text import Refused
from tests.terraform.samples import model_of
from tests.topology.topologies import STARTERS, blueprint, opened
from tests.values.editing import added, committed, errors_of, is_terraform, starter, text_of, values_of

WEB = "huaweicloud_compute_instance.web"
FLAVOR = (WEB, "flavor_id")
SERVER = 'resource "huaweicloud_compute_instance" "web" {\n  name      = "web"\n  flavor_id = "s6.small.1"\n}\n'
AOS_SERVER = (
    "node_templates:\n  web:\n    type: HuaweiCloud.ECS.CloudServer\n    properties:\n      flavor: s6.small.1\n"
)
AOS_FLAVOR = ("node_templates", "web", "properties", "flavor")


def varied(model, *paths):
    return committed(model, lambda transaction: transaction.vary(paths)).model


def typed(model, path, environment, text):
    field = model.forms.field(environment_path(path, environment))
    return committed(model, FieldDraft(field.text_path, text, *field.parse(text)).apply).model


def shown(model, path):
    return {each.title: each.text for each in model.forms.field(path).children()}


def with_environment(model, path, name):
    return committed(model, lambda transaction: transaction.add_environment(path, name)).model


def with_one_value(model, path, environment):
    return committed(model, lambda transaction: transaction.stop_varying([path], environment)).model


def test_the_text_of_a_blueprint():
    model = typed(varied(blueprint(AOS_SERVER), AOS_FLAVOR), AOS_FLAVOR, "prod", "c7.xlarge.2")
    assert text_of(model).partition("\n")[2] == (
        "inputs:\n  env:\n    type: string\n    default: test\n    description: Which environment to create\n"
        "    constraints:\n      valid_values:\n        - test\n        - prod\n"
        "mappings:\n  environments:\n    test:\n      web-flavor: s6.small.1\n"
        "    prod:\n      web-flavor: c7.xlarge.2\n"
        + AOS_SERVER.replace("s6.small.1", "{get_in_map: [environments, {get_input: env}, web-flavor]}")
    )


def test_the_text_of_a_configuration():
    model = typed(varied(model_of(SERVER), FLAVOR), FLAVOR, "prod", "c7.xlarge.2")
    assert text_of(model) == SERVER.replace('"s6.small.1"', "local.environments[var.env].web_flavor_id") + (
        """
variable "env" {
  description = "Which environment to create"
  type        = string
  default     = "test"

  validation {
    condition     = contains(["test", "prod"], var.env)
    error_message = "The environment must be one of: test, prod."
  }
}

locals {
  environments = {
    test = {
      web_flavor_id = "s6.small.1"
    }
    prod = {
      web_flavor_id = "c7.xlarge.2"
    }
  }
}
"""
    )


@pytest.fixture
def disk(design):
    """A model, a disk's key, and the path of its size."""
    model, key = added(design.model(), "disk")
    return committed(model, lambda each: each.assign(key, {"size": 40})).model, key, model.property_path(key, "size")


def test_numbers_stay_numbers(disk):
    model, key, path = disk
    model = typed(varied(model, path), path, "prod", "500")
    assert [values_of(model, key, env=name)["size"] for name in ("test", "prod")] == [40, 500]


def test_an_environment_is_added_as_a_copy_of_the_default(disk):
    model, key, path = disk
    model = with_environment(typed(varied(model, path), path, "prod", "500"), path, "staging")
    assert shown(model, path) == {"test": "40", "prod": "500", "staging": "40"}
    assert values_of(model, key, env="staging")["size"] == 40
    assert not is_terraform(model) or "one of: test, prod, staging." in text_of(model)
    for name in ("prod", "", "a b"):
        with pytest.raises(Refused):
            with_environment(model, path, name)


def test_the_way_back_leaves_nothing_behind():
    for model, path in (blueprint(AOS_SERVER), AOS_FLAVOR), (model_of(SERVER), FLAVOR):
        after = with_one_value(typed(varied(model, path), path, "prod", "c7.xlarge.2"), path, "prod")
        assert text_of(after) == text_of(model).replace("s6.small.1", "c7.xlarge.2")


def test_a_value_that_another_element_reads_stays_in_the_table(design):
    model, first = added(design.model(), "disk")
    model, second = added(model, "disk")
    paths = [model.property_path(key, "size") for key in (first, second)]
    model = typed(varied(model, *paths), paths[0], "prod", "500")
    model = with_one_value(model, paths[0], "test")
    assert shown(model, paths[1])["prod"] == "500" and values_of(model, first, env="prod")["size"] != 500


def test_a_secret_is_refused(design):
    model, key = added(design.model(), "database")
    path = (key, "db", 0, "password") if is_terraform(model) else model.property_path(key, "dbRootPassword")
    for each in model, committed(model, lambda transaction: transaction.generate_inputs()).model:
        with pytest.raises(Refused, match="secret"):
            varied(each, path)


def test_an_expression_is_refused(design):
    design.subnet("odd", design.joined("10.0.9.0", "/24"))
    model = design.model()
    with pytest.raises(Refused, match="expression"):
        varied(model, model.property_path(design.name("odd"), "cidr"))


def test_an_empty_value_is_refused(disk):
    model, _, path = disk
    with pytest.raises(Refused, match="Each environment"):
        committed(varied(model, path), FieldDraft(environment_path(path, "prod"), "", "removal").apply)


def test_a_blueprints_own_input_and_table_are_reused():
    model = starter("5-test-and-production.yaml")
    path = ("node_templates", "app", "properties", "rootVolume", "size")
    after = varied(model, path)
    assert after.graph.inputs == model.graph.inputs and list(after.graph.mappings) == ["sizes"]
    assert after.graph.mappings["sizes"]["production"]["app-root-volume-size"] == 40
    assert shown(after, after.property_path("app", "instances")) == {"test": "1", "production": "3"}
    assert text_of(with_one_value(after, path, "test")) == text_of(model)


def test_an_input_without_a_list_gets_one_with_all_that_the_blueprint_mentions():
    head = "inputs: {env: {default: dev, constraints: {}}}\nconditions: {live: {cond_eq: [{get_input: env}, live]}}\n"
    model = varied(blueprint(head + AOS_SERVER), AOS_FLAVOR)
    assert model.graph.inputs["env"]["constraints"] == {"valid_values": ["dev", "live"]}


def test_an_inputs_default_is_where_the_environments_start():
    model = starter("2-three-tier.yaml")
    key = next(key for key, each in model.graph.elements.items() if each.type_key == "ECS.CloudServer")
    commit = committed(model, lambda transaction: transaction.vary([model.property_path(key, "flavor")]))
    assert shown(commit.model, model.property_path(key, "flavor")) == {"test": "s6.large.2", "prod": "s6.large.2"}
    assert "flavor" in commit.notice


HAND_WRITTEN = """\
variable "stage" {
  default = "dev"
}

locals {
  tags = { dev = { team = "a" }, live = { team = "b" } }
  settings = {
    # The small one
    dev = { count = 1 } # cheap
    live = {
      count = 3, # at least
    }
  }
  current = local.settings[var.stage]
}

resource "huaweicloud_compute_instance" "web" {
  count = local.current.count

  name      = "web"
  flavor_id = "s6.small.1"
  tags      = local.tags[var.stage]
}
"""


def test_a_configurations_own_variable_and_table_are_reused():
    model = model_of({"main.tf": HAND_WRITTEN, "qa.tfvars": 'stage = "qa"\n'})
    assert shown(model, (WEB, "count")) == {"dev": "1", "live": "3"}
    text = varied(model, FLAVOR).texts["main.tf"]
    assert "flavor_id = local.current.web_flavor_id" in text and 'contains(["dev", "live", "qa"], var.stage)' in text
    assert '    dev = { count = 1, web_flavor_id = "s6.small.1" } # cheap\n' in text
    assert '      count         = 3, # at least\n      web_flavor_id = "s6.small.1",\n' in text
    model = model_of(HAND_WRITTEN)
    back = text_of(with_one_value(varied(model, FLAVOR), FLAVOR, "dev"))
    assert back[back.index("locals") :] == HAND_WRITTEN[HAND_WRITTEN.index("locals") :]


def test_a_module_gets_the_environment_from_the_root():
    model = model_of({"main.tf": 'module "app" {\n  source = "./app"\n}\n', "app/main.tf": SERVER})
    path = (f"module.app.{WEB}", "flavor_id")
    model = with_environment(typed(varied(model, path), path, "prod", "c7.xlarge.2"), path, "qa")
    flavors = [values_of(model, path[0], env=name)["flavor_id"] for name in ("test", "prod", "qa")]
    assert flavors == ["s6.small.1", "c7.xlarge.2", "s6.small.1"]


def test_json_files():
    text = json.dumps({"resource": {"huaweicloud_compute_instance": {"web": {"flavor_id": "s6.small.1"}}}}, indent=2)
    model = typed(varied(TERRAFORM.read({"main.tf.json": text}), FLAVOR), FLAVOR, "prod", "c7.xlarge.2")
    model = with_environment(model, FLAVOR, "qa")
    assert shown(model, FLAVOR) == {"test": "s6.small.1", "prod": "c7.xlarge.2", "qa": "s6.small.1"}
    assert json.loads(text_of(with_one_value(model, FLAVOR, "qa"))) == json.loads(text)


def leaves(fields):
    for field in fields:
        yield from leaves(field.children()) if field.editor == "group" else [field]


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.name)
def test_varying_a_starters_values_changes_no_deployment(path):
    original = model = opened(path)
    fields = [each for key in model.graph.elements for each in leaves(model.forms.form(model.graph.elements[key].path))]
    fields = [each for each in fields if each.state == "set" and each.menu()[0][:1] and each.text_path == each.path]
    fields = [each for each in fields if each.menu()[0][0].title == "Vary by environment"]
    done = []
    for field in random.Random(1).sample(fields, min(len(fields), 12)):
        try:
            model = varied(model, field.path)
        except Refused:
            continue
        assert isinstance(model.forms.field(field.path), VariedField) and set(shown(model, field.path).values()) == {
            field.text
        }
        done.append(field.path)
    assert done and errors_of(model) == []
    before, after = (each.deployment({}, None).resources for each in (original, model))
    assert {name: each.values for name, each in after.items()} == {name: each.values for name, each in before.items()}
