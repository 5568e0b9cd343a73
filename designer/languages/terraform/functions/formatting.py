"""The functions `format` and `formatlist`."""

import re
from collections import abc

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.graphemes import graphemes
from designer.languages.terraform.functions.json_text import to_json
from designer.languages.terraform.functions.number_formats import (
    FLOAT_VERBS,
    INTEGER_VERBS,
    Verb,
    format_float,
    format_integer,
)
from designer.languages.terraform.functions.sequences import has_unknown_length
from designer.languages.terraform.functions.signatures import (
    SEQUENCES,
    ArgumentError,
    Family,
    Parameter,
    Variadic,
    check_length,
)
from designer.languages.terraform.functions.strings import STRINGS, joined
from designer.languages.terraform.values import (
    BOOL,
    NUMBER,
    STRING,
    EvaluationError,
    List,
    Null,
    Sequence,
    Unknown,
    Value,
    convert,
    derived,
    is_number,
    normalized,
    summary_of,
    too_large,
)

FAMILY = Family()
_VALUES = Variadic(Parameter(is_nullable=True, unknowns="all"))
_TOKEN = re.compile(
    r"[^%]+|%%|%([-+#0 ]*+)([0-9]*)(?:\.([0-9]*))?(?:\[([1-9][0-9]{0,8})\])?"
    rf"([vtsq{INTEGER_VERBS}{FLOAT_VERBS}])|%"
)
_MAX_WIDTH = 1_000_000
_UNKNOWN_TEXT = Unknown(STRING, is_not_null=True)
_Template = list[str | Verb]


@FAMILY.define("format", STRING, takes_context=True, format=STRING, args=_VALUES)
def _format(context: CallContext, text: str, *values: Value) -> str | Unknown:
    is_known = not any(summary_of(value).has_unknown for value in values)
    context.spend(2 * text.count("%"))
    try:
        pieces = _pieces(context, _parsed(text, len(values)), values)
    except EvaluationError:
        if is_known:
            raise
        return _UNKNOWN_TEXT  # Terraform finds the error only when it knows the values
    return normalized("".join(pieces)) if is_known else joined(pieces)


@FAMILY.define("formatlist", STRINGS, takes_context=True, format=STRING, args=_VALUES)
def _formatlist(context: CallContext, text: str, *values: Value) -> Value:
    lengths = {len(value) for value in values if isinstance(value, Sequence) and not has_unknown_length(value)}
    if len(lengths) > 1:
        raise ArgumentError("args", tr("All of the lists must have the same length."))
    if any(has_unknown_length(value) and value.type.kind in (*SEQUENCES, "any") for value in values):
        return Unknown(STRINGS, is_not_null=True)
    rows, length = [], 0
    for index in range(lengths.pop() if lengths else 1):
        context.spend(len(values) + len(text) // 256)
        row = _format(context, text, *(value[index] if isinstance(value, Sequence) else value for value in values))
        length += _known_length(row)
        check_length(length)
        rows.append(row)
    return List(rows, STRING)


def _known_length(text: str | Unknown) -> int:
    return len(text) if isinstance(text, str) else sum(map(_known_length, text.parts)) + 1


def _parsed(text: str, count: int) -> _Template:
    """The literal texts and the verbs of a format string that has `count` values."""
    template: _Template = []
    position = highest = 0
    for token in _TOKEN.finditer(text):
        flags, width, precision, explicit, letter = token.groups()
        if token[0] == "%":
            raise ArgumentError("format", tr("A % in it does not start a valid verb. Write %% for a percent sign."))
        if letter is None:
            template.append("%" if token[0] == "%%" else token[0])
            continue
        position = int(explicit) if explicit else position + 1
        highest = max(highest, position)
        template.append(
            Verb(letter, flags, _size(width), None if precision is None else _size(precision), position - 1)
        )
    if highest != count:
        message = tr("The format string uses {used} values, but the call gives {given}.", used=highest, given=count)
        raise ArgumentError("args", message)
    return template


def _size(digits: str) -> int:
    size = int(digits.lstrip("0")[:9] or 0)
    if size > _MAX_WIDTH:
        raise too_large()
    return size


def _pieces(context: CallContext, template: _Template, values: abc.Sequence[Value]) -> list[Value]:
    pieces, length = [], 0
    for part in template:
        piece = part if isinstance(part, str) else _formatted(context, part, values[part.argument])
        length += _known_length(piece)
        check_length(length)
        pieces.append(piece)
    return pieces


def _formatted(context: CallContext, verb: Verb, value: Value) -> Value:
    if summary_of(value).has_unknown:
        is_as_is = verb.letter == "s" or (verb.letter == "v" and value.type == STRING)
        is_plain = is_as_is and not verb.flags and not verb.width and not verb.precision
        if is_plain:
            return convert(value, STRING)
        precision = "" if verb.precision is None else f".{verb.precision}"
        return derived(_UNKNOWN_TEXT, "format", (f"%{verb.flags}{verb.width or ''}{precision}{verb.letter}", value))
    if verb.letter == "v":
        return _padded(context, _as_is(context, verb, value), verb)
    if type(value) is Null:
        raise ArgumentError("args", tr("It must not be null."), "wrong-type")
    if verb.letter == "t":
        return convert(convert(value, BOOL), STRING)
    if verb.letter in "sq":
        text = convert(value, STRING)
        if verb.precision:
            text = "".join(graphemes(context, text)[: verb.precision])
        return _padded(context, to_json(context, text) if verb.letter == "q" else text, verb)
    number = convert(value, NUMBER)
    if verb.letter in FLOAT_VERBS:
        context.spend(20)
        return format_float(number, verb)
    if type(number) is not int:
        raise ArgumentError("args", tr("The verb %{letter} needs a whole number.", letter=verb.letter))
    return format_integer(number, verb)


def _as_is(context: CallContext, verb: Verb, value: Value) -> str:
    if "#" not in verb.flags and type(value) is str:
        return value
    if "#" not in verb.flags and is_number(value):
        return format_float(value, Verb("g"))
    return to_json(context, value)


def _padded(context: CallContext, text: str, verb: Verb) -> str:
    if not verb.width:
        return text
    padding = ("0" if "0" in verb.flags else " ") * (verb.width - len(graphemes(context, text)))
    return text + padding if "-" in verb.flags else padding + text
