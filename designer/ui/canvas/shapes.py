"""The three shapes: elements, containers and policies."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.console_layout import subtitle_of
from designer.layout.geometry import PILL_HEIGHT, TILE, Box
from designer.ui.canvas.text_layout import fitted, name_lines
from designer.ui.icons import SEVERITY_ICONS, draw_icon
from designer.ui.theme import Colours

_ICONS_FROM, _TEXT_FROM = 0.2, 0.36  # zooms below which they are too small to read
_ROOM = TILE - 8  # for text on a tile
_STUB = 26  # the length of a dangling reference's line
LINES_Z = 500  # over the containers, under the tiles


class Face(NamedTuple):
    """All that a shape shows of its element."""

    name: str
    caption: str
    fact: str
    icon: str
    condition: str
    is_policy: bool
    dangling: tuple[str, ...]

    @classmethod
    def of(cls, element: Element, blueprint: Blueprint) -> "Face":
        return cls(
            element.name,
            _caption(element),
            subtitle_of(element, blueprint),
            element.type.icon if element.type else "help-box",
            element.condition,
            element.is_policy,
            tuple(link.target for link in element.links if not blueprint.node(link.target)),
        )


def _caption(element: Element) -> str:
    """The type's own name where that fits on a tile, since `Instance` alone says little."""
    if element.type and fitted(element.type.title, _ROOM, 10).text == element.type.title:
        return element.type.title
    return element.type_name.rpartition(".")[2] or "?"


@cache
def pen(colour: str, width: float, dashed: bool = False) -> QPen:
    made = QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


@cache
def _wash(theme: Colours, colour: str, strength: float) -> QColor:
    return theme.tint(colour, strength)


def _outline(theme: Colours) -> str:
    """A container's is paler than a line, so that the two are told apart where they run side by side."""
    return _wash(theme, theme.blue, 0.5).name()


