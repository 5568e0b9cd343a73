"""Grips: the ports and the edges that start a link, and the corners that resize a container."""

from collections import Counter
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from designer.i18n import tr
from designer.model.graph import ANY_LINK
from designer.model.labels import label_of
from designer.model.protocols import Model, PortInfo
from designer.ui.canvas.painting import link_colour, pen
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.shape_item import ShapeItem
from designer.ui.theme import Colours

RADIUS = 6

Side = Literal["left", "right", "bottom", "edge"]


class PortGrip(NamedTuple):
    """A port's circle, or a point on a shape's edge. It is hollow if the port is a property."""

    key: str
    port: PortInfo
    centre: QPointF
    side: Side
    label: str = ""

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


def port_grips(item: ShapeItem, model: Model) -> list[PortGrip]:
    """The port for any link at the bottom. The others share the two sides, with the general one last."""
    area, own_type = QRectF(*item.box), model.graph.elements[item.key].type
    grips = [PortGrip(item.key, _any_port(), QPointF(area.center().x(), area.bottom()), "bottom", tr("Link"))]
    *properties, general = model.ports(item.key)
    labels = {port.name: label_of(own_type.key if own_type else "", port.name) for port in properties}
    counts = Counter(labels.values())
    labels = {name: label if counts[label] == 1 else name for name, label in labels.items()}
    labels[general.name] = tr("Applies to") if general.kind == "policy" else tr("Depends on")
    left, right = properties[::2], [*properties[1::2], general]
    sides: list[tuple[Side, float, list[PortInfo]]] = [("left", area.left(), left), ("right", area.right(), right)]
    for side, x, ports in sides:
        # Alone, the general port keeps clear of the middle, where a hand takes the edge.
        first = 3 if ports == [general] else 1
        for number, port in enumerate(ports, first):
            y = area.top() + area.height() * number / (len(ports) + first)
            grips.append(PortGrip(item.key, port, QPointF(x, y), side, labels[port.name]))
    return grips


def edge_at(scene: Scene, point: QPointF, zoom: float) -> PortGrip | None:
    """A port for any link on the edge that is under a point. It takes little of a small shape."""
    outside, inside = min(6 / zoom, 14), min(4 / zoom, 8)
    for item in scene.shapes_in(QRectF(point, point).adjusted(-outside, -outside, outside, outside)):
        depth = depth_in(item, point)
        if depth > inside or item.pill.contains(point - item.pos()):
            return None
        if depth >= -outside:
            return PortGrip(item.key, _any_port(), _on_outline(item, point), "edge")
    return None


def depth_in(item: ShapeItem, point: QPointF) -> float:
    """How far a point is inside a shape's box. Outside, that is negative."""
    box = item.box
    return min(point.x() - box.x, box.right - point.x(), point.y() - box.y, box.bottom - point.y())


def _on_outline(item: ShapeItem, point: QPointF) -> QPointF:
    box = item.box
    x, y = min(max(point.x(), box.x), box.right), min(max(point.y(), box.y), box.bottom)
    feet = QPointF(box.x, y), QPointF(box.right, y), QPointF(x, box.y), QPointF(x, box.bottom)
    return min(feet, key=lambda foot: (foot - point).manhattanLength())


def _any_port() -> PortInfo:
    return PortInfo(ANY_LINK, "policy", tr("Link: through the property or the element that fits the target."))


def resize_grips(item: ShapeItem) -> list[ResizeGrip]:
    area = QRectF(*item.box)
    return [
        ResizeGrip(item.key, False, False, area.topLeft()),
        ResizeGrip(item.key, False, True, area.bottomLeft()),
        ResizeGrip(item.key, True, False, area.topRight()),
        ResizeGrip(item.key, True, True, area.bottomRight()),
    ]
