"""Type rules that compare properties, within one element or along its links."""

import re
from collections.abc import Callable
from typing import Any

from designer.i18n import tr, translatable
from designer.model.secrets import MASK
from designer.model.values import Unknown, loosely_equal, number_of
from designer.rules.addresses import address_range
from designer.rules.identity import is_element_id, is_input_without_value
from designer.rules.type_rules.records import RuleKind, TypeRule
from designer.rules.type_rules.resolver import ResolvedValue, Resolver, RuleCheck
from designer.text import is_scalar, to_text

_TIME = re.compile(r"([0-9]{2}):([0-9]{2})")
_MINUTES_PER_DAY = 24 * 60


def _comparison(is_violated: Callable[[Any, Any], bool], default_id: str, template: str) -> RuleCheck:
    """The check that compares each value of a rule's first property with the first value of its second.

    Any further properties are alternatives to the second: a value passes if it does so with one of their values.
    """

    def check(resolver: Resolver, rule: TypeRule) -> None:
        name, other_name, *alternatives = rule.names
        values = resolver.values(name)
        others = resolver.values(other_name) if values else []
        if not others:
            return
        for index, resolved in enumerate(values):
            if is_violated(resolved.value, others[0].value) and all(
                is_violated(resolved.value, other.value) for each in alternatives for other in resolver.values(each)
            ):
                message = tr(
                    template,
                    name=_label(resolver, name, resolved, index),
                    value=resolver.describe(resolved),
                    other=_label(resolver, other_name, others[0]),
                    limit=resolver.describe(others[0]),
                )
                is_fixable = rule.kind is RuleKind.EQUAL and not resolver.is_secret(others[0])
                correct = others[0].value if is_fixable else None
                _report(resolver, rule, rule.id or default_id, rule.with_reason(message), resolved, correct)

    return check


def _report(
    resolver: Resolver, rule: TypeRule, rule_id: str, message: str, resolved: ResolvedValue, correct: Any
) -> None:
    """Reports a value, with a quick fix if it is a text of the element itself, and `correct` is one too."""
    is_own_text = "." not in rule.names[0] and isinstance(resolved.value, str) and not resolver.is_secret(resolved)
    if is_own_text and isinstance(correct, str):
        resolver.report_correction(rule_id, message, resolved, correct, rule.certain)
    else:
        resolver.report(rule_id, message, resolved.path, rule.certain)


def _label(resolver: Resolver, name: str, resolved: ResolvedValue, index: int = 0) -> str:
    """A property as a message names it: `cidr`, or for a linked element's, `cidr of net`. `index` is the value's."""
    steps = name.split(".")
    for length in reversed(range(1, len(steps))):
        links = resolver.values(".".join(steps[:length]))
        if len(links) > 1 and len(links) != len(resolver.values(name)):
            break  # there is no telling which link gave the value
        if links and isinstance(linked := links[min(index, len(links) - 1)].value, Unknown):
            return tr("{name} of {element}", name=".".join(steps[length:]), element=linked.element)
    return resolver.label(resolved.path)


# Each of these predicates is false if a value is unknown or malformed.


def _differ(a: Any, b: Any) -> bool:
    if is_element_id(a) and is_element_id(b):
        return bool(a.element != b.element)
    # A literal id is never that of an element that is still to be created.
    return (is_scalar(a) or is_element_id(a)) and (is_scalar(b) or is_element_id(b)) and not loosely_equal(a, b)


def _equal_ignoring_case(a: Any, b: Any) -> bool:
    return is_scalar(a) and is_scalar(b) and to_text(a).lower() == to_text(b).lower()


def _is_greater(a: Any, b: Any) -> bool:
    a, b = number_of(a), number_of(b)
    return a is not None and b is not None and a > b


def _is_greater_or_equal(a: Any, b: Any) -> bool:
    a, b = number_of(a), number_of(b)
    return a is not None and b is not None and a >= b


def _is_outside(address: Any, block: Any) -> bool:
    inner, outer = address_range(address), address_range(block)
    if inner is None or outer is None or "/" not in block:
        return False
    return not outer.contains(inner)


def _is_not_an_hour_after(end: Any, start: Any) -> bool:
    end, start = _minutes(end), _minutes(start)
    return end is not None and start is not None and (end - start) % _MINUTES_PER_DAY != 60


