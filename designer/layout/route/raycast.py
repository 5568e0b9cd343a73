"""How far one line can see across the field."""

from typing import NamedTuple

from designer.layout.geometry import GRID, TILE
from designer.layout.route.lanes import SIDES, STUB, Area, Cell, Path, bits, nearest, segments
from designer.layout.route.obstacles import Field, Piece

PORT_TRIES = 12
TILE_SIDE = TILE // GRID + 1  # cells, off the grid
LONG_SIDE = 32  # cells; lines meet a shorter side in its middle


class Ray(NamedTuple):
    """A free stretch of a lane."""

    axis: int
    sign: int
    lane: int
    start: int
    end: int


class Sight:
    """The field as it looks to a line that may pass through certain containers' borders."""

    __slots__ = ("_doors", "_field", "_heeds_lines", "_padded")

    def __init__(self, field: Field, doors: list[tuple[Piece, Piece]], padded: bool, heeds_lines: bool = True) -> None:
        self._field = field
        self._doors = doors
        self._padded = padded
        self._heeds_lines = heeds_lines

    def shapes(self, axis: int, lane: int) -> int:
        return self._field.blocked(axis, lane, self._doors, self._padded)

    def reach(self, axis: int, sign: int, lane: int, start: int) -> int:
        """The last free cell from the start on; the one before it, if the start itself is taken."""
        field = self._field
        taken = field.blocked(axis, lane, self._doors, self._padded)
        if self._heeds_lines:
            taken |= field.lines[axis][lane]
        if sign < 0:
            return (taken & ((2 << start) - 1)).bit_length() or STUB
        ahead = taken >> start
        return start + (ahead & -ahead).bit_length() - 2 if ahead else field.limits[axis]

    def is_lonely(self, axis: int, lane: int, stretch: int) -> bool:
        """Whether no other line runs in or beside these cells of a lane."""
        lines = self._field.lines[axis]
        return not (lines[lane - 1] | lines[lane] | lines[lane + 1]) & stretch

    def crossings(self, path: Path) -> int:
        count = 0
        for axis, lane, start, end in segments(path):
            lines = self._field.lines[1 - axis]
            count += sum([lines[position] >> lane & 1 for position in range(min(start, end) + 1, max(start, end))])
        return count

    def exits(self, area: Area, goal: Cell) -> list[Ray]:
        """A port on each side. A container also offers a lane that is free as far as the goal, if it has one."""
        rays = []
        for axis, sign in SIDES:
            border, (first, last) = area[axis][sign > 0], area[1 - axis]
            if port := self.port(area, axis, sign, border, goal[1 - axis]):
                rays.append(port)
                if last - first > TILE_SIDE and (goal[axis] - port.end) * sign > 0 and self._padded:
                    lane = self.straight(axis, border + sign, goal[axis], bits(first + 2, last - 2), port.lane)
                    if lane and self.is_lonely(axis, lane, 1 << border + sign):
                        rays.append(Ray(axis, sign, lane, border, self.reach(axis, sign, lane, border + STUB * sign)))
        return rays

    def port(self, area: Area, axis: int, sign: int, border: int, towards: int) -> Ray | None:
        """A free lane out of one side of a shape: the middle of a short side, or as near to a lane as may be."""
        first, last = area[1 - axis]
        lane = ideal = (first + last) // 2 if last - first <= LONG_SIDE else min(max(towards, first + 6), last - 6)
        choices = bits(first + 1, last - 1)
        lines = self._field.lines[axis]
        for _ in range(PORT_TRIES):
            # With padding, the first cell is the shape's own margin, and only a line can be in the way there.
            end = self.reach(axis, sign, lane, border + (STUB if self._padded else 1) * sign)
            if (end - border) * sign < STUB:
                choices &= ~self.shapes(1 - axis, end + sign)
            elif not (self._padded and lines[lane] >> border + sign & 1):
                return Ray(axis, sign, lane, border, end)
            choices &= ~(7 << lane - 1 if self._padded else 1 << lane)
            if not choices:
                break
            lane = nearest(choices, ideal + (1 if towards > ideal else -1))  # on the side where it will turn
        return None

    def straight(self, axis: int, start: int, end: int, choices: int, ideal: int) -> int | None:
        """One of the lanes that is free between two borders."""
        sign = 1 if start < end else -1
        for _ in range(PORT_TRIES):
            if not choices:
                break
            lane = nearest(choices, ideal)
            stop = self.reach(axis, sign, lane, start + sign) + sign
            if (stop - end) * sign >= 0:
                return lane
            choices &= ~(self.shapes(1 - axis, stop) | 7 << lane - 1)
        return None
