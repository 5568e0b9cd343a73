from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from designer.i18n import tr
from designer.languages.aos import edits
from designer.ui.canvas import operations
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.grips import Dot, describe_port
from designer.ui.canvas.shapes import pen

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class Wire(Gesture):
    """Drags a line from a dot. The shapes that would accept it light up."""

    def __init__(self, canvas: "Canvas", dot: Dot) -> None:
        super().__init__(canvas, dot.centre)
        self._dot, blueprint = dot, self.document.blueprint
        waiting = blueprint.dependants(dot.key)
        accepting = [
            key for key in self.scene.shapes if not edits.refusal(blueprint, dot.key, dot.socket, key, waiting)
        ]
        self.scene.emphasise(dict.fromkeys(accepting, "accepting") | {dot.key: "selected"}, {})

    def finish(self) -> None:
        key, socket, _ = self._dot
        under = self.scene.shapes_at(self.now)
        if not self.has_moved:
            hint = describe_port(self.document.blueprint.elements[key], socket)
            self.document.message.emit(tr("Drag this dot onto another shape: {hint}", hint=hint), False)
        elif under:
            operations.connect(self.document, key, socket, under[0].key)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(self._dot.colour(self.scene.theme), 2, True))
        painter.drawLine(QLineF(self.start, self.now))
        self._dot._replace(centre=QPointF(self.now)).paint(painter, self.scene.theme, 0.6)
