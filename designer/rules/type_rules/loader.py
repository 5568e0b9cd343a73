"""Parses the data of a file of type rules."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

from designer.rules.type_rules.records import Precondition, TypeRule


def parse_section(section: dict[str, list[dict[str, Any]]], kinds: Iterable[StrEnum]) -> dict[str, list[TypeRule]]:
    """The rules of each type. A key of `section` lists the types that share its rules, separated by spaces."""
    kinds_by_name = {kind.value: kind for kind in kinds}
    rules: dict[str, list[TypeRule]] = {}
    for type_keys, written in section.items():
        parsed = [_parse_rule(rule, kinds_by_name) for rule in written]
        for type_key in type_keys.split():
            rules.setdefault(type_key, []).extend(parsed)
    return rules


def _parse_rule(written: dict[str, Any], kinds: Mapping[str, StrEnum]) -> TypeRule:
    """One rule of the file as a record. Raises KeyError for an unknown kind, and TypeError for an unknown option."""
    options = dict(written)
    kind = next(iter(options))
    names = _as_tuple(options.pop(kind))
    when = _parse_preconditions(options.pop("when", {}))
    unless = _parse_preconditions(options.pop("unless", {}))
    format_name = options.pop("as", "")
    return TypeRule(kinds[kind], names, when, unless, format_name=format_name, **options)


def _parse_preconditions(written: dict[str, Any]) -> tuple[Precondition, ...]:
    preconditions = []
    for name, expected in written.items():
        if expected in ("set", "written"):
            preconditions.append(Precondition(name, expected))
        elif isinstance(expected, str) and expected.startswith("*"):
            preconditions.append(Precondition(name, "ends_with", (expected[1:],)))
        else:
            preconditions.append(Precondition(name, "one_of", _as_tuple(expected)))
    return tuple(preconditions)


def _as_tuple(value: Any) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, list) else (value,)
