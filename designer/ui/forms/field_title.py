"""The title of a field: its label, and its key beside it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.ui.theme import colours

_GAP = 6
_KEY_SCALE = 0.88
_MIN_KEY_WIDTH = 36  # less would show little but the ellipsis


class FieldTitle(QWidget):
    """One line. Where there is no room for both, the key is shortened first."""

    def __init__(self) -> None:
        super().__init__()
        self.label = self.key = self._colour = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_title(self, label: str, key: str, colour: str) -> None:
        self.label, self.key, self._colour = label, key, colour
        self.setAccessibleName(f"{label} {key}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, small = self.fontMetrics(), QFont(self.font())
        small.setPointSizeF(small.pointSizeF() * _KEY_SCALE)
        label = metrics.elidedText(self.label, Qt.TextElideMode.ElideRight, self.width())
        baseline = (self.height() - metrics.height()) // 2 + metrics.ascent()
        start = metrics.horizontalAdvance(label) + _GAP
        with QPainter(self) as painter:
            painter.setPen(QColor(self._colour))
            painter.drawText(0, baseline, label)
            if (room := self.width() - start) >= _MIN_KEY_WIDTH:
                painter.setFont(small)
                painter.setPen(QColor(colours().muted))
                painter.drawText(
                    start, baseline, QFontMetrics(small).elidedText(self.key, Qt.TextElideMode.ElideRight, room)
                )
