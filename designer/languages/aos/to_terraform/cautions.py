"""What a rule says about the values that the provider refuses, drops or no longer lists."""

from collections.abc import Iterator
from typing import Any

from designer.i18n import localized_part, tr
from designer.languages.aos.evaluation.constraints import breaches
from designer.languages.aos.evaluation.patterns import Patterns
from designer.languages.aos.to_terraform.hcl import Choice, Expression, Value
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.text import is_scalar, to_text

NOTING_KEYS = ("note", "why", "unshared", "withdrawn")


def check_limits(value: Value, rule: dict[str, Any]) -> None:
    """Raises Lost if a value that is known at export breaks the rule's `limits`."""
    for case in filter(is_scalar, _cases(value)):
        for _, complaint in breaches(case, rule.get("limits", {}), Patterns()):
            if "why" in rule:
                raise Untranslatable(localized_part(rule["why"]))
            raise Untranslatable(tr("The provider does not take this value.") + " " + complaint)


def notes_on(value: Value, rule: dict[str, Any], place: str, count: Value) -> Iterator[str]:
    """The notes for the value that `rule` gave to a resource with `count` instances."""
    cases = [case for case in _cases(value) if case is not None]
    if cases and "note" in rule:
        yield localized_part(rule["note"])
    if "why" in rule and any(isinstance(case, Expression) for case in cases):
        yield tr("{place} is not known until you deploy.", place=place) + " " + localized_part(rule["why"])
    if cases and rule.get("unshared") and isinstance(count, Expression):
        yield tr("{place} can serve only one instance. With more, the deployment fails.", place=place)
    for case in filter(is_scalar, cases):
        if to_text(case) in rule.get("withdrawn", ()):
            yield tr(
                "{place} is {value}, which the provider's documents no longer list. The cloud may refuse it.",
                place=place,
                value=to_text(case),
            )


def _cases(value: Value) -> Iterator[Value]:
    if isinstance(value, Choice):
        for branch in value.operands[1:]:
            yield from _cases(branch)
    else:
        yield value
