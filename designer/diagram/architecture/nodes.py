"""Nodes: the cards of the architecture view, before they have a place."""

from functools import lru_cache
from typing import NamedTuple

from designer.diagram.architecture.sheet import Icon, Shape, ShapeKind, Tone
from designer.diagram.architecture.typesetting import (
    NAME,
    SEPARATOR,
    Line,
    packed,
    set_lines,
    size_of,
    width_of,
    wrapped,
)
from designer.i18n import tr
from designer.layout import Box

_ICON, _MARK, _PADDING = 30, 18, 11
_TEXT_LEFT = _ICON + 2 * _PADDING
_MIN_WIDTH, _MAX_TEXT = 168, 196
_MAX_FACT_LINES = 3

Badge = tuple[str, str]  # an icon and a text


class Node(NamedTuple):
    """One card: a stack of alike hosts, a standby, a service, a junction, or something outside the cloud."""

    key: str
    label: str
    icon: str
    tone: Tone
    facts: tuple[str, ...] = ()
    badges: tuple[Badge, ...] = ()
    number: str = ""  # such as `×2`
    kind: ShapeKind = "card"
    resources: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    is_dashed: bool = False
    details: tuple[str, ...] = ()  # for its tooltip, if the facts are only a summary of them
    is_standby: bool = False
    is_public: bool = False  # it has a public address, which a globe in its corner shows
    ranges: tuple[str, ...] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        return _lines(self.label, self.number, self.facts, self.badges)

    @property
    def size(self) -> tuple[int, int]:
        width, height = size_of(self.lines)
        if self.is_public:
            width = max(width, self.lines[0].width + _MARK)
        return max(_MIN_WIDTH, _TEXT_LEFT + width + _PADDING), max(height, _ICON) + 14

    def shape(self, box: Box, parent: str | None = None, row: str = "") -> Shape:
        lines = self.lines
        texts, icons = set_lines(lines, box.x + _TEXT_LEFT, box.y + (box.height - size_of(lines)[1]) / 2)
        icon = Icon(self.icon, Box(box.x + _PADDING, box.y + (box.height - _ICON) / 2, _ICON, _ICON), self.tone)
        description = [
            f"{self.label} {self.number}".strip(),
            *(self.details or self.facts),
            *(text for _, text in self.badges),
        ]
        if self.is_public:
            icons += (Icon("earth", Box(box.right - _MARK - 6, box.y + 6, _MARK, _MARK), "blue"),)
            description.append(tr("public address"))
        return Shape(
            self.key,
            self.kind,
            box,
            self.tone,
            parent,
            texts,
            (icon, *icons),
            self.resources,
            self.parts,
            tuple(filter(None, description)),
            row,
            self.is_dashed,
            is_standby=self.is_standby,
            is_stack=bool(self.number),
            ranges=self.ranges,
        )


def name_lines(name: str, width: float, size: int = NAME, ending: str = "") -> list[Line]:
    """A name in bold, on one line or two."""
    name, last_width = name[:200].strip(), width - width_of(ending, size, True)
    first, *others = wrapped(name, width, size, True) or [""]
    lines = [Line(first, size, "text", True)]
    if others:
        lines.append(lines[0]._replace(text=name.removeprefix(first)))
        lines[-1] = lines[-1].within(last_width)
    return [*lines[:-1], lines[-1]._replace(text=lines[-1].text + ending)]


@lru_cache(maxsize=4096)
def _lines(label: str, number: str, facts: tuple[str, ...], badges: tuple[Badge, ...]) -> tuple[Line, ...]:
    lines = name_lines(label, _MAX_TEXT, ending=f" {number}" if number else "")
    rows = packed(facts, _MAX_TEXT, SEPARATOR)[:_MAX_FACT_LINES]
    lines += [Line(SEPARATOR.join(row)).within(_MAX_TEXT) for row in rows]
    return (*lines, *(Line(text, icon=icon).within(_MAX_TEXT) for icon, text in badges))
