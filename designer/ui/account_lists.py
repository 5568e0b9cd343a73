"""How pick-lists and completion reach the signed-in account's values, without importing anything of the cloud."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from designer.i18n import tr
from designer.model.pick_lists.account import Listing, Record, reading_from

T = TypeVar("T")


class ListState(NamedTuple):
    """What is known of one list. It is loading while it has neither records nor a failure."""

    region: str
    records: Sequence[Record] | None = None
    failure: str = ""


class Note(NamedTuple):
    """What a list says about where its values are from. It is empty if none can be the account's."""

    text: str = ""
    is_loading: bool = False


class AccountLists(QObject):
    """`source` is set while someone is signed in. It answers at once, and fetches what it lacks."""

    changed = Signal()  # a list has arrived or failed, or the account or its region is another
    switched = Signal()  # from signed out to signed in, or back

    def __init__(self) -> None:
        super().__init__()
        self.source: Callable[[Listing], ListState] | None = None

    def set_source(self, source: Callable[[Listing], ListState] | None) -> None:
        is_switch = (source is None) != (self.source is None)
        self.source = source
        if is_switch:
            self.switched.emit()

    def read(self, find: Callable[[], T]) -> tuple[T, Note]:
        """Calls a function that makes choices. Only the lists that it asks for are fetched."""
        source, states = self.source, []
        if source is None:
            return find(), Note()

        def records_of(listing: Listing) -> Sequence[Record] | None:
            states.append(source(listing))
            return states[-1].records

        with reading_from(records_of):
            return find(), _note(states)


@cache
def account_lists() -> AccountLists:
    return AccountLists()


def _note(states: Sequence[ListState]) -> Note:
    if not states:
        return Note()
    region, missing = states[0].region, [each for each in states if each.records is None]
    if not missing:
        return Note(tr("From your account in {region}", region=region))
    if not all(each.failure for each in missing):
        return Note(tr("Loading your account's values in {region}…", region=region), is_loading=True)
    text = tr("Your account's values in {region} could not be read. {cause}", region=region, cause=missing[0].failure)
    return Note(text)
