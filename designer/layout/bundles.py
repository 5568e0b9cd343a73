"""Routes the lines that share a hub. They run from their other ends, the spokes, and merge on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.layout.field import Field
from designer.layout.geometry import Boxes, Shape
from designer.layout.lanes import STUB, Area, Cell, Path, Span, bits, cell
from designer.layout.nesting import ancestors
from designer.layout.search import Search
from designer.layout.sight import Ray, Sight
from designer.layout.trunks import UPRIGHT, Trunks

SIDES = (0, -1), (0, 1), (1, -1), (1, 1)  # the axis and sign of the way out: left, right, top, bottom
LONG_SIDE = 32  # cells; lines meet a shorter side in its middle
APPROACH = 4  # cells from the hub at which lines like to gather


class Attempt(NamedTuple):
    padded: bool  # keeps two cells from shapes, and inside the container that holds both ends
    heeds_lines: bool
    patience: int


ATTEMPTS = Attempt(True, True, 60), Attempt(False, True, 150), Attempt(False, False, 150)


class Bundle:
    """While it is being routed, the bundle's own lines must be released from the field."""

    def __init__(self, field: Field, shapes: dict[str, Shape], boxes: Boxes, hub: str) -> None:
        self._field = field
        self._shapes = shapes
        self._boxes = boxes
        self._hub = hub
        self._area = field.areas[hub]
        self._holders = ancestors(shapes, hub)
        self._trunks = Trunks()
        self._lines: list[tuple[str, Path]] = []  # not yet among the trunks
        self._ports: dict[tuple[Attempt, Cell], list[Ray]] = {}

    def keep(self, spoke: str, path: Path) -> None:
        self._lines.append((spoke, path))

    def route(self, spokes: list[str]) -> Iterator[tuple[str, Path | None]]:
        """Straight lines first, then the longest, which make trunks for the others to join."""
        crooked = []
        for spoke in spokes:
            if path := self._straight(spoke):
                self.keep(spoke, path)
                yield spoke, path
            else:
                crooked.append(spoke)
        if not crooked:
            return
        middles = {spoke: _middle(self._field.areas[spoke]) for spoke in crooked}
        x, y = _middle(self._area)
        crooked.sort(key=lambda spoke: -abs(middles[spoke][0] - x) - abs(middles[spoke][1] - y))
        for spoke in crooked:
            if path := self._crooked(spoke, middles[spoke], middles[crooked[len(crooked) // 2]]):
                self.keep(spoke, path)
            yield spoke, path

    def _gates(self, spoke: str) -> tuple[list[str], list[str]]:
        """The containers that hold one end, and those that hold both."""
        if self._shapes[spoke].parent == self._shapes[self._hub].parent:
            return [], self._holders
        own = ancestors(self._shapes, spoke)
        common = set(own).intersection(self._holders)
        return [name for name in own + self._holders if name not in common and name != self._hub], list(common)

    def _is_inside(self, spoke: str) -> bool:
        return self._shapes[spoke].parent != self._shapes[self._hub].parent and self._hub in ancestors(
            self._shapes, spoke
        )

    def _sight(self, gates: list[str], padded: bool, heeds_lines: bool = True) -> Sight:
        return Sight(
            self._field, [self._field.doors(name) for name in gates if name in self._field.areas], padded, heeds_lines
        )

    def _straight(self, spoke: str) -> Path | None:
        area, hub = self._field.areas[spoke], self._area
        if self._is_inside(spoke):
            inner = self._field.inner_area(self._boxes[self._hub])
            gaps = [(axis, sign, area[axis][sign > 0], inner[axis][sign > 0]) for axis, sign in SIDES]
            gaps = sorted(gaps, key=lambda gap: (gap[3] - gap[2]) * gap[1])[:1]
        else:
            gaps = [(axis, sign, area[axis][sign > 0], hub[axis][sign < 0]) for axis, sign in SIDES]
        for axis, sign, start, end in gaps:
            if (end - start) * sign >= STUB:
                own, other = area[1 - axis], hub[1 - axis]
                if choices := bits(max(own[0], other[0]) + 2, min(own[1], other[1]) - 2):
                    ideal = sum(own if other[1] - other[0] > LONG_SIDE else other) // 2
                    lane = self._sight(self._gates(spoke)[0], False).straight(axis, start, end, choices, ideal)
                    if lane is not None:
                        return cell(axis, lane, start), cell(axis, lane, end)
        return None

    def _crooked(self, spoke: str, middle: Cell, crowd: Cell) -> Path | None:
        for other, path in self._lines:
            self._trunks.add_line(path, self._areas(self._gates(other)[0]))
        self._lines.clear()
        gates, common = self._gates(spoke)
        area, passes = self._field.areas[spoke], self._areas(gates)
        for attempt in ATTEMPTS:
            sight = self._sight(gates if attempt.padded else gates + common, attempt.padded, attempt.heeds_lines)
            if spoke == self._hub:
                return self._loop(self._sight(gates + common, False))
            if not (entries := self._entries(spoke, attempt, middle if self._is_inside(spoke) else crowd)):
                continue
            goal = _goal(entries, middle)
            exits = [
                sight.port(area, axis, sign, area[axis][sign > 0], _lane(area[1 - axis], goal[1 - axis]))
                for axis, sign in SIDES
            ]
            if found := Search(sight, self._trunks, goal, passes).run(
                [port for port in exits if port], attempt.patience
            ):
                return found
        return None

    def _areas(self, names: list[str]) -> frozenset[Area]:
        return frozenset([self._field.areas[name] for name in names if name in self._field.areas])

    def _entries(self, spoke: str, attempt: Attempt, towards: Cell) -> list[Ray]:
        """The hub's ports, which are added to the trunks when they are first needed."""
        if (attempt, towards) not in self._ports:
            inside = self._is_inside(spoke)
            area = self._field.inner_area(self._boxes[self._hub]) if inside else self._area
            sight = self._sight(self._holders, attempt.padded, attempt.heeds_lines)
            ports = [
                sight.port(area, axis, sign, area[axis][(sign > 0) != inside], _lane(area[1 - axis], towards[1 - axis]))
                for axis, sign in SIDES
            ]
            self._ports[attempt, towards] = [port for port in ports if port]
            for port in self._ports[attempt, towards]:
                self._trunks.add_port(port)
        return self._ports[attempt, towards]

    def _loop(self, sight: Sight) -> Path | None:
        """From a shape to itself, round the first corner that has room."""
        area = self._area
        for x_sign, y_sign in (1, -1), (1, 1), (-1, -1), (-1, 1):
            x, y = area[0][x_sign > 0], area[1][y_sign > 0]
            out, back = sight.port(area, 0, x_sign, x, y - 2 * y_sign), sight.port(area, 1, y_sign, y, x - 2 * x_sign)
            if out and back:
                trunks = Trunks()
                trunks.add_port(back)
                if path := Search(sight, trunks, _goal([back], (x, y)), frozenset()).run([out], ATTEMPTS[0].patience):
                    return path
        return None


def _middle(area: Area) -> Cell:
    return sum(area[0]) // 2, sum(area[1]) // 2


def _lane(side: Span, towards: int) -> int:
    """Where a line would like to meet a side."""
    first, last = side
    return (first + last) // 2 if last - first <= LONG_SIDE else min(max(towards, first + 6), last - 6)


def _goal(ports: list[Ray], start: Cell) -> Cell:
    """The cell in front of the handiest port."""
    options = []
    for axis, sign, lane, border, end in ports:
        position = border + sign * min(APPROACH, (end - border) * sign)
        distance = abs(position - start[axis]) + abs(lane - start[1 - axis]) + 2 * UPRIGHT * axis
        options.append((distance, cell(axis, lane, position)))
    return min(options)[1]
