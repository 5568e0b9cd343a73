"""Splices: changes to a text, as replaced ranges."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from designer.text.lines import line_end, line_start

_MAX_DIFFLIB_LENGTH = 4000  # characters; difflib is too slow for more


class Splice(NamedTuple):
    """The replacement of the range from `start` to `end` with `text`."""

    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """`text` with `splices` applied. They must be in order and must not overlap."""
    parts: list[str] = []
    position = 0
    for start, end, new in splices:
        parts += text[position:start], new
        position = end
    return "".join([*parts, text[position:]])


def inverse(text: str, splices: Iterable[Splice]) -> list[Splice]:
    """The splices that turn `spliced(text, splices)` back into `text`."""
    undo = []
    growth = 0
    for start, end, new in splices:
        undo.append(Splice(start + growth, start + growth + len(new), text[start:end]))
        growth += len(new) - (end - start)
    return undo


@lru_cache(maxsize=1)  # the undo stack and the editor ask for the same difference
def difference(old: str, new: str) -> list[Splice]:
    """Splices of whole lines that turn `old` into `new`."""
    return list(_difference(old, new, 0))


def _difference(old: str, new: str, offset: int) -> Iterator[Splice]:
    if old == new:
        return
    prefix = old.rfind("\n", 0, common_prefix_length(old, new)) + 1
    suffix = _common_trailing_lines(old[prefix:], new[prefix:])
    old = old[prefix : len(old) - suffix]
    new = new[prefix : len(new) - suffix]
    offset += prefix
    if len(old) + len(new) <= _MAX_DIFFLIB_LENGTH:
        old_lines = old.splitlines(keepends=True)
        new_lines = new.splitlines(keepends=True)
        starts = list(accumulate(map(len, old_lines), initial=offset))
        matcher = SequenceMatcher(None, old_lines, new_lines, autojunk=False)
        for tag, old_first, old_last, new_first, new_last in matcher.get_opcodes():
            if tag != "equal":
                yield Splice(starts[old_first], starts[old_last], "".join(new_lines[new_first:new_last]))
    elif split := _unique_common_line(old, new):
        old_split, new_split = split
        yield from _difference(old[:old_split], new[:new_split], offset)
        yield from _difference(old[old_split:], new[new_split:], offset + old_split)
    else:
        yield Splice(offset, offset + len(old), new)


def common_length(old: str, old_start: int, new: str, new_start: int) -> int:
    """The length of the common prefix of `old[old_start:]` and `new[new_start:]`, in time proportional to it."""
    length = 0
    step = 256
    while True:
        old_part = old[old_start + length : old_start + length + step]
        if len(old_part) < step or not new.startswith(old_part, new_start + length):
            return length + common_prefix_length(old_part, new[new_start + length : new_start + length + step])
        length += step
        step = min(step * 2, 32_768)


def common_prefix_length(old: str, new: str) -> int:
    """The length of the common prefix."""
    low, high = 0, min(len(old), len(new))
    while low < high:
        middle = (low + high + 1) // 2
        if new.startswith(old[low:middle], low):
            low = middle
        else:
            high = middle - 1
    return low


def common_suffix_length(old: str, new: str, limit: int) -> int:
    """The length of the common suffix, up to `limit`."""
    low, high = 0, limit
    while low < high:
        middle = (low + high + 1) // 2
        if new.endswith(old[len(old) - middle : len(old) - low], 0, len(new) - low):
            low = middle
        else:
            high = middle - 1
    return low


def _common_trailing_lines(old: str, new: str) -> int:
    """The length of the whole lines that both texts end with."""
    suffix = common_suffix_length(old, new, min(len(old), len(new)))
    if all(len(text) == suffix or text[-suffix - 1] == "\n" for text in (old, new)):
        return suffix
    newline = old.find("\n", len(old) - suffix)
    return 0 if newline < 0 else len(old) - newline - 1


def _unique_common_line(old: str, new: str) -> tuple[int, int] | None:
    """The start in each text of a line near the middle of `old` that occurs exactly once in both."""
    position = line_start(old, len(old) // 2)
    starts = [position]
    while len(starts) < 60 and (position := old.find("\n", line_end(old, position)) + 1):
        starts.append(position)
    for start, end in pairwise(starts):
        line = "\n" + old[start:end]
        if old.count(line) == 1 == new.count(line) and old[start - 1 : start] == "\n":
            return start, new.index(line) + 1
    return None
