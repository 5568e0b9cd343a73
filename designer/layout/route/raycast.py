"""Ray casting on the obstacle map: how far an edge can run along a lane, and where it can leave a shape."""

from typing import NamedTuple

from designer.layout.geometry import GRID, TILE
from designer.layout.route.grid import SIDES, STUB, Area, Cell, GridPath, bits, border, nearest_bit, segments
from designer.layout.route.obstacles import ObstacleMap, Walls

MAX_LANE_TRIES = 12
TILE_SIDE = TILE // GRID + 1  # cells, for a tile that is off the grid
LONG_SIDE = 32  # cells; edges meet a shorter side in its middle


class Ray(NamedTuple):
    """A free run of cells in a lane. A ray that starts on a shape's border is a port."""

    axis: int
    sign: int
    lane: int
    start: int
    end: int


class RayCaster:
    """Casts rays for one edge, which may cross the walls of certain containers."""

    __slots__ = ("_avoids_edges", "_obstacles", "_open_walls", "_padded")

    def __init__(self, obstacles: ObstacleMap, open_walls: list[Walls], padded: bool, avoids_edges: bool) -> None:
        self._obstacles = obstacles
        self._open_walls = open_walls
        self._padded = padded
        self._avoids_edges = avoids_edges

    def shape_mask(self, axis: int, lane: int) -> int:
        """The cells of a lane that shapes block."""
        return self._obstacles.blocked(axis, lane, self._open_walls, self._padded)

    def cast(self, axis: int, sign: int, lane: int, start: int) -> int:
        """The last free cell from the start on, or the cell before the start if that is blocked."""
        obstacles = self._obstacles
        blocked = obstacles.blocked(axis, lane, self._open_walls, self._padded)
        if self._avoids_edges:
            blocked |= obstacles.edge_masks[axis][lane]
        if sign < 0:
            return (blocked & ((2 << start) - 1)).bit_length() or STUB
        ahead = blocked >> start
        if not ahead:
            return obstacles.limits[axis]
        return start + (ahead & -ahead).bit_length() - 2

    def is_clear_of_edges(self, axis: int, lane: int, cells: int) -> bool:
        """Whether no other edge runs in or beside these cells of a lane."""
        masks = self._obstacles.edge_masks[axis]
        return not (masks[lane - 1] | masks[lane] | masks[lane + 1]) & cells

    def count_crossings(self, path: GridPath) -> int:
        count = 0
        for axis, lane, start, end in segments(path):
            masks = self._obstacles.edge_masks[1 - axis]
            count += sum([(masks[position] >> lane) & 1 for position in range(min(start, end) + 1, max(start, end))])
        return count

    def ports(self, area: Area, goal: Cell) -> list[Ray]:
        """A port on each side. A container also gets one whose lane is free as far as the goal, if there is one."""
        ports = []
        for axis, sign in SIDES:
            start = border(area, axis, sign)
            port = self.port(area, axis, sign, start, goal[1 - axis])
            if port is None:
                continue
            ports.append(port)
            first, last = area[1 - axis]
            if self._padded and last - first > TILE_SIDE and (goal[axis] - port.end) * sign > 0:
                lane = self.free_lane(axis, start + sign, goal[axis], bits(first + 2, last - 2), port.lane)
                if lane and self.is_clear_of_edges(axis, lane, 1 << (start + sign)):
                    ports.append(Ray(axis, sign, lane, start, self.cast(axis, sign, lane, start + STUB * sign)))
        return ports

    def port(self, area: Area, axis: int, sign: int, start: int, towards: int) -> Ray | None:
        """A free ray out of one side: near the middle of a short side, or near the lane `towards` on a long one."""
        first, last = area[1 - axis]
        ideal = (first + last) // 2 if last - first <= LONG_SIDE else min(max(towards, first + 6), last - 6)
        lane = ideal
        excluded = 0
        padded = self._padded
        # With padding, the first cell is the shape's own margin, and only an edge can be in the way there.
        first_cell = start + (STUB * sign if padded else sign)
        for _ in range(MAX_LANE_TRIES):
            end = self.cast(axis, sign, lane, first_cell)
            if (end - start) * sign < STUB:
                excluded |= self.shape_mask(1 - axis, end + sign)
            elif not (padded and (self._obstacles.edge_masks[axis][lane] >> (start + sign)) & 1):
                return Ray(axis, sign, lane, start, end)
            excluded |= bits(lane - 1, lane + 1) if padded else 1 << lane
            candidates = bits(first + 1, last - 1) & ~excluded
            if not candidates:
                break
            lane = nearest_bit(candidates, ideal + (1 if towards > ideal else -1))  # on the side where it will turn
        return None

    def free_lane(self, axis: int, start: int, end: int, candidates: int, ideal: int) -> int | None:
        """The candidate lane nearest to the ideal one that is free between two borders."""
        sign = 1 if start < end else -1
        for _ in range(MAX_LANE_TRIES):
            if not candidates:
                break
            lane = nearest_bit(candidates, ideal)
            stop = self.cast(axis, sign, lane, start + sign) + sign
            if (stop - end) * sign >= 0:
                return lane
            candidates &= ~(self.shape_mask(1 - axis, stop) | bits(lane - 1, lane + 1))
        return None
