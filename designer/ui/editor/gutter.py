"""The editor's left margin."""

from functools import cache

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTextBlock
from PySide6.QtWidgets import QWidget

from designer.ui.editor import folding
from designer.ui.editor.marks import Marks
from designer.ui.editor.text_sync import SyncedTextEdit
from designer.ui.icons import SEVERITY_ICONS, pixmap
from designer.ui.theme import colours

_ICON_COLUMN = 16  # pixels
_ICON_SIZE = 14


class Gutter(QWidget):
    """Line numbers, problem icons and fold arrows."""

    clicked = Signal(QTextBlock)

    def __init__(self, editor: SyncedTextEdit, marks: Marks) -> None:
        super().__init__(editor)
        self._editor, self._marks = editor, marks
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def update_geometry(self) -> None:
        """Makes room for the longest line number."""
        editor = self._editor
        digits = max(2, len(str(editor.line_count)))
        width = 2 * _ICON_COLUMN + 2 + editor.fontMetrics().horizontalAdvance("0" * digits)
        if width != editor.viewportMargins().left():
            editor.setViewportMargins(width, 0, 0, 0)
        self.setGeometry(0, 0, width, editor.viewport().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, support, theme = self._editor, self._editor.support, colours()
        line_height = editor.fontMetrics().height()
        fold_column = self.width() - _ICON_COLUMN
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setFont(editor.font())
            painter.setPen(QColor(theme.muted))
            for block, top in editor.blocks_in_view():
                line = block.blockNumber()
                painter.drawText(QRectF(0, top, fold_column, line_height), Qt.AlignmentFlag.AlignRight, str(line + 1))
                icon_top = round(top + (line_height - _ICON_SIZE) / 2)
                if severity := self._marks.severities.get(line):
                    painter.drawPixmap(1, icon_top, _icon(SEVERITY_ICONS[severity], theme.severity(severity)))
                if folding.is_folded(block):
                    painter.drawPixmap(fold_column + 1, icon_top, _icon("plus-box", theme.blue))
                elif folding.can_fold(block, support):
                    painter.drawPixmap(fold_column + 1, icon_top, _icon("chevron-down", theme.muted))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self._editor.cursorForPosition(event.position().toPoint()).block())


@cache
def _icon(name: str, colour: str) -> QPixmap:
    return pixmap(name, colour, _ICON_SIZE)
