"""The graphics scene: an item for each node and edge of a drawing."""

from collections.abc import Iterable, Mapping, Set

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from designer.diagram import Diagram, Drawing
from designer.layout import Boxes, Edge
from designer.layout.route import Router
from designer.ui.background import long_task, responsive, run_in_background
from designer.ui.canvas.line_item import LineEmphasis, LineItem
from designer.ui.canvas.shape_item import ShapeEmphasis, ShapeItem
from designer.ui.theme import Colours

_FADED = 0.25  # opacity


class Scene(QGraphicsScene):
    """Shows a drawing, and touches only the items that differ from the last one."""

    def __init__(self, theme: Colours, router: Router | None = None, for_picture: bool = False) -> None:
        super().__init__()
        # Updating Qt's index is quadratic when many items change. A linear search in C++ is quick enough.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setSceneRect(0, 0, 1, 1)  # or Qt would measure every item after each change
        self.theme, self._for_picture = theme, for_picture
        self.router = router or Router()
        self.diagram = Diagram({}, {})
        self.boxes: Boxes = {}
        self.shapes: dict[str, ShapeItem] = {}
        self.lines: dict[Edge, LineItem] = {}
        self.lines_at: dict[str, set[Edge]] = {}
        self._shape_emphasis: Mapping[str, ShapeEmphasis] = {}
        self._line_emphasis: Mapping[Edge, LineEmphasis] = {}
        self._faded: Set[str] = set()

    def show(self, drawing: Drawing) -> None:
        diagram, boxes = drawing.visible, drawing.visible_boxes
        has_moved = diagram.graph is not self.diagram.graph or boxes is not self.boxes
        with long_task(len(diagram.nodes) + len(self.shapes)):
            self._update_shapes(diagram, boxes)
            if has_moved:
                self._update_lines(diagram, boxes)
        self.diagram, self.boxes = diagram, boxes

    def emphasise(self, shapes: Mapping[str, ShapeEmphasis], lines: Mapping[Edge, LineEmphasis]) -> None:
        """Emphasises these items, and no others."""
        for key in self.shapes.keys() & {*self._shape_emphasis, *shapes}:
            item, emphasis = self.shapes[key], shapes.get(key, "")
            if item.emphasis != emphasis:
                item.emphasis = emphasis
                item.update()
        for edge in self.lines.keys() & {*self._line_emphasis, *lines}:
            self.lines[edge].emphasise(lines.get(edge, ""))
        self._shape_emphasis, self._line_emphasis = shapes, lines

    def fade(self, keys: Set[str]) -> None:
        """Fades these shapes and their lines, and no others."""
        for key in self.shapes.keys() & {*self._faded, *keys}:
            self.shapes[key].setOpacity(_FADED if key in keys else 1)
            for edge in self.lines_at.get(key, ()):
                self.lines[edge].setOpacity(_FADED if edge.source in keys or edge.target in keys else 1)
        self._faded = keys

    def shapes_in(self, area: QRectF) -> list[ShapeItem]:
        """The shapes whose bounds touch an area, topmost first."""
        return [item for item in self._items_in(area) if isinstance(item, ShapeItem)]

    def shapes_at(self, point: QPointF) -> list[ShapeItem]:
        """The shapes under a point, topmost first."""
        return [item for item in self.shapes_in(_square(point, 1)) if item.is_at(point)]

    def line_at(self, point: QPointF, distance: float) -> LineItem | None:
        for item in self._items_in(_square(point, distance)):
            if isinstance(item, LineItem) and item.is_near(point, distance):
                return item
        return None

    def extent(self, keys: Iterable[str] | None = None) -> QRectF:
        """The bounds of the given shapes, or of everything."""
        if keys is None:
            return self.itemsBoundingRect()
        extent = QRectF()
        for key in self.shapes.keys() & keys:
            extent = extent.united(self.shapes[key].sceneBoundingRect())
        return extent

    def _items_in(self, area: QRectF) -> list[QGraphicsItem]:
        return self.items(area, Qt.ItemSelectionMode.IntersectsItemBoundingRect)

    def _update_shapes(self, diagram: Diagram, boxes: Boxes) -> None:
        for key in responsive([key for key in reversed(self.shapes) if key not in diagram.nodes]):
            self.removeItem(self.shapes.pop(key))
        old = self.diagram.nodes
        changed = [
            key for key, node in diagram.nodes.items() if node is not old.get(key) or boxes[key] != self.boxes[key]
        ]
        regrouped = [key for key in changed if key in old and old[key].parent != diagram.nodes[key].parent]
        for key in responsive(dict.fromkeys([*changed, *diagram.with_contents(diagram.outermost(regrouped))])):
            item = self.shapes.get(key)
            if item is None:
                item = self.shapes[key] = ShapeItem(diagram.nodes[key], self.theme, self._for_picture)
                self.addItem(item)
            else:
                item.node = diagram.nodes[key]
                item.update()
            item.set_box(boxes[key])
            item.set_depth(len(list(diagram.ancestors(key))))

    def _update_lines(self, diagram: Diagram, boxes: Boxes) -> None:
        for edge in responsive([edge for edge in reversed(self.lines) if edge not in diagram.edges]):
            self.removeItem(self.lines.pop(edge))
            self.lines_at[edge.source].discard(edge)
            self.lines_at[edge.target].discard(edge)
        routes = run_in_background(lambda: self.router.route(diagram.graph, boxes), len(boxes))
        for edge, item in self.lines.items():
            item.link = diagram.edges[edge]
        changed = [edge for edge in routes if edge not in self.lines or self.lines[edge].points is not routes[edge]]
        for edge in responsive(changed):
            if edge not in self.lines:
                self._add_line(edge, LineItem(diagram.edges[edge], self.theme))
            self.lines[edge].set_points(routes[edge])

    def _add_line(self, edge: Edge, item: LineItem) -> None:
        self.lines[edge] = item
        self.addItem(item)
        self.lines_at.setdefault(edge.source, set()).add(edge)
        self.lines_at.setdefault(edge.target, set()).add(edge)


def _square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
