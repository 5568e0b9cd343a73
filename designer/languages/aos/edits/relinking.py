"""Restores the links that a cut removed, by a three-way merge of the text before the cut, after it, and now."""

from typing import Any, NamedTuple

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import mirror_links
from designer.languages.aos.edits.removal import drop_requirement, references_to
from designer.model.schema import UNSET
from designer.text import KeyPath, as_map, dig, same
from designer.text.yaml import excerpt

_ABSENT: Any = object()


class Cut(NamedTuple):
    """A blueprint before and after some of its elements were cut."""

    before: Blueprint
    after: Blueprint

    @property
    def keys(self) -> list[str]:
        return [key for key in self.before.elements if key not in self.after.elements]


def restore_links(blueprint: Blueprint, cut: Cut) -> Blueprint:
    """`blueprint` has the cut elements again. A value that the user has changed since the cut stays as it is."""
    change = Change(blueprint)
    users = dict.fromkeys(use.path[:2] for use in references_to(cut.before, cut.keys) if use.path[0] != "metadata")
    for path in users:
        if (now := _path_now(blueprint, cut, path)) is None:
            continue
        _merge(change, cut.before, path, dig(cut.after.data, path), now)
        if (element := blueprint.element_at(now)) and (original := cut.before.element_at(path)):
            _drop_unused_requirements(change, element, original)
            mirror_links(change, Element(element.key, now, change.get(now)))
    return change.done()


def _path_now(blueprint: Blueprint, cut: Cut, path: KeyPath) -> KeyPath | None:
    """Where an entry is now, also if it has been renamed. None if it is gone."""
    entries, known = as_map(blueprint.data.get(str(path[0]))), as_map(cut.before.data.get(str(path[0])))
    if path[1] in entries:
        return path
    wanted = _without_layout(dig(cut.after.data, path))
    renamed = (name for name, entry in entries.items() if name not in known and same(_without_layout(entry), wanted))
    return next(((path[0], name) for name in renamed), None)


def _without_layout(entry: Any) -> dict[str, Any]:
    return {key: value for key, value in as_map(entry).items() if key != "metadata"}


def _merge(change: Change, before: Blueprint, path: KeyPath, left: Any, target: KeyPath) -> None:
    """Undoes, at `target`, what the cut did to the value at `path`, of which it `left` the rest."""
    old, now = dig(before.data, path), change.get(target)
    if same(old, left):
        return
    if isinstance(old, list) and isinstance(now, list):
        _merge_items(change, before, path, [] if left is _ABSENT else left, target)
    elif isinstance(old, dict) and isinstance(now, dict) and left != UNSET and _name(old) == _name(now):
        _merge_keys(change, before, path, as_map(left), target)
    elif same(now, left):
        change.set(target, excerpt(before.source, path))


def _merge_keys(change: Change, before: Blueprint, path: KeyPath, left: dict[str, Any], target: KeyPath) -> None:
    position = 0
    for key in dig(before.data, path):
        if key in change.get(target):
            _merge(change, before, (*path, key), left.get(key, _ABSENT), (*target, key))
            position = list(change.get(target)).index(key) + 1
        elif key not in left:
            change.insert((*target, key), excerpt(before.source, (*path, key)), position)
            position += 1


def _merge_items(change: Change, before: Blueprint, path: KeyPath, left: list[Any], target: KeyPath) -> None:
    """The order of items matters, as in a firewall policy, so each goes back after the one that it followed."""
    remaining, position = list(left), 0
    for index, old in enumerate(dig(before.data, path)):
        now = change.get(target)
        if not (remaining and _is_rest_of(old, remaining[0])):
            change.insert((*target, position), excerpt(before.source, (*path, index)), position)
            position += 1
            continue
        rest = remaining.pop(0)
        found = next((at for at in range(position, len(now)) if same(now[at], rest)), None)
        if found is None and len(now) - position == len(remaining) + 1:  # edited in place
            found = position
        if found is not None:
            _merge(change, before, (*path, index), rest, (*target, found))
            position = found + 1


def _is_rest_of(old: Any, left: Any) -> bool:
    """Whether removing links from `old` can give `left`."""
    if isinstance(old, dict) and isinstance(left, dict):
        return all(key in old and _is_rest_of(old[key], value) for key, value in left.items())
    if isinstance(old, list) and isinstance(left, list):
        items = iter(old)
        return all(any(_is_rest_of(item, value) for item in items) for value in left)
    return left == UNSET or same(old, left)


def _name(value: dict[str, Any]) -> str:
    """The function that a map calls, if any."""
    call = call_of(value)
    return call.name if call else ""


def _drop_unused_requirements(change: Change, element: Element, original: Element) -> None:
    """A requirement goes with its property, which the user may have linked to something else since."""
    paired = {(original.requirement_name(link), link.target) for link in original.links if link.kind == "property"}
    merged = Element(element.key, element.path, change.get(element.path))
    unused = [
        use.path[:5]
        for link, uses in merged.links.items()
        if link.kind == "dependency" and link not in original.links and link not in element.links
        if (link.name, link.target) in paired
        for use in uses
    ]
    for path in sorted(unused, reverse=True):
        drop_requirement(change, path)
