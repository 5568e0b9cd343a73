"""Turns changed data into the smallest change of its text, and proves the result by reading it again."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.text.errors import LimitError, ReadError, Refused
from designer.text.splices import Splice, spliced
from designer.text.values import as_list, same
from designer.text.yaml import block, flow
from designer.text.yaml.draft import EditedList, EditedMap
from designer.text.yaml.emitter import Emitter
from designer.text.yaml.source import Source
from designer.text.yaml.tree import BLOCK, MERGE_KEY, PAIR, Alias, Collection, Entry, Node, own_margin

# What becomes of a collection's entries, in their new order: the entry if there is one, its key, and its value.
_Steps = list[tuple[Entry | None, str | int, Any]]
_UNTOUCHED = object()
_ANCHOR = re.compile(r" ?&[\w-]+")


class _Plan(NamedTuple):
    entries: list[Entry]  # as they stand; those far from any change may be left out
    steps: _Steps


def rewrite(source: Source, data: Any, one_line: Callable[[Any], bool] = lambda _: False) -> Source:
    """`source` changed to hold `data`. Raises Refused rather than write a text that means anything else."""
    if same(source.data, data):
        return source
    # A block scalar swallows the comments and blank lines under it, so the second attempt steers clear of them.
    for cautious in (False, True):
        with gc_paused():
            writer = _Writer(source, Emitter(source.style, one_line, literal=not cautious), cautious)
            splices = sorted(writer.document(data), key=lambda splice: splice[:2])
        try:
            result = Source(spliced(source.text, splices), source)
        except LimitError as error:
            raise Refused(error.cause) from None
        except ReadError:
            continue
        if same(result.data, data):
            return result
    raise Refused(tr("This change cannot be written without disturbing the text round it. Make it in the text editor."))


def detached(source: Source, entry: Entry, value: Any) -> list[Splice]:
    """Splices that let a block entry with that `value` stand alone: aliases are written out, and anchors go."""
    writer = _Writer(source, Emitter(source.style), cautious=False)
    writer.anchored = _NoAnchors()
    splices = list(writer.value(entry, value, in_block=True))
    for start, end in _anchors_in(entry):
        if not any(splice.start <= start < splice.end for splice in splices):
            splices.append(Splice(start, end, ""))
    return sorted(splices)


def _anchors_in(entry: Entry) -> Iterator[tuple[int, int]]:
    if entry.node.anchor and (found := _ANCHOR.search(entry.text, max(entry.value_start - 1, entry.key_end))):
        yield found.span()
    for child in entry.entries():
        yield from _anchors_in(child)


class _NoAnchors(dict[Node, Any]):
    """Records no anchor, so that every alias is written out."""

    def __setitem__(self, node: Node, value: Any) -> None:
        pass


class _Writer:
    def __init__(self, source: Source, emitter: Emitter, cautious: bool) -> None:
        self.source, self.text, self.emitter, self.cautious = source, source.text, emitter, cautious
        self.anchored: dict[Node, Any] = {}  # what each anchor that survives will mean

    def document(self, data: Any) -> Iterator[Splice]:
        root = self.source.root
        if plan := self._plan(root, data):
            yield from self._entries(root, plan)
        else:
            newline = self.emitter.style.newline
            text = self.emitter.document(data)
            if root.node.data is not None:
                text = text.removesuffix(newline)
            elif self.text.strip("\ufeff") and self.text[-1] not in "\r\n":
                text = newline + text
            yield Splice(root.start, root.end, text)

    def value(self, entry: Entry, value: Any, in_block: bool) -> Iterator[Splice]:
        node = entry.node
        if isinstance(node, Alias):
            # An alias stays only while its anchor means what this place should; otherwise it is written out.
            if not same(self.anchored.get(node.target, _UNTOUCHED), value):
                yield self._replace(entry, value, in_block)
            return
        has_entries = isinstance(node, Collection) and node.children
        if not (has_entries and self.source.has_aliases) and same(node.data, value):
            self.anchored[node] = value
        elif plan := self._plan(entry, value):
            yield from self._entries(entry, plan)
            self.anchored[node] = value
        else:
            yield self._replace(entry, value, in_block)

    def _replace(self, entry: Entry, value: Any, in_block: bool) -> Splice:
        node, emitter = entry.node, self.emitter
        stays_scalar = not isinstance(node, Collection) and not isinstance(value, dict | list)
        if in_block and (not stays_scalar or node.style in ("|", ">") or emitter.is_literal(value)):
            return block.replace(entry, value, emitter)
        if stays_scalar:
            text = emitter.scalar(value, node.style if node.style in ("'", '"') and node.data else "")
            if node.anchor:
                text, self.anchored[node] = f"&{node.anchor} {text}", value
        else:
            text = emitter.flow(value, own_margin(entry))
        if isinstance(node, Collection):
            text = flow.with_comments(entry, value, text, emitter)
        elif entry.value_start == entry.end:
            text = (" " if self.text[entry.end - 1] in ":-" else ": ") + text
        return Splice(entry.value_start, entry.end, text)

    def _plan(self, entry: Entry, value: Any) -> _Plan | None:
        """None where no entry stays, so that the value is written anew."""
        old = entry.node.data
        if isinstance(old, dict) and isinstance(value, dict):
            renamed = value.renamed if isinstance(value, EditedMap) and value.base is old else {}
            entries, value = self._near_changes(entry, value, renamed)
            plan = self._map_steps(entries, value, renamed)
        elif isinstance(old, list) and isinstance(value, list):
            entries = entry.entries()
            origins = value.origins if isinstance(value, EditedList) and value.base is old else range(len(value))
            plan = [
                (entries[origin] if origin is not None and origin < len(entries) else None, index, item)
                for index, (origin, item) in enumerate(zip(origins, value, strict=True))
            ]
        else:
            return None
        if entry.node.style == PAIR and len(plan) != 1:
            return None
        return _Plan(entries, plan) if any(kept for kept, _, _ in plan) else None

    def _near_changes(
        self, entry: Entry, value: dict[str, Any], renamed: dict[str, str]
    ) -> tuple[list[Entry], dict[str, Any]]:
        """A map cut down to its ends, its changed entries and their neighbours, which are all that splices need."""
        node, old = entry.node, entry.node.data
        names = list(old)
        if self.source.has_aliases or not isinstance(node, Collection) or [key[0] for key in node.keys] != names:
            return entry.entries(), value
        near = {*names[:1], *names[-2:], *renamed, *renamed.values()}
        for keys, one, other in (names, old, value), (list(value), value, old):
            for index in [i for i, (key, item) in enumerate(one.items()) if other.get(key, _UNTOUCHED) is not item]:
                near.update(keys[max(0, index - 1) : index + 2])
        entries = [entry.at(index) for index, name in enumerate(names) if name in near]
        return entries, {name: value[name] for name in value if name in near}

    def _map_steps(self, entries: list[Entry], value: dict[str, Any], renamed: dict[str, str]) -> _Steps:
        new_names = {old: new for new, old in renamed.items()}
        last = {child.key: child for child in entries}
        kept: list[tuple[Entry, str, Any]] = []
        inherited: dict[str, Any] = {}
        for child in entries:
            name = new_names.get(str(child.key), str(child.key))
            if name == MERGE_KEY:
                bases = self._merged(child)
                if bases is not None and bases.keys() <= value.keys():
                    inherited = bases | inherited
                    kept.append((child, name, _UNTOUCHED))
            elif name in value and renamed.get(name, name) == child.key:
                kept.append((child, name, value[name] if last[child.key] is child else _UNTOUCHED))
        # A new key goes after the written key that precedes it, and an override after everything.
        places = {name: index for index, (_, name, _) in enumerate(kept)}
        following: dict[int, _Steps] = {}
        after = -1
        for name, item in value.items():
            if name in places:
                after = places[name]
            elif not same(inherited.get(name, _UNTOUCHED), item):
                following.setdefault(len(kept) - 1 if inherited else after, []).append((None, name, item))
        plan = following.get(-1, [])
        for index, step in enumerate(kept):
            plan += [step, *following.get(index, ())]
        return plan

    def _merged(self, entry: Entry) -> dict[str, Any] | None:
        """What a merge key will bring in, or None if one of its anchors goes."""
        merged: dict[str, Any] = {}
        for base in entry.entries() if as_list(entry.node.data) else [entry]:
            data = self.anchored.get(base.node.target) if isinstance(base.node, Alias) else base.node.data
            if not isinstance(data, dict):
                return None
            self.anchored[base.node] = data
            merged = data | merged
        return merged

    def _entries(self, parent: Entry, plan: _Plan) -> Iterator[Splice]:
        in_block = parent.node.style == BLOCK
        entries, steps = plan
        kept = [entry for entry, _, _ in steps if entry]
        additions: dict[int, block.Additions] = {}
        after = -1
        for entry, key, value in steps:
            if entry is None:
                additions.setdefault(after, []).append((key, value))
                continue
            after = entry.start
            if isinstance(key, str) and key != entry.key:
                quote = self.text[entry.start] if self.text[entry.start] in "'\"" else ""
                yield Splice(entry.start, entry.key_end, self.emitter.scalar(key, quote))
            if value is not _UNTOUCHED and (value is not entry.node.data or self.source.has_aliases):
                yield from self.value(entry, value, in_block)
        if additions or len(kept) < len(entries):
            yield from self._restructure(entries, kept, additions, in_block)

    def _restructure(
        self, entries: list[Entry], kept: list[Entry], additions: dict[int, block.Additions], in_block: bool
    ) -> Iterator[Splice]:
        starts = {entry.start for entry in kept}
        removed: list[Entry] = []
        for entry in [*entries, None]:
            if entry and entry.start not in starts:
                removed.append(entry)
            elif removed:
                yield from block.remove(removed, entry, self.cautious) if in_block else flow.remove(removed, entry)
                removed = []
        if -1 in additions:
            yield from (block if in_block else flow).add_before(kept[0], additions[-1], self.emitter)
        for entry in kept:
            added = additions.get(entry.start, [])
            if in_block and added:
                yield from block.add_after(entry, added, self.emitter, block.is_spaced(entries) and not self.cautious)
            elif not in_block and (added or entry is kept[-1]):
                comma_after = entry is not kept[-1] or flow.comma_of(entries[-1]) is not None
                yield from flow.add_after(entry, added, self.emitter, comma_after)
