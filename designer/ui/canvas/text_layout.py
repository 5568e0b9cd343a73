"""Fits names and captions into the room that a shape has."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

FAMILIES = ["Noto Sans", "Segoe UI", "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei"]
_SMALLEST = 10


class Label(NamedTuple):
    text: str
    size: int
    bold: bool
    width: float

    def draw(self, painter: QPainter, middle: float, baseline: float, colour: str) -> None:
        painter.setFont(font(self.size, self.bold))
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(middle - self.width / 2, baseline), self.text)


@cache
def font(size: int, bold: bool = False) -> QFont:
    made = QFont(FAMILIES)
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # or widths change with the zoom
    return made


@lru_cache(maxsize=8192)
def fitted(text: str, room: float, size: int, bold: bool = False) -> Label:
    """On one line: smaller if that is enough, and otherwise with its middle left out."""
    text = " ".join(text[:300].split())
    for each in range(size, max(size - 3, _SMALLEST - (not bold)) - 1, -1):
        metrics = _metrics(each, bold)
        if metrics.horizontalAdvance(text) <= room:
            break
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room + 1)
    return Label(text, each, bold, metrics.horizontalAdvance(text))


@lru_cache(maxsize=8192)
def name_lines(name: str, room: float) -> tuple[Label, ...]:
    """One line if the name fits, or else two, broken after a hyphen or the like where there is one."""
    if (whole := fitted(name, room, 12, True)).text == name and (whole.size > _SMALLEST or len(name) < 14):
        return (whole,)
    metrics, name = _metrics(_SMALLEST, True), name[:300]

    def widest(cut: int) -> float:
        return max(metrics.horizontalAdvance(name[:cut]), metrics.horizontalAdvance(name[cut:]))

    cuts = [match.end() for match in re.finditer(r"[-_. ]|[a-z](?=[A-Z])", name) if widest(match.end()) <= room]
    cut = min(cuts or range(len(name) + 1), key=widest)
    size = min(fitted(half, room, 11, True).size for half in (name[:cut], name[cut:]))
    return fitted(name[:cut], room, size, True), fitted(name[cut:], room, size, True)


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))
