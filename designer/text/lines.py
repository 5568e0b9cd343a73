"""Lines of a text, whichever way they end. Offsets count code points."""

import re
from bisect import bisect_right
from itertools import accumulate, count
from operator import add

BOM = "\ufeff"
NEWLINE = re.compile(r"\r\n|\r|\n")
_REST = re.compile(r"[^\r\n]*")


def line_start(text: str, offset: int) -> int:
    reach = 128  # looking back in steps keeps a text that has only one kind of line end from being searched whole
    while True:
        low = max(0, offset - reach)
        if start := max(text.rfind("\n", low, offset), text.rfind("\r", low, offset)) + 1:
            return start
        if not low:
            return min(offset, 1) if text.startswith(BOM) else 0
        reach *= 8


def line_end(text: str, offset: int) -> int:
    return skip(_REST, text, offset)


def line_prefix(text: str, offset: int) -> str:
    return text[line_start(text, offset) : offset]


def previous_line_end(text: str, offset: int) -> int:
    start = line_start(text, offset)
    return start - 2 if text.endswith("\r\n", 0, start) else start - 1


def skip(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset


def place_in(text: str, offset: int) -> tuple[int, int]:
    """Line and column, counted from 1. `Lines` is quicker for many offsets."""
    breaks = text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)
    return breaks + 1, offset - line_start(text, offset) + 1


class Lines:
    def __init__(self, text: str) -> None:
        lines = (text.replace("\r\n", " \n").replace("\r", "\n") if "\r" in text else text).split("\n")[:-1]
        self.starts = [int(text.startswith(BOM)), *map(add, accumulate(map(len, lines)), count(1))]

    def place(self, offset: int) -> tuple[int, int]:
        """Line and column, counted from 1."""
        line = max(1, bisect_right(self.starts, offset))
        return line, max(0, offset - self.starts[line - 1]) + 1
