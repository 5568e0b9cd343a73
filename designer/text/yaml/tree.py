"""The syntax tree: data with its positions in the text."""

import re
from typing import Any, Final, Literal, NamedTuple, cast

from designer.text.lines import BOM, skip

BLOCK: Final = "block"
FLOW: Final = "flow"
PAIR: Final = "pair"  # the map without braces in `[key: value]`
ALIAS: Final = "alias"
# A scalar's style is its opening character, or "" if it is plain.
NodeStyle = Literal["block", "flow", "pair", "alias", "", "'", '"', "|", ">"]
Key = tuple[str, int, int]  # name, start and end; a plain tuple, because a large text has very many

MERGE_KEY = "<<"
GAP = re.compile(r"(?:\s+|#[^\r\n]*|[&!]\S*)*+")  # whitespace, comments, anchors and tags between two tokens


class Node:
    """A value and its span. Offsets are relative to the chunk that it was parsed from, so that chunks can be reused."""

    __slots__ = ("anchor", "data", "end", "start", "style")

    def __init__(self, start: int, end: int, data: Any, style: NodeStyle, anchor: str | None = None) -> None:
        self.start = start
        self.end = end
        self.data = data
        self.style = style
        self.anchor = anchor


class Alias(Node):
    """`*name`, which shares the data of its anchored `target`."""

    __slots__ = ("target",)

    def __init__(self, start: int, end: int, target: Node) -> None:
        super().__init__(start, end, target.data, ALIAS)
        self.target = target


class Collection(Node):
    """A map or a list."""

    __slots__ = ("children", "keys", "shifts")

    def __init__(self, start: int, data: Any, style: NodeStyle, anchor: str | None = None) -> None:
        self.start = self.end = start
        self.data = data
        self.style = style
        self.anchor = anchor
        self.children: list[Node] = []
        self.keys: list[Key] = []  # empty for a list
        self.shifts: list[int] | None = None  # where each entry's chunk starts, for a map joined from chunks


class Entry(NamedTuple):
    """A map's key or a list's item with its value, at absolute offsets in `text`. The root has the key ''."""

    text: str
    key: str | int
    start: int  # of the key, or of the dash
    key_end: int
    node: Node
    shift: int  # makes the offsets of `node` absolute

    @classmethod
    def for_root(cls, text: str, root: Node) -> "Entry":
        return cls(text, "", root.start, root.start, root, 0)

    @property
    def value_start(self) -> int:
        return self.node.start + self.shift

    @property
    def end(self) -> int:
        return self.node.end + self.shift

    @property
    def head(self) -> int:
        """The offset just after the colon or the dash."""
        return self.key_end if isinstance(self.key, int) else self.text.index(":", self.key_end) + 1

    def entries(self) -> list["Entry"]:
        """The children, in the order written. A scalar has none."""
        if not isinstance(self.node, Collection):
            return []
        return [self.at(index) for index in range(len(self.node.children))]

    def child(self, step: str | int) -> "Entry | None":
        """The child with that key or index. Of repeated keys, the last counts."""
        node = self.node
        if not isinstance(node, Collection):
            return None
        if isinstance(node.data, list):
            return self.at(step) if isinstance(step, int) and step < len(node.children) else None
        keys = node.keys
        for index in reversed(range(len(keys))):
            if keys[index][0] == step:
                return self.at(index)
        return None

    def at(self, index: int) -> "Entry":
        """The child at a position in the order written. This entry must be a collection."""
        node = cast(Collection, self.node)
        child = node.children[index]
        shift = self.shift + (node.shifts[index] if node.shifts else 0)
        if node.keys:
            name, start, end = node.keys[index]
            return Entry(self.text, name, start + shift, end + shift, child, shift)
        if node.style != BLOCK:
            return Entry(self.text, index, child.start + shift, child.start + shift, child, shift)
        previous_end = node.children[index - 1].end if index else node.start
        dash = skip(GAP, self.text, previous_end + shift)
        return Entry(self.text, index, dash, dash + 1, child, shift)


def indentation_of(entry: Entry) -> str | None:
    """The indentation of an entry, or None if it does not start its line."""
    start = entry.start
    while start and entry.text[start - 1] in " \t":
        start -= 1
    if start and entry.text[start - 1] not in ("\r", "\n", BOM):
        return None
    return entry.text[start : entry.start]
