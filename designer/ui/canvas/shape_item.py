"""The graphics item that draws a node: a tile for an element or a policy, or a container."""

from typing import Literal

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from designer.diagram import Node
from designer.i18n import tr
from designer.layout import PILL_HEIGHT, TILE, Box, title_width
from designer.model.findings import Severity
from designer.ui.canvas.name_placement import PlacedName
from designer.ui.canvas.painting import LINES_Z, MIN_DETAIL_ZOOM, paler, pen, tint
from designer.ui.canvas.text_layout import fit_label, fits, name_lines, short_type_name
from designer.ui.icons import SEVERITY_ICONS, draw_icon
from designer.ui.theme import Colours

ShapeEmphasis = Literal["", "selected", "neighbour", "accepting"]

_MIN_TEXT_ZOOM = 0.36  # below this, text is too small to read
_TEXT_WIDTH = TILE - 8
_STUB = 26  # the length of a dangling reference's line
MARGINS = QMarginsF(_STUB, PILL_HEIGHT / 2 + 3, 10, 6)  # what a shape draws outside its box
_RADIUS = 10
_BADGE_SIDE = 17
_STACK_OFFSETS = (4, 8)  # of the outlines behind a repeated element, up and to the right
_OUTLINE_WIDTHS = {"": 1.3, "neighbour": 2, "selected": 3, "accepting": 3}
_TILE_METRICS = {2: (40, 14.5), 3: (34, 13.5), 4: (28, 12.5)}  # the icon's side and the leading, by number of lines


