"""Writes and reads JSON."""

import json
import re
from typing import Any, NoReturn

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.signatures import MAX_DEPTH, ArgumentError, Family, Parameter, too_deep
from designer.languages.terraform.values import (
    ANY,
    MAX_SIZE,
    NULL,
    STRING,
    Dictionary,
    LimitExceeded,
    Null,
    Number,
    Object,
    Sequence,
    Tuple,
    Value,
    is_number,
    normalized,
    number_text,
    parse_number,
    summary_of,
    too_large,
    type_of,
)

FAMILY = Family()
_UNSAFE_IN_HTML = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}
_WORK_UNITS_PER_FRACTION = 16
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_quoted = json.JSONEncoder(ensure_ascii=False).encode


@FAMILY.define("jsonencode", STRING, takes_context=True, val=Parameter(is_nullable=True))
def to_json(context: CallContext, value: Value) -> str:
    context.spend(summary_of(value).size)
    return _encoded(value).translate(_UNSAFE_IN_HTML)


def _encoded(value: Value) -> str:
    if isinstance(value, Dictionary):
        return "{" + ",".join(f"{_quoted(key)}:{_encoded(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, Sequence):
        return "[" + ",".join(map(_encoded, value)) + "]"
    if type(value) is Null:
        return "null"
    return number_text(value) if is_number(value) else _quoted(value)


@FAMILY.define("jsondecode", ANY, takes_context=True, str=STRING)
def _jsondecode(context: CallContext, text: str) -> Value:
    punctuation = _STRING.sub("", text)
    count = punctuation.count(",") + punctuation.count("[") + punctuation.count("{")
    if count > MAX_SIZE:
        raise too_large()
    context.spend(count + _WORK_UNITS_PER_FRACTION * sum(map(punctuation.lower().count, (".", "e-"))))
    try:
        parsed = json.loads(
            text, parse_int=decoded_number, parse_float=decoded_number, parse_constant=_refuse, object_pairs_hook=tuple
        )
        return _decoded(parsed, 0)
    except ValueError:
        raise ArgumentError("str", tr("It is not valid {format}.", format="JSON")) from None


def decoded_number(text: str) -> Number:
    """The value of a well-formed number."""
    number = parse_number(text)
    if number is None:
        raise LimitExceeded(tr("A number has more than 1,200 digits, which is the limit."))
    return number


def _refuse(_: str) -> NoReturn:
    raise ValueError


def _decoded(parsed: Any, depth: int) -> Value:
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(parsed, str):
        return parsed if parsed.isascii() else normalized(_SURROGATE.sub("\ufffd", parsed))
    if isinstance(parsed, list):
        return Tuple(_decoded(item, depth + 1) for item in parsed)
    if not isinstance(parsed, tuple):
        return NULL if parsed is None else parsed
    attributes: dict[str, Value] = {}
    for name, item in parsed:
        key, value = _decoded(name, 0), _decoded(item, depth + 1)
        if key in attributes and type_of(attributes[key]) != type_of(value):
            raise ValueError
        attributes[key] = value
    return Object(attributes)
