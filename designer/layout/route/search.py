"""A best-first search over rays. It turns only where that gets past something, so it takes few steps."""

from heapq import heappop, heappush
from typing import NamedTuple

from designer.layout.route.lanes import STUB, Area, Cell, Path, bits, cell, nearest
from designer.layout.route.raycast import Ray, Sight
from designer.layout.route.trunks import Trunks

BEND = 12  # the cost of a corner, in cells
TURN_TRIES = 8
BACKING = 8  # cells

# The estimate, the cost so far, the corners so far, and the last ray's axis, sign and end. Then the way to turn off it.
Step = tuple[float, float, Path, int, int, int, int]
FINISHED = 0  # no turn


class Attempt(NamedTuple):
    patience: int  # steps of the search
    haste: float  # overrates the distance left: a good way soon, rather than the best way late
    padded: bool = False  # keeps two cells from shapes, and inside the container that holds both ends
    heeds_lines: bool = True
    crossing: int = 0  # the cost of crossing another line


class Search:
    def __init__(
        self, sight: Sight, trunks: Trunks, goal: Cell, passes: frozenset[Area], upright: int, attempt: Attempt
    ) -> None:
        self._sight = sight
        self._trunks = trunks
        self._goal = goal
        self._passes = passes
        self._attempt = attempt
        self._upright = upright  # the cost of using a top or bottom side
        self._queue: list[Step] = []
        self._starts: dict[tuple[int, int, int, int], int] = {}  # of the longest ray to each dead end

    def run(self, ports: list[Ray]) -> Path | None:
        """A path from one of the ports to the hub."""
        for axis, sign, lane, start, end in ports:
            # Two neighbours that joined a trunk between them from both sides would seem to be joined to each other.
            backwards = 3 * BEND if (self._goal[axis] - start) * sign < 0 and not axis else 0
            self._cast(self._upright * axis + backwards, (cell(axis, lane, start),), axis, sign, end)
        queue, patience = self._queue, self._attempt.patience
        while queue and patience:
            estimate, cost, path, axis, sign, end, turn = heappop(queue)
            if turn == FINISHED:
                return path
            patience -= 1
            if self._turn(cost, path, axis, sign, end, turn):
                heappush(queue, (estimate + 3 * BEND, cost, path, axis, sign, end, -turn))
        return min([(step[0], step[2]) for step in queue if step[-1] == FINISHED], default=(0, None))[1]

    def _cast(self, cost: float, path: Path, axis: int, sign: int, end: int) -> None:
        """Follows a ray from the last corner."""
        start, lane = path[-1][axis], path[-1][1 - axis]
        key = axis, sign, lane, end
        if (start - self._starts.get(key, end)) * sign >= 0:
            return
        self._starts[key] = start
        lead = STUB if len(path) == 1 else 1
        if joined := self._trunks.join(axis, sign, lane, start + lead * sign, end, self._passes):
            rest_cost, rest = joined
            upright = self._upright * (rest[-1][0] == rest[-2][0])
            crossings = self._attempt.crossing and self._attempt.crossing * self._sight.crossings(path + rest[:2])
            heappush(self._queue, (cost + BEND + rest_cost + upright + crossings, 0, path + rest, 0, 0, 0, FINISHED))
            if not upright and not crossings:
                return
        if (end - start) * sign < STUB:
            return
        ahead, aside = (self._goal[axis] - start) * sign, self._goal[1 - axis] - lane
        run = min(max(ahead, STUB), (end - start) * sign)
        left = abs(ahead - run)
        estimate = cost + run + self._attempt.haste * (left + abs(aside)) + (3 * BEND if left else 2 * BEND)
        heappush(self._queue, (estimate, cost, path, axis, sign, end, 1 if aside >= 0 else -1))

    def _turn(self, cost: float, path: Path, axis: int, sign: int, end: int, turn: int) -> bool:
        """Casts rays off one side of a ray, each clear of what stopped the last. Says whether that faces the goal."""
        start, lane = path[-1][axis], path[-1][1 - axis]
        ideal, level = self._goal[axis], self._goal[1 - axis]
        towards = (level >= lane) == (turn > 0)
        choices = bits(start + STUB, end) if sign > 0 else bits(end, start - STUB)
        farthest, stretch = 0, bits(lane, level) or bits(level, lane)
        for _ in range(TURN_TRIES):
            position = nearest(choices, ideal)
            if position != ideal and not farthest:
                position = self._roomy(axis, position, 1 if position > ideal else -1, choices, stretch)
            reach = self._sight.reach(1 - axis, turn, position, lane)
            if (reach - lane) * turn > farthest:
                farthest = (reach - lane) * turn
                corner = (lane, position) if axis else (position, lane)
                self._cast(cost + abs(position - start) + BEND, (*path, corner), 1 - axis, turn, reach)
                if towards and (reach - level) * turn >= 0:
                    break
            choices &= ~(self._sight.shapes(axis, reach + turn) | 1 << position)
            if not choices:
                break
        return towards

    def _roomy(self, axis: int, position: int, away: int, choices: int, stretch: int) -> int:
        """Backs off a little from what is in the way, and from other lines, if there is room."""
        for step in range(1, BACKING):
            if not choices >> position + (step + 1) * away & 1:
                break
            if self._sight.is_lonely(1 - axis, position + step * away, stretch):
                return position + step * away
        return position
