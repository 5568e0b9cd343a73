"""Colours a line when it comes into view, so that a long file opens at once."""

import re
from functools import cache

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextLayout

from designer.languages.aos.blueprint import FUNCTIONS
from designer.ui.editor.text_sync import units
from designer.ui.theme import colours

_LONGEST = 2000  # characters of a line that are coloured
_TOKEN = re.compile(
    rf"""(?P<muted>(?<!\S)\#.*)
       | (?P<purple>"?\b(?:{"|".join(FUNCTIONS)})"?(?=\s*:))
       | (?P<blue>(?:"(?:[^"\\]|\\.)*"|'[^']*')(?=\s*:) | (?<![^\s{{,])[\w./-]+(?=:(?:\s|$)))
       | (?P<green>(?<!\w)(?:"(?:[^"\\]|\\.)*"|'[^']*'))
       | (?P<error>(?<![^\s\[,])unset(?=\s*(?:$|[\#,\]}}])))
       | (?P<orange>(?<![^\s\[,])(?:true|false|null|-?[0-9]+(?:\.[0-9]+)?)(?=\s*(?:$|[\#,\]}}])))""",
    re.VERBOSE,
)


def highlight(block: QTextBlock) -> None:
    text = block.text()
    stamp = hash(text) & 0x7FFFFFFF
    if block.userState() == stamp:
        return
    block.setUserState(stamp)
    ranges = []
    for token in _TOKEN.finditer(text, 0, _LONGEST):
        span = QTextLayout.FormatRange()
        span.start, span.length = units(text[: token.start()]), units(token[0])
        span.format = _format(getattr(colours(), str(token.lastgroup)))
        ranges.append(span)
    block.layout().setFormats(ranges)
    block.document().markContentsDirty(block.position(), block.length())


@cache
def _format(colour: str) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    return made
