"""A short diff of two texts of several lines, such as scripts."""

from difflib import unified_diff
from itertools import islice, takewhile
from typing import Any

from designer.i18n import tr

_MAX_LINES, _MAX_WIDTH = 16, 160
_MAX_COMPARED = 1000  # lines; difflib's time is quadratic


def line_diff(old: Any, new: Any) -> list[str]:
    """Lines that start with `-`, `+`, a space or `…`. There are none for other values, or if no line differs."""
    texts = ["" if value is None else value for value in (old, new)]
    if not all(isinstance(text, str) for text in texts) or not any("\n" in text.strip() for text in texts):
        return []
    before, after = (text.splitlines() for text in texts)
    start = max(_common_length(before, after) - 1, 0)
    before, after = before[start:], after[start:]
    end = max(_common_length(before[::-1], after[::-1]) - 1, 0)
    before, after = (lines[: len(lines) - end] for lines in (before, after))
    diff = islice(unified_diff(before[:_MAX_COMPARED], after[:_MAX_COMPARED], n=1), 3, None)  # without its head
    lines = ["…" if line.startswith("@@") else _cut(f"{line[0]} {line[1:]}".rstrip("\n")) for line in diff]
    if len(lines) > _MAX_LINES or max(len(before), len(after)) > _MAX_COMPARED:
        return [*lines[:_MAX_LINES], "… " + tr("more lines differ")]
    return lines


def _common_length(one: list[str], other: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _cut(line: str) -> str:
    return line if len(line) <= _MAX_WIDTH else line[: _MAX_WIDTH - 1] + "…"
