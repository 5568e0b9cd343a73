"""The places where a search can finish: the hub's ports, and the paths that already lead to the hub."""

from collections import defaultdict
from typing import NamedTuple

from designer.layout.route.grid import STUB, Area, GridPath, bits, cell, touches
from designer.layout.route.raycast import Ray

SHARED_CELL_COST = 0.5  # for a cell of an existing path; a new cell costs 1


class TrunkSegment(NamedTuple):
    """A run of cells that an edge may join from the side, and the rest of the way to the hub."""

    low: int
    high: int
    rest: GridPath
    cell_cost: float  # for each cell up to the first of the rest
    rest_cost: float
    containers: frozenset[Area] = frozenset()  # that the rest may run through


class Trunks:
    """The trunk segments of one bundle, indexed by axis and lane."""

    def __init__(self) -> None:
        self._segments: tuple[defaultdict[int, list[TrunkSegment]], ...] = defaultdict(list), defaultdict(list)
        self._used_lanes = [0, 0]  # by axis, a bit for each lane that has segments
        self._lengths: dict[tuple[int, bool, GridPath], int] = {}  # of the longest segment by axis, direction and rest

    def add_port(self, port: Ray) -> None:
        axis, sign, lane, start, end = port
        low, high = (start + STUB, end) if sign > 0 else (end, start - STUB)
        self._add(axis, lane, TrunkSegment(low, high, (cell(axis, lane, start),), 1, 0))

    def add_path(self, path: GridPath, containers: frozenset[Area]) -> None:
        """Adds the segments of a path that ends at the hub."""
        cost = 0.0
        for index in range(len(path) - 1, 0, -1):
            before, after = path[index - 1], path[index]
            axis = 0 if before[1] == after[1] else 1
            start, end = before[axis], after[axis]
            length, rest = abs(end - start), path[index:]
            key = axis, start < end, rest
            if length > self._lengths.get(key, 0):  # otherwise a segment that is already there covers it
                self._lengths[key] = length
                low, high = (start, end - STUB) if start < end else (end + STUB, start)
                self._add(axis, after[1 - axis], TrunkSegment(low, high, rest, SHARED_CELL_COST, cost, containers))
            cost += length * SHARED_CELL_COST

    def join(
        self, axis: int, sign: int, lane: int, start: int, end: int, containers: frozenset[Area]
    ) -> tuple[float, GridPath] | None:
        """The cost and the path to the hub from the first segment that a ray crosses.

        The path enters no containers but the given ones. The cost is counted from the ray's start.
        """
        crossed = self._used_lanes[1 - axis] & (bits(start, end) if sign > 0 else bits(end, start))
        while crossed:
            position = (crossed & -crossed if sign > 0 else crossed).bit_length() - 1
            crossed ^= 1 << position
            best = None
            for segment in self._segments[1 - axis][position]:
                if not segment.low <= lane <= segment.high:
                    continue
                along = abs(segment.rest[0][1 - axis] - lane)
                cost = segment.rest_cost + abs(position - start) + segment.cell_cost * along
                if best is None or cost < best[0]:
                    path = (cell(axis, lane, position), *segment.rest)
                    foreign = segment.containers - containers
                    if not foreign or not any(touches(path, area) for area in foreign):
                        best = cost, path
            if best:
                return best
        return None

    def _add(self, axis: int, lane: int, segment: TrunkSegment) -> None:
        self._segments[axis][lane].append(segment)
        self._used_lanes[axis] |= 1 << lane
