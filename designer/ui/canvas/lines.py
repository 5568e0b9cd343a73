"""The three kinds of line. Each points at what is depended on."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPolygonItem

from designer.layout.geometry import Point
from designer.model.graph import Link
from designer.ui.canvas.shapes import LINES_Z, pen
from designer.ui.theme import Colours

_CORNER, _HEAD_LENGTH, _HEAD_WIDTH = 7.0, 9.0, 4.2
_WIDTHS = {"": 1.3, "neighbour": 2.2, "selected": 3.4}


class LineItem(QGraphicsPathItem):
    """Stock items, so that a repaint runs no Python."""

    def __init__(self, link: Link, theme: Colours) -> None:
        super().__init__()
        self.link = link
        self.points: tuple[Point, ...] = ()
        self._colour = {"property": theme.blue, "dependency": theme.green, "policy": theme.orange}[link.kind]
        self.head = QGraphicsPolygonItem(self)
        is_hollow = link.kind == "dependency"  # so that the kinds differ by more than colour
        self.head.setPen(pen(self._colour, 1.3) if is_hollow else Qt.PenStyle.NoPen)
        self.head.setBrush(QColor(theme.paper if is_hollow else self._colour))
        self.setZValue(LINES_Z)
        self.emphasise("")

    def emphasise(self, emphasis: str) -> None:
        self.setPen(pen(self._colour, _WIDTHS[emphasis], self.link.kind == "policy"))

    def follow(self, points: tuple[Point, ...]) -> None:
        self.points = points
        (x, y), (dx, dy) = points[-1], _direction(points[-2], points[-1])
        bx, by = x - dx * _HEAD_LENGTH, y - dy * _HEAD_LENGTH
        wings = [QPointF(bx + side * dy * _HEAD_WIDTH, by - side * dx * _HEAD_WIDTH) for side in (1, -1)]
        self.head.setPolygon(QPolygonF([QPointF(x, y), *wings]))
        self.setPath(_rounded((*points[:-1], (bx + dx, by + dy))))

    def is_near(self, point: QPointF, reach: float) -> bool:
        segments = (QRectF(QPointF(*start), QPointF(*end)).normalized() for start, end in pairwise(self.points))
        return any(segment.adjusted(-reach, -reach, reach, reach).contains(point) for segment in segments)


def _direction(start: Point, end: Point) -> Point:
    length = QLineF(*start, *end).length() or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _rounded(points: tuple[Point, ...]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for (ax, ay), (x, y), (bx, by) in zip(points, points[1:], points[2:], strict=False):
        before, after = abs(x - ax) + abs(y - ay) or 1, abs(bx - x) + abs(by - y) or 1
        radius = min(_CORNER, before / 2, after / 2)
        path.lineTo(x + (ax - x) * radius / before, y + (ay - y) * radius / before)
        path.quadTo(x, y, x + (bx - x) * radius / after, y + (by - y) * radius / after)
    path.lineTo(*points[-1])
    return path
