"""The text that the baseline has for something that is gone."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame

from designer.i18n import tr
from designer.model.protocols import Model
from designer.text import KeyPath
from designer.ui.plain_text import PlainTextEdit, to_widget_text
from designer.ui.theme import colours
from designer.ui.widgets import code_font

_MAX_COLOURED = 20_000  # characters


class OldText(PlainTextEdit):
    """One declaration, read-only, and as the editor would show it."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.model: Model | None = None  # that the text is of
        self.setAccessibleName(tr("Old text"))
        self.setFont(code_font())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLineWrapMode(PlainTextEdit.LineWrapMode.NoWrap)
        self.setUndoRedoEnabled(False)

    def show_path(self, model: Model, path: KeyPath) -> None:
        """Shows the declaration that holds `path`, scrolled to that entry."""
        self.model, declaration = model, model.declaration_of(path)
        file, start, end = model.span_of(declaration)
        text, (_, line, column) = model.texts[file], model.position_of(declaration)
        if text[start - column + 1 : start].isspace():  # its indentation
            start -= column - 1
        self.setWindowTitle(tr("Old text: {file}, line {line} (read-only)", file=file, line=line))
        self.clear()
        cursor, offset = QTextCursor(self.document()), start
        for token in model.editor.highlight(file, text, start, min(end, start + _MAX_COLOURED)):
            first, last = max(token.start, offset), min(token.end, end)
            if first < last:
                _insert(cursor, text[offset:first], colours().text)
                _insert(cursor, text[first:last].rstrip("\r"), colours().token(token.kind))
                offset = last
        _insert(cursor, text[offset:end].rstrip(), colours().text)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        entry = model.position_of(path)
        self.verticalScrollBar().setValue(entry.line - line - 1 if entry.file == file else 0)


def _insert(cursor: QTextCursor, text: str, colour: str) -> None:
    text_format = QTextCharFormat()
    text_format.setForeground(QColor(colour))
    cursor.insertText(to_widget_text(text), text_format)
