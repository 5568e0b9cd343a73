"""A best-first search over rays. It turns only to get past an obstacle, so it takes few steps."""

from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from designer.layout.route.grid import STUB, Area, Cell, GridPath, bits, cell, nearest_bit
from designer.layout.route.raycast import Ray, RayCaster
from designer.layout.route.trunks import Trunks

BEND_COST = 12  # in cells
MAX_TURN_TRIES = 8
MAX_CLEARANCE = 8  # cells that a turn backs off from an obstacle

# The estimated total cost, the cost so far, the corners so far, the last ray's axis, sign and end, and the sign of the
# turn to make off that ray.
QueueEntry = tuple[float, float, GridPath, int, int, int, int]
NO_TURN = 0  # the path is complete


class Strategy(NamedTuple):
    """The settings of one attempt to find a path."""

    max_steps: int
    heuristic_weight: float  # above 1, the search finds a good path soon rather than the best path late
    padded: bool = False  # keeps two cells from shapes, and stays inside the container of both ends
    avoids_edges: bool = True
    crossing_cost: int = 0


@dataclass
class Budget:
    """The steps that the searches of one update have left between them."""

    steps: int


class Search:
    """One attempt to find a path from a spoke's ports to its bundle's trunks."""

    def __init__(
        self,
        caster: RayCaster,
        trunks: Trunks,
        goal: Cell,
        containers: frozenset[Area],
        vertical_port_cost: int,
        strategy: Strategy,
    ) -> None:
        self._caster = caster
        self._trunks = trunks
        self._goal = goal
        self._containers = containers  # that the path may enter
        self._vertical_port_cost = vertical_port_cost  # for using a top or bottom side
        self._strategy = strategy
        self._queue: list[QueueEntry] = []
        self._ray_starts: dict[tuple[int, int, int, int], int] = {}  # of the longest ray to each dead end

    def run(self, ports: list[Ray], budget: Budget) -> GridPath | None:
        """A path from one of the ports to the hub, if one is found within the strategy's steps and the budget."""
        cost: float
        for axis, sign, lane, start, end in ports:
            if axis == 1:
                cost = self._vertical_port_cost
            elif (self._goal[0] - start) * sign < 0:
                # Two neighbours that joined a trunk between them from both sides would seem joined to each other.
                cost = 3 * BEND_COST
            else:
                cost = 0
            self._follow_ray(cost, (cell(axis, lane, start),), axis, sign, end)
        queue = self._queue
        for _ in range(min(self._strategy.max_steps, budget.steps)):
            if not queue:
                return None
            estimate, cost, path, axis, sign, end, turn = heappop(queue)
            if turn == NO_TURN:
                return path
            budget.steps -= 1
            if self._turn(cost, path, axis, sign, end, turn):
                heappush(queue, (estimate + 3 * BEND_COST, cost, path, axis, sign, end, -turn))
        complete = [(estimate, path) for estimate, _, path, _, _, _, turn in queue if turn == NO_TURN]
        return min(complete)[1] if complete else None

    def _follow_ray(self, cost: float, path: GridPath, axis: int, sign: int, end: int) -> None:
        """Queues what a ray from the last corner leads to: a trunk that it crosses, and a turn off it."""
        start, lane = path[-1][axis], path[-1][1 - axis]
        key = axis, sign, lane, end
        if (start - self._ray_starts.get(key, end)) * sign >= 0:
            return
        self._ray_starts[key] = start
        lead = STUB if len(path) == 1 else 1
        if joined := self._trunks.join(axis, sign, lane, start + lead * sign, end, self._containers):
            rest_cost, rest = joined
            penalty = 0
            if rest[-1][0] == rest[-2][0]:
                penalty += self._vertical_port_cost
            if self._strategy.crossing_cost:
                penalty += self._strategy.crossing_cost * self._caster.count_crossings(path + rest[:2])
            heappush(self._queue, (cost + BEND_COST + rest_cost + penalty, 0, path + rest, 0, 0, 0, NO_TURN))
            if not penalty:
                return
        length = (end - start) * sign
        if length < STUB:
            return
        ahead = (self._goal[axis] - start) * sign
        aside = self._goal[1 - axis] - lane
        run = min(max(ahead, STUB), length)
        remaining = abs(ahead - run)
        bends = 3 if remaining else 2
        estimate = cost + run + self._strategy.heuristic_weight * (remaining + abs(aside)) + bends * BEND_COST
        heappush(self._queue, (estimate, cost, path, axis, sign, end, 1 if aside >= 0 else -1))

    def _turn(self, cost: float, path: GridPath, axis: int, sign: int, end: int, turn: int) -> bool:
        """Casts rays off one side of a ray, each clear of what stopped the last. Returns whether it faces the goal."""
        start, lane = path[-1][axis], path[-1][1 - axis]
        ideal, goal_lane = self._goal[axis], self._goal[1 - axis]
        faces_goal = (goal_lane >= lane) == (turn > 0)
        candidates = bits(start + STUB, end) if sign > 0 else bits(end, start - STUB)
        cells_to_goal = bits(lane, goal_lane) or bits(goal_lane, lane)
        farthest = 0
        for _ in range(MAX_TURN_TRIES):
            position = nearest_bit(candidates, ideal)
            if position != ideal and not farthest:
                position = self._back_off(axis, position, 1 if position > ideal else -1, candidates, cells_to_goal)
            stop = self._caster.cast(1 - axis, turn, position, lane)
            if (stop - lane) * turn > farthest:
                farthest = (stop - lane) * turn
                corner = cell(axis, lane, position)
                self._follow_ray(cost + abs(position - start) + BEND_COST, (*path, corner), 1 - axis, turn, stop)
                if faces_goal and (stop - goal_lane) * turn >= 0:
                    break
            candidates &= ~(self._caster.shape_mask(axis, stop + turn) | (1 << position))
            if not candidates:
                break
        return faces_goal

    def _back_off(self, axis: int, position: int, away: int, candidates: int, cells: int) -> int:
        """A position for a turn that keeps some distance from the obstacle and from other edges, if there is room."""
        for step in range(1, MAX_CLEARANCE):
            if not (candidates >> (position + (step + 1) * away)) & 1:
                break
            if self._caster.is_clear_of_edges(1 - axis, position + step * away, cells):
                return position + step * away
        return position
