"""The labels beside a shape's ports. They have one size on the screen, whatever the zoom."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from designer.ui.canvas.grips import RADIUS, PortGrip
from designer.ui.canvas.painting import link_colour, pen
from designer.ui.canvas.shape_item import ShapeItem
from designer.ui.canvas.text_layout import Label, fit_label
from designer.ui.theme import Colours

_FONT_SIZE, _HEIGHT, _PITCH, _MAX_WIDTH = 12, 18, 20, 200  # pixels
_GAP, _PADDING = 12, 5


class PortLabel(NamedTuple):
    """A text in a box, in the viewport's pixels."""

    grip: PortGrip
    text: Label
    area: QRectF
    dot: QPointF

    @property
    def bounds(self) -> QRectF:
        """All that it paints, with the line to its port."""
        return (self.area | QRectF(self.dot, self.dot + QPointF(1, 1))).adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter, theme: Colours, is_hovered: bool) -> None:
        colour, area = link_colour(theme, self.grip.port.kind), self.area
        x = min(max(self.dot.x(), area.left()), area.right())
        line = QLineF(QPointF(x, area.center().y()), self.dot)
        line.setLength(max(1, line.length() - RADIUS))  # it ends at the port's rim
        painter.setPen(pen(colour, 1))
        painter.drawLine(line)
        paint_label(painter, theme, self.text, area, colour, is_hovered)


def paint_label(painter: QPainter, theme: Colours, text: Label, area: QRectF, colour: str, is_tinted: bool) -> None:
    painter.setPen(pen(colour, 1))
    painter.setBrush(theme.tint(colour, 0.25) if is_tinted else QColor(theme.background))
    painter.drawRoundedRect(area, 4, 4)
    text.draw(painter, area.center().x(), area.bottom() - 4.5, theme.text)


def measured(text: str, max_width: float = _MAX_WIDTH) -> tuple[Label, QRectF]:
    """A text, and its box at the origin."""
    label = fit_label(text, max_width, _FONT_SIZE)
    return label, QRectF(0, 0, label.width + 2 * _PADDING, _HEIGHT)


def moved_into(area: QRectF, view: QRectF) -> QRectF:
    x = max(view.left(), min(area.left(), view.right() - area.width()))
    y = max(view.top(), min(area.top(), view.bottom() - area.height()))
    return QRectF(QPointF(x, y), area.size())


def port_labels(item: ShapeItem, grips: list[PortGrip], to_view: QTransform, view: QRectF) -> list[PortLabel]:
    """A label for each port in view: in a column outside each side, and one below."""
    shape, labels = to_view.mapRect(QRectF(*item.box)), list[PortLabel]()
    for side in ("left", "right", "bottom"):
        dots = {grip.port.name: to_view.map(grip.centre) for grip in grips if grip.side == side}
        column = [grip for grip in grips if grip.side == side and view.contains(dots[grip.port.name])]
        rows = _spread([dots[grip.port.name].y() for grip in column])
        for grip, y in zip(column, rows, strict=True):
            (text, area), dot = measured(grip.label), dots[grip.port.name]
            area.moveCenter(QPointF(dot.x(), y))
            if side == "left":
                area.moveRight(shape.left() - _GAP)
            elif side == "right":
                area.moveLeft(shape.right() + _GAP)
            else:
                area.moveTop(shape.bottom() + _GAP)
            labels.append(PortLabel(grip, text, _free_place(moved_into(area, view), labels, view), dot))
    return labels


def _spread(rows: list[float]) -> list[float]:
    """Evenly spaced heights, moved apart around their middle until a label fits between two."""
    if len(rows) < 2 or rows[1] - rows[0] >= _PITCH:
        return rows
    top = (rows[0] + rows[-1] - _PITCH * (len(rows) - 1)) / 2
    return [top + _PITCH * number for number in range(len(rows))]


def _free_place(area: QRectF, labels: list[PortLabel], view: QRectF) -> QRectF:
    """The nearest place above or below an area that is in view, and that no label has."""
    steps = sorted(range(-2 * len(labels) - 1, 2 * len(labels) + 2), key=lambda step: (abs(step), -step))
    places = (area.translated(0, step * _PITCH) for step in steps)
    free = (place for place in places if not any(place.intersects(label.area) for label in labels))
    return next((place for place in free if view.contains(place)), area)