class ShapeItem(QGraphicsItem):
    def __init__(self, key: str, face: Face, theme: Colours) -> None:
        super().__init__()
        self.key, self.face, self.theme = key, face, theme
        self.title_width = 0.0  # 0 unless it is a container
        self.hidden = 0  # how many shapes it holds folded away
        self.emphasis = ""  # selected, neighbour or accepting
        self.severity = ""
        self.depth = 0
        self.least_zoom = 0  # a picture shows every detail, however small
        self.rect = self._bounds = QRectF()

    def set_place(self, box: Box, title_width: float, depth: int) -> None:
        if (box.width, box.height, title_width) != (self.rect.width(), self.rect.height(), self.title_width):
            self.prepareGeometryChange()
            self.rect, self.title_width = QRectF(0, 0, box.width, box.height), title_width
            self._bounds = self.rect.adjusted(-_STUB, -PILL_HEIGHT / 2 - 3, 10, 6)
        self.depth = depth
        self.setPos(box.x, box.y)
        self.setZValue(depth if title_width else LINES_Z + 1 + depth)

    @property
    def box(self) -> Box:
        return Box(self.x(), self.y(), self.rect.width(), self.rect.height())

    @property
    def pill(self) -> QRectF:
        width = min(self.title_width, self.rect.width())
        return QRectF((self.rect.width() - width) / 2, -PILL_HEIGHT / 2, width, PILL_HEIGHT)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        theme, zoom = self.theme, max(self.least_zoom, painter.worldTransform().m11())
        colour = theme.blue if self.title_width else theme.orange if self.face.is_policy else theme.green
        if zoom < _ICONS_FROM:
            strength = 0.12 + 0.08 * (self.depth % 2) if self.title_width else 0.55
            ink = theme.severity(self.severity) if self.severity == "error" else colour
            painter.fillRect(self.rect, _wash(theme, ink, strength + 0.4 * bool(self.emphasis)))
            return
        self._paint_body(painter, theme.green if self.emphasis == "accepting" else colour)
        if self.title_width:
            self._paint_title(painter, colour, zoom >= _TEXT_FROM)
        elif zoom < _TEXT_FROM:
            draw_icon(painter, self.face.icon, self.rect.adjusted(16, 16, -16, -16), colour)
        else:
            self._paint_tile(painter, colour)
        self._paint_marks(painter)

    def _paint_body(self, painter: QPainter, colour: str) -> None:
        theme, emphasis = self.theme, self.emphasis
        resting = 0.035 + 0.045 * (self.depth % 2) if self.title_width else 0
        strength = {"accepting": 0.22, "neighbour": resting + 0.08}.get(emphasis, resting)
        outline = _outline(theme) if self.title_width and not emphasis else colour
        painter.setPen(pen(outline, {"": 1.3, "neighbour": 2}.get(emphasis, 3), self.face.is_policy))
        painter.setBrush(_wash(theme, colour, strength))
        painter.drawRoundedRect(self.rect, 10, 10)

    def _paint_tile(self, painter: QPainter, colour: str) -> None:
        face, theme, middle, room = self.face, self.theme, TILE / 2, _ROOM
        lines = [(line, theme.text) for line in name_lines(face.name, room)]
        if face.condition:
            lines.append((fitted(tr("if {condition}", condition=face.condition), room, 10), theme.purple))
        else:
            lines.append((fitted(face.caption, room, 10), theme.muted))
        if face.fact:
            lines.append((fitted(face.fact, room, 10), theme.blue))
        side, leading = {2: (40, 14.5), 3: (34, 13.5), 4: (28, 12.5)}[len(lines)]
        top = (TILE - side - leading * len(lines) - 4) / 2
        draw_icon(painter, face.icon, QRectF(middle - side / 2, top, side, side), colour)
        for index, (line, ink) in enumerate(lines, 1):
            line.draw(painter, middle, top + side + leading * index, ink)

    def _paint_title(self, painter: QPainter, colour: str, with_text: bool) -> None:
        face, theme, pill = self.face, self.theme, self.pill
        painter.setPen(pen(colour, 2) if self.emphasis else pen(_outline(theme), 1.3))
        painter.setBrush(QColor(theme.paper))
        painter.drawRoundedRect(pill, PILL_HEIGHT / 2, PILL_HEIGHT / 2)
        name, middle = fitted(face.name, pill.width() - 44, 13, True), pill.center().x()
        draw_icon(painter, face.icon, QRectF(middle - name.width / 2 - 12, -9, 18, 18), colour)
        if with_text:
            name.draw(painter, middle + 11, 4.5, theme.text)
            first = tr("if {condition}", condition=face.condition) if face.condition else face.caption
            caption = " · ".join(filter(None, (first, face.fact)))
            room = pill.width() + 8  # lines keep clear of this much
            if fitted(caption, room, 10).text != caption:
                caption = first if face.condition else face.fact or first
            fitted(caption, room, 10).draw(painter, middle, 27, theme.purple if face.condition else theme.muted)
        if self.hidden:
            fitted(tr("{count} inside", count=self.hidden), 150, 13).draw(painter, middle, 58, theme.blue)

    def _paint_marks(self, painter: QPainter) -> None:
        theme = self.theme
        if self.face.condition:
            draw_icon(painter, "help-rhombus-outline", QRectF(5, 5, 15, 15), theme.purple)
        if self.face.dangling:
            y = self.rect.height() - 16
            painter.setPen(pen(theme.error, 1.3, True))
            painter.drawLine(QLineF(0, y, 13 - _STUB, y))
            draw_icon(painter, "help-circle-outline", QRectF(-_STUB, y - 7, 14, 14), theme.error)
        if self.severity:
            badge = QRectF(self.rect.width() - 21, 4, 17, 17)
            draw_icon(painter, SEVERITY_ICONS[self.severity], badge, theme.severity(self.severity))
