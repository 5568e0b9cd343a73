"""The values that a call can have besides the default one: an input's valid values, and a map's other rows."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Call, call_of
from designer.languages.aos.checks.context import Scope, label
from designer.languages.aos.checks.literals import problem_of
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.model.schema import Property
from designer.model.secrets import MASK
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_text

_MOST_REPORTED = 5
_Mistake = tuple[str, str, str]  # the choice, the rule and the message


def check_choices(scope: Scope, call: Call, path: KeyPath, spec: Property | None) -> None:
    """They are warnings, since the person who deploys may never choose them."""
    current = None
    if call.name == "get_input" and spec and scope.given is None:
        mistakes = _first(scope, _of_input, _input_read_by(call), spec)
    elif call.name == "get_in_map" and len(call.arguments) == 3:
        name, row, key = call.arguments
        chooser, current = call_of(row), scope.value(row, ())
        if not (chooser and is_scalar(name) and is_scalar(key)) or (scope.given is not None and is_scalar(current)):
            return
        source = _input_read_by(chooser)
        is_limited = "valid_values" in constraints_of(as_map(scope.blueprint.inputs.get(source)))
        mistakes = _first(scope, _of_map, to_text(name), source if is_limited else "", to_text(key), spec)
    else:
        return
    for choice, rule, message in mistakes:
        if current is None or choice != to_text(current):
            scope.report(rule, f"{label(path)}: {message}", path, certain=False)


def _first(scope: Scope, find: Callable[..., Iterator[_Mistake]], *question: Any) -> list[_Mistake]:
    """Many elements ask the same of one map."""
    if (find, question) not in scope.memo:
        scope.memo[find, question] = list(islice(find(scope, *question), _MOST_REPORTED))
    mistakes: list[_Mistake] = scope.memo[find, question]
    return mistakes


def _input_read_by(call: Call) -> str:
    return to_text(call.arguments[0]) if call.name == "get_input" and call.arguments else ""


def _valid_values(scope: Scope, name: str) -> list[Any]:
    """Without the default, which is checked as the call's value."""
    declaration = as_map(scope.blueprint.inputs.get(name))
    values = filter(is_scalar, as_list(constraints_of(declaration).get("valid_values")))
    return [value for value in values if to_text(value) != to_text(declaration.get("default"))]


def _of_input(scope: Scope, name: str, spec: Property) -> Iterator[_Mistake]:
    for value in _valid_values(scope, name):
        if (problem := problem_of(spec, value)) and problem.rule != "converted-value":
            message = tr("The input {name} allows {value}, which does not fit here.")
            word = MASK if name in scope.secrets.inputs else to_text(value)
            yield to_text(value), problem.rule, f"{message.format(name=name, value=word)} {problem.complaint}"


def _of_map(scope: Scope, name: str, source: str, key: str, spec: Property | None) -> Iterator[_Mistake]:
    """`source` is the input whose valid values limit the rows, if there is one."""
    rows = as_map(scope.blueprint.mappings.get(name))
    for row in map(to_text, _valid_values(scope, source) if source else rows) if rows else ():
        words = {"map": name, "row": MASK if source in scope.secrets.inputs else row, "key": key, "name": source}
        value = dig(rows, (row, key))
        if row not in rows:
            message = tr("The input {name} allows {row}, and the map {map} has no such row. Add the row.", **words)
            yield row, "unknown-map-key", message
        elif value is None:
            yield row, "unknown-map-key", tr("The row {row} of the map {map} has no key {key}. Add the key.", **words)
        elif spec and is_scalar(value) and (problem := problem_of(spec, value)):
            message = tr("The value in the row {row} of the map {map} does not fit here.", **words)
            yield row, problem.rule, f"{message} {problem.complaint}"
