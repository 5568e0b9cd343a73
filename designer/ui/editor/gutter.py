"""Line numbers, problem marks and fold arrows."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.ui.editor import folding
from designer.ui.icons import SEVERITY_ICONS, draw_icon
from designer.ui.theme import colours

if TYPE_CHECKING:
    from designer.ui.editor.editor import TextEditor

_MARK = 16


class Gutter(QWidget):
    def __init__(self, editor: "TextEditor") -> None:
        super().__init__(editor)
        self._editor = editor

    def fit(self) -> None:
        editor = self._editor
        width = 2 * _MARK + 2 + editor.fontMetrics().horizontalAdvance("0" * max(2, len(str(editor.blockCount()))))
        if width != editor.viewportMargins().left():
            editor.setViewportMargins(width, 0, 0, 0)
        self.setGeometry(0, 0, width, editor.viewport().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme, height = self._editor, colours(), self._editor.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.window))
            painter.setFont(editor.font())
            painter.setPen(QColor(theme.muted))
            for block, top in editor.blocks_in_view():
                number = QRectF(0, top, self.width() - _MARK, height)
                painter.drawText(number, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
                square = QRectF(1, top + (height - 14) / 2, 14, 14)
                if severity := editor.marks.severities.get(block.blockNumber()):
                    draw_icon(painter, SEVERITY_ICONS[severity], square, theme.severity(severity))
                square.moveLeft(self.width() - _MARK + 1)
                if folding.is_folded(block):
                    draw_icon(painter, "plus-box", square, theme.blue)
                elif folding.can_fold(block):
                    draw_icon(painter, "chevron-down", square, theme.muted)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._editor.toggle_fold(self._editor.cursorForPosition(event.position().toPoint()).block())
