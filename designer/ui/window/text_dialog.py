"""A dialog that shows a text before anything is done with it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPlainTextEdit, QWidget

from designer.i18n import tr
from designer.ui.widgets import code_font, column, label


def show_text(
    parent: QWidget, title: str, text: str, lead: str = "", notes: Sequence[str] = (), accept: str = ""
) -> bool:
    """Whether the user pressed the `accept` button."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.resize(820, 600)
    view, listed, buttons = QPlainTextEdit(text, readOnly=True), QListWidget(), QDialogButtonBox()
    view.setFont(code_font())
    view.setAccessibleName(title)
    view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    listed.setWordWrap(True)
    listed.addItems(notes)
    listed.setMaximumHeight(130)
    if accept:
        buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(
        column(*[label(lead, wrap=True)] * bool(lead), *[listed] * bool(notes), view, buttons, margin=10, spacing=8)
    )
    is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_accepted
