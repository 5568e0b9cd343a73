"""The forms of rule that compare properties, of one element or of several."""

import re
from collections.abc import Callable, Hashable
from typing import Any

from designer.i18n import tr, translatable
from designer.languages.aos.checks.conflicts import ALWAYS, BY_DEFAULT, Claim
from designer.languages.aos.checks.context import label
from designer.languages.aos.checks.formats import address_range
from designer.languages.aos.checks.single import circumstance
from designer.languages.aos.checks.subject import Spot, Subject, TypeRule
from designer.model.values import Unknown, alike, number_of
from designer.text import is_scalar, to_text

_Form = Callable[[Subject, TypeRule], None]
_IDS = ("", "refID", "refName", "neutron_subnet_id")
_MINUTES_A_DAY = 24 * 60


def _of_pairs(is_wrong: Callable[[Any, Any], Any], default_rule: str, message: str) -> _Form:
    """Each value of the first property against the first value of the second."""

    def form(subject: Subject, rule: TypeRule) -> None:
        spots = subject.spots(rule.names[0])
        others = subject.spots(rule.names[1]) if spots else []
        for spot in spots if others else ():
            if is_wrong(spot.value, others[0].value):
                words = {
                    "name": _named(subject, rule.names[0], spot),
                    "other": _named(subject, rule.names[1], others[0]),
                }
                text = tr(message, value=spot, limit=others[0], **words) + circumstance(rule)
                subject.report(rule.rule or default_rule, text, spot.path, rule.certain)

    return form


def _named(subject: Subject, name: str, spot: Spot) -> str:
    """`cidr`, or across a link, `cidr of net`."""
    steps = name.split(".")
    for cut in reversed(range(1, len(steps))):
        if isinstance(linked := subject.value(".".join(steps[:cut])), Unknown):
            return tr("{name} of {element}", name=".".join(steps[cut:]), element=linked.element)
    return label(spot.path)


def _differ(a: Any, b: Any) -> bool:
    """An id that is written out is never that of an element still to be created."""
    if _is_identity(a) and _is_identity(b):
        return bool(a.element != b.element)
    return (is_scalar(a) or _is_identity(a)) and (is_scalar(b) or _is_identity(b)) and not alike(a, b)


def _is_identity(value: Any) -> bool:
    return isinstance(value, Unknown) and bool(value.element) and value.attribute in _IDS


def _agree(a: Any, b: Any) -> bool:
    return is_scalar(a) and is_scalar(b) and to_text(a).lower() == to_text(b).lower()


def _exceeds(a: Any, b: Any, or_equals: bool = False) -> bool:
    a, b = number_of(a), number_of(b)
    return a is not None and b is not None and (a > b or (or_equals and a == b))


def _is_outside(part: Any, whole: Any) -> bool:
    inner, outer = address_range(part), address_range(whole)
    return bool(inner and outer and "/" in whole and not outer[0] <= inner[0] <= inner[1] <= outer[1])


def _is_not_an_hour_after(end: Any, start: Any) -> bool:
    times = [re.fullmatch(r"([0-9]{2}):([0-9]{2})", time) if isinstance(time, str) else None for time in (start, end)]
    minutes = [60 * int(time[1]) + int(time[2]) for time in times if time]
    return len(minutes) == 2 and (minutes[1] - minutes[0]) % _MINUTES_A_DAY != 60


def _exclusive(subject: Subject, rule: TypeRule) -> None:
    """An input without a value may yet be left blank."""
    if sum(name in subject.data for name in rule.names) > 1:
        values = {name: subject.value(name) for name in rule.names}
        present = {name: value for name, value in values.items() if value not in (None, {})}
        if len(present) > 1:
            is_settled = not any(isinstance(value, Unknown) and value.text for value in present.values())
            message = tr("{names} exclude each other. Keep one.", names=" / ".join(present))
            subject.report(
                "exclusive-properties", message, (*subject.path, [*present][-1]), rule.certain and is_settled
            )


def _any_of(subject: Subject, rule: TypeRule) -> None:
    if not any(map(subject.spots, rule.names)):
        message = tr("One of {names} is required. Add it.", names=" / ".join(rule.names))
        subject.report("missing-property", message, subject.path, rule.certain)


def _includes(subject: Subject, rule: TypeRule) -> None:
    items = [spot.value for spot in subject.spots(rule.names[0])]
    for name in rule.names[1:] if items and all(map(is_scalar, items)) else ():
        if any(spot.value not in items for spot in subject.known(name)):
            message = tr("{name} must include {other}. Add it there.", name=rule.names[0], other=name)
            subject.report("inconsistent-values", message, (*subject.path, rule.names[0]), rule.certain)


def _total(subject: Subject, rule: TypeRule) -> None:
    spots = [spot for name in rule.names for spot in subject.known(name)]
    if sum(number_of(spot.value) or 0 for spot in spots) > rule.to:
        message = tr("{names} together must be at most {most}.", names=" + ".join(rule.names), most=rule.to)
        subject.report("over-capacity", message, spots[0].path, rule.certain)


