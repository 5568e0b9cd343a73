"""Reads .tfvars files without a configuration, for inputs that take only texts, numbers and booleans."""

from collections.abc import Mapping

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.declarations import VALUE, Declaration, assignments_in
from designer.languages.terraform.evaluation.variables import literal_value
from designer.languages.terraform.values import EvaluationError, LimitExceeded, is_number, number_text
from designer.text import ReadError


def plain_values(files: Mapping[str, str]) -> dict[str, str]:
    """Each value as it would be typed. A later file wins. Raises ReadError, which never quotes a value."""
    values: dict[str, str] = {}
    for name, text in files.items():
        for assignment in assignments_in(syntax.parse_file(name, text)):
            value, part = _text(assignment), assignment.parts[0]
            if value is None:
                message = tr("Write name = value, where the value is a text in quotes, a number, true or false.")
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
    return value if type(value) is str else None
