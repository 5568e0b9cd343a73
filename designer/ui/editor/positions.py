"""Converts between offsets in a document's text and positions in Qt's copy of it.

Qt's copy has no BOM, has one character for each line end, and counts in UTF-16.
"""

import re
from bisect import bisect_left
from itertools import accumulate

from PySide6.QtGui import QTextCursor

from designer.text.lines import BOM
from designer.ui.plain_text import SUBSTITUTES

_SURROGATE_PAIR = re.compile(f"[\U00010000-\U0010ffff{''.join(SUBSTITUTES)}]")  # each substitute is a pair too
_STRIDE = 4096  # characters between two stored counts of CRLFs


class PositionMap:
    """The conversion for one text. It is made again after each edit, so it does no work for each line."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._start = len(BOM) if text.startswith(BOM) else 0
        self._crlf_counts: list[int] = []  # before each multiple of the stride
        self._pairs: list[int] = []
        if "\r" in text:
            counts = (text.count("\r\n", start, start + _STRIDE + 1) for start in range(0, len(text), _STRIDE))
            self._crlf_counts = list(accumulate(counts, initial=0))
        if utf16_length(text) != len(text) or any(character in text for character in SUBSTITUTES):
            self._pairs = [match.start() for match in _SURROGATE_PAIR.finditer(text)]

    def position(self, offset: int) -> int:
        offset = min(max(offset, self._start), len(self._text))
        return offset - self._start - self._crlfs_before(offset) + bisect_left(self._pairs, offset)

    def offset(self, position: int) -> int:
        if not (self._crlf_counts or self._pairs):
            return min(position + self._start, len(self._text))
        return bisect_left(range(len(self._text)), position, lo=self._start, key=self.position)

    def _crlfs_before(self, offset: int) -> int:
        if not self._crlf_counts:
            return 0
        strides = offset // _STRIDE
        return self._crlf_counts[strides] + self._text.count("\r\n", strides * _STRIDE, offset + 1)


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def text_before(cursor: QTextCursor) -> str:
    """The cursor's line, up to the cursor."""
    return utf16_prefix(cursor.block().text(), cursor.positionInBlock())


def utf16_prefix(text: str, position: int) -> str:
    """A text, up to one of Qt's positions."""
    return text.encode("utf-16-le")[: 2 * position].decode("utf-16-le", "ignore")
