"""The values of numbers, keywords and strings."""

import re

from designer.i18n import tr
from designer.languages.terraform.syntax.diagnostics import bad_escape
from designer.languages.terraform.values import LimitExceeded, Number, parse_number
from designer.text import LimitError, ReadError

KEYWORDS = {"true": True, "false": False, "null": None}
_NUMBER = re.compile(r"-?[0-9]++(?:\.[0-9]*+)?(?:[eE][-+]?[0-9]++)?")
_ESCAPE = re.compile(r'\\(?:([nrt"\\])|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|)|\$\$\{|%%\{')
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "\\": "\\"}


def number_at(text: str, start: int, end: int) -> Number:
    """The number that is written from `start` to `end`."""
    try:
        number = parse_number(text[start:end])
    except LimitExceeded as error:
        raise LimitError(str(error), text, start) from None
    if number is not None:
        return number
    if _NUMBER.fullmatch(text, start, end):
        raise LimitError(tr("This number has too many digits, or too large an exponent."), text, start)
    raise ReadError(tr("This is not a number. Put an address or a version in double quotes."), text, start)


def unescaped(text: str, start: int, end: int) -> str:
    """The value of the literal part of a quoted string that is written from `start` to `end`."""
    source = text[start:end]
    if "\\" not in source and "{" not in source:
        return source

    def replacement(escape: re.Match[str]) -> str:
        if escape[1]:
            return _ESCAPED[escape[1]]
        if escape[0][0] != "\\":
            return escape[0][1:]
        code = int(escape[2] or escape[3] or "-1", 16)
        if not 0 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            raise bad_escape(text, start + escape.start())
        return chr(code)

    return _ESCAPE.sub(replacement, source)
