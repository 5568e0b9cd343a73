"""The graphics items that draw a difference: ghosts, outlines with lines, and badges."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from designer.diagram.marks import Mark
from designer.layout import Box
from designer.ui.background import responsive
from designer.ui.canvas.line import Line
from designer.ui.canvas.painting import LINES_Z, MIN_DETAIL_ZOOM, SCENE_RECT, pen, tint
from designer.ui.canvas.shape_item import ShapeItem
from designer.ui.change_marks import BADGE_SIDE, mark_colour, mark_pen, paint_badge, paint_outline
from designer.ui.theme import Colours

_BADGES_Z = 2_000_000  # over the names
_MIN_BADGE = 14  # pixels
_OVERVIEW_BADGE = 12  # pixels
_MAX_OUTLINE_SCALE = 2.4
_REACH = 80  # how many pixels a badge may lie from its shape, after a long name


class MarkedShape(NamedTuple):
    """A shape with its mark."""

    item: ShapeItem
    mark: Mark
    hidden: Sequence[Mark]  # the kinds of mark that are folded away in it


class MarkedLine(NamedTuple):
    """A line that is added or removed."""

    line: Line
    mark: Mark
    ends: Sequence[tuple[ShapeItem, Box]]  # with the boxes that it was routed for

    @property
    def is_loose(self) -> bool:
        """Whether a drag has carried one of its ends away."""
        return any(item.box != box for item, box in self.ends)


class GhostItem(ShapeItem):
    """The shape of an element that is no longer in the template. The mouse does not reach it."""

    is_ghost = True

    @property
    def theme(self) -> Colours:
        return _ghostly(self._theme)


class _Layer(QGraphicsRectItem):
    """One item for the marks of all shapes."""

    def __init__(self, theme: Colours, for_picture: bool, z: float) -> None:
        super().__init__(SCENE_RECT)
        self._theme, self._for_picture = theme, for_picture
        self.shapes: Sequence[MarkedShape] = ()
        self.setZValue(z)
        self.setFlag(QGraphicsRectItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)  # for the exposed rectangle

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        zoom = 1 if self._for_picture else painter.worldTransform().m11()
        reach = _REACH / min(zoom, 1)
        area = SCENE_RECT if self._for_picture else option.exposedRect.adjusted(-reach, -reach, reach, reach)
        self._paint_lines(painter, area, zoom)
        bounds = Box(area.x(), area.y(), area.width(), area.height())
        for shape in responsive(self.shapes) if self._for_picture else self.shapes:
            if bounds.overlaps(shape.item.box):
                self._paint_shape(painter, shape, zoom)

    def _paint_lines(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        pass

    def _paint_shape(self, painter: QPainter, shape: MarkedShape, zoom: float) -> None:
        raise NotImplementedError


class OutlineLayer(_Layer):
    """Draws the outlines, the removed lines and a band along each added one, under the lines that stay."""

    def __init__(self, theme: Colours, for_picture: bool) -> None:
        super().__init__(theme, for_picture, LINES_Z - 1)
        self.lines: Sequence[MarkedLine] = ()

    def _paint_lines(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        for marked in self.lines:
            if area.intersects(marked.line.bounds) and not marked.is_loose:
                self._paint_line(painter, marked, zoom)

    def _paint_shape(self, painter: QPainter, shape: MarkedShape, zoom: float) -> None:
        item, body = shape.item, QRectF(*shape.item.box)
        if zoom < MIN_DETAIL_ZOOM and not item.name_zoom:
            if item.node.is_container:  # a tile is no larger than its badge
                painter.setPen(pen(mark_colour(self._theme, shape.mark), 0))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(body)
            return
        opening = 0 if item.name_zoom else item.pill.width()  # the name layer draws over the outline
        body = item.stack.translated(item.pos())
        paint_outline(painter, shape.mark, body, self._theme, scale=_scale(zoom), opening=opening)

    def _paint_line(self, painter: QPainter, marked: MarkedLine, zoom: float) -> None:
        line, theme, colour = marked.line, self._theme, mark_colour(self._theme, marked.mark)
        if zoom < MIN_DETAIL_ZOOM:
            painter.setPen(pen(colour, 0))
            painter.drawLines(line.segments)
        elif marked.mark is Mark.ADDED:
            painter.strokePath(line.path, pen(tint(theme, colour, 0.4).name(), 7 * _scale(zoom)))
        else:
            _paint_dashed(painter, line, mark_pen(theme, marked.mark, round(0.65 * _scale(zoom), 2)))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon(line.head)


class BadgeLayer(_Layer):
    """Draws the badges over all else, at a size that can be read at any zoom."""

    def __init__(self, theme: Colours, for_picture: bool) -> None:
        super().__init__(theme, for_picture, _BADGES_Z)

    def _paint_shape(self, painter: QPainter, shape: MarkedShape, zoom: float) -> None:
        item = shape.item
        if zoom < MIN_DETAIL_ZOOM and not item.name_zoom:
            self._paint_in_overview(painter, max([shape.mark, *shape.hidden]), item.title_centre)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        side = max(BADGE_SIDE, _MIN_BADGE / zoom)
        if shape.mark is not Mark.INSIDE or not shape.hidden:
            paint_badge(painter, shape.mark, badge_centre(item, side), self._theme, side)
        if shape.hidden:  # a row on a fold's bottom edge, which starts with the sign for "inside"
            for number, mark in enumerate([Mark.INSIDE, *shape.hidden]):
                centre = QPointF(item.box.x + (number + 0.5) * side, item.box.bottom + 4)
                paint_badge(painter, mark, centre, self._theme, side)

    def _paint_in_overview(self, painter: QPainter, mark: Mark, centre: QPointF) -> None:
        """Draws a badge from a pixmap, since thousands may be in view."""
        to_screen = painter.worldTransform()
        corner = to_screen.map(centre) - QPointF(_OVERVIEW_BADGE, _OVERVIEW_BADGE) / 2
        painter.resetTransform()
        painter.drawPixmap(corner.toPoint(), _badge_pixmap(mark, self._theme, painter.device().devicePixelRatioF()))
        painter.setWorldTransform(to_screen)


def badge_centre(item: ShapeItem, side: float) -> QPointF:
    """After a container's title, or on a tile's top right corner, beside any badge of a finding."""
    if item.node.is_container:
        title = item.name_area if item.name else item.pill.translated(item.pos())
        return QPointF(title.right() + side / 2 - 1, title.center().y())
    if item.finding_badge.isNull():
        return QPointF(item.box.right - 2, item.box.y + 2)
    return QPointF(item.box.x + item.finding_badge.left() - side / 2, item.box.y - 2)


def _paint_dashed(painter: QPainter, line: Line, dashed: QPen) -> None:
    """Draws a line with its dashes fixed to the scene, or lines that share a trunk would fill each other's gaps."""
    dashed, period = QPen(dashed), sum(dashed.dashPattern())
    for segment in map(sorted, pairwise(line.points)):
        (x1, y1), (x2, y2) = segment
        dashed.setDashOffset((x1 + y1) / dashed.widthF() % period)
        painter.setPen(dashed)
        painter.drawLine(QLineF(x1, y1, x2, y2))


def _scale(zoom: float) -> float:
    """How much wider an outline is drawn, so that its style shows."""
    return round(min(max(1, 0.7 / zoom), _MAX_OUTLINE_SCALE), 1)


@cache
def _badge_pixmap(mark: Mark, theme: Colours, pixel_ratio: float) -> QPixmap:
    side = round(_OVERVIEW_BADGE * pixel_ratio)
    pixmap = QPixmap(side, side)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_badge(painter, mark, QPointF(_OVERVIEW_BADGE, _OVERVIEW_BADGE) / 2, theme, _OVERVIEW_BADGE)
    return pixmap


@cache
def _ghostly(theme: Colours) -> Colours:
    grey, text = theme.tint(theme.muted, 0.55).name(), theme.tint(theme.muted, 0.8).name()
    return replace(theme, green=grey, orange=grey, blue=text, purple=text, muted=text, text=theme.muted)
