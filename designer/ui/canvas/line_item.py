"""The graphics item that draws an edge. Its arrow points at what is depended on."""

from itertools import pairwise
from math import hypot
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPolygonItem

from designer.layout import Point
from designer.model.graph import Link
from designer.ui.canvas.painting import LINES_Z, link_colour, pen
from designer.ui.theme import Colours

LineEmphasis = Literal["", "neighbour", "selected"]

_CORNER_RADIUS, _HEAD_LENGTH, _HEAD_WIDTH = 7.0, 9.0, 4.2
_WIDTHS = {"": 1.3, "neighbour": 2.2, "selected": 3.4}


class LineItem(QGraphicsPathItem):
    """A path with an arrowhead. Both are Qt's own items, so that a repaint runs no Python."""

    def __init__(self, link: Link, theme: Colours) -> None:
        super().__init__()
        self.link = link
        self.points: tuple[Point, ...] = ()
        self._colour = link_colour(theme, link.kind)
        self.head = QGraphicsPolygonItem(self)
        is_hollow = link.kind == "dependency"  # so that the kinds differ by more than colour
        self.head.setPen(pen(self._colour, 1.3) if is_hollow else Qt.PenStyle.NoPen)
        self.head.setBrush(QColor(theme.paper if is_hollow else self._colour))
        self.setZValue(LINES_Z)
        self.emphasise("")

    def emphasise(self, emphasis: LineEmphasis) -> None:
        self.setPen(pen(self._colour, _WIDTHS[emphasis], dashed=self.link.kind == "policy"))

    def set_points(self, points: tuple[Point, ...]) -> None:
        self.points = points
        x, y = points[-1]
        dx, dy = _direction(points[-2], points[-1])
        base_x, base_y = x - dx * _HEAD_LENGTH, y - dy * _HEAD_LENGTH
        wings = [QPointF(base_x + side * dy * _HEAD_WIDTH, base_y - side * dx * _HEAD_WIDTH) for side in (1, -1)]
        self.head.setPolygon(QPolygonF([QPointF(x, y), *wings]))
        self.setPath(_rounded_path((*points[:-1], (base_x + dx, base_y + dy))))

    def is_near(self, point: QPointF, distance: float) -> bool:
        segments = (QRectF(QPointF(*start), QPointF(*end)).normalized() for start, end in pairwise(self.points))
        return any(each.adjusted(-distance, -distance, distance, distance).contains(point) for each in segments)


def _direction(start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy) or 1
    return dx / length, dy / length


def _rounded_path(points: tuple[Point, ...]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for (ax, ay), (x, y), (bx, by) in zip(points, points[1:], points[2:], strict=False):
        before = abs(x - ax) + abs(y - ay) or 1
        after = abs(bx - x) + abs(by - y) or 1
        radius = min(_CORNER_RADIUS, before / 2, after / 2)
        path.lineTo(x + (ax - x) * radius / before, y + (ay - y) * radius / before)
        path.quadTo(x, y, x + (bx - x) * radius / after, y + (by - y) * radius / after)
    path.lineTo(*points[-1])
    return path
