"""Syntax highlighting. A line is coloured when it comes into view, so that a long file opens at once."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextLayout

from designer.model.editor import Token
from designer.text.lines import NEWLINE, skip
from designer.ui.editor import folding
from designer.ui.editor.positions import utf16_length
from designer.ui.editor.text_sync import SyncedTextEdit
from designer.ui.theme import colours

_MAX_COLUMNS = 2000  # the rest of a longer line is not coloured


def highlight(editor: SyncedTextEdit, count: int) -> None:
    """Colours the first `count` lines in view. A line whose text and tokens are as they were is skipped."""
    if editor.file not in editor.template.texts:
        return
    changed = []
    for run in _runs(editor.firstVisibleBlock(), count):
        for block, tokens in zip(run, _tokens_by_line(editor, run), strict=True):
            line = block.text()
            state = hash((line, *tokens)) & 0x7FFFFFFF
            if block.userState() != state:
                block.setUserState(state)
                block.layout().setFormats([_range(line, token) for token in tokens])
                changed.append(block)
    if changed:
        folding.invalidate_layout(changed[0], changed[-1])


def _runs(block: QTextBlock, count: int) -> Iterator[list[QTextBlock]]:
    """The visible lines, in runs that a fold or a very long line ends."""
    run = []
    for _ in range(count):
        if not block.isValid():
            break
        run.append(block)
        if folding.is_folded(block) or block.length() > _MAX_COLUMNS:
            yield run
            run = []
        block = folding.next_visible(block)
    if run:
        yield run


def _tokens_by_line(editor: SyncedTextEdit, run: list[QTextBlock]) -> list[list[Token]]:
    """The tokens of adjacent lines, in columns."""
    text = editor.template.texts[editor.file]
    starts, ends = [], []
    offset = editor.offset_at(run[0].position())
    for block in run:
        length = len(block.text())
        starts.append(offset)
        ends.append(offset + min(length, _MAX_COLUMNS))
        offset = skip(NEWLINE, text, offset + length)
    lines: list[list[Token]] = [[] for _ in run]
    for start, end, kind in editor.support.highlight(editor.file, text, starts[0], ends[-1]):
        for index in range(bisect_right(ends, start), bisect_right(starts, end - 1)):
            first = starts[index]
            lines[index].append(Token(max(start, first) - first, min(end, ends[index]) - first, kind))
    return lines


def _range(line: str, token: Token) -> QTextLayout.FormatRange:
    coloured = QTextLayout.FormatRange()
    coloured.start = utf16_length(line[: token.start])
    coloured.length = utf16_length(line[token.start : token.end])
    coloured.format = _format(colours().token(token.kind))
    return coloured


@cache
def _format(colour: str) -> QTextCharFormat:
    text_format = QTextCharFormat()
    text_format.setForeground(QColor(colour))
    return text_format
