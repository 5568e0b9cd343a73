"""The toast that warns of a loss."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QWidget

from designer.i18n import tr
from designer.ui.icons import severity_icon
from designer.ui.theme import colours
from designer.ui.widgets import push_button

_INSET, _GAP = 10, 6  # pixels
_MAX_WIDTH = 640
_MAX_LENGTH = 600  # characters


class LossToast(QLabel):
    """A warning with a button, above the view's own `notice`. The mouse reaches the view through all but the button."""

    clicked = Signal()

    def __init__(self, page: QWidget, notice: QWidget) -> None:
        super().__init__(page, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._page, self._notice = page, notice
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.button = push_button(tr("Show changes"), self.clicked.emit)
        self.button.setParent(page)  # a child would be transparent too
        self.button.setIcon(severity_icon("warning"))
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.adjustSize()
        theme = colours()
        self.setStyleSheet(
            f"color: {theme.text}; background: {theme.tint(theme.warning, 0.16).name()};"
            f"border: 1px solid {theme.warning}; border-radius: 6px;"
            f"padding: 9px {self.button.width() + 2 * _INSET}px 9px 10px"
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.clicked.connect(self.dismiss)
        self.dismiss()

    def warn(self, message: str) -> None:
        self.setText(message[:_MAX_LENGTH])
        self._place()
        for widget in self, self.button:
            widget.show()
            widget.raise_()
        for watched in self._page, self._notice:
            watched.installEventFilter(self)
        self._timer.start(10_000 + 40 * len(self.text()))

    def dismiss(self) -> None:
        self._timer.stop()
        for watched in self._page, self._notice:
            watched.removeEventFilter(self)
        self.hide()
        self.button.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # It stays where it is when the notice goes, or its button would move from under the mouse.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show):
            self._place()
        return False

    def _place(self) -> None:
        page, button = self._page, self.button
        wanted = self.fontMetrics().horizontalAdvance(self.text()) + button.width() + 5 * _INSET
        width = min(wanted, page.width() - 4 * _INSET, _MAX_WIDTH)
        height = self.heightForWidth(width)
        bottom = page.height() - _INSET
        if not self._notice.isHidden():
            bottom = min(bottom, self._notice.y() - _GAP)
        self.setGeometry((page.width() - width) // 2, bottom - height, width, height)
        button.move(self.x() + width - button.width() - _INSET, self.y() + (height - button.height()) // 2)
