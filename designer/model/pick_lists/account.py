"""An account's lists as plain records, and the source that pick-lists read them from."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

ListName = Literal["zones", "flavors", "rds flavors", "images", "key pairs", "vpcs", "subnets"]


class Listing(NamedTuple):
    """One of an account's lists."""

    name: ListName
    region: str = ""  # '' leaves it to the source
    engine: str = ""  # of RDS flavors, as a key of `CloudValues.engines`


class Record(NamedTuple):
    """An entry of a list. It has those fields that its kind has."""

    id: str  # as a template writes it
    name: str = ""
    kind: str = ""  # an RDS flavor's mode, or what an image is for
    cpus: int = 0
    memory: float = 0  # GB
    zones: tuple[str, ...] = ()  # in which a flavor is on sale
    is_public: bool = False
    cidr: str = ""
    vpc_id: str = ""
    ipv4_subnet_id: str = ""  # a subnet's `id` is that of its network


Source = Callable[[Listing], Sequence[Record] | None]  # None while it does not have the list. It never waits

_source: ContextVar[Source | None] = ContextVar("source", default=None)


@contextmanager
def reading_from(source: Source) -> Iterator[None]:
    """Gives an account's values to the pick-lists that are made inside it. No check or edit ever sees them."""
    token = _source.set(source)
    try:
        yield
    finally:
        _source.reset(token)


def records_of(listing: Listing) -> Sequence[Record] | None:
    source = _source.get()
    return source(listing) if source else None


def has_account() -> bool:
    return _source.get() is not None
