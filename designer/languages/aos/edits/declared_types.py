"""The type that a scalar is meant to have, going by where it stands and by what reads it."""

from collections import defaultdict
from functools import cached_property

from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, Call, call_of
from designer.text import KeyPath, dig, is_scalar, scalar_text, to_text

_TYPE_OF_ROLE = {"condition": "boolean", "index": "integer", "list": "", "variables": "string"}
_COMPARISONS = ("equal", "valid_values", "invalid_values")
_NOT_TEXT = ("", "boolean", "integer", "float", "dict")


def is_text(kind: str) -> bool:
    return kind not in _NOT_TEXT


class DeclaredTypes:
    def __init__(self, blueprint: Blueprint) -> None:
        self._blueprint = blueprint
        self._of_inputs: dict[str, str] = {}

    def at(self, path: KeyPath) -> str:
        """'' where nothing tells."""
        match path:
            case ("inputs", str(name), "default", *_):
                return self._of_input(name)
            case ("inputs", str(name), "constraints", *steps):
                if "regex" in steps:
                    return "string"
                return self._of_input(name) if any(step in _COMPARISONS for step in steps) else ""
            case ("inputs", _, "invisible"):
                return "boolean"
            case ("mappings", str(name), _, str(key), *_):
                return _agreed(self._of_columns[name, key] | self._of_columns[name, None])
        return self._expected_at(path) or ("string" if path[-1] in ("description", "label") else "")

    def _of_input(self, name: str) -> str:
        if name not in self._of_inputs:
            declared = scalar_text(dig(self._blueprint.inputs, (name, "type")))
            uses = self._blueprint.usages("input", name)
            self._of_inputs[name] = declared or _agreed({self._expected_at(use.site) for use in uses})
        return self._of_inputs[name]

    @cached_property
    def _of_columns(self) -> dict[tuple[str, str | None], set[str]]:
        """By map and key. The key is None where it is computed."""
        found = defaultdict(set)
        for use in self._blueprint.references():
            if use.kind == "map":
                key = dig(self._blueprint.data, (*use.site, "get_in_map", 2))
                found[use.name, to_text(key) if is_scalar(key) else None].add(self._expected_at(use.site))
        return found

    def _expected_at(self, path: KeyPath) -> str:
        """The type of the argument, property or output that the value at `path` ends up in."""
        for depth in reversed(range(len(path))):
            if call := call_of(dig(self._blueprint.data, path[:depth])):
                index = path[depth + 1] if call.is_wrapped else 0
                inside = path[depth + 1 + call.is_wrapped :]
                role = FUNCTIONS[call.name].role(int(index))
                if role in ("then", "else") or (call.name, role) == ("select", "list"):
                    path = (*path[:depth], *(step for step in inside if isinstance(step, str)))
                else:
                    return _type_of_argument(call, role)
        if path[0] == "outputs":
            return "string" if path[2:3] == ("value",) else ""
        element = self._blueprint.element_at(path)
        spec = element.type.property_at(path[3:]) if element and element.type and path[2:3] == ("properties",) else None
        return spec.type if spec and not spec.datatype else ""


def _type_of_argument(call: Call, role: str) -> str:
    return "" if call.name == "cond_eq" else _TYPE_OF_ROLE.get(role, "string")


def _agreed(kinds: set[str]) -> str:
    """Text if anything reads the value as text, because text can still be converted for the others."""
    if any(map(is_text, kinds)):
        return "string"
    return next(iter(kinds)) if len(kinds) == 1 else ""
