"""Syntax highlighting. A line is coloured when it comes into view, so that a long file opens at once."""

from functools import cache

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextLayout

from designer.model.editor import EditorSupport
from designer.ui.editor.positions import utf16_length
from designer.ui.theme import colours

_MAX_COLUMNS = 2000  # the rest of a longer line is not coloured


def highlight(block: QTextBlock, support: EditorSupport) -> None:
    """Colours a block, unless its text is the same as the last time."""
    text = block.text()
    text_hash = hash(text) & 0x7FFFFFFF
    if block.userState() == text_hash:
        return
    block.setUserState(text_hash)
    ranges = []
    for start, end, kind in support.highlight(text[:_MAX_COLUMNS]):
        coloured = QTextLayout.FormatRange()
        coloured.start = utf16_length(text[:start])
        coloured.length = utf16_length(text[start:end])
        coloured.format = _format(colours().token(kind))
        ranges.append(coloured)
    block.layout().setFormats(ranges)
    block.document().markContentsDirty(block.position(), block.length())


@cache
def _format(colour: str) -> QTextCharFormat:
    text_format = QTextCharFormat()
    text_format.setForeground(QColor(colour))
    return text_format
