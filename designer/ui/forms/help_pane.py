"""The help under a form."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea

from designer.ui.theme import colours
from designer.ui.widgets import label

_MIN_LINES = 3
_MAX_SHARE = 0.5  # of the form's height
_MARGIN = 6


class HelpPane(QScrollArea):
    """It grows to show the whole text, and scrolls if that would take more than half of the form."""

    grown = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.label = label(colour=colours().muted, wrap=True, scale=0.92)
        self.label.setMargin(_MARGIN)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.label.setMinimumWidth(1)  # or a long pattern, which cannot wrap, would widen it
        self.setWidget(self.label)
        self._retry = QTimer(self, singleShot=True, interval=50)
        self._retry.timeout.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.label.text()

    def show_lines(self, lines: Sequence[str]) -> None:
        text = "\n".join(lines) if len(lines) > 1 else ""  # a bare type is no help
        if text != self.text():
            self.label.setText(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._retry.start()

    def _fit(self) -> None:
        if self.isVisible() and QApplication.mouseButtons():  # the fields must not move during a click
            self._retry.start()
            return
        least = _MIN_LINES * self.label.fontMetrics().lineSpacing() + 2 * _MARGIN
        form, before = self.parentWidget(), self.height()
        most = int(form.height() * _MAX_SHARE) if form else least
        self.setFixedHeight(max(least, min(self.label.heightForWidth(self.width()), most)))
        if self.height() > before:
            self.grown.emit()
