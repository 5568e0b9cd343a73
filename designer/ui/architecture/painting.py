"""Paints a sheet, for the window and for pictures."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from designer.diagram.architecture.sheet import Arrow, Shape, Sheet, Text, Tone
from designer.diagram.architecture.styles import HEAD_LENGTH, SAMPLE_LENGTH, STACK_OFFSET, STYLES, ShapeStyle, Stroke
from designer.layout import Box, Point
from designer.ui.architecture.names import readable
from designer.ui.canvas.name_layer import MAX_SHAPES
from designer.ui.canvas.painting import MIN_DETAIL_ZOOM, tint
from designer.ui.canvas.text_layout import font
from designer.ui.icons import draw_icon
from designer.ui.theme import Colours

_CORNER = 7  # the radius of a line's bends
_HEAD_WIDTH = 9
_MIN_NAME_ZOOM = 0.12


def paint_sheet(painter: QPainter, sheet: Sheet, theme: Colours, area: QRectF | None = None) -> None:
    """Paints what lies in `area`, or else all. In a view, small names grow, and tiny text is left out."""
    visible = Box(0, 0, sheet.width, sheet.height)
    if area is not None:
        visible = Box(area.x() - 12, area.y() - 12, area.width() + 24, area.height() + 24)
    zoom = painter.worldTransform().m11()
    has_detail = area is None or zoom >= MIN_DETAIL_ZOOM
    shapes = [shape for shape in sheet.shapes if shape.box.overlaps(visible)]
    arrows = [arrow for arrow in sheet.arrows if is_in(arrow, visible)]
    for shape in shapes:
        _paint_body(painter, shape, theme)
    for _, bundle in groupby(arrows, key=lambda arrow: arrow.bundle):
        together = list(bundle)
        stroke = STYLES.lines[together[0].style]
        paint_lines(painter, together, stroke, colour_of(theme, stroke.tone))
    if has_detail or (zoom >= _MIN_NAME_ZOOM and len(shapes) <= MAX_SHAPES):
        for shape in shapes if area is None else [readable(each, zoom) for each in shapes]:
            for icon in shape.icons:
                draw_icon(painter, icon.name, QRectF(*icon.box), colour_of(theme, icon.tone))
            _paint_texts(painter, shape.texts, theme)
    if has_detail:
        for arrow in arrows:
            paint_label(painter, arrow, theme)


def colour_of(theme: Colours, tone: Tone) -> str:
    tones: dict[Tone, str] = {
        "text": theme.text,
        "muted": theme.muted,
        "blue": theme.blue,
        "green": theme.green,
        "orange": theme.orange,
        "purple": theme.purple,
        "warning": theme.warning,
    }
    return tones[tone]


def paint_lines(painter: QPainter, arrows: Sequence[Arrow], stroke: Stroke, colour: str) -> None:
    """Paints arrows that may overlap as one line."""
    _paint_routes(painter, [arrow.points for arrow in arrows], stroke, colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    for arrow in arrows:
        if arrow.has_dot:
            painter.drawEllipse(QPointF(*arrow.points[0]), 3.2, 3.2)


def paint_label(painter: QPainter, arrow: Arrow, theme: Colours) -> None:
    if arrow.label:
        _paint_box(painter, QRectF(*arrow.label), STYLES.label, theme, theme.muted)
        _paint_texts(painter, arrow.texts, theme, is_centred=True)


def _paint_body(painter: QPainter, shape: Shape, theme: Colours) -> None:
    style, colour, box = STYLES.shapes[shape.kind], colour_of(theme, shape.tone), QRectF(*shape.box)
    if shape.is_stack:
        _paint_box(painter, box.translated(STACK_OFFSET, -STACK_OFFSET), style, theme, colour, shape.is_dashed)
    _paint_box(painter, box, style, theme, colour, shape.is_dashed)
    if shape.sample:
        stroke, y = STYLES.lines[shape.sample], shape.box.centre[1]
        _paint_routes(painter, [((box.x(), y), (box.x() + SAMPLE_LENGTH, y))], stroke, colour_of(theme, stroke.tone))


def _paint_box(
    painter: QPainter, box: QRectF, style: ShapeStyle, theme: Colours, colour: str, is_dashed: bool = False
) -> None:
    if style.border is not None:
        pen = QPen(tint(theme, colour, style.border), style.border_width)
        if is_dashed:
            pen.setDashPattern([5, 3])
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush if style.fill is None else tint(theme, colour, style.fill))
        painter.drawRoundedRect(box, style.radius, style.radius)


def _paint_routes(painter: QPainter, routes: Sequence[Sequence[Point]], stroke: Stroke, colour: str) -> None:
    pen = QPen(QColor(colour), stroke.width, c=Qt.PenCapStyle.FlatCap)
    shafts = [_shaft(points) if stroke.has_head else points for points in routes]
    if stroke.dashes:
        pen.setDashPattern([length / stroke.width for length in stroke.dashes])
        painter.setPen(pen)
        for start, end in _merged(pair for points in shafts for pair in pairwise(points)):
            painter.drawLine(QPointF(*start), QPointF(*end))
    else:
        painter.strokePath(_rounded(shafts), pen)
    if stroke.has_head:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        for tip, before in {points[-1]: points[-2] for points in routes}.items():
            painter.drawPolygon(_head(before, tip))


def _shaft(points: Sequence[Point]) -> list[Point]:
    """The route without the part under its arrowhead, which would blunt the tip."""
    return [*points[:-1], _towards(points[-1], points[-2], HEAD_LENGTH - 1)]


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = min(distance / (abs(end[0] - start[0]) + abs(end[1] - start[1]) or 1), 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _head(before: Point, tip: Point) -> QPolygonF:
    direction = QLineF(QPointF(*tip), QPointF(*before)).unitVector()
    back, side = QPointF(direction.dx(), direction.dy()), QPointF(direction.dy(), -direction.dx()) * _HEAD_WIDTH / 2
    base = QPointF(*tip) + back * HEAD_LENGTH
    return QPolygonF([QPointF(*tip), base + side, base - side])


def _rounded(routes: Iterable[Sequence[Point]]) -> QPainterPath:
    """The routes with round bends. What they share is drawn once, or it would look heavier."""
    path, bends, stretches = QPainterPath(), set(), []
    for points in routes:
        start = points[0]
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            radius = min(_CORNER, *((abs(x - corner[0]) + abs(y - corner[1])) / 2 for x, y in (before, after)))
            entry, leaving = _towards(corner, before, radius), _towards(corner, after, radius)
            stretches.append((start, entry))
            bends.add((entry, corner, leaving))
            start = leaving
        stretches.append((start, points[-1]))
    for start, end in _merged(stretches):
        path.moveTo(*start)
        path.lineTo(*end)
    for entry, corner, leaving in sorted(bends):
        path.moveTo(*entry)
        path.quadTo(*corner, *leaving)
    return path


def _merged(segments: Iterable[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    """Horizontal and vertical segments, with those that overlap joined. Each runs rightwards or downwards."""

    def line_of(segment: tuple[Point, Point]) -> tuple[bool, float]:
        (x1, y1), (x2, _) = segment
        return (True, x1) if x1 == x2 else (False, y1)

    merged: list[tuple[Point, Point]] = []
    for segment in sorted(((min(each), max(each)) for each in segments), key=lambda each: (line_of(each), each)):
        if merged and line_of(merged[-1]) == line_of(segment) and segment[0] <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], segment[1])
        else:
            merged.append(segment)
    return merged


def _paint_texts(painter: QPainter, texts: Iterable[Text], theme: Colours, is_centred: bool = False) -> None:
    for text, box, size, tone, is_bold in texts:
        width = _width(text, size, is_bold)
        painter.setFont(font(size, is_bold))
        painter.setPen(QColor(colour_of(theme, tone)))
        baseline = box.centre[1] + size * 0.36
        if width > box.width:  # in a font that is wider than the sheet expects
            painter.save()
            painter.translate(box.x, baseline)
            painter.scale(box.width / width, 1)
            painter.drawText(QPointF(), text)
            painter.restore()
        else:
            painter.drawText(QPointF(box.x + ((box.width - width) / 2 if is_centred else 0), baseline), text)


@lru_cache(maxsize=8192)
def _width(text: str, size: int, is_bold: bool) -> float:
    return QFontMetricsF(font(size, is_bold)).horizontalAdvance(text)


def is_in(arrow: Arrow, area: Box) -> bool:
    """Whether its label or one of its segments reaches into an area."""
    if arrow.label and arrow.label.overlaps(area):
        return True
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    for (x1, y1), (x2, y2) in pairwise(arrow.points):
        if (
            (x1 > left or x2 > left)
            and (x1 < right or x2 < right)
            and (y1 > top or y2 > top)
            and (y1 < bottom or y2 < bottom)
        ):
            return True
    return False
