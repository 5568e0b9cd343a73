"""The kind of variable that an input becomes."""

from typing import Any

from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, call_of
from designer.languages.aos.evaluation.inputs import constraints_of
from designer.languages.aos.to_terraform.hcl import Value, kind_of
from designer.model.values import converted
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, scalar_text, to_text

_KINDS = {"integer": "number", "float": "number", "boolean": "bool", "dict": ""}
_KIND_OF_ROLE = {"condition": "bool", "index": "number", "list": "list"}


def kind_for(aos_type: str) -> str:
    return _KINDS.get(aos_type, "string")


def as_kind(default: Any, kind: str) -> Value:
    """A default as a value of that kind, or None if it is none."""
    if kind == "list":
        return list(map(to_text, default)) if isinstance(default, list) and all(map(is_scalar, default)) else None
    return converted(default, {"number": "float", "bool": "boolean"}.get(kind, kind)) if kind else default


def kind_of_input(blueprint: Blueprint, name: str) -> str:
    """An untyped input is a number only if nothing reads it as text, because a number forgets that it was 1.20."""
    declaration = as_map(blueprint.inputs[name])
    default = declaration.get("default")
    if isinstance(default, dict | list):
        return "list" if as_kind(default, "list") is not None else ""
    if declared := scalar_text(declaration.get("type")):
        return kind_for(declared)
    if isinstance(default, bool):
        return "bool"
    kinds = {_kind_taken_at(blueprint, use.site) for use in blueprint.usages("input", name)}
    if _constrains_text(declaration):
        kinds.add(None)
    if kinds - {None} in ({"list"}, {""}):
        kinds.discard(None)
    kind = kinds.pop() if len(kinds) == 1 else None
    if kind is None or (default is not None and (not kind or as_kind(default, kind) is None)):
        return "string"
    return kind


def _kind_taken_at(blueprint: Blueprint, site: KeyPath) -> str | None:
    """The kind of value that a place takes. None where it takes the value as it is spelled."""
    if call := call_of(dig(blueprint.data, site[:-1])):
        return _KIND_OF_ROLE.get(FUNCTIONS[call.name].role(0))
    call, index = call_of(dig(blueprint.data, site[:-2])), site[-1]
    if call and call.is_wrapped and isinstance(index, int):
        role = FUNCTIONS[call.name].role(index)
        if role in ("then", "else"):
            return _kind_taken_at(blueprint, site[:-2])
        if call.name == "cond_eq":
            other = call.arguments[0 if index else -1]
            return "number" if isinstance(other, int | float) and not isinstance(other, bool) else None
        return _KIND_OF_ROLE.get(role)
    element = blueprint.element_at(site)
    spec = element.type.property_at(site[3:]) if element and element.type else None
    if spec is None:
        return None
    return "list" if spec.list and isinstance(index, str) else kind_for(spec.type)


def _constrains_text(declaration: dict[str, Any]) -> bool:
    return any(
        name.endswith("_length") or "string" in map(kind_of, as_list(operand) or [operand])
        for name, operand in constraints_of(declaration).items()
    )
