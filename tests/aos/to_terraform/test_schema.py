"""The mappings, and whole exports, against the recorded schemas of the provider."""

import gzip
import json
import re

import pytest

from designer.languages.aos.to_terraform import to_terraform
from designer.languages.aos.to_terraform.mappings import mappings
from designer.text import as_list, as_map
from tests.aos.to_terraform.exports import EVERY_TYPE
from tests.samples import SHARED, blueprint_in, each_starter

LATEST_FILE = SHARED / "terraform" / "provider-schema.json.gz"
COMMON_FILE = SHARED / "aos" / "provider-schema.json"  # what the oldest provider that we allow shares with the latest

if not (LATEST_FILE.exists() and COMMON_FILE.exists()):
    pytest.skip("the provider's schemas are not beside this checkout", allow_module_level=True)

LATEST = json.loads(gzip.decompress(LATEST_FILE.read_bytes()))["resources"]
COMMON = json.loads(COMMON_FILE.read_text(encoding="utf-8"))["resources"]
# The provider's documents deprecate these too, though its schema does not say so.
DEPRECATED_IN_DOCUMENTS = ("fgs_trigger", "network_acl", "network_acl_rule", "sfs_file_system")
RECIPES = {
    f"{key}-{recipe.resource}": (mapping, recipe)
    for key, mapping in mappings().items()
    for recipe in (mapping, *mapping.also)
    if recipe.resource
}
each_recipe = pytest.mark.parametrize(("mapping", "recipe"), RECIPES.values(), ids=RECIPES)


def faults_of_rules(rules, attributes):
    for name, spec in attributes.items():
        if spec.get("required") and f"{name}!" not in rules:
            yield f"{name} is required"
    for key, rule in rules.items():
        name = key.removesuffix("!")
        spec = attributes.get(name, {})
        blocks = [one["block"] for one in as_list(rule) or [rule] if "block" in as_map(one)]
        if not (spec.get("optional") or spec.get("required")):
            yield f"{name} is no argument"
        elif bool(blocks) != ("block" in spec):
            yield f"{name} has the wrong form"
        else:
            yield from (fault for block in blocks for fault in faults_of_rules(block, spec["block"]))
        if spec.get("deprecated") and "deprecates" not in as_map(rule).get("note", ""):
            yield f"{name} is deprecated"


@each_recipe
@pytest.mark.parametrize("schema", [LATEST, COMMON], ids=["latest", "common"])
def test_a_mapping_fits_the_schema(mapping, recipe, schema):
    assert list(faults_of_rules(recipe.arguments, schema[recipe.type]["attributes"])) == []


@each_recipe
def test_a_deprecated_resource_has_a_note(mapping, recipe):
    is_deprecated = bool(LATEST[recipe.type].get("deprecated")) or recipe.resource in DEPRECATED_IN_DOCUMENTS
    assert is_deprecated == (f"deprecates {recipe.resource}" in mapping.note)


def entries_of(body, indent="  "):
    """A block's arguments as {name: text}, and its nested blocks as {name: [entries]}."""
    entries = dict(re.findall(rf"(?m)^{indent}(\w+) += (.*)", body))
    for dynamic, plain, inner in re.findall(rf'(?ms)^{indent}(?:dynamic "(\w+)"|(\w+)) \{{\n(.*?)^{indent}\}}', body):
        found = entries_of(inner, indent + "  ")
        entries.setdefault(dynamic or plain, []).append(found["content"][0] if dynamic else found)
    return entries


def faults_of_block(entries, attributes):
    def named(relation, spec):
        return {other.rpartition(".")[2] for other in spec.get(relation, ())}

    for name in entries.keys() - attributes.keys() - {"count", "depends_on"}:
        yield f"{name} is no argument"
    for name, spec in attributes.items():
        if "exactly_one_of" in spec and len(entries.keys() & {name, *named("exactly_one_of", spec)}) != 1:
            yield f"{name} or one alternative must be set"
        if "at_least_one_of" in spec and entries.keys().isdisjoint({name, *named("at_least_one_of", spec)}):
            yield f"{name} or an alternative must be set"
        if name not in entries:
            if spec.get("required") or spec.get("documented_required"):
                yield f"{name} is required"
            continue
        if spec.get("deprecated"):
            yield f"{name} is deprecated"
        yield from (f"{name} conflicts with {other}" for other in entries.keys() & named("conflicts_with", spec))
        yield from (f"{name} needs {other}" for other in named("required_with", spec) - entries.keys())
        value = entries[name]
        if isinstance(value, list):
            if len(value) > spec.get("max_items", len(value)):
                yield f"{name} has too many blocks"
            yield from (fault for inner in value for fault in faults_of_block(inner, spec["block"]))
        elif "valid_values" in spec and re.fullmatch(r'"[\w-]+"', value) and value[1:-1] not in spec["valid_values"]:
            yield f"{name} cannot be {value}"


def faults_of_export(blueprint):
    resources = re.findall(r'(?ms)^resource "(\w+)" "(\w+)" \{\n(.*?)^\}', to_terraform(blueprint).text)
    assert resources
    return [
        f"{kind}.{name}: {fault}"
        for kind, name, body in resources
        for fault in faults_of_block(entries_of(body), LATEST[kind]["attributes"])
    ]


def test_the_export_of_every_type_fits_the_schema():
    assert faults_of_export(EVERY_TYPE) == []


@each_starter
def test_the_export_of_a_starter_fits_the_schema(path):
    assert faults_of_export(blueprint_in(path)) == []
