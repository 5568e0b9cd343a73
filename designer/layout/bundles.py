"""Routes the lines that share a hub. They run from their other ends, the spokes, and merge on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.layout.field import Field
from designer.layout.geometry import Boxes, Shape
from designer.layout.lanes import STUB, Area, Cell, Path, bits, cell
from designer.layout.nesting import ancestors
from designer.layout.search import BEND, Search
from designer.layout.sight import LONG_SIDE, Ray, Sight
from designer.layout.trunks import Trunks

SIDES = (0, -1), (0, 1), (1, -1), (1, 1)  # the axis and sign of the way out: left, right, top, bottom
MOST_TRUNKS = 32  # of the lines already there, the nearest are enough to join
NEXT_LAYER = 26  # cells between two shapes
APPROACH, FARTHEST_APPROACH = 4, 14  # cells from the hub at which lines like to gather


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
        self._approach = APPROACH
        self._lines: list[tuple[str, Path]] = []  # not yet among the trunks
        self._ports: dict[tuple[Attempt, Cell], list[Ray]] = {}

    def keep(self, spoke: str, path: Path) -> None:
        self._lines.append((spoke, path))

    def route(self, spokes: list[str]) -> Iterator[tuple[str, Path | None]]:
        """Straight lines first, then the longest, which make trunks for the others to join."""
        crooked, alone = [], len(spokes) + len(self._lines) == 1
        for spoke in spokes:
            if path := self._straight(spoke, alone):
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

    def _straight(self, spoke: str, alone: bool) -> Path | None:
        area, hub = self._field.areas[spoke], self._area
        if inside := self._is_inside(spoke):
            inner = self._field.inner_area(self._boxes[self._hub])
            gaps = [(axis, sign, area[axis][sign > 0], inner[axis][sign > 0]) for axis, sign in SIDES]
            gaps = sorted(gaps, key=lambda gap: (gap[3] - gap[2]) * gap[1])[:1]
        else:
            gaps = [(axis, sign, area[axis][sign > 0], hub[axis][sign < 0]) for axis, sign in SIDES]
        for axis, sign, start, end in gaps:
            if (end - start) * sign >= STUB:
                own, other = area[1 - axis], hub[1 - axis]
                choices = bits(max(own[0], other[0]) + 2, min(own[1], other[1]) - 2)
                is_short = other[1] - other[0] <= LONG_SIDE and not inside
                ideal = sum(other if is_short else own) // 2
                if is_short and not alone:  # one arrowhead serves all
                    choices &= 1 << ideal
                if choices and (
                    lane := self._sight(self._gates(spoke)[0], False).straight(axis, start, end, choices, ideal)
                ):
                    return cell(axis, lane, start), cell(axis, lane, end)
        return None

    def _crooked(self, spoke: str, middle: Cell, crowd: Cell) -> Path | None:
        if len(self._lines) > MOST_TRUNKS:
            self._lines.sort(key=lambda line: abs(line[1][0][0] - middle[0]) + abs(line[1][0][1] - middle[1]))
        for other, path in self._lines[:MOST_TRUNKS]:
            self._trunks.add_line(path, self._areas(self._gates(other)[0]))
        del self._lines[:MOST_TRUNKS]
        gates, common = self._gates(spoke)
        if spoke == self._hub:
            return self._loop(self._sight(common, False))
        area, passes = self._field.areas[spoke], self._areas(gates)
        apart = max(area[0][0] - self._area[0][1], self._area[0][0] - area[0][1])
        upright = 3 * BEND if 2 * STUB < apart <= NEXT_LAYER else BEND // 3  # layers are joined side to side
        for attempt in ATTEMPTS:
            sight = self._sight(gates if attempt.padded else gates + common, attempt.padded, attempt.heeds_lines)
            if not (entries := self._entries(spoke, attempt, middle if self._is_inside(spoke) else crowd)):
                continue
            goal = self._goal(entries, middle, upright)
            exits = [sight.port(area, axis, sign, area[axis][sign > 0], goal[1 - axis]) for axis, sign in SIDES]
            if found := Search(sight, self._trunks, goal, passes, upright).run(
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
            # Beside the pill of a small container there is only the corner, which is a last resort.
            is_titled = (
                attempt.padded
                and not inside
                and area[0][1] - area[0][0] <= LONG_SIDE
                and self._shapes[self._hub].is_container
            )
            ports = [
                sight.port(area, axis, sign, area[axis][(sign > 0) != inside], towards[1 - axis])
                for axis, sign in SIDES
                if (axis, sign) != (1, -1) or not is_titled
            ]
            self._ports[attempt, towards] = [port for port in ports if port]
            for port in self._ports[attempt, towards]:
                self._trunks.add_port(port)
        return self._ports[attempt, towards]

    def _goal(self, ports: list[Ray], start: Cell, upright: int) -> Cell:
        """A cell in front of the handiest port, where a trunk would run clear of other bundles' trunks."""
        axis, sign, lane, border, end = min(
            ports,
            key=lambda port: (
                abs(port.start - start[port.axis]) + abs(port.lane - start[1 - port.axis]) + 3 * upright * port.axis
            ),
        )
        room = min((end - border) * sign, abs(start[axis] - border) - 8)
        lines, trunk = self._field.lines[1 - axis], bits(lane, start[1 - axis]) or bits(start[1 - axis], lane)
        for distance in range(self._approach, min(room, FARTHEST_APPROACH) + 1):
            position = border + sign * distance
            if not (lines[position - 1] | lines[position] | lines[position + 1]) & trunk:
                self._approach = distance
                break
        return cell(axis, lane, border + sign * min(self._approach, (end - border) * sign))

    def _loop(self, sight: Sight) -> Path | None:
        """From a shape to itself, round the first corner that has room."""
        area = self._area
        for x_sign, y_sign in (1, -1), (1, 1), (-1, -1), (-1, 1):
            x, y = area[0][x_sign > 0], area[1][y_sign > 0]
            out, back = sight.port(area, 0, x_sign, x, y - 2 * y_sign), sight.port(area, 1, y_sign, y, x - 2 * x_sign)
            if out and back:
                trunks = Trunks()
                trunks.add_port(back)
                if path := Search(sight, trunks, self._goal([back], (x, y), 0), frozenset(), 0).run(
                    [out], ATTEMPTS[0].patience
                ):
                    return path
        return None


def _middle(area: Area) -> Cell:
    return sum(area[0]) // 2, sum(area[1]) // 2
