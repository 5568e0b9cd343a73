"""Paints a sheet that has marks and ghosts, for the window and for pictures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from designer.diagram.architecture.sheet import Arrow, Shape, Sheet
from designer.diagram.architecture.styles import SAMPLE_LENGTH, STACK_OFFSET, STYLES, Stroke
from designer.diagram.marks import Mark
from designer.layout import Box
from designer.ui.architecture.painting import is_in, paint_label, paint_lines, paint_sheet
from designer.ui.canvas.painting import MIN_DETAIL_ZOOM
from designer.ui.change_marks import BADGE_SIDE, mark_colour, paint_badge, paint_outline
from designer.ui.theme import Colours

_BACK = ("network", "subnet", "panel")  # which ghosts may lie on
_BAND, _CLOSED = Stroke("text", 8, has_head=False), Stroke("text", 1.8, (5, 4))
_SMALL_BADGE = 16  # of an arrow, an entry, or an item of the legend
_MIN_BADGE, _MIN_ARROW_BADGE = 12, 8  # pixels on the screen
_MAX_OUTLINE_SCALE = 2


class DifferencePainter:
    """Paints the frames, the ghosts, the cards, the outlines, the arrows and the badges, in this order."""

    def __init__(self, sheet: Sheet) -> None:
        legend = [each for each in sheet.shapes if each.kind == "legend" and each.mark]
        others = [each for each in sheet.shapes if each.kind != "legend" or not each.mark]
        staying = [each for each in others if each.mark is not Mark.REMOVED]
        front = [
            *(each for each in staying if each.kind not in _BACK),
            *(each._replace(sample=None) for each in legend),
        ]
        arrows = [*sheet.arrows, *(_sample(each, number) for number, each in enumerate(legend) if each.sample)]
        self._back = sheet._replace(shapes=tuple(each for each in staying if each.kind in _BACK), arrows=())
        self._ghosts = sheet._replace(shapes=tuple(each for each in others if each.mark is Mark.REMOVED), arrows=())
        self._front = sheet._replace(shapes=tuple(front), arrows=())
        self._lines = sheet._replace(shapes=(), arrows=tuple(each for each in arrows if each.mark is not Mark.REMOVED))
        self._shapes = [(each, each.mark) for each in sheet.shapes if each.mark and each.kind != "zone"]
        self._arrows = [each for each in arrows if each.mark]
        self._arrow_badges = dict(_arrow_badges(sheet.arrows))

    def paint(self, painter: QPainter, theme: Colours, area: QRectF | None = None) -> None:
        """Paints what lies in `area`, or else all. In a view, the marks keep a size that can be seen."""
        zoom = 1 if area is None else painter.worldTransform().m11()
        reach = 2 * max(BADGE_SIDE, _MIN_BADGE / zoom)
        seen = (area or QRectF(0, 0, self._back.width, self._back.height)).adjusted(-reach, -reach, reach, reach)
        visible = Box(seen.x(), seen.y(), seen.width(), seen.height())
        shapes = [(shape, mark) for shape, mark in self._shapes if shape.box.overlaps(visible)]
        arrows = [arrow for arrow in self._arrows if is_in(arrow, visible)]
        paint_sheet(painter, self._back, theme, area)
        paint_sheet(painter, self._ghosts, _ghostly(theme), area)
        paint_sheet(painter, self._front, theme, area)
        scale = round(min(max(1, 0.7 / zoom), _MAX_OUTLINE_SCALE), 1)
        for shape, mark in shapes:
            if shape.sample is None:
                radius = 1 if shape.kind in ("legend", "entry") else STYLES.shapes[shape.kind].radius
                paint_outline(painter, mark, _body(shape), theme, radius, scale if shape.kind == "card" else 1)
        _paint_marked_lines(painter, arrows, theme)
        paint_sheet(painter, self._lines, theme, area)
        if zoom >= MIN_DETAIL_ZOOM:
            for arrow in arrows:
                if arrow.mark is Mark.REMOVED:
                    paint_label(painter, arrow, _ghostly(theme))
            for (x, y), mark in self._arrow_badges.items():
                if seen.contains(x, y):
                    paint_badge(painter, mark, QPointF(x, y), theme, max(_SMALL_BADGE, _MIN_ARROW_BADGE / zoom))
        for shape, mark in shapes:
            side: float = _SMALL_BADGE if shape.kind in ("legend", "entry") else BADGE_SIDE
            side = side if shape.kind == "legend" else max(side, _MIN_BADGE / zoom)
            paint_badge(painter, mark, _badge_centre(shape), theme, side)


def _paint_marked_lines(painter: QPainter, arrows: Iterable[Arrow], theme: Colours) -> None:
    """A band under each arrow that opens or changes, and a dashed line for each that closes."""
    groups: dict[tuple[Mark, int], list[Arrow]] = defaultdict(list)
    for arrow in arrows:
        if arrow.mark:
            groups[arrow.mark, arrow.bundle].append(arrow)
    for (mark, _), together in sorted(groups.items()):
        colour = mark_colour(theme, mark)
        if mark is Mark.REMOVED:
            paint_lines(painter, together, _CLOSED._replace(has_head=STYLES.lines[together[0].style].has_head), colour)
        else:
            paint_lines(painter, together, _BAND, theme.tint(colour, 0.4).name())


def _arrow_badges(arrows: Sequence[Arrow]) -> Iterator[tuple[tuple[float, float], Mark]]:
    """Each mark is at its arrow's label. If that is also the label of arrows without it, it is at the start."""
    by_end: dict[tuple[int, str], list[Arrow]] = defaultdict(list)
    for arrow in arrows:
        by_end[arrow.bundle, arrow.target].append(arrow)
    for together in by_end.values():
        label = next((each.label for each in together if each.label), None)
        is_shared = len({each.mark for each in together}) == 1
        for arrow in together:
            if arrow.mark and is_shared and label:
                yield (label.x - _SMALL_BADGE / 4, label.y + 2), arrow.mark
            elif arrow.mark:
                (x, y), (next_x, next_y), *_ = arrow.points[::-1] if is_shared else arrow.points
                reach = 24 if is_shared else 16
                share = reach / max(reach, hypot(next_x - x, next_y - y))
                yield (x + share * (next_x - x), y + share * (next_y - y)), arrow.mark


