"""The cards and entries of an earlier version, which a comparison keeps so that they neither merge nor fall apart."""

from collections.abc import Mapping
from typing import NamedTuple


class Grouping(NamedTuple):
    """The key of the shape that each host, service or range had."""

    cards: Mapping[str, str] = {}
    entries: Mapping[str, str] = {}


NO_GROUPING = Grouping()
