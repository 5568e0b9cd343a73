"""Keeps the routes of a changing drawing, and redoes only those that a change affects."""

from collections import defaultdict
from typing import NamedTuple

from designer.layout.geometry import Box, Boxes, Edge, Graph, Point, Shape
from designer.layout.nesting import Family, ancestors
from designer.layout.route.bundles import Bundle
from designer.layout.route.elbows import elbow
from designer.layout.route.hubs import Hub, by_hub
from designer.layout.route.lanes import Area, Path, Stretches, bits, extent, segments, stretches, touches
from designer.layout.route.obstacles import Field

HORIZON = 1_000_000  # lines to shapes that lie farther out get elbows
HEADROOM = 2048  # for shapes to move up and left before the field has to be made anew
FEW = 16  # when no more shapes than this leave, lines that went round them are straightened
BIG_BUNDLE = 32  # lines; so many follow a trunk, not the shapes beside it
BRUSH = 4  # cells; a line that passes this near may have been avoiding the shape


class Route(NamedTuple):
    hub: Hub
    path: Path  # from the other end to the hub; empty for an elbow
    extent: Area | None


class Router:
    def __init__(self) -> None:
        self._shapes: dict[str, Shape] = {}
        self._boxes: Boxes = {}
        self._edges: list[Edge] = []
        self._points: dict[Edge, tuple[Point, ...]] = {}
        self._start_afresh((0, 0))

    def route(self, graph: Graph, boxes: Boxes) -> dict[Edge, tuple[Point, ...]]:
        """A polyline for each edge, from its source's border to its target's. An unchanged one is the same object."""
        if (graph.shapes, boxes, graph.edges) != (self._shapes, self._boxes, self._edges):
            changed = self._changed(graph.shapes, boxes)
            self._shapes, self._boxes, self._edges = dict(graph.shapes), dict(boxes), list(graph.edges)
            vacated = self._update_field(changed)
            self._redo(self._affected(changed, vacated))
            self._points = {edge: self._points[edge] for edge in self._edges}
        return dict(self._points)

    def _start_afresh(self, origin: Point) -> None:
        self._field = Field(origin)
        self._hollow: set[str | None] = set()
        self._routes: dict[Edge, Route] = {}
        self._bundles: defaultdict[Hub, dict[Edge, Path]] = defaultdict(dict)
        self._claims: dict[Hub, Stretches] = {}

    def _changed(self, shapes: dict[str, Shape], boxes: Boxes) -> set[str]:
        changed = {name for name in shapes if boxes[name] != self._boxes.get(name)}
        if shapes != self._shapes:
            differing = [name for name, shape in shapes.items() if shape != self._shapes.get(name)]
            changed.update(Family(shapes).subtrees(differing), self._shapes.keys() - shapes.keys())
        return changed

    def _update_field(self, changed: set[str]) -> list[Area]:
        """Returns the areas that shapes have left."""
        shapes, boxes = self._shapes, self._boxes
        parents = {shape.parent for shape in shapes.values()}
        changed.update(name for name in parents - self._hollow if name is not None)
        present = [name for name in changed if name in shapes and _is_in_sight(boxes[name])]
        if len(changed) > len(shapes) / 2 or not all(
            self._field.reaches(shapes[name], boxes[name]) for name in present
        ):
            present = [name for name in shapes if _is_in_sight(boxes[name])]
            left = min([boxes[name].x - shapes[name].title_width for name in present], default=0)
            self._start_afresh((left - HEADROOM, min([boxes[name].y for name in present], default=0) - HEADROOM))
        self._hollow = parents
        vacated = {name: self._field.areas[name] for name in changed if name in self._field.areas}
        for name in vacated:
            self._field.remove(name)
        for name in present:
            self._field.add(name, shapes[name], boxes[name], hollow=name in parents)
        return [
            area for name, area in vacated.items() if name not in parents
        ]  # lines inside a container did not avoid it

    def _affected(self, changed: set[str], vacated: list[Area]) -> list[Edge]:
        """The routes, old and new, that have to be dropped or found."""
        current = dict.fromkeys(self._edges)
        affected = [edge for edge in current if edge not in self._routes or edge[0] in changed or edge[1] in changed]
        affected += [edge for edge in self._routes if edge not in current]
        arrived = [self._field.areas[name] for name in changed if name in self._field.areas]
        vacated = vacated if len(vacated) <= FEW else []
        if self._routes and (arrived or vacated):
            known = set(affected)
            for edge in self._near(arrived + vacated):
                if edge not in known and self._is_disturbed(edge, vacated):
                    affected.append(edge)
        return affected

    def _near(self, areas: list[Area]) -> list[Edge]:
        if len(areas) > 2:
            areas = [extent(tuple(corner for across, down in areas for corner in zip(across, down, strict=True)))]
        near = {}
        for (left, right), (top, bottom) in map(_widened, areas):
            for edge, (_, _, span) in self._routes.items():
                if span and span[0][0] <= right and left <= span[0][1] and span[1][0] <= bottom and top <= span[1][1]:
                    near[edge] = True
        return list(near)

    def _is_disturbed(self, edge: Edge, vacated: list[Area]) -> bool:
        """Whether the line now runs into something, or bends round something that has gone."""
        path, field = self._routes[edge].path, self._field
        holders = ancestors(self._shapes, edge.source) + ancestors(self._shapes, edge.target)
        doors = field.doors(holders)
        for axis, lane, start, end in segments(path):
            if field.blocked(axis, lane, doors, False) & bits(min(start, end) + 1, max(start, end) - 1):
                return True
        if any(field.blocked(0, y, doors, False) >> x & 1 for x, y in path[1:-1]):
            return True
        if len(path) <= 2 or len(self._bundles[self._routes[edge].hub]) > BIG_BUNDLE:
            return False
        return any(touches(path, _widened(area)) for area in vacated)

    def _redo(self, edges: list[Edge]) -> None:
        """Straight lines are laid first, then bundles from the shortest up: the shorter, the less choice."""
        current = set(self._edges)
        wanted = by_hub(Graph(self._shapes, self._edges), [edge for edge in edges if edge in current])
        thinned = set()
        for edge in edges:
            if route := self._routes.pop(edge, None):
                del self._bundles[route.hub][edge]
                thinned.add(route.hub)
        for hub in thinned:
            self._field.release(self._claims.pop(hub))
        for hub in thinned:
            self._claim(hub)
        bundles = {hub: self._bundle(hub) for hub in wanted}
        crooked = {hub: self._lay_straight(hub, bundles[hub], edges) for hub, edges in wanted.items()}
        for hub in sorted(filter(crooked.get, crooked), key=lambda hub: self._distance(crooked[hub])):
            self._lay_crooked(hub, bundles[hub], crooked[hub])

    def _claim(self, hub: Hub) -> None:
        if self._bundles[hub]:
            self._claims[hub] = stretches(self._bundles[hub].values())
            self._field.claim(self._claims[hub])
        else:
            del self._bundles[hub]

    def _distance(self, edges: list[Edge]) -> float:
        boxes = self._boxes
        return max([abs(boxes[a].x - boxes[b].x) + abs(boxes[a].y - boxes[b].y) for a, b, _ in edges])

    def _bundle(self, hub: Hub) -> Bundle:
        return Bundle(self._field, self._shapes, hub.name, self._boxes[hub.name], hub.is_around)

    def _lay_straight(self, hub: Hub, bundle: Bundle, edges: list[Edge]) -> list[Edge]:
        """Returns the edges that need a search."""
        alone = len(edges) + len(self._bundles[hub]) == 1
        crooked = []
        for edge in edges:
            if edge.source not in self._field.areas or edge.target not in self._field.areas:
                self._record(hub, edge, ())
            elif path := bundle.straight(hub.spoke(edge), alone):
                self._record(hub, edge, path)
            else:
                crooked.append(edge)
        if len(crooked) < len(edges):
            self._claim(hub)
        return crooked

    def _lay_crooked(self, hub: Hub, bundle: Bundle, edges: list[Edge]) -> None:
        self._field.release(self._claims.get(hub, {}))
        by_spoke = {hub.spoke(edge): edge for edge in edges}
        existing = [(hub.spoke(edge), path) for edge, path in self._bundles[hub].items() if path]
        for spoke, path in bundle.crooked(list(by_spoke), existing):
            self._record(hub, by_spoke[spoke], path)
        self._claim(hub)

    def _record(self, hub: Hub, edge: Edge, path: Path) -> None:
        self._bundles[hub][edge] = path
        self._routes[edge] = Route(hub, path, extent(path) if path else None)
        points = self._polyline(edge, path if hub.is_target else path[::-1])
        if points != self._points.get(edge):
            self._points[edge] = points

    def _polyline(self, edge: Edge, path: Path) -> tuple[Point, ...]:
        source, target = self._boxes[edge.source], self._boxes[edge.target]
        if not path:
            return elbow(source, target)
        points = self._field.points(path)
        return _on_border(points[0], points[1], source), *points[1:-1], _on_border(points[-1], points[-2], target)


def _widened(area: Area) -> Area:
    (left, right), (top, bottom) = area
    return (left - BRUSH, right + BRUSH), (top - BRUSH, bottom + BRUSH)


def _is_in_sight(box: Box) -> bool:
    return -HORIZON < box.x <= box.x + box.width < HORIZON and -HORIZON < box.y <= box.y + box.height < HORIZON


def _on_border(end: Point, neighbour: Point, box: Box) -> Point:
    """Lengthens a line's end to meet a box that is off the grid."""
    x, y = end
    if y == neighbour[1]:
        return box.x if x < box.x + box.width / 2 else box.x + box.width, y
    return x, box.y if y < box.y + box.height / 2 else box.y + box.height
