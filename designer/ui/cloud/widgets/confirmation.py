"""The question before a stack is changed or deleted."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from designer.cloud.wording import UNTRIED
from designer.i18n import tr
from designer.ui.cloud.widgets.text_box import TextBox
from designer.ui.theme import colours
from designer.ui.widgets import column, label, push_button, row

_WIDTH, _MARGIN = 540, 16  # pixels
_MAX_LINES = 10


class Confirmation(QDialog):
    """It has no default button, and its own wakes up only once a double click is over."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        question: str,
        button: str,
        *,
        facts: Sequence[str] = (),
        destroyed: Sequence[str] = (),
        stack_name: str = "",
    ) -> None:
        """`stack_name` must be typed, if it is given."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self._needed, self._is_awake = stack_name, False
        self.question = label(question, bold=True, wrap=True)
        self.destroyed_list = TextBox(tr("Losses"), _MAX_LINES)
        self.destroyed_list.set_text("\n".join(destroyed))
        self.destroyed_list.make_room(_WIDTH - 2 * _MARGIN)
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("The stack's name"))
        self.button = push_button(button, self.accept)
        self.cancel_button = push_button(tr("Cancel"), self.reject)
        layout = column(self.question, margin=_MARGIN, spacing=10)
        if facts:
            layout.addWidget(label("\n".join(facts), wrap=True))
        if destroyed:
            layout.addWidget(label(tr("It destroys resources, and that cannot be undone:"), colours().error, wrap=True))
            layout.addWidget(self.destroyed_list, 1)
        if stack_name:
            layout.addWidget(label(tr("To go on, type the stack's name: {stack}", stack=stack_name), wrap=True))
            layout.addWidget(self.name)
        layout.addWidget(label(tr(UNTRIED), colours().muted, wrap=True))
        layout.addLayout(row(None, self.button, self.cancel_button, spacing=8))
        self.setLayout(layout)
        self.resize(_WIDTH, layout.totalHeightForWidth(_WIDTH))
        self.name.textChanged.connect(self._enable)
        self._enable()
        (self.name if stack_name else self.cancel_button).setFocus()

    def ask(self) -> bool:
        """Shows it, once, and returns whether the user has confirmed."""
        is_confirmed = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_confirmed

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self._wake)

    def _wake(self) -> None:
        self._is_awake = True
        self._enable()

    def _enable(self) -> None:
        self.button.setEnabled(self._is_awake and self.name.text().strip() == self._needed)
