"""Keeps the routes of a changing drawing, and redoes only those that a change affects."""

from collections import Counter, defaultdict
from typing import NamedTuple

from designer.layout.bundles import Bundle
from designer.layout.elbows import elbow
from designer.layout.field import Field
from designer.layout.geometry import Box, Boxes, Edge, Graph, Point, Shape
from designer.layout.lanes import Area, Path, Stretches, bits, extent, segments, stretches, touches
from designer.layout.nesting import Family, ancestors

HORIZON = 1_000_000  # lines to shapes that lie farther out get elbows
HEADROOM = 2048  # for shapes to move up and left before the field has to be made anew
FEW = 16  # when no more shapes than this leave, lines that went round them are straightened
BRUSH = 4  # cells; a line that passes this near may have been avoiding the shape


class Hub(NamedTuple):
    """The end that a bundle's lines share. Only lines of one bundle may lie on each other."""

    name: str
    is_target: bool
    kind: str = ""  # keeps apart lines that should not merge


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
        """Returns the areas that the changed shapes had."""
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
        return list(vacated.values())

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
        for (left, right), (top, bottom) in areas:
            left, right, top, bottom = left - BRUSH, right + BRUSH, top - BRUSH, bottom + BRUSH
            for edge, (_, _, span) in self._routes.items():
                if span and span[0][0] <= right and left <= span[0][1] and span[1][0] <= bottom and top <= span[1][1]:
                    near[edge] = True
        return list(near)

    def _is_disturbed(self, edge: Edge, vacated: list[Area]) -> bool:
        """Whether the line now runs into something, or bends round something that has gone."""
        path, field = self._routes[edge].path, self._field
        holders = ancestors(self._shapes, edge.source) + ancestors(self._shapes, edge.target)
        doors = [field.doors(name) for name in holders if name in field.areas]
        for axis, lane, start, end in segments(path):
            if field.blocked(axis, lane, doors, False) & bits(min(start, end) + 1, max(start, end) - 1):
                return True
        if any(field.blocked(0, y, doors, False) >> x & 1 for x, y in path[1:-1]):
            return True
        return len(path) > 2 and any(touches(path, area, BRUSH) and not touches(path, area) for area in vacated)

    def _redo(self, edges: list[Edge]) -> None:
        current = set(self._edges)
        wanted = self._by_hub([edge for edge in edges if edge in current])
        thinned = set()
        for edge in edges:
            if route := self._routes.pop(edge, None):
                del self._bundles[route.hub][edge]
                thinned.add(route.hub)
        for hub in thinned:
            self._field.release(self._claims.pop(hub))
        for hub in thinned:
            self._claim(hub)
        for hub in sorted(wanted, key=lambda hub: self._distance(wanted[hub])):  # short lines have the least choice
            self._route_bundle(hub, wanted[hub])

    def _claim(self, hub: Hub) -> None:
        if self._bundles[hub]:
            self._claims[hub] = stretches(self._bundles[hub].values())
            self._field.claim(self._claims[hub])
        else:
            del self._bundles[hub]

    def _distance(self, edges: list[Edge]) -> float:
        boxes = self._boxes
        return max([abs(boxes[a].x - boxes[b].x) + abs(boxes[a].y - boxes[b].y) for a, b, _ in edges])

    def _by_hub(self, edges: list[Edge]) -> dict[Hub, list[Edge]]:
        """Lines gather at their target, unless far more of them leave their source."""
        if not edges:
            return {}
        fan_out, fan_in = Counter([edge[0] for edge in self._edges]), Counter([edge[1] for edge in self._edges])
        first = {edge[:2]: edge for edge in reversed(self._edges)}
        bundles = defaultdict(list)
        for edge in edges:
            source, target, name = edge
            if source == target:
                hub = Hub(target, True, "loop")
            elif target in self._hollow and target in ancestors(self._shapes, source):
                hub = Hub(target, True, "inside")
            elif source in self._hollow and source in ancestors(self._shapes, target):
                hub = Hub(source, False, "inside")
            elif fan_out[source] > 3 * fan_in[target] or fan_out[source] > fan_in[target] == 1:
                hub = Hub(source, False)
            else:
                hub = Hub(target, True)
            if first[source, target] != edge:
                hub = Hub(hub.name, hub.is_target, f"{hub.kind} {name}")
            bundles[hub].append(edge)
        return bundles

    def _route_bundle(self, hub: Hub, edges: list[Edge]) -> None:
        field, members = self._field, self._bundles[hub]
        by_spoke = {edge[not hub.is_target]: edge for edge in edges}
        paths: dict[str, Path | None] = {}
        field.release(self._claims.get(hub, {}))
        if hub.name in field.areas:
            bundle = Bundle(field, self._shapes, self._boxes, hub.name)
            for edge, path in members.items():
                if path:
                    bundle.keep(edge.source if hub.is_target else edge.target, path)
            paths.update(bundle.route([spoke for spoke in by_spoke if spoke in field.areas]))
        for spoke, edge in by_spoke.items():
            path = members[edge] = paths.get(spoke) or ()
            self._routes[edge] = Route(hub, path, extent(path) if path else None)
            points = self._polyline(edge, path if hub.is_target else path[::-1])
            if points != self._points.get(edge):
                self._points[edge] = points
        self._claim(hub)

    def _polyline(self, edge: Edge, path: Path) -> tuple[Point, ...]:
        source, target = self._boxes[edge.source], self._boxes[edge.target]
        if not path:
            return elbow(source, target)
        points = self._field.points(path)
        return _on_border(points[0], points[1], source), *points[1:-1], _on_border(points[-1], points[-2], target)


def _is_in_sight(box: Box) -> bool:
    return -HORIZON < box.x <= box.x + box.width < HORIZON and -HORIZON < box.y <= box.y + box.height < HORIZON


def _on_border(end: Point, neighbour: Point, box: Box) -> Point:
    """Lengthens a line's end to meet a box that is off the grid."""
    x, y = end
    if y == neighbour[1]:
        return box.x if x < box.x + box.width / 2 else box.x + box.width, y
    return x, box.y if y < box.y + box.height / 2 else box.y + box.height
