"""Reads a block-style text entry by entry, so that after an edit only the changed entries are parsed again."""

import re
from bisect import bisect_left, bisect_right
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from designer.text.errors import LimitError, ReadError
from designer.text.lines import skip
from designer.text.splices import shared_end, shared_start
from designer.text.values import KeyPath
from designer.text.yaml.builder import Tree, build
from designer.text.yaml.tree import BLOCK, MERGE_KEY, Collection, Node

Span = tuple[int, int]

_LARGE = 1500  # characters; a larger entry is read as pieces in its turn
_DEEPEST = 3  # deep enough for the entries of metadata.Designer
# No parser sees these lines, so they leave out the characters that it refuses or takes for a line end.
_BLANKS = r"(?:[ ]*(?:#[^\x00-\x08\n-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]*)?(?:\r\n?|\n))*+"
_PREAMBLE = re.compile(rf"\ufeff?{_BLANKS}(?:---(?=\s){_BLANKS})?")
_HEADER = re.compile(rf"( *)([\w-]{{1,200}}):(?=\s){_BLANKS}(?<=[\r\n])(?=\1 +[\w\"'][^\s:]*:\s)")
_FIRST_KEY = re.compile(r"( *)[\w\"']")
_DOCUMENT_MARK = re.compile(r"[\r\n\x85\u2028\u2029](?:---|\.\.\.)")


class _Piece(NamedTuple):
    """One entry of a map. Its offsets count from the start of its first line."""

    key: tuple[str, int, int]
    value: Tree
    inner: "Pieces | None" = None


class Pieces(NamedTuple):
    """A map, cut before each key."""

    text: str
    cutter: re.Pattern[str]
    starts: list[int]
    pieces: list[_Piece]


class _Indivisible(Exception):
    pass


def read_in_pieces(text: str, known: Pieces | None) -> tuple[Tree, Pieces, list[Span]] | None:
    """Also gives the spans that were parsed. None for flow style, aliases across entries, or a mistake."""
    start, reader = skip(_PREAMBLE, text, 0), _Reader(text)
    try:
        pieces = reader.map(start, len(text), 0, known)
    except _Indivisible:
        return None
    return _joined(pieces, start), pieces, reader.parsed


@cache
def _cutter(column: int, newline: str) -> re.Pattern[str]:
    return re.compile(rf"{newline}(?= {{{column}}}[\w\"'])")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = "\n" if "\n" in text else "\r"
        self.parsed: list[Span] = []

    def map(self, start: int, end: int, depth: int, old: Pieces | None) -> Pieces:
        text = self.text[start:end]
        if not (first := _FIRST_KEY.match(text)):
            raise _Indivisible
        cutter, reach = _cutter(len(first[1]), self.newline), first.end()
        if old is None or old.cutter is not cutter:
            old = Pieces("", cutter, [0], [])
        # Only the stretch between the first and the last change is cut again.
        head = shared_start(old.text, text)
        tail = shared_end(old.text, text, min(len(old.text), len(text)) - head)
        low = max(0, bisect_right(old.starts, head - reach) - 1)
        high = bisect_left(old.starts, len(old.text) - tail + 1)
        found = cutter.finditer(text, max(0, head - reach), len(text) - tail + reach)
        cuts = [match.end() for match in found if match.end() <= len(text) - tail]
        growth = len(text) - len(old.text)
        starts = old.starts[: low + 1] + cuts + [cut + growth for cut in old.starts[high:]]

        old_spans = pairwise([*old.starts, len(old.text)][low : high + 1])
        known = {old.text[a:b]: piece for (a, b), piece in zip(old_spans, old.pieces[low:high], strict=False)}
        inner = {piece.key[0]: piece.inner for piece in known.values() if piece.inner}
        middle = [
            known.get(text[a:b]) or self._piece(start + a, start + b, depth, inner)
            for a, b in pairwise([*starts, len(text)][low : low + len(cuts) + 2])
        ]
        return Pieces(text, cutter, starts, old.pieces[:low] + middle + old.pieces[high:])

    def _piece(self, start: int, end: int, depth: int, known: dict[str, Pieces]) -> _Piece:
        if end - start > _LARGE and depth < _DEEPEST and (header := _HEADER.match(self.text, start, end)):
            inner = self.map(header.end(), end, depth + 1, known.get(header[2]))
            key = header[2], header.start(2) - start, header.end(2) - start
            return _Piece(key, _joined(inner, header.end() - start), inner)
        text = self.text[start:end]
        if ("---" in text or "..." in text) and _DOCUMENT_MARK.search(text):
            raise _Indivisible
        try:
            root, values, has_aliases, repeated = build(text, depth)
        except LimitError as error:
            raise LimitError(error.cause, self.text, start + error.offset) from None
        except ReadError:
            raise _Indivisible from None
        if not isinstance(root, Collection) or len(root.keys) != 1 or root.keys[0][0] == MERGE_KEY:
            raise _Indivisible
        self.parsed.append((start, end))
        return _Piece(root.keys[0], Tree(root.children[0], values - 1, has_aliases, tuple(p[1:] for p in repeated)))


def _joined(cut: Pieces, offset: int) -> Tree:
    keys, trees, _ = zip(*cut.pieces, strict=True)
    children: tuple[Node, ...]
    children, values, aliases, repeats = zip(*trees, strict=True)
    names = [key[0] for key in keys]
    node = Collection(offset + keys[0][1], dict(zip(names, [child.data for child in children], strict=True)), BLOCK)
    node.keys, node.children = list(keys), list(children)
    node.shifts = [start + offset for start in cut.starts]
    node.end = children[-1].end + node.shifts[-1]
    repeated: list[KeyPath] = []
    if len(node.data) < len(names) or any(repeats):
        seen: set[str] = set()
        for name, paths in zip(names, repeats, strict=True):
            repeated += [(name, *path) for path in paths] + [(name,)] * (name in seen)
            seen.add(name)
    return Tree(node, sum(values) + 1, any(aliases), tuple(repeated))
