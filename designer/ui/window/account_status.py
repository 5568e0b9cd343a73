"""What the window shows of the sign-in. Unlike the session, it needs none of the cloud's code."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QLabel, QMenuBar

from designer.i18n import tr
from designer.ui.theme import colours
from designer.ui.widgets import set_colour


class AccountStatus(QObject):
    """Where the user is signed in. It holds no part of the key."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.region = ""  # '' while signed out
        self.endpoint = ""  # '' for the vendor's
        self.source = ""  # where the key is from, untranslated

    def set(self, region: str, endpoint: str) -> None:
        self.region, self.endpoint = region, endpoint
        self.changed.emit()

    @property
    def text(self) -> str:
        if not self.region:
            return ""
        text = tr("Signed in to {region} with {key}", region=self.region, key=tr(self.source))
        return f"{text} · {self.endpoint}" if self.endpoint else text


@cache
def account_status() -> AccountStatus:
    return AccountStatus()


class AccountLabel(QLabel):
    """The status, at the end of a menu bar. It also enables the action that signs out."""

    def __init__(self, bar: QMenuBar, sign_out: QAction) -> None:
        super().__init__(bar, textFormat=Qt.TextFormat.PlainText)
        self._bar, self._sign_out = bar, sign_out
        self.setContentsMargins(8, 0, 8, 0)
        self.setForegroundRole(QPalette.ColorRole.WindowText)
        set_colour(self, colours().muted)
        account_status().changed.connect(self._follow_status)
        self._follow_status()

    def _follow_status(self) -> None:
        self.setText(account_status().text)
        self._sign_out.setEnabled(bool(self.text()))
        self._bar.setCornerWidget(self)  # again, for the bar to make room
