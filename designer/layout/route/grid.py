"""The routing grid: cells, paths, and lanes as bit masks.

Edges run in lanes, GRID apart. A lane is an integer with a bit for each cell, so that finding the first obstacle in it
takes a few operations. Axis 0 is horizontal and axis 1 is vertical. A lane of one axis is numbered by its coordinate
on the other. A sign, 1 or -1, is a direction along an axis.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

Cell = tuple[int, int]
GridPath = tuple[Cell, ...]  # the ends and corners
Span = tuple[int, int]  # both ends included
Area = tuple[Span, Span]  # by axis
LaneMasks = dict[tuple[int, int], int]  # cells, by axis and lane

LEFT, RIGHT, TOP, BOTTOM = SIDES = (0, -1), (0, 1), (1, -1), (1, 1)  # the axis and sign of the way out
STUB = 2  # cells that an edge runs straight at each end, for the arrowhead


def cell(axis: int, lane: int, position: int) -> Cell:
    return (lane, position) if axis else (position, lane)


def border(area: Area, axis: int, sign: int) -> int:
    """The last position of an area in one direction."""
    return area[axis][1] if sign > 0 else area[axis][0]


def bits(low: int, high: int) -> int:
    """The mask of the cells from low to high, both included. It is empty if low is the greater."""
    return (2 << high) - (1 << low) if low <= high else 0


def nearest_bit(mask: int, ideal: int) -> int:
    """The index of the set bit that is nearest to the ideal index."""
    upper = mask >> ideal
    if upper & 1:
        return ideal
    below = (mask ^ (upper << ideal)).bit_length() - 1
    if not upper:
        return below
    above = ideal + (upper & -upper).bit_length() - 1
    return below if below >= 0 and ideal - below < above - ideal else above


def segments(path: GridPath) -> Iterator[tuple[int, int, int, int]]:
    """The axis, lane, start and end of each segment."""
    for (x, y), (next_x, next_y) in pairwise(path):
        yield (0, y, x, next_x) if y == next_y else (1, x, y, next_y)


def without_loops(path: GridPath) -> GridPath:
    """The path without a detour that comes back to a segment and goes on along it."""
    runs = list(segments(path))
    for first, (axis, lane, start, end) in enumerate(runs[:-4]):
        for last in range(first + 4, len(runs)):
            other_axis, other_lane, back, onward = runs[last]
            if (other_axis, other_lane) == (axis, lane) and (
                start <= back <= end < onward or start >= back >= end > onward
            ):
                return without_loops(path[: first + 1] + path[last + 1 :])
    return path


def add_to_masks(masks: LaneMasks, paths: Iterable[GridPath]) -> None:
    """Adds the cells that the paths run through."""
    for (x, y), (next_x, next_y) in {segment for path in paths for segment in pairwise(path)}:
        if y == next_y:
            key, start, end = (0, y), x, next_x
        else:
            key, start, end = (1, x), y, next_y
        masks[key] = masks.get(key, 0) | (bits(start, end) or bits(end, start))


def centre(area: Area) -> Cell:
    (left, right), (top, bottom) = area
    return (left + right) // 2, (top + bottom) // 2


def distance(one: Cell, other: Cell) -> int:
    """The Manhattan distance."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def bounding_area(cells: Iterable[Cell]) -> Area:
    xs, ys = zip(*cells, strict=True)
    return (min(xs), max(xs)), (min(ys), max(ys))


def touches(path: GridPath, area: Area) -> bool:
    for axis, lane, start, end in segments(path):
        first, last = area[1 - axis]
        low, high = area[axis]
        if first <= lane <= last and min(start, end) <= high and low <= max(start, end):
            return True
    return False
