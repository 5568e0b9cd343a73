"""Turns a document's splices into replacements of whole lines in Qt's copy of its text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.text import Splice
from designer.text.lines import BOM
from designer.ui.editor.positions import PositionMap, utf16_length
from designer.ui.plain_text import to_widget_text

_MAX_LINES = 2000  # in one change, so that the event loop can run between two
_LINE = re.compile(r".*\n|.+")


class LineChange(NamedTuple):
    """The replacement of whole lines. `position` counts the earlier changes as made."""

    position: int
    removed: int  # in UTF-16 units
    text: str


class _Region(NamedTuple):
    """Whole lines of the old text, and the offsets of what they become in the new one."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def line_changes(old: str, new: str, splices: Sequence[Splice], positions: PositionMap) -> Iterator[LineChange]:
    """The changes, in order, for the splices that turned `old` into `new`. `positions` is the map of `new`."""
    for region in _regions(old, splices):
        old_lines = _LINE.findall(_shown(old, region.old_start, region.old_end))
        new_lines = _LINE.findall(_shown(new, region.new_start, region.new_end))
        # The lines that are the same at either end stay, with their folds, and are not flashed.
        head = _common_count(old_lines, new_lines)
        position = positions.position(region.new_start) + utf16_length("".join(old_lines[:head]))
        del old_lines[:head], new_lines[:head]
        tail = _common_count(old_lines[::-1], new_lines[::-1])
        del old_lines[len(old_lines) - tail :], new_lines[len(new_lines) - tail :]
        for first in range(0, max(len(old_lines), len(new_lines)), _MAX_LINES):
            text = "".join(new_lines[first : first + _MAX_LINES])
            yield LineChange(position, utf16_length("".join(old_lines[first : first + _MAX_LINES])), text)
            position += utf16_length(text)


def _regions(old: str, splices: Sequence[Splice]) -> list[_Region]:
    """The splices widened to whole lines, and merged where they share one.

    Only an LF ends a region, because a splice beside a CR may join it to an LF or part it from one.
    """
    regions: list[_Region] = []
    growth = 0
    for start, end, text in splices:
        if regions and (start < regions[-1].old_end or regions[-1].old_end == len(old)):
            old_start, old_end, new_start, _ = regions.pop()
        else:
            old_start = old_end = old.rfind("\n", 0, start) + 1
            new_start = old_start + growth
        if end >= old_end:
            old_end = old.find("\n", end) + 1 or len(old)
        growth += len(text) - (end - start)
        regions.append(_Region(old_start, old_end, new_start, old_end + growth))
    return regions


def _shown(text: str, start: int, end: int) -> str:
    """A part of the text, as Qt holds it. A U+FEFF is a BOM only at the start of the whole text."""
    part = text[start:end]
    return to_widget_text(BOM + part if start and part.startswith(BOM) else part)


def _common_count(first: list[str], second: list[str]) -> int:
    """The number of lines that both lists start with."""
    for count, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return count
    return min(len(first), len(second))
