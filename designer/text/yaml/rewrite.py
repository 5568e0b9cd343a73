"""Turns changed data into the smallest change of its text, and verifies the result by parsing it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.text.errors import LimitError, ReadError, Refused
from designer.text.lines import BOM, NEWLINE
from designer.text.splices import Splice, spliced
from designer.text.values import same
from designer.text.yaml import block, flow
from designer.text.yaml.draft import Draft
from designer.text.yaml.emitter import Emitter
from designer.text.yaml.matching import UNTOUCHED, Matcher, Matching
from designer.text.yaml.source import Source
from designer.text.yaml.styled import Excerpt
from designer.text.yaml.tree import BLOCK, Alias, Collection, Entry, Node, indentation_of

_ANCHOR = re.compile(r" ?&[\w-]+")


class Rewrite(NamedTuple):
    """The parsed new text, and the splices that make it from the old one. They are in order and do not overlap."""

    source: Source
    splices: list[Splice]


def rewrite(source: Source, data: Any, one_line: Callable[[Any], bool] = lambda _: False) -> Rewrite:
    """Changes the text of `source` to hold `data`. Raises Refused rather than write a text that means anything else."""
    if same(source.data, data):
        return Rewrite(source, [])
    # A block scalar swallows the comments and blank lines under it, so the second attempt avoids block scalars.
    for cautious in (False, True):
        with gc_paused():
            emitter = _ExcerptEmitter(source.style, one_line, allows_literal=not cautious)
            splices = _ordered(_Writer(source, emitter).document(data))
        try:
            result = Source(spliced(source.text, splices), source)
        except LimitError as error:
            raise Refused(error.cause) from None
        except ReadError:
            continue
        if same(result.data, data):
            return Rewrite(result, splices)
    raise Refused(tr("This change would alter the surrounding text. Make it in the text editor."))


def standalone_splices(source: Source, entry: Entry, value: Any) -> list[Splice]:
    """Splices that make a block entry with that `value` self-contained: they expand aliases and remove anchors."""
    writer = _Writer(source, Emitter(source.style), expands_aliases=True)
    splices = list(writer.value(entry, value, in_block=True))
    for start, end in _anchors_in(entry):
        if not any(splice.start <= start < splice.end for splice in splices):
            splices.append(Splice(start, end, ""))
    return sorted(splices)


def _ordered(splices: Iterable[Splice]) -> list[Splice]:
    """Sorts splices and trims their overlaps, as where two removals take the same line end."""
    ordered, position = [], 0
    for start, end, text in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        start = max(start, position)
        position = max(start, end)
        if text or start < position:
            ordered.append(Splice(start, position, text))
    return ordered


def _anchors_in(entry: Entry) -> Iterator[tuple[int, int]]:
    if entry.node.anchor and (found := _ANCHOR.search(entry.text, max(entry.value_start - 1, entry.key_end))):
        yield found.span()
    for child in entry.entries():
        yield from _anchors_in(child)


class _NoAnchors(dict[Node, Any]):
    """Records no anchor, so that every alias is expanded."""

    def __setitem__(self, node: Node, value: Any) -> None:
        pass


class _ExcerptEmitter(Emitter):
    """Writes an excerpt that was edited after it was pasted by applying the edits to its lines."""

    def edited_excerpt(self, excerpt: Excerpt, key: str | int, value: Any) -> list[str]:
        if isinstance(key, int) != isinstance(excerpt.key, int):
            return super().edited_excerpt(excerpt, key, value)
        newline = self.style.newline
        source = Source(newline.join(excerpt.lines) + newline)
        draft = Draft(source.data)
        if isinstance(key, int):
            draft.set((0,), value)
        else:
            draft.rename((excerpt.key,), key)
            draft.set((key,), value)
        text = spliced(source.text, _ordered(_Writer(source, self).document(draft.data)))
        return NEWLINE.split(text.removesuffix(newline))


class _Writer:
    """Compares data with a syntax tree, and yields the splices for what differs."""

    def __init__(self, source: Source, emitter: Emitter, expands_aliases: bool = False) -> None:
        self.source, self.text, self.emitter = source, source.text, emitter
        self.cautious = not emitter.allows_literal
        self.anchored: dict[Node, Any] = _NoAnchors() if expands_aliases else {}
        self._matcher = Matcher(source, self.anchored)

    def document(self, data: Any) -> Iterator[Splice]:
        root = self.source.root
        if matching := self._matcher.match(root, data):
            yield from self._entries(root, matching)
            return
        newline = self.emitter.style.newline
        text = self.emitter.document(data)
        if root.node.data is not None:
            text = text.removesuffix(newline)
        elif self.text.strip(BOM) and self.text[-1] not in "\r\n":
            text = newline + text
        yield Splice(root.start, root.end, text)

    def value(self, entry: Entry, value: Any, in_block: bool) -> Iterator[Splice]:
        node = entry.node
        if isinstance(node, Alias):
            # An alias stays only if its anchor has the value that belongs here.
            if not same(self.anchored.get(node.target, UNTOUCHED), value):
                yield self._replace(entry, value, in_block)
            return
        may_hold_aliases = self.source.has_aliases and isinstance(node, Collection) and node.children
        if not may_hold_aliases and same(node.data, value):
            self.anchored[node] = value
        elif matching := self._matcher.match(entry, value):
            yield from self._entries(entry, matching)
            self.anchored[node] = value
        else:
            yield self._replace(entry, value, in_block)

    def _replace(self, entry: Entry, value: Any, in_block: bool) -> Splice:
        node, emitter = entry.node, self.emitter
        stays_scalar = not isinstance(node, Collection) and not isinstance(value, dict | list)
        if in_block and (not stays_scalar or node.style in ("|", ">") or emitter.is_literal(value)):
            return block.replace(entry, value, emitter)
        if stays_scalar:
            quote = node.style if node.style in ("'", '"') and node.data else ""
            text = emitter.scalar(value, quote)
            if node.anchor:
                text = f"&{node.anchor} {text}"
                self.anchored[node] = value
        else:
            text = emitter.flow(value, indentation_of(entry))
        if isinstance(node, Collection):
            text = flow.with_comments(entry, value, text, emitter)
        elif entry.value_start == entry.end:
            separator = " " if self.text[entry.end - 1] in ":-" else ": "
            text = separator + text
        return Splice(entry.value_start, entry.end, text)

    def _entries(self, parent: Entry, matching: Matching) -> Iterator[Splice]:
        in_block = parent.node.style == BLOCK
        remaining = [match.entry for match in matching.matches if match.entry]
        additions: dict[int, block.Additions] = {}  # by the start of the entry that they follow, or -1
        previous = -1
        for entry, key, value in matching.matches:
            if entry is None:
                additions.setdefault(previous, []).append((key, value))
                continue
            previous = entry.start
            if isinstance(key, str) and key != entry.key:
                quote = self.text[entry.start] if self.text[entry.start] in "'\"" else ""
                yield Splice(entry.start, entry.key_end, self.emitter.scalar(key, quote))
            if value is not UNTOUCHED and (value is not entry.node.data or self.source.has_aliases):
                yield from self.value(entry, value, in_block)
        if not additions and len(remaining) == len(matching.entries):
            return
        if in_block:
            yield from self._restructure_block(matching.entries, remaining, additions)
        else:
            yield from self._restructure_flow(matching.entries, remaining, additions)

    def _restructure_block(
        self, entries: list[Entry], remaining: list[Entry], additions: dict[int, block.Additions]
    ) -> Iterator[Splice]:
        for run, following in _removed_runs(entries, remaining):
            yield from block.remove(run, following, self.cautious)
        if -1 in additions:
            yield from block.add_before(remaining[0], additions[-1], self.emitter)
        is_spaced = not self.cautious and block.is_spaced(entries)
        for entry in remaining:
            if entry.start in additions:
                yield from block.add_after(entry, additions[entry.start], self.emitter, is_spaced)

    def _restructure_flow(
        self, entries: list[Entry], remaining: list[Entry], additions: dict[int, block.Additions]
    ) -> Iterator[Splice]:
        for run, following in _removed_runs(entries, remaining):
            yield from flow.remove(run, following)
        if -1 in additions:
            yield from flow.add_before(remaining[0], additions[-1], self.emitter)
        for entry in remaining[:-1]:
            if entry.start in additions:
                yield from flow.add_after(entry, additions[entry.start], self.emitter, ends_with_comma=True)
        last, has_trailing_comma = remaining[-1], flow.comma_after(entries[-1]) is not None
        yield from flow.add_after(last, additions.get(last.start, []), self.emitter, has_trailing_comma)


def _removed_runs(entries: list[Entry], remaining: list[Entry]) -> Iterator[tuple[list[Entry], Entry | None]]:
    """Each run of consecutive removed entries, with the entry that follows it."""
    starts = {entry.start for entry in remaining}
    run: list[Entry] = []
    for entry in entries:
        if entry.start not in starts:
            run.append(entry)
        elif run:
            yield run, entry
            run = []
    if run:
        yield run, None
