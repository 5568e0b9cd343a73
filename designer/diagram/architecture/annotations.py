"""What surrounds the grid: the title above it, lists and notes beside it, and the legend below it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from designer.diagram.architecture.nodes import Node
from designer.diagram.architecture.sheet import Arrow, Icon, LineStyle, Shape
from designer.diagram.architecture.styles import SAMPLE_LENGTH
from designer.diagram.architecture.typesetting import NAME, SEPARATOR, TITLE, Line, set_lines, size_of, wrapped
from designer.diagram.marks import Mark
from designer.i18n import tr, translatable
from designer.layout import Box

SIDE_WIDTH, GAP = 250, 14

_MAX_TITLE = 1000
_HEADER, _PADDING = 36, 12
_ENTRY_ICON = 24
_MAX_NOTE_LINES = 40
_LEGEND_ROW = 24
_LINE_NAMES: dict[LineStyle, str] = {
    "traffic": translatable("allowed traffic"),
    "uncertain": translatable("uncertain traffic"),
    "outbound": translatable("outbound"),
    "replication": translatable("replication"),
    "event": translatable("event"),
    "link": translatable("network connection"),
}
_ICON_NAMES = {
    "earth": translatable("public address"),
    "shield-lock-outline": translatable("security group"),
    "wall-fire": translatable("network ACL"),
    "map-marker-outline": translatable("availability zone"),
}


class LegendItem(NamedTuple):
    """A text, after a sample of a line or of a mark, or of a line with a mark."""

    line: Line
    style: LineStyle | None = None
    mark: Mark | None = None


def title_shape(title: str, subtitle: str, x: float, y: float) -> Shape:
    lines = [Line(title, TITLE, "text", True).within(_MAX_TITLE)]
    if subtitle:
        lines.append(Line(subtitle, NAME).within(_MAX_TITLE))
    texts, _ = set_lines(lines, x, y)
    description = tuple(filter(None, (title, subtitle)))
    return Shape("title", "title", Box(x, y, *size_of(lines)), texts=texts, description=description)


class SideColumns:
    """Panels and notes, from the top down. Where a column is full, the next one starts."""

    def __init__(self, x: float, y: float, height: float) -> None:
        self.shapes: list[Shape] = []
        self._x, self._y = x, y
        self._top, self._bottom = y, y + height

    def add_panel(self, key: str, title: str, entries: Iterable[Node]) -> None:
        shapes: list[Shape] = []
        for node in entries:
            name = Line(node.label, NAME - 1, "text", True).within(SIDE_WIDTH - 60 - 10 * len(node.number))
            name = name._replace(text=f"{name.text} {node.number}".strip())
            facts = SEPARATOR.join(filter(None, node.facts))
            lines = [name, Line(facts).within(SIDE_WIDTH - 58)] if facts else [name]
            height = size_of(lines)[1] + 9
            if self._lacks_room(height + (0 if shapes else _HEADER)):
                self._close_panel(key, title, shapes)
                shapes = []
                self._next_column()
            if not shapes:
                self._y += _HEADER
            shapes.append(_entry(node, lines, Box(self._x + 4, self._y, SIDE_WIDTH - 8, height)))
            self._y += height
        self._close_panel(key, title, shapes)

    def add_note(self, index: int, text: str) -> None:
        texts = wrapped(text[:4000], SIDE_WIDTH - 2 * _PADDING, NAME - 1) or [""]
        if len(texts) > _MAX_NOTE_LINES:
            texts[_MAX_NOTE_LINES - 1 :] = ["…"]
        lines = [Line(each, NAME - 1, "text") for each in texts]
        height = size_of(lines)[1] + 2 * _PADDING
        if self._lacks_room(height):
            self._next_column()
        box = Box(self._x, self._y, SIDE_WIDTH, height)
        shown, _ = set_lines(lines, box.x + _PADDING, box.y + _PADDING)
        self.shapes.append(Shape(f"note {index}", "note", box, "warning", texts=shown))
        self._y = box.bottom + GAP

    def add_legend(self, items: Sequence[LegendItem], bottom: float) -> None:
        """Adds a legend that ends at `bottom`, if the column has room for that."""
        height = len(items) * _LEGEND_ROW
        if self._lacks_room(height):
            self._next_column()
        self.shapes += legend(items, self._x + 8, max(self._y, bottom - height), 0)

    def _lacks_room(self, height: float) -> bool:
        return self._y > self._top and self._y + height > self._bottom

    def _next_column(self) -> None:
        self._x, self._y = self._x + SIDE_WIDTH + GAP, self._top

    def _close_panel(self, key: str, title: str, entries: Sequence[Shape]) -> None:
        if entries:
            top = entries[0].box.y - _HEADER
            box = Box(self._x, top, SIDE_WIDTH, self._y + 6 - top)
            texts, _ = set_lines([Line(title, NAME, "text", True)], box.x + 14, top + 9)
            key = f"panel {key} {sum(shape.kind == 'panel' and shape.texts[0].text == title for shape in self.shapes)}"
            self.shapes += [Shape(key, "panel", box, texts=texts), *(each._replace(parent=key) for each in entries)]
            self._y = box.bottom + GAP


def legend_items(shapes: Iterable[Shape], arrows: Iterable[Arrow]) -> list[LegendItem]:
    """An item for each kind of line and badge that the picture has."""
    styles = {arrow.style for arrow in arrows}
    icons = {icon.name for shape in shapes for icon in shape.icons if icon.box.width < _ENTRY_ICON}
    items = [LegendItem(Line(tr(name)), style) for style, name in _LINE_NAMES.items() if style in styles]
    return items + [LegendItem(Line(tr(name), icon=icon)) for icon, name in _ICON_NAMES.items() if icon in icons]


def legend(items: Iterable[LegendItem], x: float, y: float, width: float) -> list[Shape]:
    """The items in rows of a given width."""
    shapes, left = [], x
    for line, style, mark in items:
        indent = SAMPLE_LENGTH + 8 if style or mark else 0
        if left > x and left + indent + line.width > x + width:
            left, y = x, y + _LEGEND_ROW
        texts, icons = set_lines([line], left + indent, y)
        box = Box(left, y, indent + line.width, line.height)
        key = " ".join(filter(None, ("legend", style, line.icon, mark.name if mark else "")))
        shapes.append(Shape(key, "legend", box, texts=texts, icons=icons, sample=style, mark=mark))
        left = box.right + 26
    return shapes


def _entry(node: Node, lines: Sequence[Line], box: Box) -> Shape:
    texts, _ = set_lines(lines, box.x + _ENTRY_ICON + 20, box.y + 4)
    icon = Icon(node.icon, Box(box.x + 10, box.y + (box.height - _ENTRY_ICON) / 2, _ENTRY_ICON, _ENTRY_ICON), node.tone)
    return node.shape(box)._replace(kind="entry", texts=texts, icons=(icon,), is_stack=False, is_dashed=False)
