"""The values of a .tfvars text, apart from any configuration."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

from designer.languages.terraform import syntax
from designer.languages.terraform.config.declarations import VALUE, assignments_in
from designer.languages.terraform.evaluation.variables import literal_value
from designer.languages.terraform.values import Dictionary, EvaluationError, LimitExceeded, Null, Sequence, Value


def assigned_values(text: str) -> dict[str, tuple[str, Any]]:
    """The source text and the plain data of each value that is a literal, unmasked. Raises ReadError."""
    values = {}
    for assignment in assignments_in(syntax.parse_file("values.tfvars", text)):
        if assignment.kind == "assignment":
            code = assignment.block.attributes[VALUE].code
            with suppress(EvaluationError, LimitExceeded):
                values[assignment.name] = code.text, _data(literal_value(code))
    return values


def _data(value: Value) -> Any:
    if isinstance(value, Dictionary):
        return {key: _data(part) for key, part in value.items()}
    if isinstance(value, Sequence):
        return list(map(_data, value))
    if type(value) is Fraction:
        return float(value) if abs(value) < 1e300 else int(value)
    return None if type(value) is Null else value