def _minutes(time: Any) -> int | None:
    match = _TIME.fullmatch(time) if isinstance(time, str) else None
    return 60 * int(match[1]) + int(match[2]) if match else None


def _compatible(resolver: Resolver, rule: TypeRule) -> None:
    name, other_name = rule.names
    for other in resolver.scalars(other_name):
        allowed = rule.allowed.get(to_text(other.value).upper())
        for resolved in resolver.scalars(name):
            if allowed and to_text(resolved.value).upper() not in allowed:
                message = tr(
                    "{name} is {value}, but must be {allowed} when {other} is {limit}.",
                    name=_label(resolver, name, resolved),
                    value=resolver.describe(resolved),
                    allowed=MASK if resolver.is_secret(other) else " / ".join(allowed),
                    other=_label(resolver, other_name, other),
                    limit=resolver.describe(other),
                )
                correct = None if resolver.is_secret(other) else allowed[0]
                _report(resolver, rule, rule.id or "inconsistent-values", message, resolved, correct)


def _includes(resolver: Resolver, rule: TypeRule) -> None:
    list_name, *names = rule.names
    items = [resolved.value for resolved in resolver.values(list_name)]
    if not items or not all(is_scalar(item) for item in items):
        return
    for name in names:
        if any(resolved.value not in items for resolved in resolver.scalars(name)):
            message = tr("{name} must include {other}. Add it there.", name=list_name, other=name)
            resolver.report("inconsistent-values", message, (*resolver.path, list_name), rule.certain)


def _sum(resolver: Resolver, rule: TypeRule) -> None:
    terms = [resolved for name in rule.names for resolved in resolver.scalars(name)]
    if rule.max is not None and sum(number_of(term.value) or 0 for term in terms) > rule.max:
        message = tr("{names} must be at most {most} in total.", names=" + ".join(rule.names), most=rule.max)
        resolver.report("over-capacity", message, terms[0].path, rule.certain)


def _item_count(resolver: Resolver, rule: TypeRule) -> None:
    list_name, count_name = rule.names
    items = resolver.values(list_name)
    count = number_of(resolver.first(count_name))
    if count is not None and len(items) > max(count, 0):
        message = tr("{name} has more items than {other} allows.", name=list_name, other=count_name)
        resolver.report("over-capacity", message, items[-1].path, rule.certain)


def _single_instance(resolver: Resolver, rule: TypeRule) -> None:
    name, count_name = rule.names
    count = number_of(resolver.first(count_name))
    if count is None or count <= 1:
        return
    for resolved in resolver.values(name):
        message = tr(
            "{name} can be used by only one instance, but there are {count}. Use a separate element for each.",
            name=resolver.label(resolved.path),
            count=count,
        )
        certain = rule.certain and not is_input_without_value(resolved.value)
        resolver.report("already-taken", message, resolved.path, certain)


CHECKS: dict[RuleKind, RuleCheck] = {
    RuleKind.EQUAL: _comparison(
        _differ,
        "inconsistent-values",
        translatable("{name} is {value}, but {other} is {limit}. They must be the same."),
    ),
    RuleKind.NOT_EQUAL: _comparison(
        _equal_ignoring_case, "inconsistent-values", translatable("{name} must differ from {other}.")
    ),
    RuleKind.LESS_OR_EQUAL: _comparison(
        _is_greater, "reversed-range", translatable("{name} is {value}, but must be at most {other}, which is {limit}.")
    ),
    RuleKind.LESS_THAN: _comparison(
        _is_greater_or_equal,
        "reversed-range",
        translatable("{name} is {value}, but must be less than {other}, which is {limit}."),
    ),
    RuleKind.INSIDE: _comparison(
        _is_outside,
        "address-outside-subnet",
        translatable("{name} is {value}, but must be within {other}, which is {limit}."),
    ),
    RuleKind.HOUR_AFTER: _comparison(
        _is_not_an_hour_after, "inconsistent-values", translatable("{name} must be exactly one hour after {other}.")
    ),
    RuleKind.COMPATIBLE: _compatible,
    RuleKind.INCLUDES: _includes,
    RuleKind.SUM: _sum,
    RuleKind.ITEM_COUNT: _item_count,
    RuleKind.SINGLE_INSTANCE: _single_instance,
}
