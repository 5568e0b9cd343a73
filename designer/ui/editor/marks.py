"""What is marked in the text: the selected element, the lines just changed, and the problems in view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from designer.text import KeyPath
from designer.text.lines import line_end
from designer.ui.theme import colours

if TYPE_CHECKING:
    from designer.ui.editor.editor import TextEditor

_FLASH = 1600  # milliseconds
_MOST = 60  # marks of one kind


class Marks(QObject):
    def __init__(self, editor: "TextEditor") -> None:
        super().__init__(editor)
        self._editor = editor
        self.severities: dict[int, str] = {}  # by line, counted from 0
        self.messages: dict[int, list[str]] = {}
        self.flashed: list[tuple[int, int]] = []
        self._fading = QTimer(self, singleShot=True, interval=_FLASH)
        self._fading.timeout.connect(self._fade)

    def flash(self, spans: list[tuple[int, int]]) -> None:
        self.flashed = [span for span in spans if span[0] < span[1]][:_MOST]
        self._fading.start()

    def refresh(self) -> None:
        editor, document, theme = self._editor, self._editor.owner, colours()
        if not document.is_current and not document.error:
            return
        marks = []
        for key in () if document.error else document.selection[:_MOST]:
            entry = document.blueprint.source.entry(document.blueprint.elements[key].path)
            marks += _bands(editor.cursor_at(entry.start, entry.end), theme.tint(theme.blue, 0.07))
        for start, end in self.flashed:
            cursor, last = QTextCursor(editor.document()), editor.document().characterCount() - 1
            cursor.setPosition(min(start, last))
            cursor.setPosition(min(end - 1, last), QTextCursor.MoveMode.KeepAnchor)
            marks += _bands(cursor, theme.tint(theme.green, 0.16))
        self.severities, self.messages = {}, {}
        for start, end, severity, message in self._problems_in_view():
            cursor, squiggle = editor.cursor_at(start, end), QTextCharFormat()
            squiggle.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            squiggle.setUnderlineColor(QColor(theme.severity(severity)))
            marks.append(_mark(cursor, squiggle))
            line = cursor.blockNumber()
            self.messages.setdefault(line, []).append(message)
            self.severities[line] = min(
                severity, self.severities.get(line, severity), key=("error", "warning", "info").index
            )
        editor.setExtraSelections(marks)

    def _fade(self) -> None:
        self.flashed = []
        self.refresh()

    def _problems_in_view(self) -> list[tuple[int, int, str, str]]:
        document = self._editor.owner
        if error := document.error:
            start = min(error.offset, len(document.text))
            return [(start, line_end(document.text, start), "error", error.cause)]
        blocks = [block for block, _ in self._editor.blocks_in_view()]
        if not (blocks and document.snapshot.findings):
            return []
        top = self._editor.offset_of(QTextCursor(blocks[0]))
        bottom = self._editor.offset_of(QTextCursor(blocks[-1])) + blocks[-1].length()
        source = document.blueprint.source
        found: list[tuple[int, int, str, str]] = []
        for path, findings in document.snapshot.findings_by_declaration.items():
            if (entry := source.entry(path)).start <= bottom and top <= entry.end:
                found += [(*self.span_of(each.path), each.severity, each.message) for each in findings]
        return [problem for problem in found if top <= problem[0] <= bottom][:_MOST]

    def span_of(self, path: KeyPath) -> tuple[int, int]:
        """The entry's first line, without a comment that follows it."""
        entry = self._editor.owner.blueprint.source.entry(path)
        end = line_end(entry.text, entry.start)
        return entry.start, entry.end if entry.end <= end else entry.key_end if entry.key_end > entry.start else end


def _bands(cursor: QTextCursor, colour: QColor) -> list[QTextEdit.ExtraSelection]:
    """Whole lines, from edge to edge."""
    band, lines = QTextCharFormat(), QTextCursor(cursor)
    band.setBackground(colour)
    band.setProperty(QTextFormat.Property.FullWidthSelection, True)
    first, last = (cursor.document().findBlock(end) for end in (cursor.selectionStart(), cursor.selectionEnd()))
    lines.setPosition(first.position())
    lines.setPosition(last.position(), QTextCursor.MoveMode.KeepAnchor)
    return [_mark(lines, band), _mark(QTextCursor(last), band)]


def _mark(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    mark = QTextEdit.ExtraSelection()
    mark.cursor, mark.format = cursor, look
    return mark
