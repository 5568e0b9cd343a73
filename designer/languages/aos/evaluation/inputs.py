"""The values that a person gives for a blueprint's inputs."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, is_pseudo_input
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.constraints import breaches, type_complaint
from designer.languages.aos.evaluation.patterns import Patterns
from designer.model.plan import InputError
from designer.model.values import converted
from designer.text import as_list, as_map, to_text

_IMPLIED_TYPES = ((bool, "boolean"), (int, "integer"), (float, "float"))


def constraints_of(declaration: dict[str, Any]) -> dict[str, Any]:
    """Written as one map, or as TOSCA's list of maps. What a text or a boolean is compared with takes its type."""
    written = declaration.get("constraints")
    found = {name: operand for part in as_list(written) or [written] for name, operand in as_map(part).items()}
    kind = to_text(declaration.get("type")) or ("boolean" if isinstance(declaration.get("default"), bool) else "")
    if kind not in ("", "integer", "float"):
        for name in found.keys() & {"equal", "valid_values", "invalid_values"}:
            found[name] = _typed(found[name], kind)
    return found


def _typed(operand: Any, kind: str) -> Any:
    if isinstance(operand, list):
        return [_typed(item, kind) for item in operand]
    typed = converted(operand, kind)
    return operand if typed is None else typed


def given_values(blueprint: Blueprint, texts: dict[str, str], region: str | None) -> dict[str, Any]:
    """Each text as a value of its input's type. Raises InputError."""
    secrets, patterns = secrets_of(blueprint), Patterns()
    values: dict[str, Any] = dict.fromkeys(("HuaweiCloud.Region", "Cloud.Region"), region) if region else {}
    for name, text in texts.items():
        if name in blueprint.inputs:
            values[name] = _accepted(name, text, as_map(blueprint.inputs[name]), name in secrets.inputs, patterns)
        elif is_pseudo_input(name):
            values[name] = text
        else:
            known = ", ".join(list(blueprint.inputs)[:60]) or tr("none")
            raise InputError(name, tr("There is no input {name}. The inputs are: {names}.", name=name, names=known))
    return values


def _accepted(name: str, text: str, declaration: dict[str, Any], is_secret: bool, patterns: Patterns) -> Any:
    kind = to_text(declaration.get("type"))
    wanted = kind or _implied_type(declaration.get("default"))
    value = converted(text, wanted)
    if wanted == "boolean" and text in ("0", "1"):
        value = text == "1"  # as Terraform reads it
    if not kind and not isinstance(value, bool) and (value is None or to_text(value) != text):
        value = text  # without a declared type, `1.10` and `007` stay as they were typed
    if value is None:
        complaint = type_complaint(kind)
    elif text == "" and declaration.get("required") is True:
        complaint = tr("It must not be empty.")
    else:
        compared = value if kind or isinstance(value, bool) else text
        _, complaint = next(breaches(compared, constraints_of(declaration), patterns, is_secret), ("", ""))
    if complaint:
        message = tr("The value of the input {name} is not valid. {complaint}", name=name, complaint=complaint)
        raise InputError(name, message)
    return value


def _implied_type(default: Any) -> str:
    return next((kind for python_type, kind in _IMPLIED_TYPES if isinstance(default, python_type)), "string")
