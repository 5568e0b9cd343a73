"""Numbers, which Terraform holds in binary floating point with 512 bits of precision."""

import re
from decimal import Context, Decimal
from fractions import Fraction

from designer.i18n import tr
from designer.languages.terraform.values.errors import LimitExceeded

Number = int | Fraction  # a whole number is always an int
_PRECISION = 512
_MAX_BITS = 4096
_EXACT_DIGITS, _MAX_DIGITS = 153, 156  # the decimal digits that 512 bits always keep, and that always identify them
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,999}(?:\.[0-9]{0,999})?|\.[0-9]{1,999})(?:[eE][-+]?0{0,99}[0-9]{1,3})?")


def rounded(number: Number) -> Number:
    """The nearest number that Terraform can hold. Raises LimitExceeded."""
    if type(number) is int and number.bit_length() <= _PRECISION:
        return number
    exact = Fraction(number)
    magnitude = exact.numerator.bit_length() - exact.denominator.bit_length()
    if abs(magnitude) > _MAX_BITS:
        raise LimitExceeded(tr("A number has more than 1,200 digits, which is the limit."))
    if abs(exact) >= Fraction(2) ** magnitude:
        magnitude += 1
    unit = Fraction(2) ** (magnitude - _PRECISION)
    result = round(exact / unit) * unit
    return result.numerator if result.denominator == 1 else result


def parse_number(text: str) -> Number | None:
    """The number that a text spells, or None. Raises LimitExceeded."""
    if len(text) < 100 and text.isascii() and text.isdigit():
        return int(text)
    return rounded(Fraction(Decimal(text))) if _NUMBER.fullmatch(text) else None


def number_text(number: Number) -> str:
    """The shortest decimal text that gives this number back."""
    if type(number) is int and number.bit_length() <= _PRECISION:
        return str(number)
    for digits in range(_EXACT_DIGITS, _MAX_DIGITS + 1):
        context = Context(prec=digits)
        decimal = context.normalize(context.divide(number.numerator, number.denominator))
        if rounded(Fraction(decimal)) == number:
            break
    return f"{decimal:f}"
