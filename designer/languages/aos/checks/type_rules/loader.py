"""Loads resources/rules.yaml."""

from functools import cache
from typing import Any, NamedTuple

from designer.languages.aos.checks.type_rules.records import Precondition, RuleKind, TypeRule
from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml import Source


class TypeRules(NamedTuple):
    """All type rules, by the key of their type. An element type and a data type can have the same key."""

    elements: dict[str, list[TypeRule]]
    datatypes: dict[str, list[TypeRule]]


@cache
def load_type_rules() -> TypeRules:
    data = Source(files.read(RESOURCES / "rules.yaml")).data
    return TypeRules(_parse_section(data["elements"]), _parse_section(data["datatypes"]))


def parse_rule(written: dict[str, Any]) -> TypeRule:
    """One rule of the file as a record. Raises ValueError for an unknown kind, and TypeError for an unknown option."""
    options = dict(written)
    kind = next(iter(options))
    names = _as_tuple(options.pop(kind))
    when = _parse_preconditions(options.pop("when", {}))
    unless = _parse_preconditions(options.pop("unless", {}))
    format_name = options.pop("as", "")
    return TypeRule(RuleKind(kind), names, when, unless, format_name=format_name, **options)


def _parse_section(section: dict[str, list[dict[str, Any]]]) -> dict[str, list[TypeRule]]:
    rules: dict[str, list[TypeRule]] = {}
    for type_keys, written in section.items():
        parsed = [parse_rule(rule) for rule in written]
        for type_key in type_keys.split():
            rules.setdefault(type_key, []).extend(parsed)
    return rules


def _parse_preconditions(written: dict[str, Any]) -> tuple[Precondition, ...]:
    preconditions = []
    for name, expected in written.items():
        if expected in ("set", "written"):
            preconditions.append(Precondition(name, expected))
        else:
            preconditions.append(Precondition(name, "one_of", _as_tuple(expected)))
    return tuple(preconditions)


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list) else (value,)
