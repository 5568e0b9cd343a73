"""The dots that start a link, and the handles that resize a container."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Element
from designer.ui.canvas.shapes import ShapeItem, pen
from designer.ui.theme import Colours

RADIUS = 6


class Dot(NamedTuple):
    key: str
    socket: str
    centre: QPointF

    def colour(self, theme: Colours) -> str:
        return {edits.DEPENDENCY: theme.green, edits.TARGETS: theme.orange}.get(self.socket, theme.blue)

    def paint(self, painter: QPainter, theme: Colours, scale: float) -> None:
        colour = self.colour(theme)
        painter.setPen(pen(colour, 2 * scale))
        painter.setBrush(QColor(theme.paper if colour == theme.blue else colour))
        painter.drawEllipse(self.centre, RADIUS * scale, RADIUS * scale)


class Handle(NamedTuple):
    key: str
    right: bool
    bottom: bool
    centre: QPointF

    def paint(self, painter: QPainter, theme: Colours, scale: float) -> None:
        painter.setPen(pen(theme.paper, scale))
        painter.setBrush(QColor(theme.blue))
        painter.drawRect(QRectF(self.centre - QPointF(5, 5) * scale, self.centre + QPointF(5, 5) * scale))


def dots_of(item: ShapeItem, element: Element) -> list[Dot]:
    """The solid one is at the bottom. The hollow ones share the sides, and a tile's top."""
    *ports, solid = edits.port_names(element)
    x, y, width, height = item.box
    dots = [Dot(item.key, solid, QPointF(x + width / 2, y + height))]
    sides = 2 if item.title_width or len(ports) < 5 else 3
    for side in range(sides):
        here = ports[side::sides]
        for place, socket in enumerate(here, 1):
            along = place / (len(here) + 1)
            centre = QPointF(x + width * along, y) if side == 2 else QPointF(x + width * side, y + height * along)
            dots.append(Dot(item.key, socket, centre))
    return dots


def handles_of(item: ShapeItem) -> list[Handle]:
    x, y, width, height = item.box
    corners = [(right, bottom) for right in (False, True) for bottom in (False, True)]
    return [
        Handle(item.key, right, bottom, QPointF(x + width * right, y + height * bottom)) for right, bottom in corners
    ]


def describe_port(element: Element, socket: str) -> str:
    if socket == edits.DEPENDENCY:
        return tr("Depends on any element")
    kind = element.type
    types = (kind.targets if socket == edits.TARGETS else kind.ports[socket].leaf.link) if kind else ()
    return f"{socket} → {', '.join(types)}"
