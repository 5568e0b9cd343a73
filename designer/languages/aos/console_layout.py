"""Reads the layout that the AOS console stores in a blueprint's metadata."""

from typing import Any

from designer.languages.aos.blueprint import Blueprint
from designer.layout import MIN_CONTAINER, TILE, Box, Boxes
from designer.text import as_map, dig

SCALE = TILE / 60  # scene pixels to one of the console's units
_MAX_COORDINATE = 500_000  # console units; an entry beyond this is damaged


def stored_entries(blueprint: Blueprint) -> dict[str, Any]:
    """The layout's entries, by id."""
    return as_map(dig(blueprint.data, ("metadata", "Designer")))


def layout_ids(blueprint: Blueprint) -> dict[str, str]:
    """Each element's id. A repeated id belongs to the first element that has it."""
    owners = {element.layout_id: key for key, element in reversed(blueprint.elements.items()) if element.layout_id}
    return {key: layout_id for layout_id, key in owners.items()}


def stored_boxes(blueprint: Blueprint, previous: Blueprint | None = None) -> Boxes:
    """The stored boxes, without the damaged ones. With `previous`, only those whose entries have changed."""
    unchanged = _entries_by_key(previous) if previous else {}
    boxes = {}
    for key, entry in _entries_by_key(blueprint).items():
        if entry != unchanged.get(key) and (box := stored_box(entry, blueprint.is_container(key))):
            boxes[key] = box
    return boxes


def stored_box(entry: Any, is_container: bool) -> Box | None:
    x, y = _number(dig(entry, ("position", "x"))), _number(dig(entry, ("position", "y")))
    if x is None or y is None:
        return None
    if not is_container:
        return Box(x, y, TILE, TILE)
    width = _number(dig(entry, ("size", "width"))) or 0
    height = _number(dig(entry, ("size", "height"))) or 0
    return Box(x, y, max(width, MIN_CONTAINER[0]), max(height, MIN_CONTAINER[1]))


def _entries_by_key(blueprint: Blueprint) -> dict[str, Any]:
    entries = stored_entries(blueprint)
    if not entries:
        return {}
    return {key: entries.get(layout_id) for key, layout_id in layout_ids(blueprint).items()}


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return round(number * SCALE, 2) if abs(number) <= _MAX_COORDINATE else None
