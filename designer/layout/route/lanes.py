"""Lines run in lanes, GRID apart. A lane is an integer with a bit for each cell, so one operation looks along it.

Axis 0 is horizontal and axis 1 is vertical. A lane of one axis is numbered by its coordinate on the other.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

Cell = tuple[int, int]
Path = tuple[Cell, ...]  # the ends and corners
Span = tuple[int, int]  # both ends included
Area = tuple[Span, Span]  # by axis
Stretches = dict[tuple[int, int], int]  # the cells taken, by axis and lane

SIDES = (0, -1), (0, 1), (1, -1), (1, 1)  # the axis and sign of the way out: left, right, top, bottom
STUB = 2  # cells that a line runs straight at each end, for the arrowhead


def cell(axis: int, lane: int, position: int) -> Cell:
    return (lane, position) if axis else (position, lane)


def bits(low: int, high: int) -> int:
    return (2 << high) - (1 << low) if low <= high else 0


def nearest(choices: int, ideal: int) -> int:
    """The set bit nearest to the ideal one."""
    upper = choices >> ideal
    if upper & 1:
        return ideal
    below = (choices ^ (upper << ideal)).bit_length() - 1
    if not upper:
        return below
    above = ideal + (upper & -upper).bit_length() - 1
    return below if below >= 0 and ideal - below < above - ideal else above


def segments(path: Path) -> Iterator[tuple[int, int, int, int]]:
    """The axis, lane, start and end of each."""
    for (x, y), (next_x, next_y) in pairwise(path):
        yield (0, y, x, next_x) if y == next_y else (1, x, y, next_y)


def stretches(paths: Iterable[Path]) -> Stretches:
    taken: Stretches = {}
    for (x, y), (next_x, next_y) in {segment for path in paths for segment in pairwise(path)}:
        key, start, end = ((0, y), x, next_x) if y == next_y else ((1, x), y, next_y)
        taken[key] = taken.get(key, 0) | (bits(start, end) if start < end else bits(end, start))
    return taken


def middle(area: Area) -> Cell:
    return sum(area[0]) // 2, sum(area[1]) // 2


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def extent(path: Path) -> Area:
    xs, ys = zip(*path, strict=True)
    return (min(xs), max(xs)), (min(ys), max(ys))


def touches(path: Path, area: Area) -> bool:
    for axis, lane, start, end in segments(path):
        (low, high), (first, last) = area[axis], area[1 - axis]
        if first <= lane <= last and min(start, end) <= high and low <= max(start, end):
            return True
    return False
