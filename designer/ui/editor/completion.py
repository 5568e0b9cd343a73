"""The completion popup."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QCompleter

from designer.model.editor import Completions
from designer.ui.editor.positions import text_before, utf16_length
from designer.ui.editor.text_sync import SyncedTextEdit


class Completer(QCompleter):
    """Lists the language's suggestions at the cursor, and inserts the chosen one."""

    def __init__(self, editor: SyncedTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self._labels = QStringListModel(self)
        self.setModel(self._labels)
        self.setWidget(editor)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.activated.connect(self._insert)

    @property
    def view(self) -> QAbstractItemView:
        popup = self.popup()
        assert popup is not None
        return popup

    def suggest(self, is_explicit: bool) -> None:
        """Shows or hides the popup. Unless the user asked for it, it shows only for an unfinished word."""
        prefix, items = self._completions()
        typed = prefix.casefold()
        labels = [item.label for item in items]
        if not is_explicit:  # Enter after a plain word must still start a new line
            labels = [label for label in labels if f".{typed}" in f".{label.casefold()}"]
            if not prefix or prefix in labels:
                labels = []
        self._labels.setStringList(sorted(labels, key=lambda label: not label.casefold().startswith(typed)))
        self.setCompletionPrefix(prefix)
        if not self.completionCount():
            self.view.hide()
            return
        rectangle = self._editor.cursorRect().translated(self._editor.viewport().pos())
        rectangle.setWidth(self.view.sizeHintForColumn(0) + 32)
        self.complete(rectangle)
        self.view.setCurrentIndex(self.completionModel().index(0, 0))

    def _completions(self) -> Completions:
        editor = self._editor
        cursor = editor.textCursor()
        return editor.support.complete(editor.shown_lines(), cursor.blockNumber(), len(text_before(cursor)))

    def _insert(self, label: str) -> None:
        # Asked for again, because an input method or a reload may have changed the line while the popup was open.
        item = next((item for item in self._completions().items if item.label == label), None)
        if item is None:
            return
        cursor = self._editor.textCursor()
        line, line_position = cursor.block().text(), cursor.block().position()
        start = line_position + utf16_length(line[: item.start])
        cursor.setPosition(start)
        cursor.setPosition(line_position + utf16_length(line[: item.end]), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(item.text)
        cursor.setPosition(start + utf16_length(item.text[: item.cursor]))
        self._editor.setTextCursor(cursor)
