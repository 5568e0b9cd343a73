"""The top of a rollout's panel: its state, its stack and its buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from designer.ui.widgets import ElidedLabel, column, row, tooltip

_MIN_ONE_LINE = 760  # pixels


class Bar(QWidget):
    """In a narrow dock it takes two lines, so that neither the state nor the stack is cut off."""

    def __init__(self, target: str, *buttons: QWidget) -> None:
        super().__init__()
        self.glyph, self.headline, self.target = QLabel(), ElidedLabel(""), ElidedLabel(target)
        font = self.headline.font()
        font.setBold(True)
        self.headline.setFont(font)
        self.target.setToolTip(tooltip(target))
        self._first = row(self.glyph, self.headline, self.target, *buttons, spacing=6)
        self._first.setStretchFactor(self.headline, 3)
        self._first.setStretchFactor(self.target, 2)
        self._second = row()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self._first, self._second, margin=2, spacing=0))

    def show_state(self, icon: QIcon, headline: str) -> None:
        self.glyph.setPixmap(icon.pixmap(18))
        self.headline.set_text(headline)
        self.headline.setToolTip(tooltip(headline))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _MIN_ONE_LINE
        side = Qt.AlignmentFlag.AlignRight if is_wide else Qt.AlignmentFlag.AlignLeft
        self.target.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        if is_wide and self._second.count():
            self._second.removeWidget(self.target)
            self._first.insertWidget(2, self.target, 2)
        elif not is_wide and not self._second.count():
            self._first.removeWidget(self.target)
            self._second.addWidget(self.target)
