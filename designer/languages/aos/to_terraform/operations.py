"""Builds expressions, and works out at once whatever is already known."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from designer.i18n import tr
from designer.languages.aos.to_terraform.hcl import (
    MIXED,
    Amount,
    Attribute,
    Call,
    Choice,
    Expression,
    Index,
    Operation,
    Symbol,
    Template,
    Value,
    common_kind,
    kind_of,
    parts_of,
)
from designer.model.values import alike, converted
from designer.text import TRUTHS, is_scalar, to_text, truth_of

COUNT_INDEX = Symbol("count.index", "number")
BOOLEANS = Symbol("local.booleans")  # TRUTHS, because Terraform's own tobool takes only "true" and "false"
_AOS_TYPES = {"string": "string", "number": "float", "bool": "boolean"}


class Untranslatable(Exception):
    """Why a value cannot be carried over. It also stands in the value's place until something asks for that."""


def lost_in(value: Value) -> Untranslatable | None:
    return next((part for part in parts_of(value) if isinstance(part, Untranslatable)), None)


def choice(condition: Value, yes: Value, no: Value) -> Value:
    if isinstance(condition, bool):
        return yes if condition else no
    if yes is no or (yes == [] and no == []):
        return yes
    if yes is True and no is False:
        return condition
    if no is False and kind_of(yes) == "bool":
        return all_of([condition, yes])
    return Choice((condition, yes, no), common_kind(branch for branch in (yes, no) if branch is not None))


def same(a: Value, b: Value) -> bool:
    """Whether two conditions are written alike."""
    if isinstance(a, Operation) and isinstance(b, Operation):
        alike_in_form = (a.operator, len(a.operands)) == (b.operator, len(b.operands))
        return alike_in_form and all(map(same, a.operands, b.operands))
    return bool(a == b)


def in_each_case(value: Value, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, Choice):
        condition, yes, no = value.operands
        return choice(condition, in_each_case(yes, change), in_each_case(no, change))
    return change(value)


def if_present(value: Value, change: Callable[[Value], Value]) -> Value:
    return in_each_case(value, lambda case: None if case is None else change(case))


def or_else(value: Value, fallback: Callable[[], Value]) -> Value:
    return in_each_case(value, lambda case: fallback() if case is None else case)


def negation(condition: Value) -> Value:
    if isinstance(condition, Operation) and condition.operator == "==":
        return replace(condition, operator="!=")
    return not condition if isinstance(condition, bool) else Operation("!", (condition,))


def all_of(conditions: Iterable[Value]) -> Value:
    return _combined("&&", list(conditions), deciding=False)


def any_of(conditions: Iterable[Value]) -> Value:
    return _combined("||", list(conditions), deciding=True)


def _combined(operator: str, conditions: list[Value], deciding: bool) -> Value:
    if any(condition is deciding for condition in conditions):
        return deciding
    unknown = tuple(dict.fromkeys(condition for condition in conditions if not isinstance(condition, bool)))
    return Operation(operator, unknown) if len(unknown) > 1 else unknown[0] if unknown else not deciding


def equality(a: Value, b: Value) -> Value:
    """As the preview's `alike`, where 10 equals '10' and true equals 'Yes'. In Terraform they do not. Raises Lost."""
    if not isinstance(a, Expression):
        return equality(b, a) if isinstance(b, Expression) else alike(a, b)
    if b is None or "list" in (a.kind, kind_of(b)):
        return Operation("==", (a, b))
    if a.kind == MIXED:
        return _mixed_equality(a, b)
    if isinstance(b, Expression) and b.kind == MIXED:
        return _mixed_equality(b, a)
    if a.kind not in _AOS_TYPES or not kind_of(b):
        return Operation("==", (as_text(a), as_text(b)))
    if a.kind == "string":
        return _text_equality(a, b)
    if is_scalar(b):
        b = converted(b, _AOS_TYPES[a.kind])
        if isinstance(b, bool):
            return a if b else negation(a)
    if kind_of(b) == "string":
        return _text_equality(b, a)
    return a.kind == kind_of(b) and Operation("==", (a, b))


def _text_equality(text: Value, other: Value) -> Value:
    if kind_of(other) == "string":
        return Operation("==", (text, other))
    if kind_of(other) == "bool":
        yes, no = ([word for word, truth in TRUTHS.items() if truth is wanted] for wanted in (True, False))
        return Call("contains", (choice(other, yes, no), Call("lower", (text,), "string")), "bool")
    return Operation("==", (number_if_any(text), converted(other, "float") if is_scalar(other) else other))


