"""Dragging a link from a port, or from a shape's edge."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from designer.i18n import tr
from designer.model.graph import ANY_LINK
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.grips import PortGrip, edge_at
from designer.ui.canvas.painting import link_colour, pen
from designer.ui.canvas.port_labels import measured, moved_into, paint_label
from designer.ui.canvas.shape_item import ShapeEmphasis


class Connect(Gesture):
    """Links a shape to the one that the line is dropped on. Those that fit light up, and a label says how."""

    def __init__(self, view: DiagramView, start: QPointF, grip: PortGrip) -> None:
        super().__init__(view, start)
        self._grip, self._is_lit = grip, False
        self._target: str | None = None
        self.hint = ""

    def move(self, point: QPointF) -> None:
        from designer.intents import linking  # on first use, for a quick start

        super().move(point)
        if not self._is_lit:
            self._is_lit = True
            emphasis: dict[str, ShapeEmphasis] = {key: "accepting" for key in self.scene.shapes if self._fits(key)}
            self.scene.emphasise({**emphasis, self._grip.key: "selected"}, {})
        if (target := self._target_at(point)) != self._target:
            self._target = target
            self.hint = linking.outcome(self.document.model, *self._start_of_link, target) if target else ""

    def paint(self, painter: QPainter) -> None:
        theme, zoom = self.scene.theme, self.view.zoom
        colour = link_colour(theme, self._grip.port.kind)
        painter.setPen(pen(colour, max(2, 1.5 / zoom), dashed=True))
        painter.drawLine(QLineF(self._grip.centre, self.current))
        self._grip._replace(centre=QPointF(self.current)).paint(painter, theme, 0.6)
        if self.hint:
            text, area = measured(self.hint, 480)
            area.moveTopLeft(self.view.mapFromScene(self.current) + QPointF(14, 14).toPoint())
            painter.save()
            painter.resetTransform()
            paint_label(painter, theme, text, moved_into(area, QRectF(self.view.viewport().rect())), colour, False)
            painter.restore()

    def finish(self) -> None:
        if self._target:
            operations.connect(self.document, *self._start_of_link, self._target)
        elif self.has_moved:
            message = tr("Drop the line on another shape to link the two. To move a shape, drag its middle.")
            self.document.message.emit(message, False)
        elif self._grip.side != "edge":
            hint = self._grip.port.description
            self.document.message.emit(tr("Drag this port onto another shape: {hint}", hint=hint), False)
        elif link := self.view.link_at(self.start):
            self.view.select_link(link)
        else:
            self.document.reveal(self.document.model.graph.elements[self._grip.key].path, keep_open=True)

    @property
    def _start_of_link(self) -> tuple[str, str]:
        return self._grip.key, self._grip.port.name

    def _fits(self, key: str) -> bool:
        from designer.intents import linking

        if self._grip.port.name == ANY_LINK:
            return linking.fits(self.document.model, self._grip.key, key)
        return not self.document.model.why_not_link(*self._start_of_link, key)

    def _target_at(self, point: QPointF) -> str | None:
        """The shape under a point. One around the source counts only at its title, as a slip would end in its body."""
        under = self.scene.shapes_at(point)
        edge = edge_at(self.scene, point, self.view.zoom)
        item = self.scene.shapes[edge.key] if edge else next(iter(under), None)
        if item is None or item.key == self._grip.key:
            return None
        is_around = item.key in self.scene.diagram.ancestors(self._grip.key)
        if is_around and self._grip.port.name == ANY_LINK and not item.pill.contains(point - item.pos()):
            return None
        return item.key
