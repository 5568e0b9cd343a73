"""Reads a block-style text entry by entry, so that after an edit only the changed entries are parsed again."""

import re
from functools import cache
from itertools import pairwise

from designer.syntax.builder import Tree, build
from designer.syntax.errors import ReadError
from designer.syntax.lines import skip
from designer.syntax.tree import BLOCK, MERGE_KEY, Collection
from designer.syntax.values import Path

Pieces = dict[tuple[int, str], Tree]  # by depth and text

_LARGE = 1500  # characters; a larger entry is read as pieces in its turn
_DEEPEST = 3  # deep enough for the entries of metadata.Designer
_BLANKS = r"(?:[ ]*(?:#[^\r\n]*)?(?:\r\n?|\n))*+"
_PREAMBLE = re.compile(rf"\ufeff?{_BLANKS}(?:---(?=\s){_BLANKS})?")
_HEADER = re.compile(rf"( *)([\w-]+):(?=\s){_BLANKS}(?<=[\r\n])(?=\1 )")
_FIRST_KEY = re.compile(r"( *)[\w\"']")


class _Indivisible(Exception):
    pass


def read_in_pieces(text: str, known: Pieces) -> tuple[Tree, Pieces] | None:
    """None where the text has to be read whole: flow style, aliases across entries, or a mistake."""
    start = skip(_PREAMBLE, text, 0)
    if any(text.find(newline + mark, start) >= 0 for newline in "\r\n" for mark in ("---", "...")):
        return None
    reader = _Reader(text, known)
    try:
        return reader.map(start, len(text), 0), reader.used
    except (_Indivisible, ReadError):
        return None


@cache
def _entry_start(column: int, newline: str) -> re.Pattern[str]:
    return re.compile(rf"{newline}(?={' ' * column}[\w\"'])")


class _Reader:
    def __init__(self, text: str, known: Pieces) -> None:
        self.text, self.known = text, known
        self.used: Pieces = {}
        self.newline = "\n" if "\n" in text else "\r"

    def map(self, start: int, end: int, depth: int) -> Tree:
        first = _FIRST_KEY.match(self.text, start, end)
        if not first:
            raise _Indivisible
        column = len(first[1])
        cuts = [match.end() for match in _entry_start(column, self.newline).finditer(self.text, start, end)]
        node = Collection(start + column, {}, BLOCK)
        node.shifts = []
        values, has_aliases = 1, False
        repeated: list[Path] = []
        for piece_start, piece_end in pairwise([start, *cuts, end]):
            tree, shift = self._piece(piece_start, piece_end, depth)
            piece = tree.root
            if not isinstance(piece, Collection) or len(piece.keys) != 1 or piece.keys[0][0] == MERGE_KEY:
                raise _Indivisible
            key, child = piece.keys[0], piece.children[0]
            if key[0] in node.data:
                repeated.append((key[0],))
            node.data[key[0]] = child.data
            node.keys.append(key)
            node.children.append(child)
            node.shifts.append(shift)
            node.end = child.end + shift
            values += tree.values - 1
            has_aliases |= tree.has_aliases
            repeated += tree.repeated
        return Tree(node, values, has_aliases, tuple(repeated))

    def _piece(self, start: int, end: int, depth: int) -> tuple[Tree, int]:
        """A map of one entry, and where its offsets count from."""
        header = end - start > _LARGE and depth < _DEEPEST and _HEADER.match(self.text, start, end)
        if header and _holds_map(self.text, header.end(), end):
            inner = self.map(header.end(), end, depth + 1)
            node = Collection(header.start(2), {}, BLOCK)
            node.keys, node.children = [(header[2], *header.span(2))], [inner.root]
            return Tree(node, inner.values + 1, inner.has_aliases, tuple((header[2], *p) for p in inner.repeated)), 0
        key = depth, self.text[start:end]
        tree = self.used[key] = self.known.get(key) or build(key[1], depth)
        return tree, start


def _holds_map(text: str, start: int, end: int) -> bool:
    return bool(re.compile(r" *[\w\"'][^\s:]*:\s").match(text, start, end))
