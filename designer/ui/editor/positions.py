"""Converts between offsets in a document's text and positions in Qt's copy of it.

Qt's copy has no BOM, has one character for each line end, and counts in UTF-16.
"""

import re
from bisect import bisect_left
from itertools import accumulate

from PySide6.QtGui import QTextCursor

from designer.text.lines import BOM

_SURROGATE_PAIR = re.compile("[\U00010000-\U0010ffff\u2029\ufdd0\ufdd1\ufffe]")  # or a character shown as one


class PositionMap:
    """The conversion for one text. It costs next to nothing for a text in ASCII with LF line ends."""

    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._start = len(BOM) if text.startswith(BOM) else 0
        self._crlf_ends: list[int] = []
        self._pairs: list[int] = []
        if "\r" in text:
            self._crlf_ends = list(accumulate(len(line) + 2 for line in text.split("\r\n")[:-1]))
        if not text.isascii():
            self._pairs = [match.start() for match in _SURROGATE_PAIR.finditer(text)]

    def position(self, offset: int) -> int:
        offset = min(max(offset, self._start), self._length)
        carriage_returns = bisect_left(self._crlf_ends, offset + 2)
        return offset - self._start - carriage_returns + bisect_left(self._pairs, offset)

    def offset(self, position: int) -> int:
        return bisect_left(range(self._length), position, lo=self._start, key=self.position)


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def text_before(cursor: QTextCursor) -> str:
    """The cursor's line, up to the cursor."""
    return cursor.block().text().encode("utf-16-le")[: 2 * cursor.positionInBlock()].decode("utf-16-le", "ignore")
