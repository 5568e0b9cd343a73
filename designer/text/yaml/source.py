"""A text together with its reading."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from designer.gc_pause import gc_paused
from designer.text.lines import BOM, Lines, line_end
from designer.text.values import KeyPath
from designer.text.yaml.builder import build
from designer.text.yaml.incremental import Pieces, Span, read_in_pieces
from designer.text.yaml.limits import MAX_VALUES, refuse_large_text, too_many_values
from designer.text.yaml.style import Style, style_of
from designer.text.yaml.tree import Collection, Entry, Node


class Source:
    """Raises ReadError. What is unchanged since `previous` is not parsed again, and keeps its identity."""

    def __init__(self, text: str, previous: "Source | None" = None) -> None:
        with gc_paused():
            refuse_large_text(text, len(previous.text) if previous else 0)
            read = read_in_pieces(text, previous._pieces if previous else None)
            tree, pieces, parsed = read or (build(text, start=int(text.startswith(BOM))), None, [(0, len(text))])
        if tree.values > MAX_VALUES:
            raise too_many_values(text, 0)
        self.text: str = text
        self.data: Any = tree.root.data
        self.root = Entry(text, "", tree.root.start, tree.root.start, tree.root, 0)
        self.has_aliases = tree.has_aliases
        self.repeated_keys = tree.repeated
        self.parsed: list[Span] = parsed  # what was not taken over from `previous`
        self._pieces: Pieces | None = pieces
        self._indexes: dict[Node, dict[str | int, int]] = {}

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def style(self) -> Style:
        return style_of(self.root)

    def entry(self, path: KeyPath) -> Entry:
        """The entry at `path`, or else the nearest one round it that is written out."""
        entry = self.root
        for step in path:
            index = self._index_of(entry.node).get(step)
            if index is None:
                break
            entry = entry.at(index)
        return entry

    def place_of(self, path: KeyPath) -> tuple[int, int]:
        """The line and column of `entry(path)`."""
        return self.lines.place(self.entry(path).start)

    def path_at(self, offset: int) -> KeyPath:
        """The innermost entry that holds `offset`. An entry reaches to the end of its last line."""
        return tuple(entry.key for entry in self.entries_at(offset))

    def entries_at(self, offset: int) -> Iterator[Entry]:
        """Those that hold `offset`, outermost first."""
        entry = self.root
        while inner := _last_entry_from(entry, offset):
            entry = inner
            if offset > entry.end and offset > line_end(self.text, entry.end):
                break
            yield entry

    def _index_of(self, node: Node) -> dict[str | int, int]:
        if isinstance(node, Collection) and node not in self._indexes:
            steps: Iterable[str | int] = [key[0] for key in node.keys] or range(len(node.children))
            self._indexes[node] = {step: index for index, step in enumerate(steps)}
        return self._indexes.get(node, {})


def _last_entry_from(parent: Entry, offset: int) -> Entry | None:
    count = len(parent.node.children) if isinstance(parent.node, Collection) else 0
    after = bisect_right(range(count), offset, key=lambda index: parent.at(index).start)
    return parent.at(after - 1) if after else None
