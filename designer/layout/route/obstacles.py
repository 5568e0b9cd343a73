"""What is in the way of lines: shapes, titles, the borders of containers, and other lines."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from designer.layout.geometry import GRID, HEADER, PILL_HEIGHT, Box, Point, Shape
from designer.layout.route.lanes import Area, Path, Stretches, bits

CAPTION_DEPTH = HEADER - 12
BAND = 16  # lanes that share an entry in the index
VERGE = 16  # cells that lines may use beyond the outermost shape


class Piece(NamedTuple):
    """Part of a shape, as the lanes of one axis meet it."""

    first: int
    last: int
    solid: int
    wall: int = 0  # a border that lines to the inside may cross


class Field:
    """Lanes are worked out when they are first asked for, and forgotten when a shape on them changes."""

    def __init__(self, origin: Point) -> None:
        self._left, self._top = floor(origin[0] / GRID), floor(origin[1] / GRID)
        self.areas: dict[str, Area] = {}
        self.limits = [0, 0]  # the last cell of each axis
        self.lines: tuple[defaultdict[int, int], ...] = defaultdict(int), defaultdict(int)
        self._pieces: dict[str, tuple[list[Piece], list[Piece]]] = {}
        self._bands: tuple[defaultdict[int, list[Piece]], ...] = defaultdict(list), defaultdict(list)
        self._lanes: tuple[dict[int, tuple[int, int]], ...] = {}, {}
        self._padded_lanes: tuple[dict[int, tuple[int, int]], ...] = {}, {}

    def area(self, box: Box) -> Area:
        """The cells that cover a box."""
        x, y, width, height = box
        return (
            (floor(x / GRID) - self._left, ceil((x + width) / GRID) - self._left),
            (floor(y / GRID) - self._top, ceil((y + height) / GRID) - self._top),
        )

    def inner_area(self, box: Box) -> Area:
        """The cells that a box covers: the same, for a box on the grid."""
        return (
            (ceil(box.x / GRID) - self._left, floor(box.right / GRID) - self._left),
            (ceil(box.y / GRID) - self._top, floor(box.bottom / GRID) - self._top),
        )

    def points(self, path: Path) -> list[Point]:
        return [((x + self._left) * GRID, (y + self._top) * GRID) for x, y in path]

    def reaches(self, shape: Shape, box: Box) -> bool:
        """Whether the shape lies far enough from the origin for lines to pass it."""
        left = min(box.x, box.x + (box.width - shape.title_width) / 2)
        return left >= (self._left + VERGE) * GRID and box.y >= (self._top + VERGE) * GRID

    def add(self, name: str, shape: Shape, box: Box, hollow: bool) -> None:
        area = self.areas[name] = self.area(box)
        pieces = self._pieces[name] = _frame(area, self.inner_area(box)) if hollow else _solid(area)
        if shape.is_container:
            left, top = box.centre[0] - shape.title_width / 2, box.y - PILL_HEIGHT / 2
            title = _solid(self.area(Box(left, top, shape.title_width, PILL_HEIGHT / 2 + CAPTION_DEPTH)))
            pieces[0].extend(title[0])
            pieces[1].extend(title[1])
        for axis in (0, 1):
            self.limits[axis] = max(self.limits[axis], area[axis][1] + VERGE)
            for piece in pieces[axis]:
                for band in range(piece.first // BAND, piece.last // BAND + 1):
                    self._bands[axis][band].append(piece)
                self._forget(axis, piece)

    def remove(self, name: str) -> None:
        del self.areas[name]
        for axis, pieces in enumerate(self._pieces.pop(name)):
            for piece in pieces:
                for band in range(piece.first // BAND, piece.last // BAND + 1):
                    self._bands[axis][band].remove(piece)
                self._forget(axis, piece)

    def claim(self, stretches: Stretches) -> None:
        for (axis, lane), cells in stretches.items():
            self.lines[axis][lane] |= cells

    def release(self, stretches: Stretches) -> None:
        for (axis, lane), cells in stretches.items():
            self.lines[axis][lane] &= ~cells

    def doors(self, containers: list[str]) -> list[tuple[Piece, Piece]]:
        """The walls of each, by axis."""
        frames = [self._pieces[name] for name in containers if name in self._pieces]
        return [(across[0], down[0]) for across, down in frames]

    def blocked(self, axis: int, lane: int, doors: Sequence[tuple[Piece, Piece]], padded: bool) -> int:
        """The cells that shapes take; if padded, with one more all round."""
        if padded:
            everything, solid = self._padded_lanes[axis].get(lane) or self._padded_lane(axis, lane)
        else:
            everything, solid = self._lanes[axis].get(lane) or self._lane(axis, lane)
        for door in doors:
            first, last, _, wall = door[axis]
            if first <= lane <= last:
                everything = everything & ~(wall | wall << 1 | wall >> 1 if padded else wall) | solid
        return everything

    def _lane(self, axis: int, lane: int) -> tuple[int, int]:
        solids = walls = 0
        for first, last, solid, wall in self._bands[axis].get(lane // BAND, ()):
            if first <= lane <= last:
                if wall:
                    walls |= wall
                else:
                    solids |= solid
        masks = self._lanes[axis][lane] = solids | walls, solids
        return masks

    def _padded_lane(self, axis: int, lane: int) -> tuple[int, int]:
        everything = solids = 0
        for near in (lane - 1, lane, lane + 1):
            masks = self._lanes[axis].get(near) or self._lane(axis, near)
            everything, solids = everything | masks[0], solids | masks[1]
        masks = everything | everything << 1 | everything >> 1, solids | solids << 1 | solids >> 1
        self._padded_lanes[axis][lane] = masks
        return masks

    def _forget(self, axis: int, piece: Piece) -> None:
        if self._lanes[axis]:
            for lane in range(piece.first - 1, piece.last + 2):
                self._lanes[axis].pop(lane, None)
                self._padded_lanes[axis].pop(lane, None)


def _solid(area: Area) -> tuple[list[Piece], list[Piece]]:
    across, down = area
    return [Piece(*down, bits(*across))], [Piece(*across, bits(*down))]


def _frame(outer: Area, inner: Area) -> tuple[list[Piece], list[Piece]]:
    """A border may be crossed, but not followed."""

    def pieces(axis: int) -> list[Piece]:
        (low, high), (first, last) = outer[axis], outer[1 - axis]
        walls = bits(low, inner[axis][0]) | bits(inner[axis][1], high)
        near, far = inner[1 - axis]
        return [Piece(first, last, 0, walls), Piece(first, near, bits(low, high)), Piece(far, last, bits(low, high))]

    return pieces(0), pieces(1)
