"""Who is signed in, and to which region. It outlives a window, which a change of language or theme replaces."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Signal

from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.ui.cloud.account_values import AccountValues


class Session(QObject):
    """Nothing is sent anywhere until the user has signed in."""

    changed = Signal()  # the account or the region
    stack_changed = Signal(str)  # the id of one whose deployment or deletion has ended

    def __init__(self) -> None:
        super().__init__()
        self.account: Account | None = None
        self.region = ""  # the one that was used last
        self._values = AccountValues(self)

    def sign_in(self, account: Account, region: str) -> None:
        self.account, self.region = account, region
        self._values.start_over(account, region)
        self.changed.emit()

    def sign_out(self) -> None:
        self.account = None
        self._values.start_over(None, self.region)
        self.changed.emit()

    def set_region(self, region: str) -> None:
        if region != self.region:
            self.region = region
            self._values.set_region(region)
            self.changed.emit()

    def connection(self, region: str = "", mask: Callable[[str], str] = str) -> Connection:
        """A connection for one job. Someone must be signed in. Raises CloudError for a misspelt region."""
        assert self.account
        return Connection(self.account, region or self.region, mask=mask)


@cache
def session() -> Session:
    return Session()
