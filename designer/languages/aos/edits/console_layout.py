"""Writes the layout in the console's own format, the only one that AOS is known to accept."""

import uuid
from collections.abc import Iterable
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.console_layout import SCALE, layout_ids, stored_box, stored_entries
from designer.languages.aos.edits.change import Change
from designer.layout.geometry import Box, Boxes
from designer.text import KeyPath, as_list, as_map, same, to_text
from designer.text.yaml import Inline

_SHAPES: KeyPath = ("metadata", "Designer")
_RELATIONSHIPS: KeyPath = ("metadata", "relationships")
_ID: KeyPath = ("metadata", "Designer", "id")
_LISTS_OF_IDS = ("embeds", "isassociatedwith", "policy")


def place(blueprint: Blueprint, boxes: Boxes, only: Iterable[str] | None = None) -> Blueprint:
    """Stores `boxes`. `only` names those that may differ from what is stored; a shape with no entry always gets one."""
    if not _takes_layout(blueprint.data):
        return blueprint
    change, entries, ids = Change(blueprint), stored_entries(blueprint), layout_ids(blueprint)
    elements = blueprint.elements
    keys = [key for key in boxes if key in ids or (key in elements and _takes_layout(elements[key].data))]
    taken = {*entries, *ids.values()}
    for key in keys:
        if key not in ids:
            ids[key] = _new_id(key, taken)
            _give_id(change, blueprint.elements[key], ids[key])
    wanted = set(keys if only is None else only)
    for key in keys:
        stored = entries.get(ids[key])
        if not isinstance(stored, dict):
            change.set((*_SHAPES, ids[key]), Inline(_entry(blueprint, key, boxes[key], ids)))
        elif key in wanted:
            entry = _entry(blueprint, key, boxes[key], ids)
            if stored_box(stored, blueprint.is_container(key)) == boxes[key]:
                del entry["size"], entry["position"]
            _update(change, (*_SHAPES, ids[key]), entry, optional=("parent", "isassociatedwith"))
    return change.done()


def mirror_links(change: Change, element: Element) -> None:
    """Where the file already repeats an element's links in its layout, keeps the copy true."""
    blueprint = change.blueprint
    ids = layout_ids(blueprint)
    if element.key not in ids:
        return
    if isinstance(change.get(shape := (*_SHAPES, ids[element.key])), dict):
        _update(change, shape, _lines(blueprint, element, ids), optional=("isassociatedwith",))
    if isinstance(change.get(_RELATIONSHIPS), dict):
        path = (*_RELATIONSHIPS, ids[element.key], "references")
        calls = {
            link.name: change.get(references[0].site)
            for link, references in element.links.items()
            if link.kind == "property"
        }
        copies = {name: call for name, call in calls.items() if call_of(call)}
        if element.is_policy:
            copies = {"targets": [link.target for link in element.links if link.kind == "policy"]}
        _update(change, path, copies, optional=tuple(as_map(change.get(path))))


def forget_shapes(change: Change, keys: Iterable[str]) -> None:
    ids = layout_ids(change.blueprint)
    gone = {ids[key] for key in keys if key in ids}
    for layout_id, entry in stored_entries(change.blueprint).items():
        for field in _LISTS_OF_IDS if gone and layout_id not in gone else ():
            for index, other in reversed(list(enumerate(as_list(as_map(entry).get(field))))):
                if to_text(other) in gone:
                    change.remove((*_SHAPES, layout_id, field, index))
    for layout_id in sorted(gone):
        change.prune((*_SHAPES, layout_id), keep=0)
        change.prune((*_RELATIONSHIPS, layout_id), keep=0)


def without_layout(blueprint: Blueprint) -> Blueprint:
    change = Change(blueprint)
    for element in blueprint.elements.values():
        change.prune((*element.path, *_SHAPES), keep=2)
    change.prune(_SHAPES, keep=0)
    change.prune(_RELATIONSHIPS, keep=0)
    return change.done()


def _takes_layout(data: dict[str, Any]) -> bool:
    """`metadata` that is not a map is the user's own, and is not overwritten."""
    return bool(data) and (isinstance(metadata := data.get("metadata"), dict) or not metadata)


def _entry(blueprint: Blueprint, key: str, box: Box, ids: dict[str, str]) -> dict[str, Any]:
    element = blueprint.elements[key]
    x, y, width, height = (round(value / SCALE) for value in box)
    entry: dict[str, Any] = {"size": {"width": width, "height": height}, "position": {"x": x, "y": y}}
    entry["z"] = 0 if element.is_policy else 1 + sum(1 for _ in blueprint.ancestors(key))
    if (parent := blueprint.parent(key)) in ids:
        entry["parent"] = ids[parent or ""]
    if not element.is_policy:
        entry["embeds"] = [ids[child] for child in blueprint.children.get(key, ()) if child in ids]
    return entry | _lines(blueprint, element, ids)


def _lines(blueprint: Blueprint, element: Element, ids: dict[str, str]) -> dict[str, Any]:
    kind = "policy" if element.is_policy else "property"
    links = [link for link in element.links if link.kind == kind and link.target in ids]
    ends = [ids[link.target] for link in links if not element.is_inside(link, blueprint.elements[link.target])]
    if element.is_policy:
        return {"policy": ends}
    return {"isassociatedwith": list(dict.fromkeys(ends))} if ends else {}


def _update(change: Change, path: KeyPath, wanted: dict[str, Any], optional: tuple[str, ...]) -> None:
    """Writes the fields that differ. Lists keep the order that they have."""
    stored = as_map(change.get(path))
    for field in optional:
        if field not in wanted:
            change.remove((*path, field))
    for field, value in wanted.items():
        old = stored.get(field)
        if isinstance(value, list) and isinstance(old, list):
            had, has = dict.fromkeys(map(to_text, old)), dict.fromkeys(map(to_text, value))
            for index in reversed([index for index, item in enumerate(old) if to_text(item) not in has]):
                change.remove((*path, field, index))
            for item in (item for item in value if to_text(item) not in had):
                change.append((*path, field), item)
        elif not same(old, value):
            change.set((*path, field), value)


def _give_id(change: Change, element: Element, layout_id: str) -> None:
    if as_map(element.data.get("metadata")):
        change.set((*element.path, *_ID), layout_id)
    else:
        change.set((*element.path, "metadata"), Inline(Designer={"id": layout_id}))


def _new_id(key: str, taken: set[str]) -> str:
    """Made from the name, so that the same drawing always gives the same text."""
    made = uuid.uuid5(uuid.NAMESPACE_OID, key)
    while str(made) in taken:
        made = uuid.uuid5(made, key)
    taken.add(str(made))
    return str(made)
