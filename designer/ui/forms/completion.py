"""Completion in the fields of forms."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLineEdit, QWidget

from designer.model.editor import Completion, Completions
from designer.ui.editor.completion import Completer
from designer.ui.editor.positions import utf16_length


class LineCompleter(Completer):
    """The completer of one line. `holder` takes the focus for it: the line itself, or its combo box."""

    def __init__(self, line: QLineEdit, holder: QWidget, find: Callable[[], Completions]) -> None:
        super().__init__(holder, find)
        self._line = line

    def _cursor_rectangle(self) -> QRect:
        return QRect(QPoint(), self._widget.size())

    def _replace(self, item: Completion) -> None:
        line = self._line
        start, end = utf16_length(line.text()[: item.start]), utf16_length(line.text()[: item.end])
        line.setSelection(start, end - start)
        line.insert(item.text)
        line.setCursorPosition(start + utf16_length(item.text[: item.cursor]))
