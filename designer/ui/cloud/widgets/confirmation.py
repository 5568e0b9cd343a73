"""The question before something is destroyed, which is answered by typing a name."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPlainTextEdit, QWidget

from designer.i18n import tr
from designer.ui.widgets import column, label


class NameConfirmation(QDialog):
    """Its button is enabled only while the name is typed exactly."""

    def __init__(self, parent: QWidget, title: str, text: str, name: str, button: str, items: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(560)
        self.text = label(text, wrap=True)
        self.items = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.items.setPlainText("\n".join(items))
        self.items.setAccessibleName(title)
        prompt = label(tr("To confirm, type {name}", name=name), wrap=True, bold=True)
        self.name = QLineEdit()
        self.name.setAccessibleName(prompt.text())
        buttons = QDialogButtonBox(self)
        self.button = buttons.addButton(button, QDialogButtonBox.ButtonRole.AcceptRole)
        self.button.setEnabled(False)
        self.button.setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole).setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._expected = name
        self.name.textChanged.connect(self._follow_name)
        self.setLayout(column(self.text, self.items, prompt, self.name, buttons, margin=12, spacing=8))
        self.items.setVisible(bool(items))
        self.name.setFocus()

    def _follow_name(self, typed: str) -> None:
        self.button.setEnabled(typed.strip() == self._expected)


def confirm_by_name(parent: QWidget, title: str, text: str, name: str, button: str, items: Sequence[str] = ()) -> bool:
    """Whether the user has typed `name` and pressed `button`. `items` is a list of any length below the text."""
    dialog = NameConfirmation(parent, title, text, name, button, items)
    is_confirmed = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_confirmed
