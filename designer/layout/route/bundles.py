"""Routes the lines that share a hub. They run from their other ends, the spokes, and merge on the way."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from designer.layout.geometry import Box, Shape
from designer.layout.nesting import ancestors
from designer.layout.route.lanes import SIDES, STUB, Area, Cell, Path, bits, cell, distance, extent, middle
from designer.layout.route.obstacles import Field
from designer.layout.route.raycast import LONG_SIDE, Ray, Sight
from designer.layout.route.search import BEND, Attempt, Search
from designer.layout.route.trunks import Trunks

TOP = SIDES[2]
TRUNKS_PER_SPOKE = 32  # of the lines already there, the nearest are enough to join
NEXT_LAYER = 26  # cells between two shapes
APPROACH = range(4, 15)  # cells from the hub at which lines like to gather
FEW_SHAPES = 60  # a small drawing can afford a thorough search

THOROUGH = Attempt(patience=100, haste=1, padded=True, crossing=BEND)
QUICK = Attempt(patience=60, haste=1.25, padded=True)
SQUEEZED = Attempt(patience=120, haste=2)
OVERLAPPING = Attempt(patience=150, haste=4, heeds_lines=False)
ATTEMPTS = QUICK, SQUEEZED, OVERLAPPING


class Entry(NamedTuple):
    """A way into the hub."""

    port: Ray
    goal: Cell  # in front of the port, where a trunk would run clear of other bundles


class Bundle:
    """Crooked lines are found with the bundle's own lines released from the field, so that they may share lanes."""

    def __init__(self, field: Field, shapes: dict[str, Shape], hub: str, box: Box, is_around: bool) -> None:
        self._field = field
        self._shapes = shapes
        self._hub = hub
        self._is_around = is_around  # the spokes lie inside the hub
        self._area = field.inner_area(box) if is_around else field.area(box)
        self._holders = ancestors(shapes, hub)
        self._trunks = Trunks()
        self._entries: dict[tuple[Attempt, Area], list[Entry]] = {}

    def straight(self, spoke: str, alone: bool) -> Path | None:
        area, hub = self._field.areas[spoke], self._area
        gaps = [(axis, sign, area[axis][sign > 0], hub[axis][(sign > 0) == self._is_around]) for axis, sign in SIDES]
        if self._is_around:
            gaps = [min(gaps, key=lambda gap: (gap[3] - gap[2]) * gap[1])]
        for axis, sign, start, end in gaps:
            if (end - start) * sign < STUB:
                continue
            own, other = area[1 - axis], hub[1 - axis]
            choices = bits(max(own[0], other[0]) + 2, min(own[1], other[1]) - 2)
            is_short = other[1] - other[0] <= LONG_SIDE and not self._is_around
            ideal = sum(other if is_short else own) // 2
            if is_short and not alone:  # one arrowhead serves all
                choices &= 1 << ideal
            if choices and (lane := self._sight(self._gates(spoke)).straight(axis, start, end, choices, ideal)):
                return cell(axis, lane, start), cell(axis, lane, end)
        return None

    def crooked(self, spokes: list[str], existing: list[tuple[str, Path]]) -> Iterator[tuple[str, Path]]:
        """The longest lines come first, and make trunks for the others to join. No way found is an empty path."""
        middles = {spoke: middle(self._field.areas[spoke]) for spoke in spokes}
        hub, crowd = middle(self._area), extent(tuple(middles.values()))
        centre = middle(crowd)
        fresh = nsmallest(TRUNKS_PER_SPOKE * len(spokes), existing, key=lambda line: distance(line[1][0], centre))
        for spoke in sorted(spokes, key=lambda spoke: -distance(middles[spoke], hub)):
            for other, line in fresh:
                self._trunks.add_line(line, self._areas(self._gates(other)))
            if spoke == self._hub:
                path = self._loop()
            else:
                path = self._search(spoke, self._field.areas[spoke] if self._is_around else crowd)
            fresh = [(spoke, path)] if path else []
            yield spoke, path or ()

    def _gates(self, spoke: str) -> list[str]:
        """The containers that hold one end but not the other."""
        if self._shapes[spoke].parent == self._shapes[self._hub].parent:
            return []
        return list(set(ancestors(self._shapes, spoke)).symmetric_difference(self._holders) - {self._hub})

    def _areas(self, names: list[str]) -> frozenset[Area]:
        return frozenset([self._field.areas[name] for name in names if name in self._field.areas])

    def _sight(self, gates: list[str], padded: bool = False, heeds_lines: bool = True) -> Sight:
        return Sight(self._field, self._field.doors(gates), padded, heeds_lines)

    def _search(self, spoke: str, crowd: Area) -> Path | None:
        area, gates = self._field.areas[spoke], self._gates(spoke)
        start = middle(area)
        apart = max(area[0][0] - self._area[0][1], self._area[0][0] - area[0][1])
        upright = 3 * BEND if 2 * STUB < apart <= NEXT_LAYER else BEND // 3  # layers are joined side to side
        for attempt in ATTEMPTS if len(self._shapes) > FEW_SHAPES else (THOROUGH, *ATTEMPTS):
            if not (entries := self._ways_in(attempt, crowd)):
                continue
            goal = min([(distance(goal, start) + 3 * upright * port.axis, goal) for port, goal in entries])[1]
            sight = self._sight(gates if attempt.padded else gates + self._holders, attempt.padded, attempt.heeds_lines)
            search = Search(sight, self._trunks, goal, self._areas(gates), upright, attempt)
            if path := search.run(sight.exits(area, goal)):
                return path
        return None

    def _ways_in(self, attempt: Attempt, crowd: Area) -> list[Entry]:
        """Ports are added to the trunks when they are first needed."""
        if (attempt, crowd) not in self._entries:
            entries = self._entries[attempt, crowd] = []
            area, towards = self._area, middle(crowd)
            sight = self._sight(self._holders, attempt.padded, attempt.heeds_lines)
            # Beside the pill of a small container there is only the corner, which is a last resort.
            spare_top = attempt.padded and self._shapes[self._hub].is_container and area[0][1] - area[0][0] <= LONG_SIDE
            for axis, sign in SIDES:
                if spare_top and (axis, sign) == TOP:
                    continue
                if port := sight.port(area, axis, sign, area[axis][(sign > 0) != self._is_around], towards[1 - axis]):
                    self._trunks.add_port(port)
                    entries.append(Entry(port, _goal(sight, port, crowd)))
        return self._entries[attempt, crowd]

    def _loop(self) -> Path | None:
        """From a shape to itself, round the first corner that has room."""
        area, sight = self._area, self._sight(self._holders)
        for x_sign, y_sign in (1, -1), (1, 1), (-1, -1), (-1, 1):
            x, y = area[0][x_sign > 0], area[1][y_sign > 0]
            corner = (min(x, x - 6 * x_sign), max(x, x - 6 * x_sign)), (min(y, y - 6 * y_sign), max(y, y - 6 * y_sign))
            out, back = sight.port(corner, 0, x_sign, x, y), sight.port(corner, 1, y_sign, y, x)
            if out and back:
                trunks = Trunks()
                trunks.add_port(back)
                search = Search(sight, trunks, (back.lane, y + STUB * y_sign), frozenset(), 0, SQUEEZED)
                if path := search.run([out]):
                    return path
        return None


def _goal(sight: Sight, port: Ray, crowd: Area) -> Cell:
    axis, sign, lane, border, end = port
    reach = (end - border) * sign
    room = min(reach, (crowd[axis][sign < 0] - border) * sign - 8)
    if room > APPROACH[0]:
        trunk = bits(min(lane, crowd[1 - axis][0]), max(lane, crowd[1 - axis][1]))
        for cells in APPROACH:
            if cells <= room and sight.is_lonely(1 - axis, border + sign * cells, trunk):
                return cell(axis, lane, border + sign * cells)
    return cell(axis, lane, border + sign * min(APPROACH[0], reach))
