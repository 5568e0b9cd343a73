"""Functions on numbers."""

import math
import re
import string
from collections.abc import Callable

from designer.i18n import tr
from designer.languages.terraform.functions.signatures import (
    SEQUENCES,
    WHOLE,
    ArgumentError,
    Family,
    Parameter,
    Variadic,
)
from designer.languages.terraform.values import (
    NUMBER,
    EvaluationError,
    LimitExceeded,
    List,
    Null,
    Number,
    Sequence,
    Unknown,
    Value,
    convert,
    list_of,
    parse_number,
    rounded,
)

FAMILY = Family()
_MAX_RANGE = 1024  # Terraform's own limit
_MAX_EXPONENT = 1000  # of 2, within which a float neither overflows nor loses digits
_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_INFINITE = Unknown(NUMBER, is_not_null=True)  # Terraform has infinities, and our numbers do not

FAMILY.define("abs", NUMBER, num=NUMBER)(abs)
FAMILY.define("ceil", NUMBER, num=NUMBER)(math.ceil)
FAMILY.define("floor", NUMBER, num=NUMBER)(math.floor)
FAMILY.define("max", NUMBER, numbers=Variadic(NUMBER, at_least=1))(lambda *numbers: max(numbers))
FAMILY.define("min", NUMBER, numbers=Variadic(NUMBER, at_least=1))(lambda *numbers: min(numbers))


@FAMILY.define("signum", NUMBER, num=WHOLE)
def _signum(number: int) -> int:
    return (number > 0) - (number < 0)


@FAMILY.define("pow", NUMBER, num=NUMBER, power=NUMBER)
def _pow(number: Number, power: Number) -> Value:
    return _INFINITE if number == 0 and power < 0 else _in_64_bits(_power, number, power)


def _power(number: float, power: float) -> float:
    """A whole power is found by squaring, which rounds as Terraform does."""
    if not power.is_integer() or abs(power) * abs(math.log2(abs(number) or 1)) > _MAX_EXPONENT:
        return math.pow(number, power)
    result = 1.0
    for bit in reversed(f"{int(abs(power)):b}"):
        result *= number if bit == "1" else 1
        number *= number
    return 1 / result if power < 0 else result


@FAMILY.define("log", NUMBER, num=NUMBER, base=NUMBER)
def _log(number: Number, base: Number) -> Value:
    if base == 0 and number > 0:
        return 0
    if (number == 0 and base > 0) or (base == 1 and number > 0 and number != 1):
        return _INFINITE
    return _in_64_bits(math.log, number, base)


def _in_64_bits(operation: Callable[[float, float], float], a: Number, b: Number) -> Value:
    try:
        return parse_number(repr(operation(float(a), float(b))))
    except OverflowError:
        return _INFINITE
    except (ValueError, ZeroDivisionError):
        raise EvaluationError(tr("The result is not a real number.")) from None


@FAMILY.define("parseint", NUMBER, number=Parameter(kinds=("string",)), base=WHOLE)
def _parseint(text: str, base: int) -> Number:
    if not 2 <= base <= len(_DIGITS):
        raise ArgumentError("base", tr("It must be from {low} to {high}.", low=2, high=len(_DIGITS)))
    if base <= 36 and text.isascii():
        text = text.lower()
    if not re.fullmatch(f"[-+]?[{_DIGITS[:base]}]+", text):
        raise ArgumentError("number", tr("It is not a whole number in this base."))
    number = 0
    for digit in text.lstrip("+-").lstrip("0"):
        number = number * base + _DIGITS.index(digit)
        rounded(number)  # refuses one that grows too long
    return rounded(-number if text.startswith("-") else number)


@FAMILY.define("sum", NUMBER, list=Parameter(kinds=SEQUENCES, is_checked_late=True))
def _sum(items: Sequence) -> Number:
    if not items:
        raise ArgumentError("list", tr("It must not be empty."))
    total: Number = 0
    for item in items:
        if type(item) is Null:
            raise ArgumentError("list", tr("Its elements must not be null."))
        total = rounded(total + convert(item, NUMBER))
    return total


@FAMILY.define("range", list_of(NUMBER), params=Variadic(NUMBER, at_least=1, at_most=3))
def _range(*given: Number) -> List:
    start, end = (0, given[0]) if len(given) == 1 else given[:2]
    step: Number = -1 if end < start else 1
    if len(given) == 3:
        step = given[2]
    if (end < start and step >= 0) or (end > start and step <= 0):
        raise ArgumentError("params", tr("The step must lead from the start to the limit."))
    numbers: list[Number] = []
    while start > end if step < 0 else start < end:
        if len(numbers) == _MAX_RANGE:
            raise LimitExceeded(tr("A range has more than 1,024 numbers, which is Terraform's limit."))
        numbers.append(start)
        start = rounded(start + step)
    return List(numbers, NUMBER)
