"""Keeps a text widget and one file of a document in step.

The document owns the text. Only what differs is copied, in either direction, so that the rest keeps its BOM and
its line ends.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QFocusEvent, QTextBlock, QTextCursor

from designer.model.editor import EditorSupport
from designer.model.protocols import Splices
from designer.text import ReadError, Splice
from designer.ui.background import IdleTimer, keep_responsive, long_task, responsive
from designer.ui.document import Document
from designer.ui.editor import folding
from designer.ui.editor.line_changes import line_changes
from designer.ui.editor.positions import PositionMap
from designer.ui.plain_text import PlainTextEdit, apply_widget_text, to_widget_text

_LOAD_CHUNK = 50_000  # characters; Qt takes about 4 ms for them
_LOAD_DELAY = 100  # milliseconds before the second chunk, so that the whole window is painted first
_LOAD_INTERVAL = 5  # milliseconds between the others


class SyncedTextEdit(PlainTextEdit):
    """A text widget for one file of a document. The gutter, the marks and the commands work on this.

    It starts with the top of a long text, so that the file opens at once, and loads the rest while the window is idle.
    `cursor_at` and the focus load it at once. Any other code that needs all the blocks must call `finish_loading`.
    """

    loaded = Signal()  # the rest of a long text
    lines_replaced = Signal(list)  # the start and end positions of the lines that an edit or an undo has changed

    def __init__(self, document: Document, file: str) -> None:
        super().__init__()
        self.template = document  # `document()` is Qt's copy of the text
        self.file = file
        self._text = document.texts[file]
        self._position_map: PositionMap | None = None
        self._is_updating = False
        self._is_sending = False
        self.setUndoRedoEnabled(False)
        self.setLineWrapMode(PlainTextEdit.LineWrapMode.NoWrap)
        shown = to_widget_text(self._text)
        self.setPlainText(shown[:_LOAD_CHUNK])
        self._unloaded = shown[_LOAD_CHUNK:]
        self._load_timer = IdleTimer(self, _LOAD_DELAY, self._load_chunk)
        if self._unloaded:
            self._load_timer.start()
        self.textChanged.connect(self._send_typing)
        document.text_changed.connect(self._follow_text)

    @property
    def support(self) -> EditorSupport:
        return self.template.model.editor

    @property
    def syntax_error(self) -> ReadError | None:
        """The document's error, if it is in this file."""
        return self.template.error if self.template.error_file == self.file else None

    @property
    def is_loaded(self) -> bool:
        return not self._unloaded

    @property
    def shows_model(self) -> bool:
        """Whether the model's offsets are valid for this text."""
        return self.template.model.texts.get(self.file) == self._text

    @property
    def line_count(self) -> int:
        return self.blockCount() + self._unloaded.count("\n")

    @property
    def is_updating(self) -> bool:
        return self._is_updating

    @contextmanager
    def updating(self) -> Iterator[None]:
        """Marks changes to the text, its formats or the cursor as the program's, and not the user's."""
        was_updating, self._is_updating = self._is_updating, True
        try:
            yield
        finally:
            self._is_updating = was_updating

    def finish_loading(self) -> None:
        if not self.is_loaded:
            with long_task(self.template.size):
                while not self.is_loaded:
                    self._load_chunk()
                    keep_responsive()

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        """A cursor at an offset of the file's text, or one that selects a range."""
        anchor = self._positions().position(start)
        position = anchor if end is None else self._positions().position(end)
        if position >= self.document().characterCount() - 1:
            self.finish_loading()
        cursor = QTextCursor(self.document())
        cursor.setPosition(anchor)
        cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def offset_at(self, position: int) -> int:
        """The offset in the file's text of one of Qt's positions."""
        return self._positions().offset(position)

    def shown_text(self) -> str:
        return super().shown_text() + self._unloaded

    def shown_lines(self) -> list[str]:
        """The text of each block. This is much faster than walking Qt's blocks."""
        return to_widget_text(self._text).split("\n")

    def blocks_in_view(self) -> Iterator[tuple[QTextBlock, float]]:
        """The blocks in the viewport, each with the y of its top."""
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        bottom = self.viewport().height()
        while block.isValid() and top < bottom:
            yield block, top
            top += self.blockBoundingRect(block).height()
            block = folding.next_visible(block)

    def positions_in_view(self) -> range:
        """The positions from the start of the first line in the viewport to the end of the last."""
        last = self.cursorForPosition(QPoint(0, self.viewport().height() - 1)).block()
        return range(self.firstVisibleBlock().position(), last.position() + last.length())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.finish_loading()
        super().focusInEvent(event)

    def _positions(self) -> PositionMap:
        if self._position_map is None:
            self._position_map = PositionMap(self._text)
        return self._position_map

    def _load_chunk(self) -> None:
        if self.is_loaded:
            return
        chunk, self._unloaded = self._unloaded[:_LOAD_CHUNK], self._unloaded[_LOAD_CHUNK:]
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        with self.updating():
            cursor.insertText(chunk)
        if self.is_loaded:
            self.loaded.emit()
        else:
            self._load_timer.start(_LOAD_INTERVAL)

    def _send_typing(self) -> None:
        if self._is_updating:
            return
        text = apply_widget_text(self._text, self.shown_text())
        if text is self._text:
            return
        self._is_sending = True
        try:
            self.template.type(self.file, text)
        finally:
            self._is_sending = False

    def _follow_text(self, splices: Splices) -> None:
        if self.file not in splices:
            return
        old, new = self._text, self.template.texts[self.file]
        if old is new:
            return
        if self._is_sending:
            self._set_text(new)
        else:
            self.finish_loading()
            self._set_text(new)
            self._apply(old, splices[self.file])

    def _set_text(self, text: str) -> None:
        self._text = text
        self._position_map = None

    def _apply(self, old: str, splices: Sequence[Splice]) -> None:
        cursor = QTextCursor(self.document())
        spans = []
        changes = line_changes(old, self._text, splices, self._positions())
        with self.updating(), long_task(self.template.size):  # an undo may have made a small document large
            for position, removed, text in responsive(changes):
                cursor.setPosition(position)
                cursor.setPosition(position + removed, QTextCursor.MoveMode.KeepAnchor)
                folding.replace_lines(cursor, text)
                spans.append((position, cursor.position()))
        self.lines_replaced.emit(spans)
