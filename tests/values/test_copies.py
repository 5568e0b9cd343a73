"""A copy's names in the cloud differ from the original's."""

from collections import Counter

import pytest

from tests.topology.topologies import STARTERS, blueprint, opened, terraform
from tests.values.editing import committed, duplicated, language_of, text_of

NAMES = ("name", "bucket", "scaling_group_name", "alarm_name")


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.name)
def test_two_copies_of_a_starter_have_no_clash(path):
    original = model = opened(path)
    clip = language_of(model).read_clip(model.copy(list(model.graph.elements), {}))
    for _ in range(2):
        model = committed(model, lambda transaction: transaction.paste(clip)).model
    findings = language_of(model).checker().check(model)
    assert [each.message for each in findings if each.severity == "error" or each.rule == "already-taken"] == []
    assert len(model.graph.elements) == 3 * len(original.graph.elements)


def test_a_resource_gets_distinct_names_however_they_are_written():
    model = terraform("""
variable "prefix" { default = "shop" }
resource "hw_obs_bucket" "logs" { bucket = "${var.prefix}-logs" }
resource "hw_obs_bucket" "files" { bucket = "files" }
resource "hw_vpc" "main" { name = var.prefix }
resource "hw_smn_topic" "alerts" { name = "on_call" }
resource "hw_vpc_eip" "front" {
  name = "front"
  bandwidth { name = "shop-front" }
}
""")
    model = duplicated(duplicated(model))
    resources = model.deployment({}, None).resources.values()
    names = [(each.type_name, each.values[name]) for each in resources for name in NAMES if name in each.values]
    assert len(names) == 20 and Counter(names).most_common(1)[0][1] == 1
    for source in ('"${var.prefix}-logs-2"', '"files-2"', '"${var.prefix}-2"', '"on_call_2"', '"shop-front-2"'):
        assert source in text_of(model)


def test_a_computed_name_of_a_blueprint_gets_a_number():
    model = blueprint(
        "inputs: {prefix: {default: shop}}\nnode_templates:\n"
        "  a: {type: HuaweiCloud.VPC.VPC, properties: {name: {get_input: prefix}}}\n"
        "  b: {type: HuaweiCloud.VPC.VPC, properties: {name: {concat: [{get_input: prefix}, -b]}}}\n"
    )
    names = [each.values["name"] for each in duplicated(model).deployment({}, None).resources.values()]
    assert names == ["shop", "shop-b", "shop-2", "shop-b-2"]


def test_a_name_that_is_free_is_pasted_as_it_is(design):
    design.network("other", "10.1.0.0/16")
    source = design.model()
    key = design.name("other")
    source = committed(source, lambda transaction: transaction.set(source.property_path(key, "name"), "shop")).model
    clip = language_of(source).read_clip(source.copy([key], {}))
    model = committed(type(design)().model(), lambda transaction: transaction.paste(clip)).model
    assert model.written(key)["name"] == "shop"
