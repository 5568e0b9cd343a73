"""Checks a rule's value against what the provider rejects, ignores or has retired."""

from collections.abc import Iterator

from designer.i18n import localized_part, tr
from designer.languages.aos.evaluation.constraints import first_violation
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.languages.aos.to_terraform.hcl.tree import Expression, Untranslatable, Value, possible_values
from designer.languages.aos.to_terraform.mappings.records import Rule
from designer.text import is_scalar, to_text


def check_limits(value: Value, rule: Rule) -> None:
    """Check the literal branches of `value` against the rule's limits. Raises Untranslatable."""
    if not rule.limits:
        return
    for literal in filter(is_scalar, possible_values(value)):
        if message := first_violation(literal, rule.limits, TimedMatcher()):
            if rule.limit_reason:
                raise Untranslatable(localized_part(rule.limit_reason))
            raise Untranslatable(tr("The provider does not accept this value.") + " " + message)


def notes_for(value: Value, rule: Rule, place: str, count: Value) -> Iterator[str]:
    """The notes about the value that `rule` gave to a resource with `count` instances."""
    branches = [branch for branch in possible_values(value) if branch is not None]
    if not branches:
        return
    if rule.note:
        yield localized_part(rule.note)
    if rule.limit_reason and any(isinstance(branch, Expression) for branch in branches):
        yield tr("{place} is not known until you deploy.", place=place) + " " + localized_part(rule.limit_reason)
    if rule.single_instance and isinstance(count, Expression):
        yield tr("{place} can be used by only one instance. With more, the deployment fails.", place=place)
    for literal in filter(is_scalar, branches):
        if to_text(literal) in rule.retired:
            yield tr(
                "{place} is {value}, which the provider's documentation no longer lists. The cloud may reject it.",
                place=place,
                value=to_text(literal),
            )
