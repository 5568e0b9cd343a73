"""The operators, and the choice between a conditional's results."""

import operator
from collections.abc import Callable
from fractions import Fraction
from math import trunc
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    NULL,
    NUMBER,
    EvaluationError,
    Marks,
    Null,
    Number,
    Object,
    Sensitive,
    Tuple,
    Type,
    Unknown,
    Value,
    convert,
    equal,
    list_of,
    map_of,
    mixed_element_types,
    rounded,
    summary_of,
    type_of,
    unify,
    unmarked,
)

LOGICAL = ("&&", "||")
_COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_MAX_EXACT = 2**64  # below this, no quotient of whole numbers is rounded up to a whole one
FAILED = Unknown()  # stands for an expression that has an error
_OF_ANY = (list_of(ANY), map_of(ANY))
_UNKNOWN_BOOL, _UNKNOWN_NUMBER = Unknown(BOOL, is_not_null=True), Unknown(NUMBER, is_not_null=True)


class Recovered(NamedTuple):
    """The value of an expression, in which the parts that failed are unknown, and its first error."""

    value: Value
    error: EvaluationError | None


def _divide(a: Number, b: Number) -> Value:
    if b == 0:
        if a == 0:
            raise EvaluationError(tr("Zero cannot be divided by zero."))
        return _UNKNOWN_NUMBER  # Terraform gives an infinity, which no argument takes
    return rounded(a // b if a % b == 0 else Fraction(a) / b)


def _modulo(a: Number, b: Number) -> Number:
    if b == 0:
        return a
    if type(a) is int and type(b) is int and 0 <= a < _MAX_EXACT and b > 0:
        return a % b
    return rounded(a - rounded(b * trunc(_divide(a, b))))


_ARITHMETIC: dict[str, Callable[[Number, Number], Value]] = {
    "+": lambda a, b: rounded(a + b),
    "-": lambda a, b: rounded(a - b),
    "*": lambda a, b: rounded(a * b),
    "/": _divide,
    "%": _modulo,
}


def result_type(symbol: str) -> Type:
    return NUMBER if symbol in _ARITHMETIC else BOOL


def operand(value: Value, kind: Type) -> Value:
    """A value converted for an operator or a condition. It keeps its mark."""
    converted = convert(value, kind)
    if type(unmarked(converted)) is Null:
        raise EvaluationError(tr("A value of type {expected} is required, but this one is null.", expected=kind))
    return converted


def unary(symbol: str, value: Value) -> Value:
    marks = Marks()
    value = marks.take(operand(value, result_type(symbol)))
    if type(value) is Unknown:
        return marks.put(_UNKNOWN_BOOL if symbol == "!" else _UNKNOWN_NUMBER)
    return marks.put(not value if symbol == "!" else -value)


def binary(symbol: str, left: Value, right: Value) -> Value:
    """The result of any operator but `&&` and `||`."""
    marks = Marks()
    if symbol in ("==", "!="):
        is_equal = equal(left, right)
        result = _UNKNOWN_BOOL if is_equal is None else is_equal == (symbol == "==")
        # Like a boolean with a secret's name, a comparison with what only we take for a secret is shown.
        return Sensitive(result) if summary_of(left).has_declared or summary_of(right).has_declared else result
    left, right = marks.take(operand(left, NUMBER)), marks.take(operand(right, NUMBER))
    if type(left) is Unknown or type(right) is Unknown:
        return marks.put(_UNKNOWN_BOOL if symbol in _COMPARISONS else _UNKNOWN_NUMBER)
    if symbol in _COMPARISONS:
        return marks.put(_COMPARISONS[symbol](left, right))
    return marks.put(_ARITHMETIC[symbol](left, right))


def logical(symbol: str, left: Recovered, right: Recovered) -> Value:
    """`&&` or `||`. An operand that decides the result hides an error in the other one."""
    marks = Marks()
    sides = [marks.take(convert(side.value, BOOL)) for side in (left, right)]
    deciding = symbol == "||"
    for side, error in zip(sides, (left.error, right.error), strict=True):
        if error is None and (side is deciding or (symbol == "&&" and type(side) is Null)):
            return marks.put(deciding)
    for side, error in zip(sides, (left.error, right.error), strict=True):
        if error is not None:
            raise error
        if type(side) is Unknown:
            return marks.put(_UNKNOWN_BOOL)
    operand(sides[0], BOOL)  # refuses null
    return marks.put(operand(sides[1], BOOL))


def choose(condition: Value, if_true: Value, if_false: Value) -> Value:
    """A conditional's result, in the type that both branches convert to."""
    marks = Marks()
    if type(condition) is Sensitive and condition.is_declared:
        marks.take(condition)
    truth = unmarked(condition)
    chosen, other = (if_false, if_true) if truth is False else (if_true, if_false)
    if type(other) is Sensitive and other.is_declared:
        marks.take(other)
    common = common_type(chosen, other)
    chosen, other = marks.take(chosen), unmarked(other)
    if common == list_of(ANY) and (_has_untyped_gap(chosen) or _has_untyped_gap(other)):
        raise mixed_element_types()
    if type(truth) is not Unknown:
        if common in _OF_ANY and isinstance(chosen, Tuple | Object) and type_of(other).kind == common.kind:
            _require_alike(chosen, other)
        return marks.put(convert(chosen, common))
    if type(chosen) is Null and type(other) is Null:
        return marks.put(Null(common))
    return marks.put(Unknown(common, is_not_null=_is_not_null(chosen) and _is_not_null(other)))


def _require_alike(structure: Tuple | Object, collection: Value) -> None:
    """Beside a collection of `any`, Terraform does not convert a structure's parts to a common type."""
    types = [part for part in (*structure.type.items, *structure.type.attributes.values()) if part != ANY]
    if type(collection) is not Unknown and not structure.summary.has_unknown and any(t != types[0] for t in types):
        raise mixed_element_types()


def _has_untyped_gap(value: Value) -> bool:
    """Whether a tuple has a null or a failure beside structures. No list of `any` can hold it."""
    if type(value) is not Tuple or all(part == ANY for part in value.type.items) or unify(value.type.items) != ANY:
        return False
    return any(item is FAILED or unmarked(item) == NULL for item in value)


def common_type(a: Value, b: Value) -> Type:
    first, second = type_of(a), type_of(b)
    if first is second or _is_plain_null(b):
        return first
    if _is_plain_null(a):
        return second
    if first.kind == "any" or second.kind == "any":
        return first if first.kind == "any" else second
    common = unify((first, second))
    if common is None:
        message = tr("The two results must have the same type, but they are {first} and {second}.")
        raise EvaluationError(message.format(first=first, second=second), "wrong-type")
    return common


def _is_plain_null(value: Value) -> bool:
    """A null without a type takes that of the other result, unless it is sensitive."""
    return bool(unmarked(value) == NULL) and not (type(value) is Sensitive and value.is_declared)


def _is_not_null(value: Value) -> bool:
    return value.is_not_null if type(value) is Unknown else type(value) is not Null
