"""Syntax highlighting. A line is coloured when it comes into view, so that a long file opens at once."""

from functools import cache

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextLayout

from designer.model.editor import EditorSupport
from designer.ui.editor import folding
from designer.ui.editor.positions import utf16_length
from designer.ui.theme import colours

_MAX_COLUMNS = 2000  # the rest of a longer line is not coloured


def highlight(first: QTextBlock, count: int, support: EditorSupport) -> None:
    """Colours `count` visible lines from `first` on. A line whose text is the same as the last time is skipped."""
    block = first
    changed = []
    for _ in range(count):
        if not block.isValid():
            break
        text = block.text()
        text_hash = hash(text) & 0x7FFFFFFF
        if block.userState() != text_hash:
            block.setUserState(text_hash)
            block.layout().setFormats(_ranges(text, support))
            changed.append(block)
        block = folding.next_visible(block)
    if changed:
        folding.invalidate_layout(changed[0], changed[-1])


def _ranges(text: str, support: EditorSupport) -> list[QTextLayout.FormatRange]:
    ranges = []
    for start, end, kind in support.highlight(text[:_MAX_COLUMNS]):
        coloured = QTextLayout.FormatRange()
        coloured.start = utf16_length(text[:start])
        coloured.length = utf16_length(text[start:end])
        coloured.format = _format(colours().token(kind))
        ranges.append(coloured)
    return ranges


@cache
def _format(colour: str) -> QTextCharFormat:
    text_format = QTextCharFormat()
    text_format.setForeground(QColor(colour))
    return text_format
