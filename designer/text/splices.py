"""Changes to a text, as replaced ranges."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from designer.text.lines import line_end, line_start

_FEW_LINES = 4000  # characters that difflib compares quickly


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """`splices` are in order and do not overlap."""
    parts: list[str] = []
    position = 0
    for start, end, new in splices:
        parts += text[position:start], new
        position = end
    return "".join([*parts, text[position:]])


def inverse(text: str, splices: Iterable[Splice]) -> list[Splice]:
    """What takes `spliced(text, splices)` back to `text`."""
    undoing, growth = [], 0
    for start, end, new in splices:
        undoing.append(Splice(start + growth, start + growth + len(new), text[start:end]))
        growth += len(new) - (end - start)
    return undoing


@lru_cache(maxsize=1)  # the history and the editor ask in turn
def difference(old: str, new: str) -> list[Splice]:
    """Splices of whole lines that turn `old` into `new`."""
    return list(_difference(old, new, 0))


def _difference(old: str, new: str, offset: int) -> Iterator[Splice]:
    if old == new:
        return
    head = old.rfind("\n", 0, shared_start(old, new)) + 1
    tail = _shared_lines_at_end(old[head:], new[head:])
    old, new, offset = old[head : len(old) - tail], new[head : len(new) - tail], offset + head
    if len(old) + len(new) <= _FEW_LINES:
        old_lines, new_lines = old.splitlines(keepends=True), new.splitlines(keepends=True)
        starts = list(accumulate(map(len, old_lines), initial=offset))
        for change, i, j, k, m in SequenceMatcher(None, old_lines, new_lines, autojunk=False).get_opcodes():
            if change != "equal":
                yield Splice(starts[i], starts[j], "".join(new_lines[k:m]))
    elif cut := _shared_line(old, new):
        yield from _difference(old[: cut[0]], new[: cut[1]], offset)
        yield from _difference(old[cut[0] :], new[cut[1] :], offset + cut[0])
    else:
        yield Splice(offset, offset + len(old), new)


def shared_start(old: str, new: str) -> int:
    """How many characters both start with."""
    low, high = 0, min(len(old), len(new))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if new.startswith(old[low:middle], low) else (low, middle - 1)
    return low


def shared_end(old: str, new: str, most: int) -> int:
    low, high = 0, most
    while low < high:
        middle = (low + high + 1) // 2
        equal = new.endswith(old[len(old) - middle : len(old) - low], 0, len(new) - low)
        low, high = (middle, high) if equal else (low, middle - 1)
    return low


def _shared_lines_at_end(old: str, new: str) -> int:
    low = shared_end(old, new, min(len(old), len(new)))
    if all(len(text) == low or text[-low - 1] == "\n" for text in (old, new)):
        return low
    newline = old.find("\n", len(old) - low)
    return 0 if newline < 0 else len(old) - newline - 1


def _shared_line(old: str, new: str) -> tuple[int, int] | None:
    """Where a line from the middle of `old`, which each text has once, starts in each."""
    position = line_start(old, len(old) // 2)
    starts = [position]
    while len(starts) < 60 and (position := old.find("\n", line_end(old, position)) + 1):
        starts.append(position)
    for start, end in pairwise(starts):
        line = "\n" + old[start:end]
        if old.count(line) == 1 == new.count(line) and old[start - 1 : start] == "\n":
            return start, new.index(line) + 1
    return None
