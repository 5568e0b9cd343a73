"""A dialog that shows a read-only text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPlainTextEdit, QWidget

from designer.i18n import tr
from designer.ui.widgets import code_font, column, label


def show_text(
    parent: QWidget, title: str, text: str, heading: str = "", notes: Sequence[str] = (), accept: str = ""
) -> bool:
    """Shows the dialog, and returns whether the user pressed the button titled `accept`."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.resize(820, 600)
    layout = column(margin=10, spacing=8)
    dialog.setLayout(layout)
    if heading:
        layout.addWidget(label(heading, wrap=True))
    if notes:
        note_list = QListWidget()
        note_list.setWordWrap(True)
        note_list.addItems(notes)
        note_list.setMaximumHeight(130)
        layout.addWidget(note_list)

    view = QPlainTextEdit(text, readOnly=True)
    view.setFont(code_font())
    view.setAccessibleName(title)
    view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    layout.addWidget(view)

    buttons = QDialogButtonBox()
    if accept:
        buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout.addWidget(buttons)

    is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_accepted
