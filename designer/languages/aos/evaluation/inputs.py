"""Parses and validates the values that the user gives for a blueprint's inputs."""

import json
from contextlib import suppress
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, is_pseudo_input
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.constraints import constraints_of, first_violation, type_message
from designer.languages.aos.evaluation.input_kinds import STRUCTURES, Kind, convert_default, kind_of_input
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.plan import InputError
from designer.model.regions import REGION_INPUTS
from designer.model.values import Unknown, convert_scalar
from designer.text import as_map, scalar_text, to_text

_MAX_NAMES_SHOWN = 60
_IMPLIED_TYPES = ((bool, "boolean"), (int, "integer"), (float, "float"))


def parse_inputs(blueprint: Blueprint, texts: dict[str, str], region: str | None) -> dict[str, Any]:
    """Each given text as a value of its input's type, and the region as a pseudo input. Raises InputError."""
    secrets, patterns = secrets_of(blueprint), TimedMatcher()
    values: dict[str, Any] = dict.fromkeys(REGION_INPUTS, region) if region else {}
    for name, text in texts.items():
        if name in blueprint.inputs:
            values[name] = parse_input(blueprint, name, text, name in secrets.inputs, patterns)
        elif is_pseudo_input(name):
            values[name] = text
        else:
            known = ", ".join(list(blueprint.inputs)[:_MAX_NAMES_SHOWN]) or tr("none")
            raise InputError(name, tr("There is no input {name}. The inputs are: {names}.", name=name, names=known))
    return values


def region_in(blueprint: Blueprint, values: dict[str, Any]) -> str:
    """The region among the values of some inputs, or ''."""
    return scalar_text(values.get(f"{blueprint.prefix}.Region"))


def identity_of(value: Any) -> object:
    """What is equal for two values of an input only if they give the same results."""
    return (value, value.excluded) if type(value) is Unknown else (type(value), to_text(value))


def default_text(declaration: dict[str, Any]) -> str:
    """An input's default as it would be typed, or ''."""
    default = declaration.get("default")
    return json.dumps(default, ensure_ascii=False) if isinstance(default, dict | list) else to_text(default)


def parse_input(blueprint: Blueprint, name: str, text: str, is_secret: bool, patterns: TimedMatcher) -> Any:
    """A text as a value of its input. A list or a map is JSON, and any other text is one item. Raises InputError."""
    declaration = as_map(blueprint.inputs.get(name))
    kind = kind_of_input(blueprint, name) if name in blueprint.inputs else "string"
    if kind in STRUCTURES:
        if declaration.get("default") is not None and text == default_text(declaration):
            return declaration["default"]  # JSON has lost how its numbers are spelt
        if text.lstrip().startswith(("[", "{")):
            return _structure(name, text, kind)
    value = _scalar(name, text, declaration, is_secret, patterns)
    return [text] if kind == "list" else value


def _structure(name: str, text: str, kind: Kind) -> Any:
    with suppress(ValueError, RecursionError):
        data = json.loads(text)
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()  # Python also reads NaN and half a character
        if (value := convert_default(data, kind)) is not None:
            return value
    raise _invalid(name, tr('Write a list as ["a", "b"], and a map as {example}.', example='{"a": "b"}'))


def _scalar(name: str, text: str, declaration: dict[str, Any], is_secret: bool, patterns: TimedMatcher) -> Any:
    kind = to_text(declaration.get("type"))
    value = _convert(text, kind, declaration.get("default"))
    if value is None:
        problem = type_message(kind)
    elif text == "" and declaration.get("required") is True:
        problem = tr("It must not be empty.")
    else:
        compared = value if kind or isinstance(value, bool) else text
        problem = first_violation(compared, constraints_of(declaration), patterns, is_secret)
        if not problem:
            return value
    raise _invalid(name, problem)


def _invalid(name: str, reason: str) -> InputError:
    return InputError(name, tr("The value of the input {name} is not valid. {reason}", name=name, reason=reason))


def _convert(text: str, declared_type: str, default: Any) -> Any:
    """The text as a value of the declared type, or else of the default's type. None if it is not one."""
    kind = declared_type or _implied_type(default)
    if kind == "boolean" and text in ("0", "1"):
        return text == "1"  # as Terraform reads it
    value = convert_scalar(text, kind)
    if declared_type or isinstance(value, bool):
        return value
    if value is None or to_text(value) != text:
        return text  # without a declared type, `1.10` and `007` stay as they were typed
    return value


def _implied_type(default: Any) -> str:
    return next((kind for python_type, kind in _IMPLIED_TYPES if isinstance(default, python_type)), "string")
