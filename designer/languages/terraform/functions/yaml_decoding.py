"""Reads YAML, with Terraform's meaning for each scalar."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.encoding import from_base64
from designer.languages.terraform.functions.json_text import decoded_number
from designer.languages.terraform.functions.signatures import MAX_DEPTH, ArgumentError, Family, too_deep
from designer.languages.terraform.values import (
    ANY,
    MAX_SIZE,
    NULL,
    NUMBER,
    STRING,
    Object,
    Tuple,
    Unknown,
    Value,
    convert,
    normalized,
    summary_of,
    too_large,
)

FAMILY = Family()
_STANDARD = "tag:yaml.org,2002:"
_SCALAR_TAGS = ("", "str", "binary", "bool", "int", "float", "null", "timestamp")
_MEANINGS: dict[str, Value] = {
    "y yes true on": True,
    "n no false off": False,
    "~ null": NULL,
    ".inf +.inf -.inf": Unknown(NUMBER, is_not_null=True),  # our numbers are finite
}
_WORDS = {
    spelling: value
    for words, value in _MEANINGS.items()
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": NULL}
_DECIMAL = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_PREFIXED = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_TIMESTAMP = re.compile(
    r"(\d{4})-(\d\d?)-(\d\d?)(?:(?:([Tt])| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(?(4)(Z|[-+]\d\d:\d\d)))?", re.ASCII
)


@FAMILY.define("yamldecode", ANY, takes_context=True, src=STRING)
def _yamldecode(context: CallContext, text: str) -> Value:
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    from designer.text.yaml.parser import needs_placeholders, parse_events, parse_events_with_placeholders

    try:
        try:
            return _Reader(context, parse_events(text)).document()
        except MarkedYAMLError as error:
            if not needs_placeholders(error, text):
                raise
            return _Reader(context, parse_events_with_placeholders(text)).document()
    except (YAMLError, ValueError):
        raise ArgumentError("src", tr("It is not one YAML document of the kinds that Terraform reads.")) from None


class _Reader:
    """Builds a value from a parser's events. Raises ValueError for what Terraform refuses."""

    def __init__(self, context: CallContext, events: Iterator[Any]) -> None:
        self._context = context
        self._events = events
        self._anchors: dict[str, Value] = {}
        self._size = 0

    def document(self) -> Value:
        next(self._events)
        if _kind(next(self._events)) != "DocumentStart":
            raise ValueError
        value = self._node(next(self._events), 0)
        if [_kind(next(self._events)) for _ in range(2)] != ["DocumentEnd", "StreamEnd"]:
            raise ValueError
        return value

    def _node(self, event: Any, depth: int) -> Value:
        self._context.spend(3)
        kind = _kind(event)
        if kind == "Alias":
            if event.anchor not in self._anchors:
                raise ValueError
            summary = summary_of(self._anchors[event.anchor])
            self._count(summary.size, depth + summary.depth)
            return self._anchors[event.anchor]
        self._count(1, depth)
        self._anchors.pop(event.anchor, None)
        if kind == "Scalar":
            value = _scalar(event)
            self._context.spend(summary_of(value).size)
        elif kind == "SequenceStart" and _tag(event) in ("", "seq"):
            value = Tuple([self._node(item, depth + 1) for item in self._until("SequenceEnd")])
        elif kind == "MappingStart" and _tag(event) in ("", "map"):
            value = self._mapping(depth + 1)
        else:
            raise ValueError
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _count(self, size: int, depth: int) -> None:
        self._size += size
        if self._size > MAX_SIZE:
            raise too_large()
        if depth > MAX_DEPTH:
            raise too_deep()

    def _until(self, end: str) -> Iterator[Any]:
        while _kind(event := next(self._events)) != end:
            yield event

    def _mapping(self, depth: int) -> Object:
        attributes: dict[str, Value] = {}
        for event in self._until("MappingEnd"):
            key = convert(_scalar(event), STRING) if _kind(event) == "Scalar" else NULL
            if type(key) is not str:
                raise ValueError
            value = self._node(next(self._events), depth)
            if key != "<<" or _tag(event):
                attributes[key] = value
            elif type(value) is Object:
                attributes |= value
            else:
                raise ValueError
        return Object(attributes)


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


def _tag(event: Any) -> str:
    return str(event.tag or "").removeprefix(_STANDARD)


def _scalar(event: Any) -> Value:
    tag, text = _tag(event), normalized(event.value)
    text.encode()  # refuses a surrogate
    if tag not in _SCALAR_TAGS:
        raise ValueError
    if tag == "binary":
        from_base64(text, "src")
    if tag in ("str", "binary") or event.style in ("'", '"'):
        return text
    value = _resolved(text, tag)
    return convert(value, STRING) if event.style and not tag else value


def _resolved(text: str, tag: str) -> Value:
    if text in _WORDS:
        return _WORDS[text]
    if tag in ("", "timestamp") and (timestamp := _timestamp(text)):
        return timestamp
    digits = text.replace("_", "") if tag in ("int", "float") else text
    if _DECIMAL.fullmatch(digits):
        return decoded_number(digits)
    if _PREFIXED.fullmatch(digits):
        if int(digits, 0) >= 2**64:
            raise ValueError
        return int(digits, 0)
    if tag == "null":
        return NULL
    if tag or text in (".nan", ".NaN", ".NAN"):
        raise ValueError
    return text


def _timestamp(text: str) -> str | None:
    match = _TIMESTAMP.fullmatch(text)
    if match is None:
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in match.group(1, 2, 3, 5, 6, 7))
    try:
        local = datetime(year, month, day, hour, minute, second).isoformat()
    except ValueError:
        return None
    return local + ("Z" if match[8] in (None, "+00:00", "-00:00") else match[8])
