"""The values of a .tfvars text, apart from any configuration."""

import json
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.declarations import VALUE, Declaration, assignments_in
from designer.languages.terraform.evaluation.variables import literal_value
from designer.languages.terraform.values import (
    Dictionary,
    EvaluationError,
    LimitExceeded,
    Null,
    Sequence,
    Value,
    is_number,
    number_text,
    unmarked,
)
from designer.text import ReadError


def assigned_values(text: str) -> dict[str, tuple[str, Any]]:
    """The source text and the plain data of each value that is a literal, unmasked. Raises ReadError."""
    values = {}
    for assignment in assignments_in(syntax.parse_file("values.tfvars", text)):
        if assignment.kind == "assignment":
            code = assignment.block.attributes[VALUE].code
            with suppress(EvaluationError, LimitExceeded):
                values[assignment.name] = code.text, _data(literal_value(code))
    return values


def assigned_names(file: str, text: str) -> list[str]:
    """The names that a file gives values to. Raises ReadError."""
    return [assignment.name for assignment in assignments_in(syntax.parse_file(file, text))]


def _data(value: Value) -> Any:
    value = unmarked(value)
    if isinstance(value, Dictionary):
        return {key: _data(part) for key, part in value.items()}
    if isinstance(value, Sequence):
        return list(map(_data, value))
    if type(value) is Fraction:
        return float(value) if abs(value) < 1e300 else int(value)
    return None if type(value) is Null else value


def plain_values(files: Mapping[str, str]) -> dict[str, str]:
    """Each value as it would be typed. A later file wins. Raises ReadError, which never quotes a value."""
    values: dict[str, str] = {}
    for name, text in files.items():
        for assignment in assignments_in(syntax.parse_file(name, text)):
            value, part = _text(assignment), assignment.parts[0]
            if value is None:
                message = tr("Write name = value, with a text in quotes, a number, true, false, a list or a map.")
                raise ReadError(message, text, part.origin + part.block.start, name)
            values[assignment.name] = value
    return values


def _text(assignment: Declaration) -> str | None:
    if assignment.kind == "invalid":
        return None
    try:
        value = literal_value(assignment.block.attributes[VALUE].code)
    except (EvaluationError, LimitExceeded):
        return None
    if type(value) is bool:
        return "true" if value else "false"
    if is_number(value):
        return number_text(value)
    if isinstance(value, Sequence | Dictionary):
        return json.dumps(_data(value), ensure_ascii=False)
    return value if type(value) is str else None
