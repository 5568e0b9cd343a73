"""A blueprint as shapes and lines, and the places that the console's stored layout gives them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.layout.geometry import GRID, MIN_CONTAINER, TILE, Box, Boxes, Edge, Graph, Shape
from designer.model.graph import Link
from designer.model.schema import UNSET
from designer.text import as_map, dig, scalar_text, to_text

SCALE = TILE / 60  # scene pixels to one of the console's units
_FARTHEST = 500_000  # console units; anything beyond is damage
_TITLE_WIDTHS = (112, 320)
_FIELD = re.compile(r"\{([^{}>]+)(>1)?\}")
_ONE_PORT = re.compile(r"\b([0-9]+)–\1\b")  # a range such as 22–22


def lines_of(blueprint: Blueprint) -> dict[Edge, Link]:
    """Containment is shown by nesting, and needs no line."""
    return {
        Edge(link.source, link.target, f"{link.kind} {link.name}"): link
        for link in blueprint.links
        if blueprint.containment.get(link.source) is not link
    }


def shapes_of(blueprint: Blueprint) -> dict[str, Shape]:
    return {
        key: Shape(blueprint.parent(key), _title_width(element.name) if blueprint.is_container(key) else 0)
        for key, element in blueprint.elements.items()
    }


def graph_of(blueprint: Blueprint) -> Graph:
    return Graph(shapes_of(blueprint), list(lines_of(blueprint)))


def stored_entries(blueprint: Blueprint) -> dict[str, Any]:
    return as_map(dig(blueprint.data, ("metadata", "Designer")))


def layout_ids(blueprint: Blueprint) -> dict[str, str]:
    """Each element's id. A repeated id belongs to the first element that has it."""
    owners = {element.layout_id: key for key, element in reversed(blueprint.elements.items()) if element.layout_id}
    return {key: layout_id for layout_id, key in owners.items()}


def stored_boxes(blueprint: Blueprint, keys: Iterable[str] | None = None) -> Boxes:
    """A damaged entry counts as none."""
    entries, ids = stored_entries(blueprint), layout_ids(blueprint)
    boxes = {
        key: stored_box(entries.get(ids[key]), blueprint.is_container(key))
        for key in (ids if keys is None else keys)
        if key in ids
    }
    return {key: box for key, box in boxes.items() if box}


def stored_box(entry: Any, is_container: bool) -> Box | None:
    x, y = _number(dig(entry, ("position", "x"))), _number(dig(entry, ("position", "y")))
    if x is None or y is None:
        return None
    if not is_container:
        return Box(x, y, TILE, TILE)
    width, height = (_number(dig(entry, ("size", side))) or 0 for side in ("width", "height"))
    return Box(x, y, max(width, MIN_CONTAINER[0]), max(height, MIN_CONTAINER[1]))


def subtitle_of(element: Element, blueprint: Blueprint) -> str:
    """The one fact that the catalog picks for the shape. An input stands for its default."""
    facts = element.type.subtitle if element.type else ()
    for fact in [facts] if isinstance(facts, str) else facts:
        values = {match[0]: _fact_value(element, blueprint, match) for match in _FIELD.finditer(fact)}
        if all(values.values()):
            return _ONE_PORT.sub(r"\1", _FIELD.sub(lambda match: values[match[0]], fact))  # noqa: B023
    return ""


def _fact_value(element: Element, blueprint: Blueprint, field: re.Match[str]) -> str:
    path = tuple(int(step) if step.isdigit() else step for step in field[1].split("."))
    value, secrets = dig(element.properties, path), secrets_of(blueprint)
    if (call := call_of(value)) and call.name == "get_input":
        name = to_text(dig(call.arguments, (0,)))
        value = None if name in secrets.inputs else dig(blueprint.inputs, (name, "default"))
    is_secret = secrets.is_within((*element.path, "properties", *path)) or secrets.holds_any(value)
    text = "" if is_secret or value == UNSET else scalar_text(value)
    if element.type and (schema := element.type.property_at(path)) and schema.type == "integer":
        text = text.removesuffix(".0")
    return "" if field[2] and text in ("0", "1") else text


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return round(number * SCALE, 2) if abs(number) <= _FARTHEST else None


@lru_cache(maxsize=16384)
def _title_width(name: str) -> float:
    """An estimate, so that a layout is the same whatever fonts a machine has."""
    text = sum(14 if unicodedata.east_asian_width(letter) in "WF" else 8.6 for letter in name[:80])
    return min(max(_TITLE_WIDTHS[0], -((text + 56) // -GRID) * GRID), _TITLE_WIDTHS[1])
