"""Checks the mappings and whole exports against the provider's recorded schemas."""

import gzip
import json
import re

import pytest

from designer.languages.aos.to_terraform import to_terraform
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.mappings.records import Rule
from tests.aos.to_terraform.exports import EVERY_TYPE
from tests.samples import SHARED, blueprint_in, each_starter

LATEST_FILE = SHARED / "terraform" / "provider-schema.json.gz"
COMMON_FILE = SHARED / "aos" / "provider-schema.json"  # what the oldest provider that we allow shares with the latest

if not (LATEST_FILE.exists() and COMMON_FILE.exists()):
    pytest.skip("the provider's schemas are not beside this checkout", allow_module_level=True)

LATEST = json.loads(gzip.decompress(LATEST_FILE.read_bytes()))["resources"]
COMMON = json.loads(COMMON_FILE.read_text(encoding="utf-8"))["resources"]
# The provider's documentation deprecates these too, though its schema does not say so.
DEPRECATED_IN_DOCUMENTS = ("fgs_trigger", "network_acl", "network_acl_rule", "sfs_file_system")
RESOURCE_MAPPINGS = {
    f"{key}-{resource.resource}": (mapping, resource)
    for key, mapping in type_mappings().items()
    for resource in (mapping, *mapping.extra_resources)
    if resource.resource
}
each_resource_mapping = pytest.mark.parametrize(
    ("mapping", "resource"), RESOURCE_MAPPINGS.values(), ids=RESOURCE_MAPPINGS
)


def rule_errors(arguments, attributes):
    required = {argument.name for argument in arguments if argument.required}
    for name, spec in attributes.items():
        if spec.get("required") and name not in required:
            yield f"{name} is required"
    for argument in arguments:
        name = argument.name
        spec = attributes.get(name, {})
        is_block = not isinstance(argument.rule, Rule)
        rules = argument.rule if is_block else [argument.rule]
        if not (spec.get("optional") or spec.get("required")):
            yield f"{name} is not an argument"
        elif is_block != ("block" in spec):
            yield f"{name} has the wrong form"
        elif is_block:
            for rule in rules:
                yield from rule_errors(rule.arguments, spec["block"])
        if spec.get("deprecated") and not all("deprecates" in rule.note for rule in rules):
            yield f"{name} is deprecated"


@each_resource_mapping
@pytest.mark.parametrize("schema", [LATEST, COMMON], ids=["latest", "common"])
def test_a_mapping_matches_the_schema(mapping, resource, schema):
    assert list(rule_errors(resource.arguments, schema[resource.type]["attributes"])) == []


@each_resource_mapping
def test_a_deprecated_resource_has_a_note(mapping, resource):
    is_deprecated = bool(LATEST[resource.type].get("deprecated")) or resource.resource in DEPRECATED_IN_DOCUMENTS
    assert is_deprecated == (f"deprecates {resource.resource}" in mapping.note)


def entries_of(body, indent="  "):
    """A block's arguments as {name: text}, and its nested blocks as {name: [entries]}."""
    entries = dict(re.findall(rf"(?m)^{indent}(\w+) += (.*)", body))
    for dynamic, plain, inner in re.findall(rf'(?ms)^{indent}(?:dynamic "(\w+)"|(\w+)) \{{\n(.*?)^{indent}\}}', body):
        found = entries_of(inner, indent + "  ")
        entries.setdefault(dynamic or plain, []).append(found["content"][0] if dynamic else found)
    return entries


def block_errors(entries, attributes):
    def named(relation, spec):
        return {other.rpartition(".")[2] for other in spec.get(relation, ())}

    for name in entries.keys() - attributes.keys() - {"count", "depends_on"}:
        yield f"{name} is not an argument"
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
            yield from (error for inner in value for error in block_errors(inner, spec["block"]))
        elif "valid_values" in spec and re.fullmatch(r'"[\w-]+"', value) and value[1:-1] not in spec["valid_values"]:
            yield f"{name} cannot be {value}"


def export_errors(blueprint):
    resources = re.findall(r'(?ms)^resource "(\w+)" "(\w+)" \{\n(.*?)^\}', to_terraform(blueprint).text)
    assert resources
    return [
        f"{kind}.{name}: {error}"
        for kind, name, body in resources
        for error in block_errors(entries_of(body), LATEST[kind]["attributes"])
    ]


def test_the_export_of_every_type_matches_the_schema():
    assert export_errors(EVERY_TYPE) == []


@each_starter
def test_the_export_of_a_starter_matches_the_schema(path):
    assert export_errors(blueprint_in(path)) == []
