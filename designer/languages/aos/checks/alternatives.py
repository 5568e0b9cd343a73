"""Checks the values that a call can have besides its default: an input's valid values, and a mapping's other rows."""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import Call, call_of
from designer.languages.aos.blueprint.functions import GET_IN_MAP, GET_INPUT
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.languages.aos.checks.literals import literal_problem
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.model.schema import Property
from designer.model.secrets import MASK
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_text

_MAX_REPORTED = 5


class _BadAlternative(NamedTuple):
    choice: str  # the input's value, or the mapping's row
    rule: str
    message: str


def check_alternatives(context: CheckContext, call: Call, path: KeyPath, schema: Property | None) -> None:
    """Reports the alternatives that would be invalid. They are warnings, since the user may never choose them."""
    if call.name == GET_INPUT and schema and context.input_values is None:
        alternatives = _cached(context, _bad_input_values, input_name(call), schema)
    elif call.name == GET_IN_MAP and call.function.accepts_count(len(call.arguments)):
        alternatives = _bad_other_rows(context, call, schema)
    else:
        return
    for alternative in alternatives:
        context.report(alternative.rule, f"{short_label(path)}: {alternative.message}", path, certain=False)


def input_name(call: Call) -> str:
    """The input that a call reads, or '' if it is a call of another function."""
    return to_text(call.arguments[0]) if call.name == GET_INPUT and call.arguments else ""


def _bad_other_rows(context: CheckContext, call: Call, schema: Property | None) -> list[_BadAlternative]:
    mapping, row, key = call.arguments
    row_call = call_of(row)
    current_row = context.evaluate(row, ())
    if not (row_call and is_scalar(mapping) and is_scalar(key)):
        return []
    if context.input_values is not None and is_scalar(current_row):
        return []
    row_input = input_name(row_call)
    if "valid_values" not in constraints_of(as_map(context.blueprint.inputs.get(row_input))):
        row_input = ""
    rows = _cached(context, _bad_rows, to_text(mapping), row_input, to_text(key), schema)
    return [bad for bad in rows if current_row is None or bad.choice != to_text(current_row)]


def _cached(
    context: CheckContext, find: Callable[..., Iterator[_BadAlternative]], *arguments: Hashable
) -> list[_BadAlternative]:
    """The first few results of `find`. Many elements read the same input or mapping in the same way."""
    key = (find, arguments)
    if key not in context.memo:
        context.memo[key] = list(islice(find(context, *arguments), _MAX_REPORTED))
    alternatives: list[_BadAlternative] = context.memo[key]
    return alternatives


def _other_valid_values(context: CheckContext, name: str) -> list[Any]:
    """An input's valid values, without the default, which is checked as the call's value."""
    declaration = as_map(context.blueprint.inputs.get(name))
    values = as_list(constraints_of(declaration).get("valid_values"))
    return [value for value in values if is_scalar(value) and to_text(value) != to_text(declaration.get("default"))]


def _bad_input_values(context: CheckContext, name: str, schema: Property) -> Iterator[_BadAlternative]:
    for value in _other_valid_values(context, name):
        problem = literal_problem(schema, value)
        if problem and problem.rule != "converted-value":
            shown = MASK if name in context.secrets.inputs else to_text(value)
            message = tr("Input {name} allows {value}, which is not valid here.", name=name, value=shown)
            yield _BadAlternative(to_text(value), problem.rule, f"{message} {problem.message}")


def _bad_rows(
    context: CheckContext, mapping: str, row_input: str, key: str, schema: Property | None
) -> Iterator[_BadAlternative]:
    """The rows that give no valid value. `row_input` is the input whose valid values choose the row, or ''."""
    rows = as_map(context.blueprint.mappings.get(mapping))
    if not rows:
        return
    for row in map(to_text, _other_valid_values(context, row_input) if row_input else rows):
        shown_row = MASK if row_input in context.secrets.inputs else row
        fields = {"map": mapping, "row": shown_row, "key": key, "name": row_input}
        value = dig(rows, (row, key))
        if row not in rows:
            message = tr("Input {name} allows {row}, but mapping {map} has no such row. Add the row.", **fields)
            yield _BadAlternative(row, "unknown-map-key", message)
        elif value is None:
            message = tr("Row {row} of mapping {map} has no key {key}. Add the key.", **fields)
            yield _BadAlternative(row, "unknown-map-key", message)
        elif schema and is_scalar(value) and (problem := literal_problem(schema, value)):
            message = tr("The value in row {row} of mapping {map} is not valid here.", **fields)
            yield _BadAlternative(row, problem.rule, f"{message} {problem.message}")
