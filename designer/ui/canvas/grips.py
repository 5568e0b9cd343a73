"""Grips: the ports that start a link, and the corners that resize a container."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from designer.model.protocols import PortInfo
from designer.ui.canvas.painting import link_colour, pen
from designer.ui.canvas.shape_item import ShapeItem
from designer.ui.theme import Colours

RADIUS = 6


class PortGrip(NamedTuple):
    """A port's circle. It is hollow if the port is a property."""

    key: str
    port: PortInfo
    centre: QPointF

    @property
    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, theme: Colours, scale: float) -> None:
        colour = link_colour(theme, self.port.kind)
        painter.setPen(pen(colour, 2 * scale))
        painter.setBrush(QColor(theme.background if self.port.kind == "property" else colour))
        painter.drawEllipse(self.centre, RADIUS * scale, RADIUS * scale)


class ResizeGrip(NamedTuple):
    """A container's corner."""

    key: str
    right: bool
    bottom: bool
    centre: QPointF

    @property
    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.SizeFDiagCursor if self.right == self.bottom else Qt.CursorShape.SizeBDiagCursor

    def paint(self, painter: QPainter, theme: Colours, scale: float) -> None:
        painter.setPen(pen(theme.background, scale))
        painter.setBrush(QColor(theme.blue))
        painter.drawRect(QRectF(self.centre - QPointF(5, 5) * scale, self.centre + QPointF(5, 5) * scale))


Grip = PortGrip | ResizeGrip


def port_grips(item: ShapeItem, ports: list[PortInfo]) -> list[PortGrip]:
    """The general port at the bottom. The others share the left and the right side, and a crowded tile's top."""
    *properties, general = ports
    area = QRectF(*item.box)
    grips = [PortGrip(item.key, general, QPointF(area.center().x(), area.bottom()))]
    sides = [(area.topLeft(), area.bottomLeft()), (area.topRight(), area.bottomRight())]
    if len(properties) > 4 and not item.node.is_container:
        sides.append((area.topLeft(), area.topRight()))
    for index, (start, end) in enumerate(sides):
        on_side = properties[index :: len(sides)]
        for number, port in enumerate(on_side, 1):
            grips.append(PortGrip(item.key, port, start + (end - start) * (number / (len(on_side) + 1))))
    return grips


def resize_grips(item: ShapeItem) -> list[ResizeGrip]:
    area = QRectF(*item.box)
    return [
        ResizeGrip(item.key, False, False, area.topLeft()),
        ResizeGrip(item.key, False, True, area.bottomLeft()),
        ResizeGrip(item.key, True, False, area.topRight()),
        ResizeGrip(item.key, True, True, area.bottomRight()),
    ]
