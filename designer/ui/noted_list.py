"""The popup of a pick-list or of completion, with a note below its rows."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCompleter, QListView

from designer.ui.theme import colours
from designer.ui.widgets import label

_MAX_NOTE = 400  # characters
_NOTE_WIDTH = 340  # which a longer note wraps at, unless the rows are wider


class NotedList(QListView):
    """A completer's popup. To show only the note, give the completer one empty row."""

    def __init__(self, completer: QCompleter) -> None:
        super().__init__(uniformItemSizes=True)  # or it measures each of thousands of rows
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = label(colour=colours().muted, wrap=True, scale=0.92)
        self.note.setParent(self)
        self.note.setMargin(4)
        self.note.setAutoFillBackground(True)
        completer.setPopup(self)

    def open(self, completer: QCompleter, rectangle: QRect, note: str, has_rows: bool) -> None:
        """Shows it at a rectangle of the completer's widget."""
        self.note.setText(note if len(note) <= _MAX_NOTE else note[:_MAX_NOTE] + "…")
        self.note.setVisible(bool(note))
        self.setAccessibleDescription(note)
        frame, height = 2 * self.frameWidth(), 0
        if note:
            natural = self.note.fontMetrics().horizontalAdvance(note) + 16
            rectangle.setWidth(max(rectangle.width(), min(natural, _NOTE_WIDTH)))
            height = self.note.heightForWidth(rectangle.width() - frame)
        rows = min(completer.completionCount(), completer.maxVisibleItems()) if has_rows else 0
        self.setViewportMargins(0, 0, 0, height)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAsNeeded if has_rows else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(rows * self.sizeHintForRow(0) + height + frame)
        completer.complete(rectangle)
        self._place_note()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_note()

    def _place_note(self) -> None:
        height, edge = self.viewportMargins().bottom(), self.frameWidth()
        self.note.setGeometry(edge, self.height() - edge - height, self.viewport().width(), height)
