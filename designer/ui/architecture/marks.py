"""What the window paints over a sheet, and an export does not: outlines, problem badges and the previews of drags."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from designer.diagram.architecture.sheet import Arrow, Shape, Sheet
from designer.model.findings import Severity
from designer.ui.canvas.painting import pen
from designer.ui.canvas.text_layout import font
from designer.ui.icons import SEVERITY_ICONS, draw_icon
from designer.ui.theme import Colours

MARGIN = 12  # the furthest that a mark reaches from its shape or arrow

_OUTSET, _RADIUS = 3, 10
_HALO_WIDTH = 8
_BADGE = 20


def paint_outlines(painter: QPainter, shapes: Iterable[Shape], outline: QPen, area: QRectF) -> None:
    painter.setPen(outline)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for shape in shapes:
        box = QRectF(*shape.box).adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET)
        if box.adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET).intersects(area):
            painter.drawRoundedRect(box, _RADIUS, _RADIUS)


def paint_halos(painter: QPainter, arrows: Sequence[Arrow], sheet: Sheet, colour: QColor, area: QRectF) -> None:
    """A translucent line along arrows, through which their dashes show. It leaves the labels clear."""
    if not arrows:
        return
    lines, clip = QPainterPath(), QPainterPath()
    for arrow in arrows:
        lines.addPolygon(QPolygonF([QPointF(*point) for point in arrow.points]))
        if arrow.label:
            lines.addRect(QRectF(*arrow.label))
    clip.addRect(area)
    for arrow in sheet.arrows:
        if arrow.label and area.intersects(QRectF(*arrow.label)):
            clip.addRect(QRectF(*arrow.label) & area)  # a hole
    halo = QPen(colour, _HALO_WIDTH)
    halo.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    halo.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.save()
    painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
    painter.strokePath(lines, halo)
    painter.restore()


def paint_badges(painter: QPainter, badges: Iterable[tuple[Shape, Severity]], theme: Colours, area: QRectF) -> None:
    for shape, severity in badges:
        square = QRectF(shape.box.right - _BADGE / 2, shape.box.y - _BADGE / 2, _BADGE, _BADGE)
        if square.intersects(area):
            painter.setPen(pen(theme.background, 1))
            painter.setBrush(QColor(theme.background))
            painter.drawEllipse(square)
            draw_icon(painter, SEVERITY_ICONS[severity], square, theme.severity(severity))


def paint_target(painter: QPainter, area: QRectF, theme: Colours) -> None:
    """Lights up where a drag would land."""
    fill = QColor(theme.green)
    fill.setAlphaF(0.16)
    painter.setPen(pen(theme.green, 2.5))
    painter.setBrush(fill)
    painter.drawRoundedRect(area, _RADIUS, _RADIUS)


def paint_caption(painter: QPainter, text: str, point: QPointF, theme: Colours) -> None:
    """A text beside the mouse, in the same size at any zoom."""
    corner, text_font = painter.worldTransform().map(point), font(12, True)
    box = QRectF(corner.x() + 14, corner.y() + 16, QFontMetricsF(text_font).horizontalAdvance(text) + 16, 22)
    box.moveRight(min(box.right(), painter.viewport().right()))
    painter.save()
    painter.resetTransform()
    painter.setPen(pen(theme.green, 1))
    painter.setBrush(QColor(theme.background))
    painter.drawRoundedRect(box, 5, 5)
    painter.setPen(QColor(theme.text))
    painter.setFont(text_font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def paint_pointer(painter: QPainter, start: QPointF, end: QPointF, theme: Colours, zoom: float) -> None:
    """The straight arrow that is being dragged."""
    width = max(2, round(2 / zoom))
    painter.setPen(pen(theme.blue, width, dashed=True))
    painter.drawLine(start, end)
    painter.setPen(pen(theme.blue, width))
    for turn in -25, 25:
        painter.drawLine(QLineF.fromPolar(6 * width, QLineF(end, start).angle() + turn).translated(end))
