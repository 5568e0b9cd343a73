"""An element's properties by their dotted paths, which go through the first item of each list."""

from collections.abc import Iterator
from typing import Any

from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.functions import call_of
from designer.languages.aos.blueprint.references import dotted
from designer.model.assignments import Expression
from designer.model.protocols import WrittenText
from designer.model.schema import UNSET
from designer.text import KeyPath, as_list, is_scalar


def path_to(element: Element, name: str) -> KeyPath:
    steps = tuple(name.split("."))
    path: KeyPath = (*element.path, "properties")
    for length, step in enumerate(steps, 1):
        schema = element.type.property_at(steps[:length]) if element.type else None
        path += (step, 0) if schema and schema.list and length < len(steps) else (step,)
    return path


def literals_in(value: Any, path: KeyPath) -> Iterator[WrittenText]:
    if isinstance(value, str):
        yield WrittenText(path, dotted(path[3:]), value)
    elif not call_of(value):
        for step, child in value.items() if isinstance(value, dict) else enumerate(as_list(value)):
            yield from literals_in(child, (*path, step))


def written_values(properties: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in properties.items():
        name = f"{prefix}{key}"
        first = value[0] if isinstance(value, list) and value else value
        if isinstance(first, dict) and not call_of(first):
            found |= written_values(first, f"{name}.")
        elif first not in (None, "", UNSET, []):
            found[name] = value if is_scalar(first) else Expression()
    return found
