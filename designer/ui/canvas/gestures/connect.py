"""Dragging a link from a port."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from designer.i18n import tr
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.grips import PortGrip
from designer.ui.canvas.painting import link_colour, pen
from designer.ui.canvas.shape_item import ShapeEmphasis


class Connect(Gesture):
    """Links a port to the shape that it is dropped on. The shapes that would accept it light up."""

    def __init__(self, view: DiagramView, grip: PortGrip) -> None:
        super().__init__(view, grip.centre)
        self._grip = grip
        emphasis: dict[str, ShapeEmphasis] = {grip.key: "selected"}
        for key in self.scene.shapes:
            if not self.document.model.why_not_link(grip.key, grip.port.name, key):
                emphasis[key] = "accepting"
        self.scene.emphasise(emphasis, {})

    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(link_colour(self.scene.theme, self._grip.port.kind), 2, dashed=True))
        painter.drawLine(QLineF(self.start, self.current))
        self._grip._replace(centre=QPointF(self.current)).paint(painter, self.scene.theme, 0.6)

    def finish(self) -> None:
        port = self._grip.port
        if not self.has_moved:
            self.document.message.emit(tr("Drag this port onto another shape: {hint}", hint=port.description), False)
        elif under := self.scene.shapes_at(self.current):
            operations.connect(self.document, self._grip.key, port.name, under[0].key)
