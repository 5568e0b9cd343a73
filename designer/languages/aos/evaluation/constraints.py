"""Checks a scalar against its constraints. A message never contains the value, which may be a secret."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from designer.i18n import tr, translatable
from designer.languages.aos.evaluation.patterns import InvalidPattern, PatternTimeout, TimedMatcher
from designer.model.secrets import MASK
from designer.model.values import convert_scalar, loosely_equal, number_of
from designer.text import as_list, as_map, is_scalar, to_text

_MAX_ITEMS_SHOWN = 20
_MAX_LENGTH_SHOWN = 200


class Operator(NamedTuple):
    """One kind of constraint, such as `in_range`."""

    accepts_operand: Callable[[Any], bool]  # whether an operand has the right shape
    passes: Callable[[Any, Any], bool]  # whether a value satisfies the operand
    message: str


def _is_number(operand: Any) -> bool:
    return number_of(operand) is not None


def _is_scalar_list(operand: Any) -> bool:
    return isinstance(operand, list) and bool(operand) and all(map(is_scalar, operand))


def _is_range(operand: Any) -> bool:
    is_pair = isinstance(operand, list) and len(operand) == 2 and all(map(_is_number, operand))
    return is_pair and _at_most(*operand)


def _is_among(value: Any, operand: list[Any]) -> bool:
    return any(loosely_equal(value, item) for item in operand)


def _numeric(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda a, b: _is_number(a) and _is_number(b) and compare(number_of(a), number_of(b))


_at_most = _numeric(operator.le)
OPERATORS = {
    "equal": Operator(is_scalar, loosely_equal, translatable("It must be {operand}.")),
    "valid_values": Operator(_is_scalar_list, _is_among, translatable("It must be one of: {operand}.")),
    "invalid_values": Operator(
        _is_scalar_list,
        lambda value, items: not _is_among(value, items),
        translatable("It must be none of: {operand}."),
    ),
    "in_range": Operator(
        _is_range,
        lambda value, ends: _at_most(ends[0], value) and _at_most(value, ends[1]),
        translatable("It must be in the range {operand}."),
    ),
    "greater_than": Operator(_is_number, _numeric(operator.gt), translatable("It must be greater than {operand}.")),
    "greater_or_equal": Operator(_is_number, _numeric(operator.ge), translatable("It must be at least {operand}.")),
    "less_than": Operator(_is_number, _numeric(operator.lt), translatable("It must be less than {operand}.")),
    "less_or_equal": Operator(_is_number, _at_most, translatable("It must be at most {operand}.")),
    "min_length": Operator(
        _is_number,
        lambda value, least: _at_most(least, len(to_text(value))),
        translatable("It must have at least {operand} characters."),
    ),
    "max_length": Operator(
        _is_number,
        lambda value, most: _at_most(len(to_text(value)), most),
        translatable("It must have at most {operand} characters."),
    ),
}
_TYPE_MESSAGES = {
    "integer": translatable("It must be a whole number."),
    "float": translatable("It must be a number."),
    "boolean": translatable("It must be true or false."),
    "ip": translatable("It must be an IP address, such as 192.168.1.10."),
    "dict": translatable("It must be a map of keys and values."),
}
_PATTERN_MESSAGES = {
    "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$": translatable("It must be an id in the form of a UUID.")
}


def type_message(kind: str) -> str:
    """The message for a value that is not of the type `kind`."""
    return tr(_TYPE_MESSAGES[kind]) if kind in _TYPE_MESSAGES else tr("It must be text.")


def violations(
    value: Any, constraints: dict[str, Any], patterns: TimedMatcher, hide_operands: bool = False
) -> Iterator[tuple[str, str]]:
    """The name and message of each constraint that `value` violates. One that cannot be applied is skipped."""
    for name, operand in constraints.items():
        if rule := OPERATORS.get(name):
            if rule.accepts_operand(operand) and not rule.passes(value, operand):
                is_hidden = hide_operands and not name.endswith("_length")
                yield name, tr(rule.message, operand=MASK if is_hidden else _format_operand(name, operand))
        elif name == "regex" and is_scalar(operand) and _fails_pattern(value, operand, patterns):
            pattern = MASK if hide_operands else _format_operand(name, operand)
            message = _PATTERN_MESSAGES.get(pattern, translatable("It must match the pattern {pattern}"))
            yield name, tr(message, pattern=pattern)


def first_violation(
    value: Any, constraints: dict[str, Any], patterns: TimedMatcher, hide_operands: bool = False
) -> str:
    """The message of the first constraint that `value` violates, or ''."""
    _, message = next(violations(value, constraints, patterns, hide_operands), ("", ""))
    return message


def _fails_pattern(value: Any, pattern: Any, patterns: TimedMatcher) -> bool:
    try:
        return not patterns.matches(to_text(pattern), to_text(value))
    except (PatternTimeout, InvalidPattern):
        return False


def _format_operand(name: str, operand: Any) -> str:
    if not isinstance(operand, list):
        return to_text(operand)[:_MAX_LENGTH_SHOWN]
    items = [to_text(item)[:_MAX_LENGTH_SHOWN] for item in operand[:_MAX_ITEMS_SHOWN]]
    if len(operand) > _MAX_ITEMS_SHOWN:
        items.append("…")
    separator = "–" if name == "in_range" else ", "
    return separator.join(items)


def constraints_of(declaration: dict[str, Any]) -> dict[str, Any]:
    """An input's constraints as one map. The operands for a text or a boolean are converted to its type."""
    written = declaration.get("constraints")
    parts = as_list(written) or [written]  # TOSCA writes a list of maps
    found = {name: operand for part in parts for name, operand in as_map(part).items()}
    kind = to_text(declaration.get("type"))
    if not kind and isinstance(declaration.get("default"), bool):
        kind = "boolean"
    if kind not in ("", "integer", "float"):
        for name in found.keys() & {"equal", "valid_values", "invalid_values"}:
            found[name] = _typed(found[name], kind)
    return found


def _typed(operand: Any, kind: str) -> Any:
    if isinstance(operand, list):
        return [_typed(item, kind) for item in operand]
    typed = convert_scalar(operand, kind)
    return operand if typed is None else typed