def _mixed_equality(mixed: Expression, other: Value) -> Value:
    """Compares each value that `mixed` can have, since their types decide how."""
    if isinstance(other, str) and truth_of(other) is None and converted(other, "float") is None:
        return equality(as_text(mixed), other)
    if isinstance(mixed, Choice):
        return in_each_case(mixed, lambda case: equality(case, other))

    def compared(items: Value) -> Value:
        if not isinstance(items, list):
            raise Untranslatable(
                tr("Terraform cannot compare a value whose type varies. Put all of its values in quotes.")
            )
        return [equality(item, other) for item in items]

    if isinstance(mixed, Index):
        return Index((in_each_case(mixed.operands[0], compared), mixed.operands[1]), "bool")
    return compared(mixed)


def number_if_any(text: Value) -> Value:
    """The number that a text spells, or else the text."""
    return Call("try", (Call("tonumber", (text,), "number"), text))


def as_truth(value: Value) -> Value:
    if isinstance(value, Choice):
        return in_each_case(value, as_truth)
    if isinstance(value, Expression):
        return value if value.kind == "bool" else Index((BOOLEANS, Call("lower", (value,), "string")), "bool")
    if (truth := truth_of(value)) is None:
        raise Untranslatable(tr("The value is neither true nor false."))
    return truth


def as_text(value: Value) -> Value:
    return joined([value])


def joined(parts: Iterable[Value]) -> Value:
    flat = [piece for part in parts for piece in _pieces(part)]
    merged: list[Value] = []
    for is_text, run in groupby(flat, lambda piece: isinstance(piece, str)):
        pieces = list(run)
        merged += filter(None, ["".join(pieces)]) if is_text else pieces
    if len(merged) != 1:
        return Template(tuple(merged)) if merged else ""
    return merged[0] if kind_of(merged[0]) == "string" else Call("tostring", (merged[0],), "string")


def _pieces(part: Value) -> tuple[Value, ...]:
    if isinstance(part, list) and len(part) == 1:
        return _pieces(part[0])
    if isinstance(part, dict | list):
        raise Untranslatable(tr("A list or a map stands where text belongs."))
    if isinstance(part, Template):
        return part.operands
    if isinstance(part, Choice):
        return (in_each_case(part, as_text),)
    if kind_of(part) == "list" or _is_optional(part):  # a template refuses a list, and null
        return (Call("join", (",", as_list(part)), "string"),)
    return (part if isinstance(part, Expression) else to_text(part),)


def as_list(value: Value) -> Value:
    """A list stays as it is, one value becomes a list of one, and what is absent an empty one."""
    if isinstance(value, Choice):
        return in_each_case(value, as_list)
    if _is_optional(value):
        return replace(value, amount=Amount.SEVERAL)
    return value if kind_of(value) == "list" else [] if value is None else [value]


def flattened(items: Iterable[Value]) -> Value:
    lists: list[Value] = []
    for is_known, run in groupby(map(as_list, items), lambda part: isinstance(part, list)):
        parts = list(run)
        lists += filter(None, [[item for part in parts for item in part]]) if is_known else parts
    return Call("concat", tuple(lists), "list") if len(lists) > 1 else lists[0] if lists else []


def as_one(value: Value) -> Value:
    """The only item of a list. Where the length is open, Terraform refuses a longer one."""
    if isinstance(value, list):
        if len(value) > 1:
            raise Untranslatable(tr("There are several values, and the provider takes one."))
        return value[0] if value else None
    if isinstance(value, Attribute) and value.amount is Amount.SEVERAL:
        return replace(value, amount=Amount.OPTIONAL)
    return Call("one", (value,), "string") if kind_of(value) == "list" else value


def as_certain(value: Value) -> Value:
    """Makes the plan fail where a missing resource would give null, which to a firewall means every address."""
    return Call("coalesce", (value,), value.kind) if _is_optional(value) else value


def length_of(items: Value) -> Value:
    if isinstance(items, list):
        return len(items)
    return Call("length", (Symbol(items.address) if isinstance(items, Attribute) else items,), "number")


def current_item(items: Value) -> Value:
    """The item that belongs to this one of a counted resource."""
    if isinstance(items, Attribute):
        return replace(items, amount=Amount.CURRENT)
    return Index((items, COUNT_INDEX), "string")


def _is_optional(value: Value) -> bool:
    return isinstance(value, Attribute) and value.amount is Amount.OPTIONAL
