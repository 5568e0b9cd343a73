"""A text together with its reading."""

import gc
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from designer.syntax.builder import MAX_VALUES, build, refuse_too_many_values, too_many_values
from designer.syntax.errors import ReadError
from designer.syntax.lines import BOM, Lines, line_end
from designer.syntax.pieces import Pieces, read_in_pieces
from designer.syntax.style import Style, style_of
from designer.syntax.tree import Entry
from designer.syntax.values import Path
from designer.wording import tr

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


class Source:
    """Raises ReadError. What is unchanged since `previous` is not parsed again, and keeps its identity."""

    def __init__(self, text: str, previous: "Source | None" = None) -> None:
        if unprintable := _UNPRINTABLE.search(text):
            cause = tr("The control character U+{code} is not allowed.", code=f"{ord(unprintable[0]):04X}")
            raise ReadError(cause, text, unprintable.start())
        with collector_paused():
            refuse_too_many_values(text)
            read = read_in_pieces(text, previous._pieces if previous else {})
            tree, pieces = read or (build(text, start=int(text.startswith(BOM))), {})
        if tree.values > MAX_VALUES:
            raise too_many_values(text, 0)
        self.text = text
        self.data: Any = tree.root.data
        self.root = Entry(text, "", tree.root.start, tree.root.start, tree.root, 0)
        self.has_aliases = tree.has_aliases
        self.repeated_keys = tree.repeated
        self._pieces: Pieces = pieces
        self._children: dict[Path, dict[str | int, Entry]] = {}

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def style(self) -> Style:
        return style_of(self.root)

    def entry(self, path: Path) -> Entry:
        """The entry at `path`, or else the nearest one round it that is written out."""
        entry = self.root
        for depth, step in enumerate(path):
            child = self._children_of(path[:depth], entry).get(step)
            if child is None:
                break
            entry = child
        return entry

    def path_at(self, offset: int) -> Path:
        """The innermost entry that holds `offset`. An entry reaches to the end of its last line."""
        path: Path = ()
        entry = self.root
        while entries := list(self._children_of(path, entry).values()):
            index = bisect_right(entries, offset, key=lambda child: child.start) - 1
            if index < 0 or offset > line_end(self.text, entries[index].end):
                break
            entry = entries[index]
            path = (*path, entry.key)
        return path

    def _children_of(self, path: Path, entry: Entry) -> dict[str | int, Entry]:
        if path not in self._children:
            self._children[path] = {child.key: child for child in entry.entries()}
        return self._children[path]


@contextmanager
def collector_paused() -> Iterator[None]:
    """The collector would walk a growing tree again and again, which takes most of the time of a large reading."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
