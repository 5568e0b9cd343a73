"""Restores the links that a cut removed, by a three-way merge of the data before the cut, after it, and now."""

from typing import Any, NamedTuple

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.console_layout import mirror_links
from designer.languages.aos.edits.removal import references_to, remove_requirement
from designer.languages.aos.edits.writing import written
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
        """The keys of the cut elements."""
        return [key for key in self.before.elements if key not in self.after.elements]


def restore_links(blueprint: Blueprint, cut: Cut) -> Blueprint:
    """Restores the links to cut elements that `blueprint` has again. A value changed since the cut stays as it is."""
    change = Change(blueprint)
    cut = Cut(written(cut.before), cut.after)  # the links come back with their text
    referrers = dict.fromkeys(use.path[:2] for use in references_to(cut.before, cut.keys) if use.path[0] != "metadata")
    for path in referrers:
        current = _current_path(blueprint, cut, path)
        if current is None:
            continue
        _merge(change, cut.before, path, dig(cut.after.data, path), current)
        element, original = blueprint.element_at(current), cut.before.element_at(path)
        if element and original:
            _remove_unused_requirements(change, element, original)
            mirror_links(change, change.current(element))
    return change.done()


def _current_path(blueprint: Blueprint, cut: Cut, path: KeyPath) -> KeyPath | None:
    """The path that an entry has in `blueprint`, even if it was renamed. None if it is gone."""
    entries, known = as_map(blueprint.data.get(str(path[0]))), as_map(cut.before.data.get(str(path[0])))
    if path[1] in entries:
        return path
    wanted = _without_layout(dig(cut.after.data, path))
    renamed = (name for name, entry in entries.items() if name not in known and same(_without_layout(entry), wanted))
    return next(((path[0], name) for name in renamed), None)


def _without_layout(entry: Any) -> dict[str, Any]:
    return {key: value for key, value in as_map(entry).items() if key != "metadata"}


def _merge(change: Change, before: Blueprint, path: KeyPath, after_cut: Any, target: KeyPath) -> None:
    """Undoes, at `target`, the cut's change of the value at `path` to `after_cut`."""
    old, current = dig(before.data, path), change.get(target)
    if same(old, after_cut):
        return
    if isinstance(old, list) and isinstance(current, list):
        _merge_items(change, before, path, [] if after_cut is _ABSENT else after_cut, target)
    elif (
        isinstance(old, dict)
        and isinstance(current, dict)
        and after_cut != UNSET
        and _function_name(old) == _function_name(current)
    ):
        _merge_keys(change, before, path, as_map(after_cut), target)
    elif same(current, after_cut):
        change.set(target, excerpt(before.source, path))


def _merge_keys(change: Change, before: Blueprint, path: KeyPath, after_cut: dict[str, Any], target: KeyPath) -> None:
    position = 0
    for key in dig(before.data, path):
        if key in change.get(target):
            _merge(change, before, (*path, key), after_cut.get(key, _ABSENT), (*target, key))
            position = list(change.get(target)).index(key) + 1
        elif key not in after_cut:
            change.insert((*target, key), excerpt(before.source, (*path, key)), position)
            position += 1


def _merge_items(change: Change, before: Blueprint, path: KeyPath, after_cut: list[Any], target: KeyPath) -> None:
    """Puts each cut item back after the one that it followed. Order matters, as in a firewall policy."""
    remaining, position = list(after_cut), 0
    for index, old in enumerate(dig(before.data, path)):
        current = change.get(target)
        if not (remaining and _is_remainder_of(old, remaining[0])):
            change.insert((*target, position), excerpt(before.source, (*path, index)), position)
            position += 1
            continue
        rest = remaining.pop(0)
        found = next((at for at in range(position, len(current)) if same(current[at], rest)), None)
        if found is None and len(current) - position == len(remaining) + 1:  # edited in place
            found = position
        if found is not None:
            _merge(change, before, (*path, index), rest, (*target, found))
            position = found + 1


def _is_remainder_of(old: Any, after_cut: Any) -> bool:
    """Whether removing links from `old` can give `after_cut`."""
    if isinstance(old, dict) and isinstance(after_cut, dict):
        return all(key in old and _is_remainder_of(old[key], value) for key, value in after_cut.items())
    if isinstance(old, list) and isinstance(after_cut, list):
        items = iter(old)
        return all(any(_is_remainder_of(item, value) for item in items) for value in after_cut)
    return after_cut == UNSET or same(old, after_cut)


def _function_name(value: dict[str, Any]) -> str:
    """The function that a map calls, if any."""
    call = call_of(value)
    return call.name if call else ""


def _remove_unused_requirements(change: Change, element: Element, original: Element) -> None:
    """Removes restored requirements whose property has been linked to something else since the cut."""
    paired = {(original.requirement_name(link), link.target) for link in original.links if link.kind == "property"}
    merged = change.current(element)
    unused: list[KeyPath] = []
    for link, uses in merged.links.items():
        is_new = link not in original.links and link not in element.links
        if link.kind == "dependency" and is_new and (link.name, link.target) in paired:
            unused += [use.path[:5] for use in uses]
    for path in sorted(unused, reverse=True):
        remove_requirement(change, path)
