"""What a rule says about the values that the provider refuses, drops or no longer lists."""

from collections.abc import Iterator
from typing import Any

from designer.plan.constraints import breaches
from designer.plan.patterns import Patterns
from designer.syntax import is_scalar, spell
from designer.terraform.hcl import Choice, Expression, Value
from designer.terraform.operations import Lost
from designer.wording import readers_half, tr

NOTING_KEYS = ("note", "why", "unshared", "withdrawn")


def check_limits(value: Value, rule: dict[str, Any]) -> None:
    """Raises Lost if a value that is known at export breaks the rule's `limits`."""
    for case in filter(is_scalar, _cases(value)):
        for _, complaint in breaches(case, rule.get("limits", {}), Patterns()):
            if "why" in rule:
                raise Lost(readers_half(rule["why"]))
            raise Lost(tr("The provider does not take this value.") + " " + complaint)


def notes_on(value: Value, rule: dict[str, Any], place: str, count: Value) -> Iterator[str]:
    """The notes for the value that `rule` gave to a resource with `count` instances."""
    cases = [case for case in _cases(value) if case is not None]
    if cases and "note" in rule:
        yield readers_half(rule["note"])
    if "why" in rule and any(isinstance(case, Expression) for case in cases):
        yield tr("{place} is not known until you deploy.", place=place) + " " + readers_half(rule["why"])
    if cases and rule.get("unshared") and isinstance(count, Expression):
        yield tr("{place} can serve only one instance. With more, the deployment fails.", place=place)
    for case in filter(is_scalar, cases):
        if spell(case) in rule.get("withdrawn", ()):
            yield tr(
                "{place} is {value}, which the provider's documents no longer list. The cloud may refuse it.",
                place=place,
                value=spell(case),
            )


def _cases(value: Value) -> Iterator[Value]:
    if isinstance(value, Choice):
        for branch in value.operands[1:]:
            yield from _cases(branch)
    else:
        yield value
