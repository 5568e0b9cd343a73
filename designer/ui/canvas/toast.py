"""The toast: a short message over the current view."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from designer.ui.document import Document
from designer.ui.theme import colours

_INSET = 10


class Toast(QLabel):
    """Shows the document's last message for long enough to read it, or until the next edit."""

    def __init__(self, document: Document, page: QWidget) -> None:
        super().__init__(page, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._page = page
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        document.message.connect(self._show_message)
        document.history.indexChanged.connect(self.hide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self._place()
        self._page.installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._page.removeEventFilter(self)

    def _show_message(self, message: str, is_error: bool) -> None:
        theme = colours()
        colour = theme.error if is_error else theme.green
        self.setStyleSheet(
            f"color: {theme.text}; background: {theme.tint(colour, 0.14).name()}; border: 1px solid {colour};"
            "border-radius: 6px; padding: 7px 10px"
        )
        self.setText(message[:600])
        self._place()
        self.show()
        self.raise_()
        self._timer.start(3500 + 40 * len(self.text()))

    def _place(self) -> None:
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 40, self._page.width() - 4 * _INSET, 560)
        height = self.heightForWidth(width)
        self.setGeometry((self._page.width() - width) // 2, self._page.height() - height - _INSET, width, height)
