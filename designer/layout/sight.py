"""How far one line can see across the field."""

from typing import NamedTuple

from designer.layout.field import Field, Piece
from designer.layout.lanes import STUB, Area, bits, nearest

PORT_TRIES = 12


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

    def port(self, area: Area, axis: int, sign: int, border: int, ideal: int) -> Ray | None:
        """The free lane out of one side of a shape that is nearest to the ideal one."""
        first, last = area[1 - axis]
        choices = 0
        lane = ideal
        for _ in range(PORT_TRIES):
            end = self.reach(axis, sign, lane, border + (STUB if self._padded else 1) * sign)
            if (end - border) * sign >= STUB and not (
                self._padded and self._field.lines[axis][lane] >> border + sign & 1
            ):
                return Ray(axis, sign, lane, border, end)
            if not choices:
                choices = bits(first + 1, last - 1) & ~self.shapes(1 - axis, end + sign)
            choices &= ~(7 << lane - 1 if self._padded else 1 << lane)
            if not choices:
                break
            lane = nearest(choices, ideal)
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