class ShapeItem(QGraphicsRectItem):
    """Draws one node. The inherited rectangle is its bounding box, so that Qt finds that without calling Python."""

    is_ghost = False

    def __init__(self, node: Node, theme: Colours, for_picture: bool, name_layer: QGraphicsItem) -> None:
        """A picture shows every detail at any scale, and no badges."""
        super().__init__()
        self.node, self._theme, self._for_picture = node, theme, for_picture
        self._name_layer = name_layer
        self.emphasis: ShapeEmphasis = ""
        self.depth = 0
        self.box = Box(0, 0, 0, 0)  # in the scene
        self.body = QRectF()  # in the item
        # While the name layer draws the names, this draws no text. A name that has no room is None.
        self.name: PlacedName | None = None
        self.name_zoom: float | None = None

    @property
    def key(self) -> str:
        return self.node.key

    @property
    def theme(self) -> Colours:
        return paler(self._theme) if self.node.multiplicity == "0" else self._theme

    @property
    def pill(self) -> QRectF:
        """A container's title. It is empty for a tile."""
        width = min(title_width(self.node.label), self.box.width) if self.node.is_container else 0
        return QRectF((self.box.width - width) / 2, -PILL_HEIGHT / 2, width, PILL_HEIGHT)

    @property
    def stack(self) -> QRectF:
        """The body, with the outlines behind a repeated element."""
        offset = _STACK_OFFSETS[-1] if self.node.multiplicity else 0
        return self.body.adjusted(0, -offset, offset, 0)

    @property
    def finding_badge(self) -> QRectF:
        """The badge of its worst finding. It is empty if there is none."""
        if not self.node.severity or self._for_picture:
            return QRectF()
        side = min(36, max(_BADGE_SIDE, 12 / self.name_zoom)) if self.name_zoom else _BADGE_SIDE
        inset = 4 - (side - _BADGE_SIDE) * 0.7  # a larger one moves out over the corner
        top = self.box.height - side - inset if self.node.hidden_count else inset  # its title fills a fold's top
        return QRectF(self.box.width - side - inset, top, side, side)

    @property
    def title_centre(self) -> QPointF:
        """The middle of a tile or of a container's title, in the scene."""
        return self.pos() + (self.pill if self.node.is_container else self.body).center()

    @property
    def caption(self) -> str:
        """The type's title if that fits on a tile, and otherwise the end of its name."""
        title = self.node.type_title
        if title and fits(title, _TEXT_WIDTH, 10):
            return title
        return short_type_name(self.node.type_name, _TEXT_WIDTH, 10) or "?"

    @property
    def colour(self) -> str:
        if self.node.shape == "element":
            return self.theme.green
        return self.theme.blue if self.node.shape == "container" else self.theme.orange

    @property
    def container_outline(self) -> str:
        """Paler than a line, so that the two are told apart where they run side by side."""
        return tint(self.theme, self.theme.blue, 0.5).name()

    @property
    def name_area(self) -> QRectF:
        """Where the name layer draws its name, in the scene."""
        if self.name is None or self.name_zoom is None:
            return QRectF()
        return QRectF(*(each / self.name_zoom for each in self.name.area)).translated(self.title_centre)

    @property
    def name_bounds(self) -> QRectF:
        """All that the name layer draws for it, in the scene."""
        if self.name is None or self.name_zoom is None:
            return QRectF()
        side = 2 + (self.name.detail.width / 2 if self.name.detail else 0)
        return self.name_area.marginsAdded(QMarginsF(side, 3, side, 14) / self.name_zoom)

    def set_name(self, name: PlacedName | None, zoom: float | None) -> None:
        if (name, zoom) != (self.name, self.name_zoom):
            self._repaint_name()
            self.name, self.name_zoom = name, zoom
            self.repaint()

    def repaint(self) -> None:
        self.update()
        self._repaint_name()

    def set_box(self, box: Box) -> None:
        self._repaint_name()
        if (box.width, box.height) != (self.box.width, self.box.height):
            self.body = QRectF(0, 0, box.width, box.height)
            self.setRect(self.body.marginsAdded(MARGINS))
        self.box = box
        self.setPos(box.x, box.y)
        self._repaint_name()

    def set_depth(self, depth: int) -> None:
        self.depth = depth
        self.setZValue(depth if self.node.is_container else LINES_Z + 1 + depth)

    def set_cached(self, is_cached: bool) -> None:
        """Lets Qt keep a tile as a pixmap. A container is too large for that."""
        mode = self.CacheMode
        self.setCacheMode(mode.DeviceCoordinateCache if is_cached and not self.node.is_container else mode.NoCache)

    def is_at(self, point: QPointF) -> bool:
        return self.body.contains(point - self.pos()) or self.has_title_at(point)

    def has_title_at(self, point: QPointF) -> bool:
        return self.pill.contains(point - self.pos()) or self.name_area.contains(point)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        zoom = 1 if self._for_picture else painter.worldTransform().m11()
        colour = self.colour
        if self.name_zoom:
            self._paint_without_text(painter, colour, self.name_zoom)
            return
        if zoom < MIN_DETAIL_ZOOM:
            self._paint_block(painter, colour)
            return
        self._paint_body(painter, self.theme.green if self.emphasis == "accepting" else colour)
        if self.node.is_container:
            self._paint_title(painter, colour, zoom >= _MIN_TEXT_ZOOM)
        elif zoom < _MIN_TEXT_ZOOM:
            draw_icon(painter, self.node.icon, self.body.adjusted(16, 16, -16, -16), colour)
        else:
            self._paint_tile(painter, colour)
        self._paint_marks(painter)

    def _repaint_name(self) -> None:
        if self.name:
            self._name_layer.update(self.name_bounds)

    def _paint_without_text(self, painter: QPainter, colour: str, zoom: float) -> None:
        """The shape under the name layer. Its outline and its badge keep a size that can be seen."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        outline_scale = min(2, max(1, 0.6 / zoom))
        self._paint_body(painter, self.theme.green if self.emphasis == "accepting" else colour, outline_scale)
        if not self.node.is_container:
            square = self.body.adjusted(16, 16, -16, -16)
            if self.name:
                side, bottom = self.name.icon_side / zoom, TILE / 2 + (self.name.area.y - 1) / zoom
                square = QRectF((TILE - side) / 2, bottom - side, side, side) & self.body
            draw_icon(painter, self.node.icon, square, colour)
        self._paint_marks(painter)

    def _paint_block(self, painter: QPainter, colour: str) -> None:
        strength = 0.12 + 0.08 * (self.depth % 2) if self.node.is_container else 0.55
        if self.emphasis:
            strength += 0.4
        if self.node.severity is Severity.ERROR:
            colour = self.theme.error
        painter.fillRect(self.body, tint(self.theme, colour, strength))

    def _paint_body(self, painter: QPainter, colour: str, outline_scale: float = 1) -> None:
        strength, outline = 0.0, colour
        if self.node.is_container:
            strength = 0.035 + 0.045 * (self.depth % 2)
            if not self.emphasis:
                outline = self.container_outline
        if self.emphasis == "accepting":
            strength = 0.22
        elif self.emphasis == "neighbour":
            strength += 0.08
        if self.node.multiplicity:
            self._paint_stack(painter, outline)
        width = round(_OUTLINE_WIDTHS[self.emphasis] * outline_scale, 1)  # pens are cached
        painter.setPen(pen(outline, width, dashed=self.node.shape == "policy"))
        painter.setBrush(tint(self.theme, colour, strength))
        painter.drawRoundedRect(self.body, _RADIUS, _RADIUS)

    def _paint_stack(self, painter: QPainter, colour: str) -> None:
        """The top and right edges of the shapes behind this one. They are not filled, so that arrowheads show."""
        edges, side = QPainterPath(), 2 * _RADIUS
        for offset in _STACK_OFFSETS:
            area = self.body.translated(offset, -offset)
            top_left = QRectF(area.left(), area.top(), side, side)
            edges.arcMoveTo(top_left, 145)
            edges.arcTo(top_left, 145, -55)
            edges.arcTo(QRectF(area.right() - side, area.top(), side, side), 90, -90)
            edges.arcTo(QRectF(area.right() - side, area.bottom() - side, side, side), 0, -55)
        painter.setPen(pen(colour, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(edges)

    def _paint_tile(self, painter: QPainter, colour: str) -> None:
        node, theme, middle = self.node, self.theme, TILE / 2
        lines = [(line, theme.text) for line in name_lines(node.label, _TEXT_WIDTH)]
        details = []
        if node.condition:
            details.append((tr("if {condition}", condition=node.condition), theme.purple))
        if node.subtitle:
            details.append((node.subtitle, theme.blue))
        if not node.condition or (node.multiplicity and len(lines) + len(details) < max(_TILE_METRICS)):
            details.insert(0, (self.caption, theme.muted))
        lines += [(fit_label(text, _TEXT_WIDTH, 10), text_colour) for text, text_colour in details]
        side, leading = _TILE_METRICS[len(lines)]
        top = (TILE - side - leading * len(lines) - 4) / 2
        draw_icon(painter, node.icon, QRectF(middle - side / 2, top, side, side), colour)
        for number, (line, line_colour) in enumerate(lines, 1):
            line.draw(painter, middle, top + side + leading * number, line_colour)

    def _paint_title(self, painter: QPainter, colour: str, with_text: bool) -> None:
        node, theme, pill = self.node, self.theme, self.pill
        painter.setPen(pen(colour, 2) if self.emphasis else pen(self.container_outline, 1.3))
        painter.setBrush(QColor(theme.background))
        painter.drawRoundedRect(pill, PILL_HEIGHT / 2, PILL_HEIGHT / 2)
        name, middle = fit_label(node.label, pill.width() - 44, 13, bold=True), pill.center().x()
        draw_icon(painter, node.icon, QRectF(middle - name.width / 2 - 12, -9, 18, 18), colour)
        if with_text:
            name.draw(painter, middle + 11, 4.5, theme.text)
            width = pill.width() + 8  # lines keep clear of this much
            caption = fit_label(self._container_caption(width), width, 10)
            caption.draw(painter, middle, 27, theme.purple if node.condition else theme.muted)
        if node.hidden_count:
            fit_label(tr("{count} inside", count=node.hidden_count), 150, 13).draw(painter, middle, 58, theme.blue)

    def _container_caption(self, width: float) -> str:
        """The condition or the type, and the subtitle. If both do not fit, the one that says more."""
        node = self.node
        first = tr("if {condition}", condition=node.condition) if node.condition else self.caption
        parts = [first, node.subtitle] if node.subtitle else [first]
        choices = [parts]
        if node.condition and node.multiplicity:
            choices = [[self.caption, *parts], parts, [self.caption, first]]
        for text in map(" · ".join, choices):
            if fits(text, width, 10):
                return text
        return node.subtitle if node.subtitle and not node.condition else first

    def _paint_count(self, painter: QPainter) -> None:
        text = fit_label(f"×{self.node.multiplicity}", TILE / 2, 11, bold=True)
        badge = QRectF(-6, -8, text.width + 10, 17)
        painter.setPen(pen(self.theme.purple, 1))
        painter.setBrush(QColor(self.theme.background))
        painter.drawRoundedRect(badge, 8, 8)
        text.draw(painter, badge.center().x(), 4.5, self.theme.purple)

    def _paint_marks(self, painter: QPainter) -> None:
        node, theme = self.node, self.theme
        if node.condition:
            draw_icon(painter, "help-rhombus-outline", QRectF(5, 5, 15, 15), theme.purple)
        elif node.multiplicity:
            self._paint_count(painter)
        if node.dangling:
            y = self.box.height - 16
            painter.setPen(pen(theme.error, 1.3, dashed=True))
            painter.drawLine(QLineF(0, y, 13 - _STUB, y))
            draw_icon(painter, "help-circle-outline", QRectF(-_STUB, y - 7, 14, 14), theme.error)
        if node.severity and not self._for_picture:
            draw_icon(painter, SEVERITY_ICONS[node.severity], self.finding_badge, theme.severity(node.severity))
