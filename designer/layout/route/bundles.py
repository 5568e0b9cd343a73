"""Routes one bundle: the edges that share a hub. Paths run from the spokes to the hub, and merge into trunks."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from designer.layout.geometry import Box, Shape
from designer.layout.nesting import ancestors
from designer.layout.route.grid import (
    SIDES,
    STUB,
    TOP,
    Area,
    Cell,
    GridPath,
    bits,
    border,
    bounding_area,
    cell,
    centre,
    distance,
    without_loops,
)
from designer.layout.route.hubs import Hub
from designer.layout.route.obstacles import ObstacleMap
from designer.layout.route.raycast import LONG_SIDE, TILE_SIDE, Ray, RayCaster
from designer.layout.route.search import BEND_COST, Budget, Search, Strategy
from designer.layout.route.shortcuts import with_shortcuts
from designer.layout.route.trunks import Trunks

TRUNKS_PER_SPOKE = 32  # of the paths already there, only the nearest are worth joining
NEXT_LAYER = 26  # shapes at most this many cells apart are in adjacent layers
TRUNK_DISTANCES = range(4, 15)  # cells from the hub at which a trunk may run, in order of preference
MAX_SHAPES_FOR_THOROUGH = 60
LOOP_SIZE = 6  # cells

# Each strategy gives up a constraint of the one before.
THOROUGH = Strategy(max_steps=100, heuristic_weight=1, padded=True, crossing_cost=BEND_COST)
QUICK = Strategy(max_steps=60, heuristic_weight=1.25, padded=True)
TIGHT = Strategy(max_steps=120, heuristic_weight=2)
OVERLAPPING = Strategy(max_steps=150, heuristic_weight=4, avoids_edges=False)


class Entrance(NamedTuple):
    """A port of the hub, and the cell in front of it where a trunk would run clear of other bundles."""

    port: Ray
    goal: Cell


class BundleRouter:
    """Finds the paths of one bundle. Release its cells in the obstacle map before a search, so that paths can merge."""

    def __init__(self, obstacles: ObstacleMap, shapes: dict[str, Shape], hub: Hub, box: Box, budget: Budget) -> None:
        self._obstacles = obstacles
        self._shapes = shapes
        self._hub = hub
        self._budget = budget
        self._area = obstacles.inner_area(box) if hub.contains_spokes else obstacles.area(box)
        self._hub_ancestors = ancestors(shapes, hub.name)
        self._trunks = Trunks()
        self._entrances: dict[tuple[Strategy, Area], list[Entrance]] = {}
        self._strategies = [QUICK, TIGHT, OVERLAPPING]
        if len(shapes) <= MAX_SHAPES_FOR_THOROUGH:
            self._strategies.insert(0, THOROUGH)

    def straight_path(self, spoke: str, is_only_edge: bool) -> GridPath | None:
        """A path without bends, if one is free."""
        area = self._obstacles.areas[spoke]
        for axis, start, end in self._gaps_to_hub(area):
            own, other = area[1 - axis], self._area[1 - axis]
            candidates = bits(max(own[0], other[0]) + 2, min(own[1], other[1]) - 2)
            is_short_side = other[1] - other[0] <= LONG_SIDE and not self._hub.contains_spokes
            ideal = sum(other if is_short_side else own) // 2
            if is_short_side and not is_only_edge:
                candidates &= 1 << ideal  # all the edges share one arrowhead
            if candidates:
                caster = self._caster(self._crossed_containers(spoke))
                if lane := caster.free_lane(axis, start, end, candidates, ideal):
                    return cell(axis, lane, start), cell(axis, lane, end)
        return None

    def bent_paths(self, spokes: list[str], existing: list[tuple[str, GridPath]]) -> Iterator[tuple[str, GridPath]]:
        """Each spoke with its path, which is empty if none was found. The longest go first, and make the trunks."""
        areas = self._obstacles.areas
        centres = {spoke: centre(areas[spoke]) for spoke in spokes}
        spokes_area = bounding_area(centres.values())
        hub_centre, spokes_centre = centre(self._area), centre(spokes_area)
        new_trunks = existing
        if len(existing) > 1:
            count = TRUNKS_PER_SPOKE * len(spokes)
            new_trunks = nsmallest(count, existing, key=lambda item: distance(item[1][0], spokes_centre))
        for spoke in sorted(spokes, key=lambda spoke: -distance(centres[spoke], hub_centre)):
            for other, trunk in new_trunks:
                self._trunks.add_path(trunk, self._areas_of(self._crossed_containers(other)))
            if spoke == self._hub.name:
                path = self._self_loop()
            else:
                path = self._search(spoke, areas[spoke] if self._hub.contains_spokes else spokes_area)
            new_trunks = [(spoke, path)] if path else []
            yield spoke, path or ()

    def _gaps_to_hub(self, area: Area) -> list[tuple[int, int, int]]:
        """The axis, start and end of each gap that a straight path could span."""
        hub = self._area
        gaps = []
        if self._hub.contains_spokes:
            axis, sign = min(SIDES, key=lambda side: (border(hub, *side) - border(area, *side)) * side[1])
            start, end = border(area, axis, sign), border(hub, axis, sign)
            if (end - start) * sign >= STUB:
                gaps.append((axis, start, end))
            return gaps
        for axis in (0, 1):
            (low, high), (hub_low, hub_high) = area[axis], hub[axis]
            if low - hub_high >= STUB:
                gaps.append((axis, low, hub_high))
            elif hub_low - high >= STUB:
                gaps.append((axis, high, hub_low))
        return gaps

    def _crossed_containers(self, spoke: str) -> list[str]:
        """The containers that hold one end of a spoke's edge but not the other."""
        if self._shapes[spoke].parent == self._shapes[self._hub.name].parent:
            return []
        return list(set(ancestors(self._shapes, spoke)).symmetric_difference(self._hub_ancestors) - {self._hub.name})

    def _areas_of(self, names: list[str]) -> frozenset[Area]:
        if not names:
            return frozenset()
        areas = self._obstacles.areas
        return frozenset([areas[name] for name in names if name in areas])

    def _caster(self, open_containers: list[str], padded: bool = False, avoids_edges: bool = True) -> RayCaster:
        walls = self._obstacles.walls(open_containers) if open_containers else []
        return RayCaster(self._obstacles, walls, padded, avoids_edges)

    def _search(self, spoke: str, spokes_area: Area) -> GridPath | None:
        area = self._obstacles.areas[spoke]
        crossed = self._crossed_containers(spoke)
        containers = self._areas_of(crossed)
        gap = max(area[0][0] - self._area[0][1], self._area[0][0] - area[0][1])
        is_adjacent = 2 * STUB < gap <= NEXT_LAYER
        vertical_port_cost = 3 * BEND_COST if is_adjacent else BEND_COST // 3  # layers are joined side to side
        start = centre(area)
        for strategy in self._strategies:
            entrances = self._entrances_for(strategy, spokes_area)
            if not entrances:
                continue
            open_containers = crossed if strategy.padded else crossed + self._hub_ancestors
            caster = self._caster(open_containers, strategy.padded, strategy.avoids_edges)
            if is_adjacent and strategy is QUICK and (path := self._branch(caster, area, containers)):
                return path
            goals = [(distance(goal, start) + 3 * vertical_port_cost * port.axis, goal) for port, goal in entrances]
            _, goal = min(goals)
            search = Search(caster, self._trunks, goal, containers, vertical_port_cost, strategy)
            if path := search.run(caster.ports(area, goal), self._budget):
                return with_shortcuts(without_loops(path), self._caster(open_containers))
            if not self._budget.steps:
                break
        return None

    def _branch(self, caster: RayCaster, area: Area, containers: frozenset[Area]) -> GridPath | None:
        """A straight run from a tile to a trunk between it and the hub. This common case needs no search."""
        top, bottom = area[1]
        if bottom - top > TILE_SIDE:
            return None
        sign = 1 if area[0][0] < self._area[0][0] else -1
        start, hub_side = border(area, 0, sign), border(self._area, 0, -sign)
        port = caster.port(area, 0, sign, start, self._area[1][0])
        if port is None or port.lane != (top + bottom) // 2:
            return None
        joined = self._trunks.join(0, sign, port.lane, start + STUB * sign, port.end, containers)
        if joined is None:
            return None
        path = ((start, port.lane), *joined[1])
        is_direct = len(path) == 4 and path[-1][0] == hub_side
        return path if is_direct else None

    def _entrances_for(self, strategy: Strategy, spokes_area: Area) -> list[Entrance]:
        """The hub's entrances. Their ports are added to the trunks when they are first needed."""
        entrances = self._entrances.get((strategy, spokes_area))
        if entrances is not None:
            return entrances
        entrances = self._entrances[strategy, spokes_area] = []
        area, towards = self._area, centre(spokes_area)
        caster = self._caster(self._hub_ancestors, strategy.padded, strategy.avoids_edges)
        # Beside the title of a small container there is only the corner, which is a last resort.
        is_small_container = self._shapes[self._hub.name].is_container and area[0][1] - area[0][0] <= LONG_SIDE
        for axis, sign in SIDES:
            if (axis, sign) == TOP and strategy.padded and is_small_container:
                continue
            start = border(area, axis, -sign if self._hub.contains_spokes else sign)
            if port := caster.port(area, axis, sign, start, towards[1 - axis]):
                self._trunks.add_port(port)
                entrances.append(Entrance(port, _goal(caster, port, spokes_area)))
        return entrances

    def _self_loop(self) -> GridPath | None:
        """A path from the hub to itself, around the first corner that has room."""
        caster = self._caster(self._hub_ancestors)
        for x_sign, y_sign in (1, -1), (1, 1), (-1, -1), (-1, 1):
            x, y = border(self._area, 0, x_sign), border(self._area, 1, y_sign)
            corner = bounding_area([(x, y), (x - LOOP_SIZE * x_sign, y - LOOP_SIZE * y_sign)])
            out = caster.port(corner, 0, x_sign, x, y)
            back = caster.port(corner, 1, y_sign, y, x)
            if out and back:
                trunks = Trunks()
                trunks.add_port(back)
                search = Search(caster, trunks, (back.lane, y + STUB * y_sign), frozenset(), 0, TIGHT)
                if path := search.run([out], self._budget):
                    return path
        return None


def _goal(caster: RayCaster, port: Ray, spokes_area: Area) -> Cell:
    """The cell in front of a hub's port that searches aim at."""
    axis, sign, lane, start, end = port
    length = (end - start) * sign
    room = min(length, (border(spokes_area, axis, -sign) - start) * sign - 8)
    if room > TRUNK_DISTANCES[0]:
        first, last = spokes_area[1 - axis]
        trunk = bits(min(lane, first), max(lane, last))
        for cells in TRUNK_DISTANCES:
            if cells <= room and caster.is_clear_of_edges(1 - axis, start + sign * cells, trunk):
                return cell(axis, lane, start + sign * cells)
    return cell(axis, lane, start + sign * min(TRUNK_DISTANCES[0], length))
