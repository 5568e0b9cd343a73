"""The syntax tree: data together with where it is written."""

import re
from typing import Any, NamedTuple

from designer.text.lines import skip

BLOCK, FLOW, PAIR, ALIAS = "block", "flow", "pair", "alias"  # a scalar's style is its opening mark, or ""
MERGE_KEY = "<<"
GAP = re.compile(r"(?:\s+|#[^\r\n]*|[&!]\S*)*+")  # what may stand between two tokens


class Node:
    """Offsets count from the start of the piece of text that the node was read from, so that pieces can be reused."""

    __slots__ = ("anchor", "data", "end", "start", "style")

    def __init__(self, start: int, end: int, data: Any, style: str, anchor: str | None = None) -> None:
        self.start, self.end, self.data, self.style, self.anchor = start, end, data, style, anchor


class Alias(Node):
    __slots__ = ("target",)
    target: Node


class Collection(Node):
    __slots__ = ("children", "keys", "shifts")

    def __init__(self, start: int, data: Any, style: str, anchor: str | None = None) -> None:
        self.start = self.end = start
        self.data, self.style, self.anchor = data, style, anchor
        self.children: list[Node] = []
        self.keys: list[tuple[str, int, int]] = []  # name, start and end, for a map
        self.shifts: list[int] | None = None  # where each entry's piece starts, for a map put together from pieces


class Entry(NamedTuple):
    """A map's key or a list's item with its value, at its true place in a text. The root has the key ''."""

    text: str
    key: str | int
    start: int  # of the key, or of the dash
    key_end: int
    node: Node
    shift: int

    @property
    def value_start(self) -> int:
        return self.node.start + self.shift

    @property
    def end(self) -> int:
        return self.node.end + self.shift

    @property
    def head(self) -> int:
        """Just after the colon or the dash."""
        return self.key_end if isinstance(self.key, int) else self.text.index(":", self.key_end) + 1

    def entries(self) -> list["Entry"]:
        node = self.node
        return [self.at(index) for index in range(len(node.children))] if isinstance(node, Collection) else []

    def child(self, step: str | int) -> "Entry | None":
        node = self.node
        if not isinstance(node, Collection):
            return None
        if isinstance(node.data, list):
            return self.at(step) if isinstance(step, int) and step < len(node.children) else None
        # Of repeated keys, the last counts.
        index = next((i for i in reversed(range(len(node.keys))) if node.keys[i][0] == step), None)
        return None if index is None else self.at(index)

    def at(self, index: int) -> "Entry":
        """One of a collection's entries, in the order written."""
        node: Collection = self.node  # type: ignore[assignment]
        child = node.children[index]
        shift = self.shift + (node.shifts[index] if node.shifts else 0)
        if node.keys:
            name, start, end = node.keys[index]
            return Entry(self.text, name, start + shift, end + shift, child, shift)
        if node.style != BLOCK:
            return Entry(self.text, index, child.start + shift, child.start + shift, child, shift)
        dash = skip(GAP, self.text, shift + (node.children[index - 1].end if index else node.start))
        return Entry(self.text, index, dash, dash + 1, child, shift)


def own_margin(entry: Entry) -> str | None:
    """The indentation of an entry that starts its line."""
    start = entry.start
    while start and entry.text[start - 1] in " \t":
        start -= 1
    return entry.text[start : entry.start] if entry.text[start - 1 : start] in "\r\n\ufeff" else None
