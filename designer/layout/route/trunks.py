"""The places where a line can finish: the ways into its hub, and the lines that already lead there."""

from collections import defaultdict
from typing import NamedTuple

from designer.layout.route.lanes import STUB, Area, Path, bits, cell, segments, touches
from designer.layout.route.raycast import Ray

SHARED = 0.5  # the cost of a cell on an existing line; a new one costs 1


class Landing(NamedTuple):
    """A stretch that a line may join from the side, and the rest of the way."""

    low: int
    high: int
    rest: Path
    rate: float  # for each cell up to the first of the rest
    cost: float  # of the rest
    passes: frozenset[Area] = frozenset()  # containers that the rest may run through


class Trunks:
    def __init__(self) -> None:
        self._landings: tuple[defaultdict[int, list[Landing]], ...] = defaultdict(list), defaultdict(list)
        self._lanes = [0, 0]  # a bit for each lane that has landings
        self._followed: set[Path] = set()

    def add_port(self, port: Ray) -> None:
        axis, sign, lane, border, end = port
        low, high = (border + STUB, end) if sign > 0 else (end, border - STUB)
        self._add(axis, lane, Landing(low, high, (cell(axis, lane, border),), 1, 0))

    def add_line(self, path: Path, passes: frozenset[Area]) -> None:
        cost = 0.0
        for index, (axis, lane, start, end) in reversed(list(enumerate(segments(path), 1))):
            if path[index - 1 :] not in self._followed:
                self._followed.add(path[index - 1 :])
                low, high = (start, end - STUB) if start < end else (end + STUB, start)
                self._add(axis, lane, Landing(low, high, path[index:], SHARED, cost, passes))
            cost += abs(end - start) * SHARED

    def join(
        self, axis: int, sign: int, lane: int, start: int, end: int, passes: frozenset[Area]
    ) -> tuple[float, Path] | None:
        """The first landing that a ray crosses: the cost from the ray's start, and the path from the crossing."""
        crossed = self._lanes[1 - axis] & (bits(start, end) if sign > 0 else bits(end, start))
        while crossed:
            position = (crossed & -crossed if sign > 0 else crossed).bit_length() - 1
            crossed ^= 1 << position
            best = None
            for low, high, rest, rate, cost, through in self._landings[1 - axis][position]:
                if low <= lane <= high:
                    cost += abs(position - start) + rate * abs(rest[0][1 - axis] - lane)
                    if best is None or cost < best[0]:
                        path = (cell(axis, lane, position), *rest)
                        if through <= passes or not any(touches(path, area) for area in through - passes):
                            best = cost, path
            if best:
                return best
        return None

    def _add(self, axis: int, lane: int, landing: Landing) -> None:
        self._landings[axis][lane].append(landing)
        self._lanes[axis] |= 1 << lane
