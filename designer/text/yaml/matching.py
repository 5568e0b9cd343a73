"""Matches the entries of changed data with the entries that are written in the text."""

from typing import Any, NamedTuple

from designer.text.values import as_list, same
from designer.text.yaml.draft import EditedList, EditedMap
from designer.text.yaml.source import Source
from designer.text.yaml.tree import MERGE_KEY, PAIR, Alias, Collection, Entry, Node

UNTOUCHED = object()  # the value of an entry whose text stays as it is

_Origins = dict[str, str | None]


class Match(NamedTuple):
    """One entry of a collection after the change, with the written entry that it comes from."""

    entry: Entry | None  # as it is written; None if it is new
    key: str | int
    value: Any


class Matching(NamedTuple):
    """A collection's written entries, and its entries after the change. Both may omit those far from any change."""

    entries: list[Entry]
    matches: list[Match]


class Matcher:
    """Matches the collections of one text, in file order, because a merge key depends on the anchors before it."""

    def __init__(self, source: Source, anchored: dict[Node, Any]) -> None:
        self.source = source
        self.anchored = anchored  # the new value of each anchor that stays

    def match(self, entry: Entry, value: Any) -> Matching | None:
        """Matches the entries of `value` with the written ones. None if none matches, so that all is replaced."""
        old = entry.node.data
        if isinstance(old, dict) and isinstance(value, dict):
            origins = value.origins if isinstance(value, EditedMap) else {}
            entries, value = self._near_changes(entry, value, origins)
            matches = self._match_map(entries, value, origins)
        elif isinstance(old, list) and isinstance(value, list):
            entries = entry.entries()
            matches = _match_list(entries, value)
        else:
            return None
        if entry.node.style == PAIR and len(matches) != 1:
            return None
        return Matching(entries, matches) if any(match.entry for match in matches) else None

    def _near_changes(
        self, entry: Entry, value: dict[str, Any], origins: _Origins
    ) -> tuple[list[Entry], dict[str, Any]]:
        """A map's entries and new value, reduced to what splices need: its ends, its changes and their neighbours."""
        node, old = entry.node, entry.node.data
        old_keys = list(old)
        if self.source.has_aliases or not isinstance(node, Collection) or [key[0] for key in node.keys] != old_keys:
            return entry.entries(), value
        moved = {*origins, *origins.values()}
        near = {*old_keys[:1], *old_keys[-2:]}
        near |= _changed_keys_with_neighbours(old, value, moved)
        near |= _changed_keys_with_neighbours(value, old, moved)
        entries = [entry.at(index) for index, key in enumerate(old_keys) if key in near]
        return entries, {key: value[key] for key in value if key in near}

    def _match_map(self, entries: list[Entry], value: dict[str, Any], origins: _Origins) -> list[Match]:
        new_keys = {old: new for new, old in origins.items()}
        last = {child.key: child for child in entries}  # of repeated keys, the last counts
        matched: list[Match] = []
        inherited: dict[str, Any] = {}
        for child in entries:
            key = new_keys.get(str(child.key), str(child.key))
            if key == MERGE_KEY:
                merged = self._merged(child)
                if merged is not None and merged.keys() <= value.keys():
                    inherited = merged | inherited
                    matched.append(Match(child, key, UNTOUCHED))
            elif key in value and origins.get(key, key) == child.key:
                matched.append(Match(child, key, value[key] if last[child.key] is child else UNTOUCHED))
        # A new key goes after the written key that precedes it. Beside a merge key, it goes last.
        positions = {match.key: index for index, match in enumerate(matched)}
        added_after: dict[int, list[Match]] = {}
        previous = -1
        for key, item in value.items():
            if key in positions:
                previous = positions[key]
            elif not same(inherited.get(key, UNTOUCHED), item):
                position = len(matched) - 1 if inherited else previous
                added_after.setdefault(position, []).append(Match(None, key, item))
        matches = added_after.get(-1, [])
        for index, match in enumerate(matched):
            matches += [match, *added_after.get(index, ())]
        return matches

    def _merged(self, entry: Entry) -> dict[str, Any] | None:
        """The entries that a merge key will bring in. None if one of its anchors is removed."""
        bases = entry.entries() if as_list(entry.node.data) else [entry]
        merged: dict[str, Any] = {}
        for base in bases:
            data = self.anchored.get(base.node.target) if isinstance(base.node, Alias) else base.node.data
            if not isinstance(data, dict):
                return None
            self.anchored[base.node] = data
            merged = data | merged
        return merged


def _match_list(entries: list[Entry], value: list[Any]) -> list[Match]:
    """Matches a list's items by their origins, or by position if no draft has copied the list."""
    origins = value.origins if isinstance(value, EditedList) else range(len(value))
    matches = []
    for index, (origin, item) in enumerate(zip(origins, value, strict=True)):
        entry = entries[origin] if origin is not None and origin < len(entries) else None
        matches.append(Match(entry, index, item))
    return matches


def _changed_keys_with_neighbours(one: dict[str, Any], other: dict[str, Any], moved: set[str | None]) -> set[str]:
    """The keys of `one` that have moved or have another value in `other`, and the key on each side of those."""
    keys = list(one)
    found: set[str] = set()
    for index, (key, item) in enumerate(one.items()):
        if other.get(key, UNTOUCHED) is not item or key in moved:
            found.update(keys[max(0, index - 1) : index + 2])
    return found
