"""Selects the type rules that apply to a value, and runs them."""

from functools import cache
from typing import Any

from designer.languages.aos.blueprint import Element
from designer.languages.aos.checks.context import CheckContext
from designer.languages.aos.checks.resolver import PropertyResolver
from designer.languages.aos.checks.type_rules import comparisons, inputs, presence, reservations, values
from designer.languages.aos.checks.type_rules.loader import load_type_rules
from designer.languages.aos.checks.type_rules.records import Precondition, RuleCheck, RuleKind, TypeRule
from designer.model.schema import DataType, ElementType
from designer.model.values import loosely_equal
from designer.text import KeyPath, is_scalar

CHECKS: dict[RuleKind, RuleCheck] = {
    **presence.CHECKS,
    **values.CHECKS,
    **inputs.CHECKS,
    **comparisons.CHECKS,
    **reservations.CHECKS,
}


def check_type_rules(
    context: CheckContext, element: Element, data_type: DataType, data: dict[str, Any], path: KeyPath
) -> None:
    """Checks `data`, which is the element's properties or a value inside them, against the rules of its type."""
    resolver = None
    for trigger, rule in _rules_with_triggers(data_type):
        if trigger is None or trigger in data:
            resolver = resolver or PropertyResolver(context, element, data_type, data, path)
            resolver.has_evaluated = False
            if _applies(resolver, rule):
                CHECKS[rule.kind](resolver, rule)


def has_alternative(data_type: DataType, key: str, data: dict[str, Any]) -> bool:
    """Whether `data` sets a property that is mutually exclusive with `key`."""
    return any(
        data.get(name) is not None
        for _, rule in _rules_with_triggers(data_type)
        if rule.kind is RuleKind.AT_MOST_ONE and key in rule.names
        for name in rule.names
    )


@cache
def _rules_with_triggers(data_type: DataType) -> list[tuple[str | None, TypeRule]]:
    rules = load_type_rules()
    by_key = rules.elements if isinstance(data_type, ElementType) else rules.datatypes
    return [(_trigger(data_type, rule), rule) for rule in by_key.get(data_type.key, [])]


def _trigger(data_type: DataType, rule: TypeRule) -> str | None:
    """The key without which the rule has nothing to check, or None if the rule must always run."""
    if rule.kind in (RuleKind.REQUIRED, RuleKind.AT_LEAST_ONE):
        return None
    key = rule.names[0].partition(".")[0]
    schema = data_type.properties.get(key)
    return None if schema and schema.default else key


def _applies(resolver: PropertyResolver, rule: TypeRule) -> bool:
    if rule.when and not _are_met(resolver, rule.when):
        return False
    return not rule.unless or _are_met(resolver, rule.unless) is False


def _are_met(resolver: PropertyResolver, preconditions: tuple[Precondition, ...]) -> bool | None:
    """Whether all the preconditions are met, or None if a value is not known."""
    for precondition in preconditions:
        found = resolver.values(precondition.name)
        if not found or (precondition.test == "written" and found[0].is_default):
            return False
        if precondition.test == "one_of":
            if not is_scalar(found[0].value):
                return None
            if not any(loosely_equal(found[0].value, expected) for expected in precondition.values):
                return False
    return True