def _one_each(subject: Subject, rule: TypeRule) -> None:
    items, most = subject.spots(rule.names[0]), number_of(subject.value(rule.names[1]))
    if most is not None and len(items) > max(most, 0):
        message = tr("{name} has more items than {other} allows.", name=rule.names[0], other=rule.names[1])
        subject.report("over-capacity", message, items[-1].path, rule.certain)


def _one_instance(subject: Subject, rule: TypeRule) -> None:
    count = number_of(subject.value(rule.names[1]))
    for spot in subject.spots(rule.names[0]) if count is not None and count > 1 else ():
        may_be_blank = isinstance(spot.value, Unknown) and spot.value.is_input
        message = tr(
            "{name} can serve only one instance, and there are {count}. Give each its own element.",
            name=label(spot.path),
            count=count,
        )
        subject.report("already-taken", message, spot.path, rule.certain and not may_be_blank)


def identity_of(value: Any) -> Hashable:
    """What two values share if they are sure to be the same; None if nothing is sure."""
    if isinstance(value, Unknown):
        if value.element:
            return Unknown(element=value.element) if value.attribute and _is_identity(value) else value
        return value if value.is_input else None
    return to_text(value) if is_scalar(value) else None


def _within(subject: Subject, names: list[str]) -> tuple[Hashable, ...] | None:
    """`/` stands for the element. A property that is left out is the same wherever it is left out."""
    values = [subject.element.key if name == "/" else subject.value(name) for name in names]
    identities = tuple("" if value is None else identity_of(value) for value in values)
    return None if None in identities else identities


def claim(subject: Subject, rule: TypeRule, name: str, group: Hashable, span: tuple[Any, Any], spot: Spot) -> None:
    scope, condition = subject.scope, subject.element.condition
    when = ALWAYS if not condition else BY_DEFAULT if scope.evaluator.holds(condition) else condition
    group = (rule.among or subject.holder.key, rule.form, group)
    may_be_blank = isinstance(spot.value, Unknown) and spot.value.is_input and name == "already-taken"
    certain = rule.certain and when in (ALWAYS, BY_DEFAULT) and not may_be_blank
    scope.verdict.claims.append(Claim(name, group, *span, spot.path, rule.names[0], when, certain, rule.to))


def _unique(subject: Subject, rule: TypeRule) -> None:
    spots = subject.spots(rule.names[0])
    within = _within(subject, rule.names[1:]) if spots else None
    for spot in spots if within is not None else ():
        if (identity := identity_of(spot.value)) is not None:
            identity = identity.lower() if rule.ignore_case and isinstance(identity, str) else identity
            claim(subject, rule, "already-taken", (within, identity), (0, 0), spot)


def _disjoint(subject: Subject, rule: TypeRule) -> None:
    within = _within(subject, rule.names[1:])
    for spot in subject.spots(rule.names[0]) if within and all(within) else ():
        if span := address_range(spot.value):
            claim(subject, rule, "subnet-overlap", within, span, spot)


def _occupies(subject: Subject, rule: TypeRule) -> None:
    for spot in subject.spots(rule.names[0]):
        amount = number_of(subject.value(rule.names[1])) if rule.names[1:] else None
        if (identity := identity_of(spot.value)) is not None:
            claim(subject, rule, "over-capacity", identity, (1 if amount is None else amount, 0), spot)


def _limits(subject: Subject, rule: TypeRule) -> None:
    for spot in subject.spots(rule.names[0]):
        if (identity := identity_of(spot.value)) is not None:
            claim(subject, rule._replace(form="occupies"), "over-capacity", identity, (0, 0), spot)


FORMS: dict[str, _Form] = {
    "equal": _of_pairs(
        _differ,
        "inconsistent-values",
        translatable("{name} is {value}, and {other} is {limit}. They must be the same."),
    ),
    "differ": _of_pairs(_agree, "inconsistent-values", translatable("{name} must differ from {other}.")),
    "at_most": _of_pairs(
        _exceeds, "reversed-range", translatable("{name} is {value}, and must be at most {other}, which is {limit}.")
    ),
    "below": _of_pairs(
        lambda a, b: _exceeds(a, b, or_equals=True),
        "reversed-range",
        translatable("{name} is {value}, and must be less than {other}, which is {limit}."),
    ),
    "inside": _of_pairs(
        _is_outside,
        "address-outside-subnet",
        translatable("{name} is {value}, and must lie inside {other}, which is {limit}."),
    ),
    "hour_after": _of_pairs(
        _is_not_an_hour_after, "inconsistent-values", translatable("{name} must be exactly one hour after {other}.")
    ),
    "exclusive": _exclusive,
    "any_of": _any_of,
    "includes": _includes,
    "total": _total,
    "one_each": _one_each,
    "one_instance": _one_instance,
    "unique": _unique,
    "disjoint": _disjoint,
    "occupies": _occupies,
    "limits": _limits,
}
