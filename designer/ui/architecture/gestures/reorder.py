"""Reordering by dragging: a band up or down, or a card sideways."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from designer.diagram.architecture.sheet import Shape
from designer.ui.architecture import operations
from designer.ui.architecture.places import distance
from designer.ui.architecture.sheet_view import SheetView
from designer.ui.canvas.drag import Drag
from designer.ui.canvas.painting import pen

_GAP = 7  # from a shape to the line that marks the new place


def is_band(shape: Shape) -> bool:
    """Whether its row runs down the page, and not across it."""
    return shape.kind == "subnet"


class Reorder(Drag):
    """Gives a shape the place of the one in its row that is nearest to the mouse."""

    def __init__(self, view: SheetView, start: QPointF, shape: Shape, row: Sequence[Shape]) -> None:
        super().__init__(start)
        self._view, self._shape, self._row = view, shape, row
        self._old = self._new = row.index(shape)

    def move(self, point: QPointF) -> None:
        super().move(point)
        self._new = min(range(len(self._row)), key=lambda index: distance(self._row[index].box, point))

    def paint(self, painter: QPainter) -> None:
        blue, offset = self._view.theme.blue, self.current - self.start
        if is_band(self._shape):
            offset.setX(0)
        fill = QColor(blue)
        fill.setAlphaF(0.12)
        painter.setPen(pen(blue, 1.5, dashed=True))
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(*self._shape.box).translated(offset), 8, 8)
        if self._new != self._old:
            painter.setPen(pen(blue, 4))
            painter.drawLine(self._new_place())

    def finish(self) -> None:
        operations.reorder(self._view.document, self._row, self._old, self._new)

    def _new_place(self) -> QLineF:
        box, is_after = self._row[self._new].box, self._new > self._old
        if is_band(self._shape):
            y = box.bottom + _GAP if is_after else box.y - _GAP
            return QLineF(box.x, y, box.right, y)
        x = box.right + _GAP if is_after else box.x - _GAP
        return QLineF(x, box.y, x, box.bottom)
