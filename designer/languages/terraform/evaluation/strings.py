"""Joins the parts of a string template."""

from dataclasses import replace
from fractions import Fraction

from designer.languages.terraform.evaluation.context import Context
from designer.languages.terraform.evaluation.operators import operand
from designer.languages.terraform.evaluation.secrets import outline_of
from designer.languages.terraform.values import (
    CHARACTERS_PER_UNIT,
    MAX_SIZE,
    STRING,
    Derivation,
    Marks,
    Sensitive,
    Unknown,
    Value,
    is_convertible,
    normalized,
    summary_of,
    too_large,
)

_CHARACTERS_PER_STEP = 200
_STEPS_PER_FRACTION = 60
_MAX_KEPT_PARTS = 1000


def concatenate(values: list[Value], context: Context) -> Value:
    """The values as one string. If some are unknown, so is the result, which keeps the parts for display."""
    text = _joined(values, context)
    if type(text) is not Sensitive or text.is_declared:
        return text
    return replace(text, outline=_joined(list(map(outline_of, values)), context))


def _joined(values: list[Value], context: Context) -> Value:
    marks = Marks()
    parts: list[str | Unknown] = []
    length, is_known = 0, True
    for value in values:
        value = marks.take(value)
        if type(value) is Unknown and not is_convertible(value.type, STRING):
            value = Unknown(STRING)  # Terraform refuses it only once it is known
        elif type(value) is not str:
            if type(value) is Fraction:
                context.spend(_STEPS_PER_FRACTION)
            value = operand(value, STRING)
        if type(value) is str:
            parts.append(value)
            length += len(value)
        else:
            parts += value.parts or [value]
            length += summary_of(value).size * CHARACTERS_PER_UNIT
            is_known = False
        if length > MAX_SIZE * CHARACTERS_PER_UNIT:
            raise too_large()
    context.spend(length // _CHARACTERS_PER_STEP)
    if is_known:
        return marks.put(normalized("".join(map(str, parts))))
    if len(parts) > _MAX_KEPT_PARTS:
        return marks.put(Unknown(STRING, is_not_null=True, derivation=Derivation("template", tuple(values))))
    return marks.put(Unknown(STRING, parts=tuple(parts), is_not_null=True))
