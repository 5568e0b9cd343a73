"""Dragging the selection."""

from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from designer.i18n import tr
from designer.layout import Point, snap
from designer.ui.background import long_task, responsive
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.drop_target import DropTargets
from designer.ui.canvas.gestures.guides import Guides, Span
from designer.ui.canvas.gestures.preview import Preview
from designer.ui.canvas.painting import pen
from designer.ui.canvas.shape_item import ShapeEmphasis

_SNAP_DISTANCE = 6  # screen pixels


class Move(Gesture):
    """Moves the selected shapes, snapping to the shapes in view or else to the grid. Alt turns snapping off."""

    def __init__(self, view: DiagramView, start: QPointF, key: str) -> None:
        super().__init__(view, start)
        if key not in self.document.selection:
            self.document.select([key], keep_open=True)
        self._key, self._box = key, self.scene.boxes[key]  # of the shape that was grabbed
        self._roots = self.scene.diagram.outermost(self.document.selection)
        self._preview = Preview(self.scene, self.scene.diagram.with_contents(self._roots))
        self._offset: Point = (0, 0)
        self._guide_x: float | None = None
        self._guide_y: float | None = None

    def move(self, point: QPointF) -> None:
        super().move(point)
        box, (x_guides, y_guides) = self._box, self._guides
        dx, self._guide_x = self._snapped(x_guides, (box.x, box.width), point.x() - self.start.x())
        dy, self._guide_y = self._snapped(y_guides, (box.y, box.height), point.y() - self.start.y())
        self._offset = dx, dy
        self._preview.show({key: each.moved(dx, dy) for key, each in self._preview.boxes.items()})
        emphasis: dict[str, ShapeEmphasis] = dict.fromkeys(self._roots, "selected")
        if target := self._subnet_to_join() or self._accepting_container():
            emphasis[target] = "accepting"
        self.scene.emphasise(emphasis, {})

    def paint(self, painter: QPainter) -> None:
        area = self.view.visible_area()
        painter.setPen(pen(self.scene.theme.purple, 0, dashed=True))
        if self._guide_x is not None:
            painter.drawLine(QLineF(self._guide_x, area.top(), self._guide_x, area.bottom()))
        if self._guide_y is not None:
            painter.drawLine(QLineF(area.left(), self._guide_y, area.right(), self._guide_y))

    def cancel(self) -> None:
        self._preview.remove()

    def finish(self) -> None:
        if not self.has_moved:
            self.document.reveal(self.document.model.graph.elements[self._key].path, keep_open=True)
        elif subnet := self._subnet_to_join():
            operations.attach(self.document, self._roots, subnet)
        elif container := self._container_to_join():
            operations.join(self.document, self._roots, container)
        else:
            with long_task(len(self._roots)):
                containers = {}
                for key in responsive(self._roots):
                    container = self._new_container(key)
                    if container != self.scene.diagram.nodes[key].parent:
                        containers[key] = container
                operations.move(self.document, tr("Move"), dict.fromkeys(self._roots, self._offset), containers)

    @cached_property
    def _guides(self) -> tuple[Guides, Guides]:
        in_view = self.scene.shapes_in(self.view.visible_area())
        boxes = [item.box for item in in_view if item.key not in self._preview.boxes]
        return Guides((box.x, box.width) for box in boxes), Guides((box.y, box.height) for box in boxes)

    @cached_property
    def _targets(self) -> DropTargets:
        others = (item for key, item in self.scene.shapes.items() if key not in self._preview.boxes)
        return DropTargets(self.document.model, self.scene.diagram, others)

    @property
    def _pointer(self) -> Point:
        return self.current.x(), self.current.y()

    def _snapped(self, guides: Guides, span: Span, step: float) -> tuple[float, float | None]:
        """The step along one axis after snapping, and the guide that it snapped to."""
        if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.AltModifier:
            return step, None
        start, length = span
        if nearest := guides.nearest((start + step, length), _SNAP_DISTANCE / self.view.zoom):
            guide, offset = nearest
            return step + offset, guide
        return snap(start + step) - start, None

    def _accepting_container(self) -> str | None:
        """The container to highlight: the one that the grabbed shape would enter or join."""
        if container := self._container_to_join():
            return container if self.document.model.joining_port(self._key, container) else None
        root = next(key for key in (self._key, *self.scene.diagram.ancestors(self._key)) if key in self._roots)
        container = self._new_container(root)
        return None if container == self.scene.diagram.nodes[root].parent else container

    def _subnet_to_join(self) -> str | None:
        """The subnet under the pointer, if the grabbed shape is a host that it cannot hold, as a tile cannot."""
        model = self.document.model
        own_type = model.graph.elements[self._key].type
        subnet = self._targets.subnet_for(self._pointer, own_type) if self._key in self._roots else None
        if subnet is None or model.can_hold(subnet, own_type) or subnet in self.scene.diagram.ancestors(self._key):
            return None
        return subnet

    def _container_to_join(self) -> str | None:
        """The container under the pointer, if dropping there links to it or is refused instead of moving."""
        if self._key not in self._roots:
            return None
        model = self.document.model
        container = self._targets.unsuitable_container(self._pointer, self._key)
        if container is None or model.joining_port(self._key, container):
            return container
        parent = self.scene.diagram.nodes[self._key].parent
        if parent and not self._targets.container_for(self._pointer, model.graph.elements[self._key].type, parent):
            return container
        return None

    def _new_container(self, key: str) -> str | None:
        """Where a shape lands. The grabbed one is at the pointer, and the others at their centres."""
        point = self._pointer if key == self._key else self._preview.boxes[key].moved(*self._offset).centre
        parent = self.scene.diagram.nodes[key].parent
        container = self._targets.container_for(point, self.document.model.graph.elements[key].type, parent)
        if container is None and self._targets.unsuitable_container(point, key):
            return parent
        return container
