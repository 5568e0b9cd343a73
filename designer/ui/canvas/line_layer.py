"""The graphics item that draws all the lines of a scene."""

from collections.abc import Collection, Mapping, Set
from typing import Literal

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from designer.layout import Edge
from designer.model.graph import Link, LinkKind
from designer.ui.background import responsive
from designer.ui.canvas.line import Line
from designer.ui.canvas.painting import FADED_OPACITY, LINES_Z, MIN_DETAIL_ZOOM, SCENE_RECT, link_colour, pen, tint
from designer.ui.theme import Colours

LineEmphasis = Literal["", "neighbour", "selected"]

_MAX_REPAINTS = 50  # for more changed lines, the whole view is repainted
_OVERVIEW_STRENGTH = 0.35
_WIDTHS = {"": 1.3, "neighbour": 2.2, "selected": 3.4}


class LineLayer(QGraphicsRectItem):
    """One item for all lines: an item for each would take longer to make than the rest of the scene."""

    def __init__(self, theme: Colours, for_picture: bool) -> None:
        super().__init__(SCENE_RECT)
        self._theme, self._for_picture = theme, for_picture
        self.lines: dict[Edge, Line] = {}
        self.links: Mapping[Edge, Link] = {}
        self._emphasis: Mapping[Edge, LineEmphasis] = {}
        self.faded: Set[str] = set()  # the shapes whose lines are faded
        self._pale: Set[str] = set()  # the shapes that have no instances
        self.setZValue(LINES_Z)
        self.setFlag(QGraphicsRectItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)  # for the exposed rectangle

    def set_lines(self, lines: dict[Edge, Line]) -> None:
        old, self.lines = self.lines, lines
        added = [line for edge, line in lines.items() if line is not old.get(edge)]
        self._repaint(added + [line for edge, line in old.items() if line is not lines.get(edge)])

    def set_emphasis(self, emphasis: Mapping[Edge, LineEmphasis]) -> None:
        changed = {edge for edge, _ in self._emphasis.items() ^ emphasis.items()}
        self._emphasis = emphasis
        self._repaint([self.lines[edge] for edge in changed if edge in self.lines])

    def set_pale(self, keys: Set[str]) -> None:
        if keys != self._pale:
            self._pale = keys
            self.update()

    def edges_in(self, area: QRectF) -> list[Edge]:
        """The edges whose bounds touch an area."""
        left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
        return [
            edge
            for edge, line in self.lines.items()
            if line.left <= right and left <= line.right and line.top <= bottom and top <= line.bottom
        ]

    def extent(self) -> QRectF:
        lines = self.lines.values()
        if not lines:
            return QRectF()
        left, top = min(line.left for line in lines), min(line.top for line in lines)
        return QRectF(left, top, max(line.right for line in lines) - left, max(line.bottom for line in lines) - top)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self._for_picture:
            for edge in responsive(self._pale_first(self.lines)):
                self._paint_line(painter, edge)
            return
        edges = self.edges_in(option.exposedRect)
        if painter.worldTransform().m11() < MIN_DETAIL_ZOOM:
            self._paint_overview(painter, edges)
        else:
            for edge in self._pale_first(edges):
                self._paint_line(painter, edge)

    def _repaint(self, lines: list[Line]) -> None:
        if len(lines) > _MAX_REPAINTS:
            self.scene().update()
        else:
            for line in lines:
                self.update(line.bounds)

    def _paint_line(self, painter: QPainter, edge: Edge) -> None:
        line, kind = self.lines[edge], self.links[edge].kind
        colour = link_colour(self._theme, kind)
        if self._is_pale(edge):
            colour = tint(self._theme, colour, _OVERVIEW_STRENGTH).name()
        if self.faded:
            painter.setOpacity(FADED_OPACITY if self._is_faded(edge) else 1)
        painter.strokePath(line.path, pen(colour, _WIDTHS[self._emphasis.get(edge, "")], dashed=kind == "policy"))
        is_hollow = kind == "dependency"  # so that the kinds differ by more than colour
        painter.setPen(pen(colour, 1.3) if is_hollow else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._theme.background if is_hollow else colour))
        painter.drawPolygon(line.head)

    def _paint_overview(self, painter: QPainter, edges: list[Edge]) -> None:
        """Draws hairlines without arrowheads, one call for each colour. They are pale, so that the shapes stand out."""
        batches: dict[tuple[float, LinkKind], list[QLineF]] = {}
        for edge in edges:
            strength = 1 if edge in self._emphasis else _OVERVIEW_STRENGTH
            if self._is_faded(edge):
                strength *= FADED_OPACITY
            batches.setdefault((strength, self.links[edge].kind), []).extend(self.lines[edge].segments)
        for strength, kind in sorted(batches):
            painter.setPen(pen(tint(self._theme, link_colour(self._theme, kind), strength).name(), 0))
            painter.drawLines(batches[strength, kind])

    def _pale_first(self, edges: Collection[Edge]) -> Collection[Edge]:
        """Lines share trunks, and a pale one must not cover the others."""
        return sorted(edges, key=self._is_pale, reverse=True) if self._pale else edges

    def _is_pale(self, edge: Edge) -> bool:
        return edge.source in self._pale or edge.target in self._pale

    def _is_faded(self, edge: Edge) -> bool:
        return (edge.source in self.faded or edge.target in self.faded) and not self._is_pale(edge)
