"""Infers the type that a scalar is meant to have from its place and from what reads it."""

from collections import defaultdict
from functools import cached_property

from designer.languages.aos.blueprint import Blueprint, Call, call_of
from designer.languages.aos.blueprint.functions import COND_EQ, GET_IN_MAP, SELECT
from designer.text import KeyPath, dig, is_scalar, scalar_text, to_text

_TYPE_OF_ROLE = {"condition": "boolean", "index": "integer", "list": "", "variables": "string"}
_COMPARISONS = ("equal", "valid_values", "invalid_values")
_NOT_TEXT = ("", "boolean", "integer", "float", "dict")


def is_text(kind: str) -> bool:
    """Whether values of a declared type are strings."""
    return kind not in _NOT_TEXT


class DeclaredTypes:
    """The declared types of one blueprint's scalars."""

    def __init__(self, blueprint: Blueprint) -> None:
        self._blueprint = blueprint
        self._of_inputs: dict[str, str] = {}

    def at(self, path: KeyPath) -> str:
        """The type of the scalar at `path`, or '' if it is unknown."""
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
                return _common_type(self._of_columns[name, key] | self._of_columns[name, None])
        if expected := self._expected_at(path):
            return expected
        return "string" if path[-1] in ("description", "label") else ""

    def _of_input(self, name: str) -> str:
        if name not in self._of_inputs:
            declared = scalar_text(dig(self._blueprint.inputs, (name, "type")))
            uses = self._blueprint.usages("input", name)
            self._of_inputs[name] = declared or _common_type({self._expected_at(use.site) for use in uses})
        return self._of_inputs[name]

    @cached_property
    def _of_columns(self) -> dict[tuple[str, str | None], set[str]]:
        """The types that each map column is read as, by map and key. The key is None where it is computed."""
        found = defaultdict(set)
        for use in self._blueprint.references():
            if use.kind == "map":
                key = dig(self._blueprint.data, (*use.site, GET_IN_MAP, 2))
                found[use.name, to_text(key) if is_scalar(key) else None].add(self._expected_at(use.site))
        return found

    def _expected_at(self, path: KeyPath) -> str:
        """The type of the argument, property or output that the value at `path` ends up in."""
        for depth in reversed(range(len(path))):
            if call := call_of(dig(self._blueprint.data, path[:depth])):
                if call.is_wrapped:
                    index, inside = int(path[depth + 1]), path[depth + 2 :]
                else:
                    index, inside = 0, path[depth + 1 :]
                role = call.function.role(index)
                if call.function.is_branch(index) or (call.name == SELECT and role == "list"):
                    path = (*path[:depth], *(step for step in inside if isinstance(step, str)))
                else:
                    return _type_of_argument(call, role)
        if path[0] == "outputs":
            return "string" if path[2:3] == ("value",) else ""
        if path[2:3] != ("properties",):
            return ""
        schema = self._blueprint.property_at(path)
        return schema.type if schema and not schema.datatype else ""


def _type_of_argument(call: Call, role: str) -> str:
    return "" if call.name == COND_EQ else _TYPE_OF_ROLE.get(role, "string")


def _common_type(kinds: set[str]) -> str:
    """The type that suits all readers. It is a string if any wants one, because a string converts to the rest."""
    if any(map(is_text, kinds)):
        return "string"
    return next(iter(kinds)) if len(kinds) == 1 else ""
