"""A dialog that shows a read-only text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QListWidget, QPlainTextEdit, QWidget

from designer.i18n import tr
from designer.ui.widgets import code_font, column, label


class TextDialog(QDialog):
    """A heading, notes and a text, below any `options`."""

    def __init__(self, parent: QWidget, title: str, options: QLayout | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(820, 600)
        self._heading = label(wrap=True)
        self.notes = QListWidget()
        self.notes.setWordWrap(True)
        self.notes.setMaximumHeight(130)
        self.view = QPlainTextEdit(readOnly=True)
        self.view.setFont(code_font())
        self.view.setAccessibleName(title)
        self.view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._buttons = QDialogButtonBox()
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        layout = column(self._heading, self.notes, self.view, self._buttons, margin=10, spacing=8)
        if options:
            layout.insertLayout(0, options)
        self.setLayout(layout)

    def fill(self, text: str, heading: str = "", notes: Sequence[str] = (), accept: str = "") -> None:
        """Sets what it shows. `accept` is the title of a button beside Close."""
        self._heading.setText(heading)
        self._heading.setVisible(bool(heading))
        self.notes.clear()
        self.notes.addItems(notes)
        self.notes.setVisible(bool(notes))
        self.view.setPlainText(text)
        self._buttons.clear()
        if accept:
            self._buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)

    def ask(self) -> bool:
        """Shows it once, and returns whether the user accepted."""
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_accepted


def show_text(
    parent: QWidget, title: str, text: str, heading: str = "", notes: Sequence[str] = (), accept: str = ""
) -> bool:
    """Shows the dialog, and returns whether the user pressed the button titled `accept`."""
    dialog = TextDialog(parent, title)
    dialog.fill(text, heading, notes, accept)
    return dialog.ask()
