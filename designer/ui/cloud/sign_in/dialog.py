"""Signs in and out."""

from collections.abc import Callable
from functools import cache

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.client.credentials import default_region
from designer.cloud.client.endpoints import RFS_REGIONS
from designer.cloud.errors import CloudError
from designer.cloud.wording import UNTRIED
from designer.i18n import tr
from designer.ui import settings
from designer.ui.cloud.jobs import Job, Report
from designer.ui.cloud.session import Session, session
from designer.ui.cloud.sign_in.key_form import KeyForm
from designer.ui.cloud.sign_in.key_store import keep_key, offer_to_remove_key
from designer.ui.cloud.widgets.notice import Notice
from designer.ui.cloud.widgets.region_box import region_in
from designer.ui.theme import colours
from designer.ui.widgets import column, label
from designer.ui.window.account_status import account_status

_WIDTH = 500


def with_account(window: QWidget, then: Callable[[], object]) -> None:
    """Calls `then` once the user is signed in, which is at once if they are."""
    if session().account or sign_in(window):
        then()


def sign_in(parent: QWidget) -> bool:
    """Shows the dialog, and returns whether the user has signed in. If not, any earlier key stays in use."""
    dialog = SignInDialog(parent)
    is_signed_in = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.form.clear_keys()
    dialog.deleteLater()
    return is_signed_in


def sign_out() -> None:
    session().sign_out()
    offer_to_remove_key()


def is_key_refused(error: CloudError) -> bool:
    """Whether signing in again may help, as when a temporary key has expired."""
    return error.status == 401


class SignInDialog(QDialog):
    """Sends nothing until its button is pressed, and closes once the cloud has accepted the key."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Sign in to Huawei Cloud"))
        self._job: Job | None = None
        self.form = KeyForm(session().region or default_region() or settings.preference("region") or RFS_REGIONS[0])
        self.notice = Notice()
        buttons = QDialogButtonBox(self)
        self.button = buttons.addButton(tr("Sign in"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.button.setDefault(True)
        self.cancel_button = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self._start)
        buttons.rejected.connect(self.reject)
        warning = label(tr(UNTRIED), colours().warning, wrap=True)
        layout = column(warning, self.form, self.notice, buttons, margin=12, spacing=10)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)  # rows come and go
        self.form.setFixedWidth(_WIDTH)
        self.setLayout(layout)
        self._focus_form()

    def reject(self) -> None:
        if self._job:
            self._job.stop()
        super().reject()

    def _start(self) -> None:
        try:
            connection = Connection(Account(self.form.credentials()), region_in(self.form.region))
        except CloudError as error:
            self.notice.fail(error)
            return
        self._set_waiting(True)
        self.notice.say(tr("Checking the key…"))
        self._job = Job(self, connection, _prove, self._finish, self._fail)

    def _finish(self, connection: Connection) -> None:
        self._job = None
        account_status().source = self.form.source
        _follow_session(session())
        session().sign_in(connection.account, connection.region)
        if self.form.keep.isChecked() and not self.form.use_saved.isChecked():
            keep_key(connection.account.credentials)
        self.accept()

    def _fail(self, error: CloudError) -> None:
        self._job = None
        self._set_waiting(False)
        self.notice.fail(error)
        self._focus_form()

    def _set_waiting(self, is_waiting: bool) -> None:
        self.form.setEnabled(not is_waiting)
        self.button.setEnabled(not is_waiting)
        if is_waiting:
            self.setFocus()  # on Cancel, a second Enter would press that

    def _focus_form(self) -> None:
        (self.form.access_key if self.form.use_typed.isChecked() else self.button).setFocus()


def _prove(connection: Connection, _: Report) -> Connection:
    """Looks the project up. As its id may be given instead, it also asks RFS for a stack."""
    connection.read("list_stacks", limit=1)
    return connection


@cache
def _follow_session(followed: Session) -> None:
    followed.changed.connect(_show_session)


def _show_session() -> None:
    account, region = session().account, session().region
    if account:
        settings.set_preference("region", region)
        account_status().set(region, account.credentials.endpoint)
    else:
        account_status().set("", "")
