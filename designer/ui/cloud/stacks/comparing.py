"""The commands that compare a design with a stack."""

from PySide6.QtWidgets import QDialog, QWidget

from designer.cloud.records import Stack
from designer.i18n import tr
from designer.ui.cloud.deploy.request import first_draft
from designer.ui.cloud.session import session
from designer.ui.cloud.sign_in.dialog import with_account
from designer.ui.cloud.stacks.baseline import StackBaseline
from designer.ui.cloud.widgets.stack_box import StackBox
from designer.ui.widgets import column, push_button, row
from designer.ui.window.change_actions import compare_with
from designer.ui.window.document_window import DocumentWindow

_WIDTH = 480  # pixels


def compare_with_stack(window: DocumentWindow, region: str, stack: Stack) -> None:
    """Makes a stack's template the baseline of the current design, once it is downloaded."""
    compare_with(window, StackBaseline(window.workspace.storage, region, stack))


def choose_stack_to_compare(window: DocumentWindow) -> None:
    def choose() -> None:
        draft = first_draft(window.workspace.storage)
        dialog = StackChoice(window, draft.region or session().region, draft.stack_name if draft.region else "")
        if dialog.exec() and dialog.target.deployed:
            compare_with_stack(window, dialog.target.region, dialog.target.deployed.stack)
        dialog.deleteLater()

    with_account(window, choose)


class StackChoice(QDialog):
    """Asks for a region, and a stack that exists in it."""

    def __init__(self, parent: QWidget, region: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare with a stack"))
        self.target = StackBox(region, name, tr("There is no such stack in this region."))
        self.button = push_button(tr("Compare"), self.accept)
        self.button.setDefault(True)
        buttons = row(None, self.button, push_button(tr("Cancel"), self.reject), spacing=8)
        self.setLayout(column(self.target, None, buttons, margin=14, spacing=8))
        self.resize(_WIDTH, self.sizeHint().height())
        self.target.changed.connect(self._enable)
        self._enable()
        self.target.names.setFocus()

    def _enable(self) -> None:
        self.button.setEnabled(self.target.deployed is not None)
