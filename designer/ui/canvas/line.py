"""The line that shows an edge. Its arrow points at what is depended on."""

from functools import cached_property
from itertools import pairwise
from math import hypot

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from designer.layout import Point

_CORNER_RADIUS, _HEAD_LENGTH, _HEAD_WIDTH = 7.0, 9.0, 4.2
_MARGIN = 6  # around the points, for the pen and the arrowhead


class Line:
    """An immutable polyline. Its Qt geometry is made when it is first drawn."""

    def __init__(self, points: tuple[Point, ...]) -> None:
        self.points = points
        xs, ys = zip(*points, strict=True)
        self.left, self.right = min(xs) - _MARGIN, max(xs) + _MARGIN
        self.top, self.bottom = min(ys) - _MARGIN, max(ys) + _MARGIN

    @cached_property
    def segments(self) -> list[QLineF]:
        return [QLineF(x1, y1, x2, y2) for (x1, y1), (x2, y2) in pairwise(self.points)]

    @cached_property
    def path(self) -> QPainterPath:
        """The line with rounded corners, up to its arrowhead."""
        (x, y), (dx, dy) = self.points[-1], self._last_direction()
        return _rounded_path((*self.points[:-1], (x - dx * (_HEAD_LENGTH - 1), y - dy * (_HEAD_LENGTH - 1))))

    @cached_property
    def head(self) -> QPolygonF:
        (x, y), (dx, dy) = self.points[-1], self._last_direction()
        base_x, base_y = x - dx * _HEAD_LENGTH, y - dy * _HEAD_LENGTH
        wings = [QPointF(base_x + side * dy * _HEAD_WIDTH, base_y - side * dx * _HEAD_WIDTH) for side in (1, -1)]
        return QPolygonF([QPointF(x, y), *wings])

    @property
    def bounds(self) -> QRectF:
        return QRectF(self.left, self.top, self.right - self.left, self.bottom - self.top)

    def moved(self, dx: float, dy: float) -> "Line":
        return Line(tuple((x + dx, y + dy) for x, y in self.points))

    def is_near(self, point: QPointF, distance: float) -> bool:
        segments = (QRectF(QPointF(*start), QPointF(*end)).normalized() for start, end in pairwise(self.points))
        return any(each.adjusted(-distance, -distance, distance, distance).contains(point) for each in segments)

    def _last_direction(self) -> Point:
        (x1, y1), (x2, y2) = self.points[-2:]
        length = hypot(x2 - x1, y2 - y1) or 1
        return (x2 - x1) / length, (y2 - y1) / length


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
