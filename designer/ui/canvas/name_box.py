"""The in-place editor for an element's name."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from designer.i18n import tr
from designer.model.graph import Element
from designer.ui.canvas.document_view import DocumentView
from designer.ui.forms.binding import name_binding
from designer.ui.widgets import UndoKeyFilter, delete_later


class NameBox(QLineEdit):
    """A line edit over a shape. It applies the name when it closes."""

    def __init__(self, view: DocumentView, element: Element, centre: QPointF, width: int = 160) -> None:
        super().__init__(element.name, view.viewport())
        self._view, self._centre, self._is_open = view, centre, True
        self._binding = name_binding(view.document, element)
        self.resize(width, 26)
        self._follow_view()
        UndoKeyFilter(self)  # it may have opened by itself, after a drop that the user wants to undo
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(tr("Name"))
        self.textEdited.connect(self._binding.update)
        self.editingFinished.connect(self._close)
        view.document.flushing.connect(self._close)
        view.panned.connect(self._follow_view)
        self.show()
        self.selectAll()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._binding.discard()
            self._close()
        else:
            super().keyPressEvent(event)
        event.accept()

    def _follow_view(self) -> None:
        self.move(self._view.mapFromScene(self._centre) - self.rect().center())

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            if self.hasFocus():
                self._view.setFocus()
            delete_later(self)
            self._binding.apply()
