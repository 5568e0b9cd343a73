"""The values that a call can have besides the default one: an input's valid values, and a map's other rows."""

from collections.abc import Iterator
from typing import Any

from designer.blueprint import Call, call_of
from designer.catalog import Property
from designer.checks.literals import problem_of
from designer.checks.scope import Scope, label
from designer.plan.inputs import constraints_of
from designer.plan.values import MASK, is_scalar
from designer.syntax import Path, as_list, as_map, dig, spell
from designer.wording import tr

_MOST_REPORTED = 5


def check_choices(scope: Scope, call: Call, path: Path, spec: Property | None) -> None:
    """They are warnings, since the person who deploys may never choose them."""
    if call.name == "get_input":
        key: Any = (spec, spell(call.arguments[0])) if spec and len(call.arguments) == 1 else None
    else:
        key = (spec, repr(call.written)) if call.name == "get_in_map" and len(call.arguments) == 3 else None
    if key is None:
        return
    if key not in scope.memo:
        mistakes = _of_input(scope, key[1], spec) if call.name == "get_input" else _of_map(scope, call, spec)
        scope.memo[key] = [mistake for _, mistake in zip(range(_MOST_REPORTED), mistakes, strict=False)]
    for rule, message in scope.memo[key]:
        scope.report(rule, f"{label(path)}: {message}", path, certain=False)


def _valid_values(scope: Scope, name: str) -> list[Any]:
    """Without the default, which is checked as the call's value."""
    declaration = as_map(scope.blueprint.inputs.get(name))
    values = filter(is_scalar, as_list(constraints_of(declaration).get("valid_values")))
    return [value for value in values if spell(value) != spell(declaration.get("default"))]


def _of_input(scope: Scope, name: str, spec: Property | None) -> Iterator[tuple[str, str]]:
    for value in _valid_values(scope, name) if spec and scope.given is None else ():
        if spec and (problem := problem_of(spec, value)) and problem.rule != "converted-value":
            message = tr("The input {name} allows {value}, which does not fit here. {complaint}")
            word = MASK if name in scope.secrets.inputs else spell(value)
            yield problem.rule, message.format(name=name, value=word, complaint=problem.complaint)


def _of_map(scope: Scope, call: Call, spec: Property | None) -> Iterator[tuple[str, str]]:
    name, row, key = call.arguments
    chooser, current = call_of(row), scope.value(row, ())
    if not (chooser and is_scalar(name) and is_scalar(key)) or (scope.given is not None and is_scalar(current)):
        return
    rows = as_map(scope.blueprint.mappings.get(spell(name)))
    source = spell(chooser.arguments[0]) if chooser.name == "get_input" and chooser.arguments else ""
    is_limited = "valid_values" in constraints_of(as_map(scope.blueprint.inputs.get(source)))
    for choice in map(spell, _valid_values(scope, source) if is_limited else rows) if rows else ():
        if is_scalar(current) and choice == spell(current):
            continue
        words = {"map": name, "row": MASK if source in scope.secrets.inputs else choice, "key": key, "name": source}
        value = dig(rows, (choice, spell(key)))
        if choice not in rows:
            message = tr("The input {name} allows {row}, and the map {map} has no such row. Add the row.", **words)
            yield "unknown-map-key", message
        elif value is None:
            yield "unknown-map-key", tr("The row {row} of the map {map} has no key {key}. Add the key.", **words)
        elif spec and is_scalar(value) and (problem := problem_of(spec, value)):
            message = tr("The value in the row {row} of the map {map} does not fit here.", **words)
            yield problem.rule, f"{message} {problem.complaint}"
