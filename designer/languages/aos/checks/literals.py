"""Validates a literal value against its property's schema."""

from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.evaluation.constraints import first_violation, type_message
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.schema import UNSET, Property
from designer.model.values import convert_scalar
from designer.text import Ambiguous, to_text


class Problem(NamedTuple):
    """What is wrong with a value. The message names neither the property nor the value."""

    rule: str
    message: str


def takes_map(schema: Property) -> bool:
    return schema.datatype is not None or schema.type == "dict"


def literal_problem(schema: Property, value: Any) -> Problem | None:
    """The first problem of a value that should be a scalar: its presence, type, constraints or quoting."""
    if value == UNSET:
        return Problem("unset-value", tr("A value is required."))
    if value == "":
        if schema.required is True and schema.default != "":
            return Problem("missing-property", tr("It must not be empty."))
        return None
    type_name = "dict" if schema.datatype else schema.type
    typed = convert_scalar(value, type_name)
    if typed is None:
        return Problem("wrong-type", type_message(type_name))
    if schema.constraints and typed != schema.default:
        message = first_violation(typed, schema.constraints, TimedMatcher())
        if message:
            return Problem("invalid-value", message)
    return conversion_problem(value, typed)


def conversion_problem(value: Any, typed: Any) -> Problem | None:
    """The problem of an unquoted scalar that AOS may read as something other than `typed`."""
    if type(value) is str:
        return None
    if isinstance(value, Ambiguous):
        if isinstance(typed, str):
            return Problem("converted-value", tr("YAML 1.1 reads it as a number or a boolean. Put it in quotes."))
        return Problem(
            "converted-value", tr("YAML 1.1 and 1.2 read it differently. Use a decimal number, or true or false.")
        )
    if isinstance(typed, str) and (isinstance(value, bool) or not _round_trips(value)):
        return Problem("converted-value", tr("It is a string, and may change without quotes. Put it in quotes."))
    return None


def length_problem(schema: Property, items: list[Any]) -> str:
    """What is wrong with the number of items in a list, or ''."""
    minimum = schema.constraints.get("list_min_length", 0)
    maximum = schema.constraints.get("list_max_length", len(items))
    if len(items) < minimum:
        return tr("Too few items. The minimum is {count}.", count=minimum)
    if len(items) > maximum:
        return tr("Too many items. The maximum is {count}.", count=maximum)
    return ""


def _round_trips(number: float) -> bool:
    """Whether a number prints as it was written: 5.7 does, and 5.10 and 4.0 do not."""
    printed = f"{number:.15g}" if isinstance(number, float) else f"{number:d}"
    return to_text(number) == printed
