"""Selects a line's text with the click that gives it the focus, so that typing replaces it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QWidget


class FirstClick(QObject):
    """Waits for the release of the button, since a drag selects a part."""

    def watch(self, focused: QWidget) -> None:
        line = focused.lineEdit() if isinstance(focused, QComboBox) else focused
        if isinstance(line, QLineEdit) and QApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            line.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_release = event.type() == QEvent.Type.MouseButtonRelease
        if is_release or event.type() == QEvent.Type.FocusOut:
            watched.removeEventFilter(self)
        if is_release and isinstance(watched, QLineEdit) and not watched.hasSelectedText():
            watched.selectAll()
        return False
