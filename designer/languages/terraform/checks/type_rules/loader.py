"""Loads resources/provider/rules.yaml."""

import re
from functools import cache
from typing import NamedTuple

from designer.languages.terraform.checks.type_rules.formats import FORMATS
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.schema.naming import current_name
from designer.paths import RESOURCES
from designer.rules.type_rules.engine import shared_checks
from designer.rules.type_rules.loader import parse_section
from designer.rules.type_rules.records import TypeRule
from designer.text import files
from designer.text.yaml import Source

CHECKS = shared_checks(FORMATS)
_TYPE_NAME = re.compile(rf"(?:data\.)?{PROVIDER_NAME}_(\w+)")


class ProviderRules(NamedTuple):
    """The file's data. A type's key is its `short_name`."""

    rules: dict[str, dict[str, list[TypeRule]]]  # by type, and by the name of a nested block or ''
    identifiers: dict[str, list[str]]
    distinct: frozenset[str]


@cache
def provider_rules() -> ProviderRules:
    data = Source(files.read(RESOURCES / "provider" / "rules.yaml")).data
    rules: dict[str, dict[str, list[TypeRule]]] = {}
    for key, parsed in parse_section(data["resources"], CHECKS).items():
        type_name, _, block = key.partition(".")
        rules.setdefault(type_name, {})[block] = parsed
    return ProviderRules(rules, data["identifiers"], frozenset(data["distinct"]))


@cache
def short_name(type_key: str) -> str:
    """A type's name without `data.`, the provider and a version suffix. It is '' for another provider's type."""
    match = _TYPE_NAME.fullmatch(current_name(type_key))
    return match[1] if match else ""
