"""A message that can be selected and copied, and scrolls if it is long."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from designer.ui.plain_text import PlainTextEdit

_SIDES = 30  # pixels for the margins and a scroll bar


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

    def make_room(self, width: int) -> None:
        """Takes the height that its text needs at a width. Qt wraps the lines only once they show."""
        metrics, area = self.fontMetrics(), QRect(0, 0, width - _SIDES, 0)
        texts = self.toPlainText().splitlines()[: self._max_lines]
        lines = (
            sum(metrics.boundingRect(area, Qt.TextFlag.TextWordWrap, each).height() for each in texts)
            / metrics.height()
        )
        self.setMinimumHeight(self._height_of(round(lines)))

    def sizeHint(self) -> QSize:
        return QSize(100, self._height_of(self.document().lineCount()))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + 12)

    def _height_of(self, lines: int) -> int:
        line_height = self.fontMetrics().size(0, f"Ag{self.accessibleName()}").height()
        return min(max(lines, 1), self._max_lines) * line_height + 12
