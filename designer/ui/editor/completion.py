"""The completion pop-up."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QCompleter

from designer.ui.editor.context import Context, context_of
from designer.ui.editor.mirror import Mirror, text_before, units
from designer.ui.editor.suggestions import suggestions


class Completion(QCompleter):
    def __init__(self, editor: Mirror) -> None:
        super().__init__(editor)
        self._editor, self._words = editor, QStringListModel(self)
        self.setModel(self._words)
        self.setWidget(editor)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.activated.connect(self._insert)

    @property
    def list(self) -> QAbstractItemView:
        popup = self.popup()
        assert popup is not None
        return popup

    def offer(self, is_asked: bool) -> None:
        """Unasked, only once a word is begun, and not when it is already whole."""
        context = self._context()
        words = suggestions(self._editor.owner.blueprint, context) if context and (context.typed or is_asked) else []
        typed = context.typed if context else ""
        if not is_asked:  # Enter after a plain word must still start a new line
            words = [word for word in words if f".{typed.casefold()}" in f".{word.casefold()}"]
        self._words.setStringList(sorted(words, key=lambda word: not word.casefold().startswith(typed.casefold())))
        self.setCompletionPrefix(typed)
        if not self.completionCount() or (typed in words and not is_asked):
            self.list.hide()
            return
        place = self._editor.cursorRect().translated(self._editor.viewport().pos())
        place.setWidth(self.list.sizeHintForColumn(0) + 32)
        self.complete(place)
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def _context(self) -> Context | None:
        cursor = self._editor.textCursor()
        block = cursor.block()
        return context_of(text_before(cursor), _lines(block, QTextBlock.previous), _lines(block, QTextBlock.next))

    def _insert(self, word: str) -> None:
        cursor = self._editor.textCursor()
        cursor.setPosition(cursor.position() - units(self.completionPrefix()), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(word)
        if word.endswith(": }"):
            cursor.movePosition(QTextCursor.MoveOperation.Left)
        self._editor.setTextCursor(cursor)


def _lines(block: QTextBlock, step: Callable[[QTextBlock], QTextBlock]) -> Iterator[str]:
    while (block := step(block)).isValid():
        yield block.text()
