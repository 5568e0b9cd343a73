from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.shapes import ShapeItem, pen

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class Band(Gesture):
    """Selects the tiles that it touches and the containers that it surrounds. With `adding`, a click toggles."""

    def __init__(self, canvas: "Canvas", start: QPointF, adding: bool) -> None:
        super().__init__(canvas, start)
        self._adding = adding

    def finish(self) -> None:
        kept = self.document.selection if self._adding else []
        if self.has_moved:
            area = self._area()
            touched = (item for item in self.scene.items(area) if isinstance(item, ShapeItem))
            caught = [
                item.key
                for item in touched
                if (area.contains if item.title_width else area.intersects)(QRectF(*item.box))
            ]
            self.document.select([*kept, *sorted(caught)])
        else:
            clicked = [item.key for item in self.scene.shapes_at(self.start)[:1]]
            self.document.select(key for key in (*kept, *clicked) if (key in kept) != (key in clicked))

    def paint(self, painter: QPainter) -> None:
        fill = QColor(self.scene.theme.blue)
        fill.setAlphaF(0.1)
        painter.setPen(pen(self.scene.theme.blue, 0))
        painter.setBrush(fill)
        painter.drawRect(self._area())

    def _area(self) -> QRectF:
        return QRectF(self.start, self.now).normalized()
