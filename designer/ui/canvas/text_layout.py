"""Text layout for shapes: fits names and captions into a given width."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from designer.text.characters import legal_text

FAMILIES = ["Noto Sans", "Segoe UI", "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei"]
_SMALLEST = 10
_MAX_WORDS = 12  # of a type's name


class Label(NamedTuple):
    """One line of text, with its font and its measured width."""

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
    result = QFont(FAMILIES)
    result.setPixelSize(size)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # or widths change with the zoom
    return result


@lru_cache(maxsize=8192)
def fit_label(text: str, width: float, size: int, bold: bool = False) -> Label:
    """The text on one line: in a smaller font if that is enough, and otherwise with its middle elided."""
    text = legal_text(" ".join(text[:300].split()))  # it may go into an SVG file
    smallest = _SMALLEST if bold else _SMALLEST - 1
    for pixel_size in range(size, max(size - 3, smallest) - 1, -1):
        metrics = _metrics(pixel_size, bold)
        if metrics.horizontalAdvance(text) <= width:
            break
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width + 1)
    return Label(text, pixel_size, bold, metrics.horizontalAdvance(text))


@lru_cache(maxsize=8192)
def measured(text: str, size: int) -> Label:
    """The whole text on one line."""
    text = legal_text(" ".join(text[:300].split()))
    return Label(text, size, False, _metrics(size, False).horizontalAdvance(text))


def elided_lines(text: str, width: float, size: int, count: int) -> tuple[Label, ...]:
    """The start and the end of a text, on one line or two. Names that are alike mostly differ at their ends."""
    metrics, text = _metrics(size, False), measured(text, size).text
    if count == 1:
        return (measured(metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width), size),)
    cut = bisect_right(range(1, len(text)), width, key=lambda end: metrics.horizontalAdvance(text[:end]))
    return measured(text[:cut], size), measured(metrics.elidedText(text[cut:], Qt.TextElideMode.ElideLeft, width), size)


def fits(text: str, width: float, size: int) -> bool:
    return fit_label(text, width, size).text == text


def short_type_name(type_name: str, width: float, size: int) -> str:
    """The end of a type's name. A long one loses its provider, and then more words if that leaves two that fit."""
    name = type_name.rpartition(".")[2]
    words = name.split("_")
    if len(words) == 1 or fits(name, width, size):
        return name
    without_provider = "_".join(words[1:])
    endings = ("…" + "_".join(words[start:]) for start in range(2, min(len(words), _MAX_WORDS) - 1))
    return next((text for text in (without_provider, *endings) if fits(text, width, size)), without_provider)


@lru_cache(maxsize=8192)
def name_lines(name: str, width: float) -> tuple[Label, ...]:
    """One line if the name fits, or else two, broken after a hyphen or the like where there is one."""
    whole = fit_label(name, width, 12, True)
    if whole.text == name and (whole.size > _SMALLEST or len(name) < 14):
        return (whole,)
    metrics, name = _metrics(_SMALLEST, True), name[:300]

    def widest(cut: int) -> float:
        return max(metrics.horizontalAdvance(name[:cut]), metrics.horizontalAdvance(name[cut:]))

    cuts = [match.end() for match in re.finditer(r"[-_. ]|[a-z](?=[A-Z])", name) if widest(match.end()) <= width]
    cut = min(cuts or range(len(name) + 1), key=widest)
    size = min(fit_label(half, width, 11, True).size for half in (name[:cut], name[cut:]))
    return fit_label(name[:cut], width, size, True), fit_label(name[cut:], width, size, True)


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))
