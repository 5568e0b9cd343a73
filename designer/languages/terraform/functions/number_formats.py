"""The verbs of `format` that write a number."""

from decimal import Context, Decimal
from typing import NamedTuple

from designer.languages.terraform.values import Number, number_text

_EXACT = Context(prec=10_000)  # more digits than any of our numbers has
_DEFAULT_PRECISION = 6
_PREFIXES = {"b": "0b", "d": "", "o": "0", "x": "0x", "X": "0X"}
INTEGER_VERBS, FLOAT_VERBS = "bdoxX", "eEfgG"


class Verb(NamedTuple):
    """One `%` sequence of a format string."""

    letter: str
    flags: str = ""
    width: int = 0
    precision: int | None = None
    argument: int = 0  # the index of its value


def format_integer(number: int, verb: Verb) -> str:
    if number == 0 and verb.precision == 0:
        return ""
    digits = format(abs(number), verb.letter).zfill(verb.precision or 0)
    start = _sign(number, verb) + (_PREFIXES[verb.letter] if "#" in verb.flags else "")
    return _padded(start, digits, verb, "0" in verb.flags and "-" not in verb.flags and verb.precision is None)


def format_float(number: Number, verb: Verb) -> str:
    exact = _EXACT.divide(abs(number.numerator), number.denominator)
    precision = _DEFAULT_PRECISION if verb.precision is None else verb.precision
    if verb.letter == "f":
        digits = f"{exact:.{precision}f}"
    elif verb.letter in "eE":
        digits = _scientific(exact, precision)
    elif verb.precision is None:
        digits = _general(_EXACT.normalize(Decimal(number_text(number)).copy_abs()), _DEFAULT_PRECISION)
    else:
        digits = _general(Context(prec=precision or 1).normalize(exact), precision or 1)
    return _padded(_sign(number, verb), digits.upper() if verb.letter in "EG" else digits, verb, "0" in verb.flags)


def _scientific(number: Decimal, precision: int) -> str:
    mantissa, exponent = f"{number:.{precision}e}".split("e")
    return f"{mantissa}e{int(exponent) if number else 0:+03d}"


def _general(number: Decimal, max_exponent: int) -> str:
    if -4 <= number.adjusted() < max_exponent:
        return f"{number:f}"
    return _scientific(number, len(number.as_tuple().digits) - 1)


def _sign(number: Number, verb: Verb) -> str:
    if number < 0:
        return "-"
    return next((flag for flag in "+ " if flag in verb.flags), "")


def _padded(start: str, digits: str, verb: Verb, has_zeros: bool) -> str:
    if has_zeros:
        return start + digits.rjust(verb.width - len(start), "0")
    return (start + digits).ljust(verb.width) if "-" in verb.flags else (start + digits).rjust(verb.width)
