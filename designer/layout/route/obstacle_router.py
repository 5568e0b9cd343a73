"""Incremental routing around obstacles: keeps the obstacle map and the paths, and updates them after a change."""

from collections import defaultdict
from collections.abc import Iterable

from designer.layout.geometry import Box, Boxes, Edge, Graph, Point
from designer.layout.nesting import ancestors
from designer.layout.route.bundles import BundleRouter
from designer.layout.route.copies import Group, find_copies
from designer.layout.route.elbows import Polyline, elbow
from designer.layout.route.grid import Area, GridPath, LaneMasks, add_to_masks, bits, bounding_area, segments, touches
from designer.layout.route.hubs import Hub, group_by_hub
from designer.layout.route.obstacles import ObstacleMap
from designer.layout.route.search import Budget

MAX_COORDINATE = 1_000_000  # edges to shapes that lie farther out get elbows
HEADROOM = 2048  # for shapes to move up and left before the obstacle map has to be rebuilt
BASE_STEPS, STEPS_PER_EDGE = 6000, 3  # the search budget of one update; a typical edge takes one step
MAX_VACATED_AREAS = 16  # when more shapes leave, the paths that went around them are not straightened
MAX_AREAS_TESTED_SINGLY = 32  # more areas are replaced by their bounding area
LARGE_BUNDLE = 32  # edges; in a larger bundle, paths follow a trunk and not the shapes beside it
NEARBY = 4  # cells; a path that passes this near to a shape may have been avoiding it


