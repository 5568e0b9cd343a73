"""Keeps a text widget and the document's string in step.

Qt's text drops the BOM, has one kind of line end and counts in UTF-16. So the document owns the string, and only
the lines that differ cross over, in either direction.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor

from designer.text import difference
from designer.text.lines import Lines
from designer.ui.document import Document
from designer.ui.editor import folding
from designer.ui.plain_text import PlainTextEdit, as_shown, retyped


class Mirror(PlainTextEdit):
    rewritten = Signal(list)  # the start and end positions of the lines that an edit or an undo has just changed

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.owner = document
        self._shown = as_shown(document.text)
        self._is_quiet = False
        self.setUndoRedoEnabled(False)
        self.setPlainText(self._shown)
        self.textChanged.connect(self._hand_over)
        document.text_changed.connect(self._take_over)

    @property
    def is_quiet(self) -> bool:
        return self._is_quiet

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """For changes that are not the user's typing."""
        was_quiet, self._is_quiet = self._is_quiet, True
        try:
            yield
        finally:
            self._is_quiet = was_quiet

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        """Over those offsets of the document's text."""
        text, cursor = self.owner.text, QTextCursor(self.document())
        line, column = self._lines().place(start)
        block = self.document().findBlockByNumber(line - 1)
        cursor.setPosition(
            block.position() + min(units(as_shown(text[start - column + 1 : start])), block.length() - 1)
        )
        cursor.setPosition(
            cursor.position() + units(as_shown(text[start : end or start])), QTextCursor.MoveMode.KeepAnchor
        )
        return cursor

    def offset_of(self, cursor: QTextCursor) -> int:
        return self._lines().starts[cursor.blockNumber()] + len(text_before(cursor))

    def shown_lines(self) -> list[str]:
        """The text of each block, much faster than by walking Qt's."""
        return self._shown.split("\n")

    def _lines(self) -> Lines:
        return self.owner.blueprint.source.lines if self.owner.is_current else Lines(self.owner.text)

    def _hand_over(self) -> None:
        if self._is_quiet:
            return
        before, self._shown = self._shown, self.shown_text()
        if before != self._shown:
            with self.quiet():
                self.owner.type(self.owner.main_file, retyped(self.owner.text, self._shown))

    def _take_over(self) -> None:
        if self._is_quiet:
            return
        before, self._shown = self._shown, as_shown(self.owner.text)
        cursor, position, done, spans = QTextCursor(self.document()), 0, 0, []
        with self.quiet():
            cursor.beginEditBlock()
            for start, end, new in difference(before, self._shown):
                position += units(before[done:start])
                cursor.setPosition(position)
                cursor.setPosition(position + units(before[start:end]), QTextCursor.MoveMode.KeepAnchor)
                folding.replace_lines(cursor, new)
                spans.append((position, cursor.position()))
                position, done = cursor.position(), end
            cursor.endEditBlock()
        self.rewritten.emit(spans)


def units(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def text_before(cursor: QTextCursor) -> str:
    """On the cursor's own line."""
    return cursor.block().text().encode("utf-16-le")[: 2 * cursor.positionInBlock()].decode("utf-16-le", "ignore")
