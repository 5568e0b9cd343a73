"""The signed-in account's zones, flavors, images, key pairs and networks, fetched on demand and kept in memory."""

from collections.abc import Sequence
from functools import partial
from math import inf
from time import monotonic

from PySide6.QtCore import QObject

from designer.cloud.calls import inventory
from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.model.pick_lists.account import Listing, Record
from designer.ui.account_lists import ListState, account_lists
from designer.ui.cloud.jobs import Job

MAX_AGE = 600  # seconds, after which a list that is opened is fetched again. So is one that has failed


class AccountValues(QObject):
    """The cache of one account at a time, which is the source of `account_lists`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._account: Account | None = None
        self._region = ""  # for a design that has none
        self._states: dict[Listing, ListState] = {}
        self._times: dict[Listing, float] = {}  # when each has arrived or failed
        self._jobs: dict[Listing, Job] = {}

    def start_over(self, account: Account | None, region: str) -> None:
        """Drops all that was fetched, and all that is on its way."""
        for job in self._jobs.values():
            job.stop()
        self._account, self._states, self._times, self._jobs = account, {}, {}, {}
        account_lists().set_source(self._state_of if account else None)
        self.set_region(region)

    def set_region(self, region: str) -> None:
        self._region = region
        account_lists().changed.emit()

    def _state_of(self, listing: Listing) -> ListState:
        listing = listing._replace(region=listing.region or self._region)
        self._states.setdefault(listing, ListState(listing.region))
        if listing not in self._jobs and monotonic() - self._times.get(listing, -inf) > MAX_AGE:
            self._fetch(listing)
        return self._states[listing]

    def _fetch(self, listing: Listing) -> None:
        assert self._account
        try:
            connection = Connection(self._account, listing.region)
        except CloudError as error:
            self._states[listing] = ListState(listing.region, failure=str(error))
            return
        self._jobs[listing] = Job(
            self,
            connection,
            lambda connection, _: inventory.fetch(connection, listing),
            partial(self._keep, listing),
            partial(self._fail, listing),
        )

    def _fail(self, listing: Listing, error: CloudError) -> None:
        self._keep(listing, self._states[listing].records, str(error))  # older values beat the built-in ones

    def _keep(self, listing: Listing, records: Sequence[Record] | None, failure: str = "") -> None:
        del self._jobs[listing]
        self._states[listing], self._times[listing] = ListState(listing.region, records, failure), monotonic()
        account_lists().changed.emit()
