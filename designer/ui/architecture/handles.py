"""Handles: where an arrow can be dragged from. A node has one on its right side, and a card's edge is one too."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from designer.diagram.architecture.sheet import Shape
from designer.ui.architecture.index import SheetIndex
from designer.ui.canvas.painting import MIN_DETAIL_ZOOM, pen
from designer.ui.theme import Colours

_RADIUS, _EDGE = 9, 5  # pixels
_MAX_RADIUS, _MAX_EDGE = 20, 8  # in the scene, so that most of a card is left to drag it by
_ARROW = (-0.55, 0), (0.5, 0), (0.05, -0.45), (0.5, 0), (0.05, 0.45)


def radius(zoom: float) -> float:
    return min(_RADIUS / zoom, _MAX_RADIUS)


def centre(shape: Shape) -> QPointF:
    return QPointF(shape.box.right, shape.box.centre[1])


def source_at(index: SheetIndex, point: QPointF, zoom: float) -> Shape | None:
    """The node whose handle or edge is at a point."""
    if zoom < MIN_DETAIL_ZOOM:
        return None
    x, y, reach, edge = point.x(), point.y(), radius(zoom), min(_EDGE / zoom, _MAX_EDGE)
    for key in reversed(index.ends):
        shape = index.shapes[key]
        left, top, width, height = shape.box
        if not top - reach <= y <= top + height + reach:
            continue
        if (x - left - width) ** 2 + (y - top - height / 2) ** 2 <= reach**2:
            return shape
        if shape.kind != "subnet" and -1 <= min(x - left, left + width - x, y - top, top + height - y) <= edge:
            return shape
    return None


def paint(painter: QPainter, shape: Shape, theme: Colours, zoom: float) -> None:
    if zoom < MIN_DETAIL_ZOOM:
        return
    middle, size = centre(shape), radius(zoom)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.blue))
    painter.drawEllipse(middle, size, size)
    painter.setPen(pen(theme.background, round(size / 5, 1)))
    painter.drawPolyline(QPolygonF([middle + QPointF(*point) * size for point in _ARROW]))
