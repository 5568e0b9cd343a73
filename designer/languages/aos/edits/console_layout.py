"""Writes the layout in the console's own format, the only one that AOS is known to accept."""

import uuid
from collections.abc import Iterable
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.console_layout import SCALE, layout_ids, stored_box, stored_entries
from designer.languages.aos.edits.change import Change
from designer.layout.geometry import Box, Boxes
from designer.text import KeyPath, as_list, as_map, same, to_text
from designer.text.yaml import Inline, unstyled

_SHAPES: KeyPath = ("metadata", "Designer")
_RELATIONSHIPS: KeyPath = ("metadata", "relationships")
_ID: KeyPath = ("metadata", "Designer", "id")
_LISTS_OF_IDS = ("embeds", "isassociatedwith", "policy")


def store_layout(blueprint: Blueprint, boxes: Boxes, only: Iterable[str] | None = None) -> Blueprint:
    """Stores `boxes`. `only` names those that may differ from what is stored; a shape with no entry always gets one."""
    if not _takes_layout(blueprint.data):
        return blueprint
    change, entries, ids = Change(blueprint), stored_entries(blueprint), layout_ids(blueprint)
    elements = blueprint.elements
    new_keys = [key for key in boxes if key not in ids and key in elements and _takes_layout(elements[key].data)]
    if new_keys:
        taken = {*entries, *ids.values()}
        for key in new_keys:
            ids[key] = _new_id(key, taken)
            _set_id(change, elements[key], ids[key])
    may_differ = set(boxes if only is None else only)
    for key, box in boxes.items():
        if key not in ids:
            continue
        stored = entries.get(ids[key])
        if not isinstance(stored, dict):
            change.set((*_SHAPES, ids[key]), Inline(_entry(blueprint, key, box, ids)))
        elif key in may_differ:
            entry = _entry(blueprint, key, box, ids)
            if stored_box(stored, blueprint.is_container(key)) == box:
                del entry["size"], entry["position"]
            _update(change, (*_SHAPES, ids[key]), entry, optional=("parent", "isassociatedwith"))
    return change.done()


def mirror_links(change: Change, element: Element) -> None:
    """Updates the copies of an element's links that the layout holds, if it has any."""
    if not element.layout_id or element.key not in change.layout_ids:
        return
    ids = change.layout_ids
    shape = (*_SHAPES, ids[element.key])
    if isinstance(change.get(shape), dict):
        _update(change, shape, _link_fields(change.blueprint, element, ids), optional=("isassociatedwith",))
    if isinstance(change.get(_RELATIONSHIPS), dict):
        path = (*_RELATIONSHIPS, ids[element.key], "references")
        _update(change, path, _relationship_fields(change, element), optional=tuple(as_map(change.get(path))))


def remove_shapes(change: Change, keys: Iterable[str]) -> None:
    """Removes the layout entries of deleted elements, and their ids from the other entries."""
    ids = change.layout_ids
    removed = {ids[key] for key in keys if key in ids}
    if not removed:
        return
    for layout_id, entry in stored_entries(change.blueprint).items():
        if layout_id in removed:
            continue
        for field in _LISTS_OF_IDS:
            items = as_list(as_map(entry).get(field))
            for index in reversed(range(len(items))):
                if to_text(items[index]) in removed:
                    change.remove((*_SHAPES, layout_id, field, index))
    for layout_id in sorted(removed):
        change.prune((*_SHAPES, layout_id), keep=0)
        change.prune((*_RELATIONSHIPS, layout_id), keep=0)


def without_layout(blueprint: Blueprint) -> Blueprint:
    """Removes the console's layout and the elements' layout ids."""
    change = Change(blueprint)
    for element in blueprint.elements.values():
        change.prune((*element.path, *_SHAPES), keep=2)
    change.prune(_SHAPES, keep=0)
    change.prune(_RELATIONSHIPS, keep=0)
    return change.done()


def _takes_layout(data: dict[str, Any]) -> bool:
    """Whether layout can be stored in `data`. `metadata` that is not a map is the user's, and is not overwritten."""
    metadata = data.get("metadata")
    return bool(data) and (isinstance(metadata, dict) or not metadata)


def _entry(blueprint: Blueprint, key: str, box: Box, ids: dict[str, str]) -> dict[str, Any]:
    """A shape's entry in `metadata.Designer`."""
    element = blueprint.elements[key]
    x, y, width, height = (round(value / SCALE) for value in box)
    entry: dict[str, Any] = {"size": {"width": width, "height": height}, "position": {"x": x, "y": y}}
    entry["z"] = 0 if element.is_policy else 1 + sum(1 for _ in blueprint.ancestors(key))
    parent = blueprint.parent(key)
    if parent is not None and parent in ids:
        entry["parent"] = ids[parent]
    if not element.is_policy:
        entry["embeds"] = [ids[child] for child in blueprint.children.get(key, ()) if child in ids]
    return entry | _link_fields(blueprint, element, ids)


def _link_fields(blueprint: Blueprint, element: Element, ids: dict[str, str]) -> dict[str, Any]:
    """The fields of a shape's entry that list the shapes that it links to."""
    kind = "policy" if element.is_policy else "property"
    links = [link for link in element.links if link.kind == kind and link.target in ids]
    ends = [ids[link.target] for link in links if not element.is_inside(link, blueprint.elements[link.target])]
    if element.is_policy:
        return {"policy": ends}
    return {"isassociatedwith": list(dict.fromkeys(ends))} if ends else {}


def _relationship_fields(change: Change, element: Element) -> dict[str, Any]:
    """An element's entry in `metadata.relationships`: a copy of each call that makes a link, or a policy's targets."""
    if element.is_policy:
        return {"targets": [link.target for link in element.links if link.kind == "policy"]}
    calls = {link.name: change.get(uses[0].site) for link, uses in element.links.items() if link.kind == "property"}
    return {name: unstyled(call) for name, call in calls.items() if call_of(call)}


def _update(change: Change, path: KeyPath, wanted: dict[str, Any], optional: tuple[str, ...]) -> None:
    """Writes the fields that differ, and removes the `optional` ones that are not wanted. Lists keep their order."""
    stored = as_map(change.get(path))
    for field in optional:
        if field not in wanted:
            change.remove((*path, field))
    for field, value in wanted.items():
        old = stored.get(field)
        if isinstance(value, list) and isinstance(old, list):
            _update_list(change, (*path, field), old, value)
        elif not same(old, value):
            change.set((*path, field), value)


def _update_list(change: Change, path: KeyPath, old: list[Any], wanted: list[Any]) -> None:
    old_ids, wanted_ids = [to_text(item) for item in old], set(map(to_text, wanted))
    for index in reversed(range(len(old_ids))):
        if old_ids[index] not in wanted_ids:
            change.remove((*path, index))
    present = set(old_ids)
    for item in wanted:
        if to_text(item) not in present:
            change.append(path, item)


def _set_id(change: Change, element: Element, layout_id: str) -> None:
    if as_map(element.data.get("metadata")):
        change.set((*element.path, *_ID), layout_id)
    else:
        change.set((*element.path, "metadata"), Inline(Designer={"id": layout_id}))


def _new_id(key: str, taken: set[str]) -> str:
    """A free id, which is added to `taken`. It derives from the key, so that one diagram always gives one text."""
    layout_id = uuid.uuid5(uuid.NAMESPACE_OID, key)
    while str(layout_id) in taken:
        layout_id = uuid.uuid5(layout_id, key)
    taken.add(str(layout_id))
    return str(layout_id)