class ObstacleRouter:
    """Routes edges around shapes and each other. An edge for which no path is found gets an elbow."""

    def __init__(self) -> None:
        self._graph = Graph({}, [])
        self._boxes: Boxes = {}
        self._hollow: set[str | None] = set()  # the shapes that have children
        self._reset((0, 0))

    def update(
        self, graph: Graph, boxes: Boxes, changed: set[str], stale: list[Edge], removed: set[Edge]
    ) -> dict[Edge, Polyline]:
        """New routes for the stale edges, and for the edges that the changed shapes disturb."""
        is_first = not self._graph.shapes
        self._graph, self._boxes = graph, boxes
        hollow = {shape.parent for shape in graph.shapes.values()}
        newly_hollow = {name for name in hollow - self._hollow - changed if name is not None}
        self._hollow = hollow
        changed = changed | newly_hollow
        if is_first or self._needs_rebuild(changed):
            self._rebuild()
            return self._route_all()
        if newly_hollow:
            stale = stale + [edge for edge in graph.edges if edge.source in changed or edge.target in changed]
        occupied, vacated = self._move_obstacles(changed)
        skipped = {*stale, *removed}
        nearby = [edge for edge in self._edges_near(occupied + vacated) if edge not in skipped]
        stale = stale + [edge for edge in nearby if self._is_disturbed(edge, vacated)]
        self._remove_paths([*stale, *removed])
        return self._route(stale)

    def _reset(self, origin: Point) -> None:
        self._obstacles = ObstacleMap(origin)
        self._hubs: dict[Edge, Hub] = {}
        self._paths: defaultdict[Hub, dict[Edge, GridPath]] = defaultdict(dict)  # spoke first; empty for an elbow
        self._reserved: defaultdict[Hub, LaneMasks] = defaultdict(dict)
        self._bounds: dict[Edge, Area] = {}  # of each path, but not of elbows

    def _in_range(self, names: Iterable[str]) -> list[str]:
        """Those of the shapes that exist and belong in the obstacle map."""
        return [name for name in names if name in self._graph.shapes and _is_in_range(self._boxes[name])]

    def _needs_rebuild(self, changed: set[str]) -> bool:
        shapes = self._graph.shapes
        if len(changed) > len(shapes) / 2:
            return True
        return not all(self._obstacles.covers(shapes[name], self._boxes[name]) for name in self._in_range(changed))

    def _rebuild(self) -> None:
        shapes, boxes = self._graph.shapes, self._boxes
        names = self._in_range(shapes)
        left = min([boxes[name].x - shapes[name].title_width for name in names], default=0)
        top = min([boxes[name].y for name in names], default=0)
        self._reset((left - HEADROOM, top - HEADROOM))
        for name in names:
            self._obstacles.add(name, shapes[name], boxes[name], name in self._hollow)

    def _move_obstacles(self, changed: set[str]) -> tuple[list[Area], list[Area]]:
        """Updates the obstacle map. Returns the areas that the shapes occupy, and those that they have left."""
        obstacles = self._obstacles
        vacated = []
        for name in changed:
            if name in obstacles.areas:
                if name not in self._hollow:  # the paths inside a container were not avoiding it
                    vacated.append(obstacles.areas[name])
                obstacles.remove(name)
        occupied = []
        for name in self._in_range(changed):
            shape, box = self._graph.shapes[name], self._boxes[name]
            obstacles.add(name, shape, box, name in self._hollow)
            occupied += obstacles.solid_areas(shape, box, name in self._hollow)
        return occupied, vacated if len(vacated) <= MAX_VACATED_AREAS else []

    def _edges_near(self, areas: list[Area]) -> list[Edge]:
        """The edges whose paths pass through or near any of the areas, and possibly others."""
        if not areas:
            return []
        areas = [_widened(area) for area in areas]
        corners = [corner for horizontal, vertical in areas for corner in zip(horizontal, vertical, strict=True)]
        candidates = _overlapping(self._bounds, bounding_area(corners))
        if len(areas) > MAX_AREAS_TESTED_SINGLY:
            return list(candidates)
        near = {edge for area in areas for edge in _overlapping(candidates, area) if touches(self._path(edge), area)}
        return [edge for edge in candidates if edge in near]

    def _path(self, edge: Edge) -> GridPath:
        return self._paths[self._hubs[edge]][edge]

    def _is_disturbed(self, edge: Edge, vacated: list[Area]) -> bool:
        """Whether an edge's path runs into a shape, or bends around a shape that has left."""
        path, obstacles, shapes = self._path(edge), self._obstacles, self._graph.shapes
        walls = obstacles.walls(ancestors(shapes, edge.source) + ancestors(shapes, edge.target))
        for axis, lane, start, end in segments(path):
            if obstacles.blocked(axis, lane, walls, padded=False) & bits(min(start, end) + 1, max(start, end) - 1):
                return True
        if any((obstacles.blocked(0, y, walls, padded=False) >> x) & 1 for x, y in path[1:-1]):
            return True
        if len(path) <= 2 or len(self._paths[self._hubs[edge]]) > LARGE_BUNDLE:
            return False
        return any(touches(path, _widened(area)) for area in vacated)

    def _remove_paths(self, edges: list[Edge]) -> None:
        hubs = set()
        for edge in edges:
            if hub := self._hubs.pop(edge, None):
                del self._paths[hub][edge]
                self._bounds.pop(edge, None)
                hubs.add(hub)
        # Bundles can share cells, so all are released before any is reserved again.
        for hub in hubs:
            self._obstacles.release(self._reserved.pop(hub))
        for hub in hubs:
            if self._paths[hub]:
                self._reserve(hub, self._paths[hub].values())
            else:
                del self._paths[hub]

    def _reserve(self, hub: Hub, new_paths: Iterable[GridPath]) -> None:
        add_to_masks(self._reserved[hub], new_paths)
        self._obstacles.reserve(self._reserved[hub])

    def _route_all(self) -> dict[Edge, Polyline]:
        """Routes every edge. A container that is a copy of another gets that one's paths, without a search."""
        pairs = find_copies(self._graph, self._boxes)
        skipped = {edge for _, copy in pairs for edge in copy.edges}
        lines = self._route([edge for edge in self._graph.edges if edge not in skipped])
        shifted: dict[Edge, GridPath] = {}
        for original, copy in pairs:
            shifted |= self._shifted_paths(original, copy)
        for hub, edges in group_by_hub(self._graph, list(shifted)).items():
            for edge in edges:
                self._store(hub, edge, shifted[edge])
                lines[edge] = self._polyline(edge)
            self._reserve(hub, self._paths[hub].values())
        return lines | self._route([edge for edge in self._graph.edges if edge not in lines])

    def _shifted_paths(self, original: Group, copy: Group) -> dict[Edge, GridPath]:
        """The original's paths, moved onto the copy. None of them, unless all lie inside the container."""
        areas = self._obstacles.areas
        if original.container not in areas or copy.container not in areas:
            return {}
        (left, right), (top, bottom) = areas[original.container]
        for edge in original.edges:
            if edge not in self._bounds:  # an elbow
                return {}
            (x1, x2), (y1, y2) = self._bounds[edge]
            if x1 < left or x2 > right or y1 < top or y2 > bottom:
                return {}
        dx, dy = areas[copy.container][0][0] - left, areas[copy.container][1][0] - top
        return {
            copied: tuple([(x + dx, y + dy) for x, y in self._path(edge)])
            for edge, copied in zip(original.edges, copy.edges, strict=True)
        }

    def _route(self, edges: list[Edge]) -> dict[Edge, Polyline]:
        """Routes straight edges first, then the bundles from the shortest up: a short one has the fewest options."""
        if not edges:
            return {}
        edges = list(dict.fromkeys(edges))
        budget = Budget(BASE_STEPS + STEPS_PER_EDGE * len(edges))
        pending = []
        for hub, members in group_by_hub(self._graph, edges).items():
            router = BundleRouter(self._obstacles, self._graph.shapes, hub, self._boxes[hub.name], budget)
            if bent := self._route_straight(hub, router, members):
                pending.append((hub, router, bent))
        pending.sort(key=lambda item: self._longest(item[2]))
        for hub, router, bent in pending:
            self._route_bent(hub, router, bent)
        return {edge: self._polyline(edge) for edge in edges}

    def _longest(self, edges: list[Edge]) -> float:
        ends = [(self._boxes[edge.source], self._boxes[edge.target]) for edge in edges]
        return max([abs(source.x - target.x) + abs(source.y - target.y) for source, target in ends])

    def _route_straight(self, hub: Hub, router: BundleRouter, edges: list[Edge]) -> list[Edge]:
        """Stores the straight paths, and returns the edges that need a search."""
        areas = self._obstacles.areas
        is_only_edge = len(edges) + len(self._paths[hub]) == 1
        bent, paths = [], []
        for edge in edges:
            if edge.source not in areas or edge.target not in areas:
                self._store(hub, edge, ())
            elif path := router.straight_path(hub.spoke(edge), is_only_edge):
                self._store(hub, edge, path)
                paths.append(path)
            else:
                bent.append(edge)
        self._reserve(hub, paths)
        return bent

    def _route_bent(self, hub: Hub, router: BundleRouter, edges: list[Edge]) -> None:
        self._obstacles.release(self._reserved[hub])
        edge_of = {hub.spoke(edge): edge for edge in edges}
        existing = [(hub.spoke(edge), path) for edge, path in self._paths[hub].items() if path]
        paths = []
        for spoke, path in router.bent_paths(list(edge_of), existing):
            self._store(hub, edge_of[spoke], path)
            paths.append(path)
        self._reserve(hub, paths)

    def _store(self, hub: Hub, edge: Edge, path: GridPath) -> None:
        self._hubs[edge] = hub
        self._paths[hub][edge] = path
        if path:
            self._bounds[edge] = bounding_area(path)

    def _polyline(self, edge: Edge) -> Polyline:
        source, target = self._boxes[edge.source], self._boxes[edge.target]
        hub = self._hubs[edge]
        path = self._paths[hub][edge]
        if not path:
            return elbow(source, target)
        points = self._obstacles.points(path if hub.is_target else path[::-1])
        return _on_border(points[0], points[1], source), *points[1:-1], _on_border(points[-1], points[-2], target)


def _overlapping(bounds: dict[Edge, Area], area: Area) -> dict[Edge, Area]:
    (left, right), (top, bottom) = area
    return {
        edge: other
        for edge, other in bounds.items()
        if other[0][0] <= right and left <= other[0][1] and other[1][0] <= bottom and top <= other[1][1]
    }


def _widened(area: Area) -> Area:
    (left, right), (top, bottom) = area
    return (left - NEARBY, right + NEARBY), (top - NEARBY, bottom + NEARBY)


def _is_in_range(box: Box) -> bool:
    x, y, width, height = box
    return -MAX_COORDINATE < x <= x + width < MAX_COORDINATE and -MAX_COORDINATE < y <= y + height < MAX_COORDINATE


def _on_border(end: Point, neighbour: Point, box: Box) -> Point:
    """The end of a polyline, extended to the border of a box that may be off the grid."""
    x, y = end
    if y == neighbour[1]:
        x = box.x if x < box.x + box.width / 2 else box.x + box.width
    else:
        y = box.y if y < box.y + box.height / 2 else box.y + box.height
    return x, y
