"""Mirrors a drawing in items, touching only those that differ from the last one."""

from collections.abc import Iterable, Mapping, Set

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.layout import Boxes, Edge, Graph
from designer.layout.route import Router
from designer.model.graph import Link
from designer.ui.background import run_in_background
from designer.ui.canvas.folding import folded_view
from designer.ui.canvas.lines import LineItem
from designer.ui.canvas.shapes import Face, ShapeItem
from designer.ui.document.drawing import Drawing
from designer.ui.theme import Colours

_FADED = 0.25


class Scene(QGraphicsScene):
    def __init__(self, theme: Colours) -> None:
        super().__init__()
        self.theme = theme
        self.shapes: dict[str, ShapeItem] = {}
        self.lines: dict[Edge, LineItem] = {}
        self.lines_at: dict[str, set[Edge]] = {}
        self.graph = Graph({}, [])
        self.boxes: Boxes = {}
        self._router = Router()
        self._blueprint: Blueprint | None = None
        self._emphasised: tuple[list[str], list[Edge]] = [], []
        self._badges: Mapping[str, str] = {}
        self._faded: Set[str] = set()

    def show(self, drawing: Drawing, folded: Set[str] = frozenset()) -> None:
        graph, lines, boxes = folded_view(drawing, folded)
        self._show_faces(drawing.blueprint, graph)
        if graph is not self.graph or boxes is not self.boxes:
            self._show_places(drawing.blueprint, graph, boxes, folded)
            self._show_lines(graph, lines, boxes)
            self.graph, self.boxes = graph, boxes
        self._blueprint = drawing.blueprint

    def emphasise(self, shapes: Mapping[str, str], lines: Mapping[Edge, str]) -> None:
        for key in self.shapes.keys() & {*self._emphasised[0], *shapes}:
            self.shapes[key].emphasis = shapes.get(key, "")
            self.shapes[key].update()
        for edge in self.lines.keys() & {*self._emphasised[1], *lines}:
            self.lines[edge].emphasise(lines.get(edge, ""))
        self._emphasised = list(shapes), list(lines)

    def badge(self, severities: Mapping[str, str]) -> None:
        for key in self.shapes.keys() & {*self._badges, *severities}:
            if self.shapes[key].severity != severities.get(key, ""):
                self.shapes[key].severity = severities.get(key, "")
                self.shapes[key].update()
        self._badges = severities

    def fade(self, keys: Set[str]) -> None:
        for key in self.shapes.keys() & {*self._faded, *keys}:
            self.shapes[key].setOpacity(_FADED if key in keys else 1)
            for edge in self.lines_at.get(key, ()):
                self.lines[edge].setOpacity(_FADED if edge.source in keys or edge.target in keys else 1)
        self._faded = keys

    def shapes_at(self, point: QPointF) -> list[ShapeItem]:
        """Topmost first."""
        near = (item for item in self._items_near(point, 1) if isinstance(item, ShapeItem))
        return [item for item in near if any(part.contains(point - item.pos()) for part in (item.rect, item.pill))]

    def line_at(self, point: QPointF, reach: float) -> LineItem | None:
        near = (item for item in self._items_near(point, reach) if isinstance(item, LineItem))
        return next((item for item in near if item.is_near(point, reach)), None)

    def extent(self, keys: Iterable[str] | None = None) -> QRectF:
        """Round the given shapes, or round everything."""
        if keys is None:
            return self.itemsBoundingRect()
        extent = QRectF()
        for key in self.shapes.keys() & keys:
            extent = extent.united(self.shapes[key].sceneBoundingRect())
        return extent

    def _items_near(self, point: QPointF, reach: float) -> list[object]:
        return list(self.items(QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach)))

    def _show_faces(self, blueprint: Blueprint, graph: Graph) -> None:
        """A face depends on its element, the inputs' defaults, what is secret, and which of its targets exist."""
        for key in self.shapes.keys() - graph.shapes.keys():
            self.removeItem(self.shapes.pop(key))
        old = self._blueprint
        known = old.elements if old and _shows_same_values(old, blueprint) else {}
        names = (old.section("element").keys() ^ blueprint.section("element").keys()) if old else set()
        for key in graph.shapes:
            element, item = blueprint.elements[key], self.shapes.get(key)
            if item is None:
                self.shapes[key] = ShapeItem(key, Face.of(element, blueprint), self.theme)
            elif element is not known.get(key) or (names and any(link.target in names for link in element.links)):
                item.face = Face.of(element, blueprint)
                item.update()

    def _show_places(self, blueprint: Blueprint, graph: Graph, boxes: Boxes, folded: Set[str]) -> None:
        for key, shape in graph.shapes.items():
            item, depth = self.shapes[key], 0
            above = shape.parent
            while above:
                above, depth = graph.shapes[above].parent, depth + 1
            hidden = len(blueprint.with_contents([key])) - 1 if key in folded else 0
            before = self.boxes.get(key), item.title_width, item.depth, item.hidden
            if before != (boxes[key], shape.title_width, depth, hidden):
                item.hidden = hidden
                item.set_place(boxes[key], shape.title_width, depth)
                item.update()
            if key not in self.boxes:
                self.addItem(item)

    def _show_lines(self, graph: Graph, lines: dict[Edge, Link], boxes: Boxes) -> None:
        for edge in self.lines.keys() - lines.keys():
            self.removeItem(self.lines.pop(edge))
            for end in edge[:2]:
                self.lines_at[end].discard(edge)
        for edge, points in run_in_background(lambda: self._router.route(graph, boxes), len(boxes)).items():
            if item := self.lines.get(edge):
                item.link = lines[edge]
                if item.points is not points:
                    item.follow(points)
                continue
            item = self.lines[edge] = LineItem(lines[edge], self.theme)
            item.follow(points)
            self.addItem(item)
            for end in edge[:2]:
                self.lines_at.setdefault(end, set()).add(edge)


def _shows_same_values(old: Blueprint, new: Blueprint) -> bool:
    before, after = secrets_of(old), secrets_of(new)
    return old.inputs == new.inputs and before.inputs == after.inputs and before.agrees_with(after)