def _sample(item: Shape, number: int) -> Arrow:
    """The arrow that an item of the legend explains."""
    x, y = item.box.x, item.box.centre[1]
    return Arrow(None, "", ((x, y), (x + SAMPLE_LENGTH, y)), "traffic", -1 - number, mark=item.mark)


def _body(shape: Shape) -> QRectF:
    """What the outline goes around."""
    box = QRectF(*shape.box)
    if shape.kind == "legend":
        return QRectF(box.x() + 5, box.y() + 6, SAMPLE_LENGTH - 10, box.height() - 12)
    if shape.kind == "entry":  # entries touch each other
        return box.adjusted(7, 7, -7, -7)
    if shape.kind == "subnet":  # so do bands, nearly
        return box.adjusted(4, 4, -4, -4)
    return box.adjusted(0, -STACK_OFFSET, STACK_OFFSET, 0) if shape.is_stack else box


def _badge_centre(shape: Shape) -> QPointF:
    """The top left corner, since a finding's badge is at the top right."""
    if shape.kind == "legend":
        return _body(shape).center() - QPointF(6 if shape.sample else 0, 0)
    if shape.kind == "entry":
        return QPointF(shape.box.x, shape.box.centre[1])
    return QPointF(shape.box.x, shape.box.y)


@cache
def _ghostly(theme: Colours) -> Colours:
    grey = theme.tint(theme.muted, 0.6).name()
    return replace(theme, green=grey, orange=grey, blue=grey, purple=grey, text=theme.muted)
