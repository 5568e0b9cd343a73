"""Marks in the text: the selected elements, the lines just changed, and the problems in view."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from designer.model.findings import Finding, Severity, worst
from designer.model.protocols import Model, Span
from designer.text.lines import line_end
from designer.ui.background import IdleTimer
from designer.ui.editor.text_sync import SyncedTextEdit
from designer.ui.theme import colours

_FLASH_DURATION = 1600  # milliseconds
_MAX_MARKS = 60  # of one kind

_Mark = QTextEdit.ExtraSelection


class _Problem(NamedTuple):
    """A finding or a syntax error, with the offsets to underline."""

    start: int
    end: int
    severity: Severity
    message: str


class Marks(QObject):
    """An editor's extra selections, and its problems by line for the gutter and the tooltips."""

    def __init__(self, editor: SyncedTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self.severities: dict[int, Severity] = {}  # by line, counted from 0
        self.messages: dict[int, list[str]] = {}
        self.flashed: list[tuple[int, int]] = []  # Qt's positions
        self._flash_timer = IdleTimer(self, _FLASH_DURATION, self._end_flash)
        self._declarations: list[tuple[Span, list[Finding]]] = []  # those that have findings
        self._cached_for: tuple[Model, list[Finding]] | None = None

    def flash(self, spans: list[tuple[int, int]]) -> None:
        """Tints ranges of positions for a moment."""
        self.flashed = [(start, end) for start, end in spans if start < end][:_MAX_MARKS]
        self._flash_timer.start()

    def refresh(self) -> None:
        """Rebuilds the marks. While typing waits to be parsed, the old ones stay, and move with the text."""
        document = self._editor.template
        if document.is_current or document.error:
            self._editor.setExtraSelections([*self._selection_marks(), *self._flash_marks(), *self._problem_marks()])

    def _end_flash(self) -> None:
        self.flashed = []
        self.refresh()

    def _selection_marks(self) -> list[_Mark]:
        editor, document, theme = self._editor, self._editor.template, colours()
        if document.error:
            return []
        marks = []
        for key in document.selection[:_MAX_MARKS]:
            span = document.model.span_of(document.model.graph.elements[key].path)
            if span.file == editor.file:
                marks += _line_marks(editor.cursor_at(span.start, span.end), theme.tint(theme.blue, 0.07))
        return marks

    def _flash_marks(self) -> list[_Mark]:
        text, theme = self._editor.document(), colours()
        last_position = text.characterCount() - 1
        marks = []
        for start, end in self.flashed:
            cursor = QTextCursor(text)
            cursor.setPosition(min(start, last_position))
            cursor.setPosition(min(end - 1, last_position), QTextCursor.MoveMode.KeepAnchor)
            marks += _line_marks(cursor, theme.tint(theme.green, 0.16))
        return marks

    def _problem_marks(self) -> list[_Mark]:
        """The underlines. Also updates `severities` and `messages`."""
        self.severities, self.messages = {}, {}
        marks = []
        for start, end, severity, message in self._problems_in_view():
            cursor = self._editor.cursor_at(start, end)
            marks.append(_mark(cursor, _underline(colours().severity(severity))))
            line = cursor.blockNumber()
            self.messages.setdefault(line, []).append(message)
            self.severities[line] = worst([severity, self.severities.get(line, severity)]) or severity
        return marks

    def _problems_in_view(self) -> list[_Problem]:
        editor, document = self._editor, self._editor.template
        if error := editor.syntax_error:
            text = document.texts[editor.file]
            start = min(error.offset, len(text))
            return [_Problem(start, line_end(text, start), Severity.ERROR, error.cause)]
        if document.error or not document.snapshot.findings:
            return []
        in_view = editor.positions_in_view()
        top, bottom = editor.offset_at(in_view.start), editor.offset_at(in_view.stop)
        problems = []
        for span, findings in self._declarations_with_findings():
            if span.start <= bottom and top <= span.end:
                for finding in findings:
                    problems.append(
                        _Problem(*editor.support.underline(finding.path), finding.severity, finding.message)
                    )
        return [problem for problem in problems if top <= problem.start <= bottom][:_MAX_MARKS]

    def _declarations_with_findings(self) -> list[tuple[Span, list[Finding]]]:
        """The spans and findings of this file's declarations. They are cached, because every scroll needs them."""
        snapshot = self._editor.template.snapshot
        if self._cached_for != (snapshot.model, snapshot.findings):
            self._cached_for = snapshot.model, snapshot.findings
            self._declarations = []
            for path, findings in snapshot.findings_by_declaration.items():
                span = snapshot.model.span_of(path)
                if span.file == self._editor.file:
                    self._declarations.append((span, findings))
        return self._declarations


def _line_marks(cursor: QTextCursor, colour: QColor) -> list[_Mark]:
    """Marks that tint the cursor's lines from edge to edge. Qt needs a separate one for the last line."""
    background = QTextCharFormat()
    background.setBackground(colour)
    background.setProperty(QTextFormat.Property.FullWidthSelection, True)
    text = cursor.document()
    last = text.findBlock(cursor.selectionEnd())
    lines = QTextCursor(text.findBlock(cursor.selectionStart()))
    lines.setPosition(last.position(), QTextCursor.MoveMode.KeepAnchor)
    return [_mark(lines, background), _mark(QTextCursor(last), background)]


@cache
def _underline(colour: str) -> QTextCharFormat:
    underline = QTextCharFormat()
    underline.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    underline.setUnderlineColor(QColor(colour))
    return underline


def _mark(cursor: QTextCursor, text_format: QTextCharFormat) -> _Mark:
    mark = _Mark()
    mark.cursor, mark.format = cursor, text_format
    return mark
