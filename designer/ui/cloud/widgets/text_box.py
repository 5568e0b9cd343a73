"""A message that can be selected and copied, and scrolls if it is long."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QSizePolicy

from designer.ui.plain_text import PlainTextEdit


class TextBox(PlainTextEdit):
    """Plain text, as high as it needs up to a number of lines. It never makes a dock larger."""

    def __init__(self, name: str, max_lines: int) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self._max_lines = max_lines
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def set_text(self, text: str) -> None:
        text = "".join(each if each.isprintable() or each == "\n" else " " for each in text)
        if text != self.toPlainText():  # or the selection would go
            self.setPlainText(text)

    def sizeHint(self) -> QSize:
        lines = min(max(self.document().lineCount(), 1), self._max_lines)
        return QSize(100, lines * self.fontMetrics().size(0, f"Ag{self.accessibleName()}").height() + 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + 12)
