"""The check of each kind of type rule, and the tests of whether a rule applies."""

from collections.abc import Mapping
from enum import StrEnum

from designer.model.values import loosely_equal
from designer.rules.formats import Format
from designer.rules.type_rules import comparisons, ip_versions, presence, reservations, security, values
from designer.rules.type_rules.records import Precondition, RuleKind, TypeRule
from designer.rules.type_rules.resolver import Resolver, RuleCheck
from designer.text import is_scalar, to_text

_KINDS_ABOUT_OMISSION = (RuleKind.REQUIRED, RuleKind.AT_LEAST_ONE, RuleKind.OPEN_PORT)


def shared_checks(formats: Mapping[str, Format]) -> dict[StrEnum, RuleCheck]:
    """The check of each RuleKind, for a language that has those `formats`."""
    checks: dict[StrEnum, RuleCheck] = {RuleKind.FORMAT: values.format_check(formats)}
    for module in (presence, values, comparisons, ip_versions, reservations, security):
        checks.update(module.CHECKS.items())
    return checks


def trigger_of(rule: TypeRule) -> str | None:
    """The property without which the rule has nothing to check, or None if the rule must always run."""
    return None if rule.kind in _KINDS_ABOUT_OMISSION else rule.names[0].partition(".")[0]


def applies(resolver: Resolver, rule: TypeRule) -> bool:
    """Whether the rule's `when` is known to hold, and its `unless` is known not to."""
    if rule.when and not _are_met(resolver, rule.when):
        return False
    return not rule.unless or _are_met(resolver, rule.unless) is False


def _are_met(resolver: Resolver, preconditions: tuple[Precondition, ...]) -> bool | None:
    """Whether all the preconditions are met, or None if a value is not known."""
    for precondition in preconditions:
        found = resolver.values(precondition.name)
        if not found or (precondition.test == "written" and found[0].is_default):
            return False
        if precondition.test in ("one_of", "ends_with"):
            value = found[0].value
            if not is_scalar(value):
                return None
            if precondition.test == "ends_with":
                if not to_text(value).endswith(precondition.values):
                    return False
            elif not any(loosely_equal(value, expected) for expected in precondition.values):
                return False
    return True
