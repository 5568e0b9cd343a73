"""The obstacle map: the cells that shapes, titles, container borders and routed edges take."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, floor

from designer.layout.geometry import GRID, HEADER, PILL_HEIGHT, Box, Point, Shape
from designer.layout.route.grid import Area, GridPath, LaneMasks, bits

CAPTION_DEPTH = HEADER - 12
LANES_PER_BUCKET = 16
MARGIN = 16  # cells that edges may use beyond the outermost shape

# Part of a shape as the lanes of one axis meet it: the first and last lane, the solid cells, and the cells of walls.
# A wall is a container's border, which only edges to the inside may cross.
Strip = tuple[int, int, int, int]
Walls = tuple[Strip, Strip]  # of one container, by axis


class ObstacleMap:
    """Obstacles on the routing grid. A lane's mask is computed on demand, and cached until a shape on it changes."""

    def __init__(self, origin: Point) -> None:
        self._left = floor(origin[0] / GRID)
        self._top = floor(origin[1] / GRID)
        self.areas: dict[str, Area] = {}
        self.limits = [0, 0]  # the last cell of each axis
        # These tuples are indexed by axis.
        self.edge_masks: tuple[defaultdict[int, int], ...] = defaultdict(int), defaultdict(int)
        self._strips: dict[str, tuple[list[Strip], list[Strip]]] = {}
        self._buckets: tuple[defaultdict[int, list[Strip]], ...] = defaultdict(list), defaultdict(list)
        self._lane_cache: tuple[dict[int, tuple[int, int]], ...] = {}, {}
        self._padded_lane_cache: tuple[dict[int, tuple[int, int]], ...] = {}, {}

    def area(self, box: Box) -> Area:
        """The smallest area that covers a box."""
        x, y, width, height = box
        return (
            (floor(x / GRID) - self._left, ceil((x + width) / GRID) - self._left),
            (floor(y / GRID) - self._top, ceil((y + height) / GRID) - self._top),
        )

    def inner_area(self, box: Box) -> Area:
        """The largest area that a box covers. For a box on the grid, it is the same as `area`."""
        return (
            (ceil(box.x / GRID) - self._left, floor(box.right / GRID) - self._left),
            (ceil(box.y / GRID) - self._top, floor(box.bottom / GRID) - self._top),
        )

    def solid_areas(self, shape: Shape, box: Box, hollow: bool) -> list[Area]:
        """The areas where a shape blocks edges: its box or its four borders, and its title."""
        outer = self.area(box)
        areas = [outer]
        if hollow:
            (left, right), (top, bottom) = outer
            areas = [
                ((left, left + 1), (top, bottom)),
                ((right - 1, right), (top, bottom)),
                ((left, right), (top, top + 1)),
                ((left, right), (bottom - 1, bottom)),
            ]
        if shape.is_container:
            areas.append(self.area(_title_box(shape, box)))
        return areas

    def points(self, path: GridPath) -> list[Point]:
        """A path in scene coordinates."""
        left, top = self._left, self._top
        return [((x + left) * GRID, (y + top) * GRID) for x, y in path]

    def covers(self, shape: Shape, box: Box) -> bool:
        """Whether a shape lies far enough from the map's origin for edges to pass it."""
        left = min(box.x, box.x + (box.width - shape.title_width) / 2)
        return left >= (self._left + MARGIN) * GRID and box.y >= (self._top + MARGIN) * GRID

    def add(self, name: str, shape: Shape, box: Box, hollow: bool) -> None:
        """Adds a shape. Edges may run inside a hollow one."""
        area = self.areas[name] = self.area(box)
        strips = self._strips[name] = _frame_strips(area, self.inner_area(box)) if hollow else _solid_strips(area)
        if shape.title_width:
            title = _solid_strips(self.area(_title_box(shape, box)))
            strips[0].extend(title[0])
            strips[1].extend(title[1])
        for axis in (0, 1):
            if area[axis][1] + MARGIN > self.limits[axis]:
                self.limits[axis] = area[axis][1] + MARGIN
            for strip in strips[axis]:
                for bucket in range(strip[0] // LANES_PER_BUCKET, strip[1] // LANES_PER_BUCKET + 1):
                    self._buckets[axis][bucket].append(strip)
                if self._lane_cache[axis]:
                    self._invalidate(axis, strip)

    def remove(self, name: str) -> None:
        del self.areas[name]
        for axis, strips in enumerate(self._strips.pop(name)):
            for strip in strips:
                for bucket in range(strip[0] // LANES_PER_BUCKET, strip[1] // LANES_PER_BUCKET + 1):
                    self._buckets[axis][bucket].remove(strip)
                self._invalidate(axis, strip)

    def reserve(self, masks: LaneMasks) -> None:
        """Marks cells as taken by edges."""
        for (axis, lane), cells in masks.items():
            self.edge_masks[axis][lane] |= cells

    def release(self, masks: LaneMasks) -> None:
        for (axis, lane), cells in masks.items():
            self.edge_masks[axis][lane] &= ~cells

    def walls(self, containers: list[str]) -> list[Walls]:
        frames = [self._strips[name] for name in containers if name in self._strips]
        return [(horizontal[0], vertical[0]) for horizontal, vertical in frames]

    def blocked(self, axis: int, lane: int, open_walls: Sequence[Walls], padded: bool) -> int:
        """The cells of a lane that shapes take. Padding adds one cell around each shape."""
        if padded:
            blocked, solid = self._padded_lane_cache[axis].get(lane) or self._compute_padded_lane(axis, lane)
        else:
            blocked, solid = self._lane_cache[axis].get(lane) or self._compute_lane(axis, lane)
        for walls in open_walls:
            first, last, _, wall = walls[axis]
            if first <= lane <= last:
                if padded:
                    wall = _padded(wall)
                blocked = (blocked & ~wall) | solid
        return blocked

    def _compute_lane(self, axis: int, lane: int) -> tuple[int, int]:
        """The cells that solids or walls take, and the cells that solids take."""
        solids = walls = 0
        for first, last, solid, wall in self._buckets[axis].get(lane // LANES_PER_BUCKET, ()):
            if first <= lane <= last:
                if wall:
                    walls |= wall
                else:
                    solids |= solid
        masks = self._lane_cache[axis][lane] = solids | walls, solids
        return masks

    def _compute_padded_lane(self, axis: int, lane: int) -> tuple[int, int]:
        blocked = solids = 0
        for near in (lane - 1, lane, lane + 1):
            near_blocked, near_solids = self._lane_cache[axis].get(near) or self._compute_lane(axis, near)
            blocked |= near_blocked
            solids |= near_solids
        masks = self._padded_lane_cache[axis][lane] = _padded(blocked), _padded(solids)
        return masks

    def _invalidate(self, axis: int, strip: Strip) -> None:
        lanes, padded_lanes = self._lane_cache[axis], self._padded_lane_cache[axis]
        for lane in range(strip[0] - 1, strip[1] + 2):
            lanes.pop(lane, None)
            padded_lanes.pop(lane, None)
        if not lanes:
            padded_lanes.clear()  # `add` skips invalidation while there are no plain lanes


def _padded(mask: int) -> int:
    return mask | (mask << 1) | (mask >> 1)


def _title_box(shape: Shape, box: Box) -> Box:
    """A container's title pill and the caption below it."""
    left = box.centre[0] - shape.title_width / 2
    return Box(left, box.y - PILL_HEIGHT / 2, shape.title_width, PILL_HEIGHT / 2 + CAPTION_DEPTH)


def _solid_strips(area: Area) -> tuple[list[Strip], list[Strip]]:
    (left, right), (top, bottom) = area
    return [(top, bottom, bits(left, right), 0)], [(left, right, bits(top, bottom), 0)]


def _frame_strips(outer: Area, inner: Area) -> tuple[list[Strip], list[Strip]]:
    """A container's borders, walls first. Each is a wall to the lanes that cross it, and solid to those along it."""

    def strips(axis: int) -> list[Strip]:
        low, high = outer[axis]
        first, last = outer[1 - axis]
        inner_first, inner_last = inner[1 - axis]
        walls = bits(low, inner[axis][0]) | bits(inner[axis][1], high)
        side = bits(low, high)
        return [(first, last, 0, walls), (first, inner_first, side, 0), (inner_last, last, side, 0)]

    return strips(0), strips(1)
