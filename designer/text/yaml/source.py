"""A text with its syntax tree."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from designer.gc_pause import gc_paused
from designer.text.limits import MAX_VALUES
from designer.text.lines import BOM, Lines, line_end
from designer.text.values import KeyPath
from designer.text.yaml.builder import build
from designer.text.yaml.incremental import ChunkedMap, ParseResult, Span, parse_incrementally
from designer.text.yaml.limits import check_size, too_many_values
from designer.text.yaml.style import Style, detect_style
from designer.text.yaml.tree import Collection, Entry, Node


class Source:
    """A parsed YAML or JSON text: its data, and the position of each value. Raises ReadError.

    Entries that are unchanged since `previous` are not parsed again, and their data keeps its identity.
    """

    def __init__(self, text: str, previous: "Source | None" = None) -> None:
        with gc_paused():
            check_size(text, len(previous.text) if previous else 0)
            result = parse_incrementally(text, previous._chunked if previous else None) or _parse_whole(text)
        tree = result.tree
        if tree.value_count > MAX_VALUES:
            raise too_many_values(text, 0)
        self.text: str = text
        self.data: Any = tree.root.data
        self.root = Entry.for_root(text, tree.root)
        self.has_aliases = tree.has_aliases
        self.repeated_keys = tree.repeated_keys
        self.parsed_spans: list[Span] = result.parsed_spans  # the text that was not reused from `previous`
        self._chunked: ChunkedMap | None = result.chunked
        self._child_indexes: dict[Node, dict[str | int, int]] = {}

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def style(self) -> Style:
        return detect_style(self.root)

    def entry(self, path: KeyPath) -> Entry:
        """The entry at `path`, or else its nearest ancestor that is written in the text."""
        entry = self.root
        for step in path:
            index = self._child_index(entry.node, step)
            if index is None:
                break
            entry = entry.at(index)
        return entry

    def position_of(self, path: KeyPath) -> tuple[int, int]:
        """The line and column of `entry(path)`."""
        return self.lines.position(self.entry(path).start)

    def path_at(self, offset: int) -> KeyPath:
        """The path of the innermost entry that contains `offset`."""
        return tuple(entry.key for entry in self.entries_at(offset))

    def entries_at(self, offset: int) -> Iterator[Entry]:
        """The entries that contain `offset`, outermost first. An entry extends to the end of its last line."""
        entry = _last_child_before(self.root, offset)
        while entry and (offset <= entry.end or offset <= line_end(self.text, entry.end)):
            yield entry
            entry = _last_child_before(entry, offset)

    def _child_index(self, node: Node, step: str | int) -> int | None:
        if not isinstance(node, Collection):
            return None
        if node not in self._child_indexes:
            steps: Iterable[str | int] = [key[0] for key in node.keys] or range(len(node.children))
            self._child_indexes[node] = {each: index for index, each in enumerate(steps)}
        return self._child_indexes[node].get(step)


def _parse_whole(text: str) -> ParseResult:
    return ParseResult(build(text, start=len(BOM) if text.startswith(BOM) else 0), None, [(0, len(text))])


def _last_child_before(parent: Entry, offset: int) -> Entry | None:
    """The last child that starts at or before `offset`."""
    count = len(parent.node.children) if isinstance(parent.node, Collection) else 0
    after = bisect_right(range(count), offset, key=lambda index: parent.at(index).start)
    return parent.at(after - 1) if after else None
