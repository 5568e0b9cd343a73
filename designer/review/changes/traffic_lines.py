"""Connections that differ only in their ends, or only in their ports, as one line."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from designer.review.changes.records import Side
from designer.review.changes.traffic import is_routine
from designer.review.changes.wording import connection_remark, end_name, ports_text, with_remark
from designer.review.names import Names, listed
from designer.topology.connections import Connection
from designer.topology.flows import INTERNET, Peer

_MAX_NAMES = 4
_MAX_LISTED = 20  # ports or ranges


class TrafficLine(NamedTuple):
    """Some sources, each of which reaches each of some targets in the same ways."""

    sources: str
    targets: str
    ports: str
    remark: str
    via: str
    rows: Sequence[Connection]

    @property
    def text(self) -> str:
        return with_remark(f"{self.sources} → {self.targets}: {self.ports}", self.remark)

    @property
    def is_routine(self) -> bool:
        return is_routine(self.rows[0])


def traffic_lines(rows: Sequence[Connection], side: Side) -> list[TrafficLine]:
    """The lines for `Review.opened` with the new side, or for `Review.closed` with the old. They keep their order."""
    if not rows:
        return []
    pairs: dict[tuple[str, str, Hashable], list[Connection]] = {}
    for row in rows:
        pairs.setdefault((row.source, row.target, (connection_remark(row), is_routine(row))), []).append(row)
    by_source: dict[tuple[str, Hashable], list[Connection]] = {}
    for (source, _, kind), some in pairs.items():
        by_source.setdefault((source, (kind, *map(ports_text, some))), []).extend(some)
    merged: dict[Hashable, list[Connection]] = {}
    for (source, kind), some in by_source.items():
        origin = source in side.topology.hosts, source == INTERNET
        merged.setdefault((kind, origin, frozenset(row.target for row in some)), []).extend(some)
    names = Names(side.deployment, side.topology)
    return [_line(some, side, names) for some in merged.values()]


def _line(rows: list[Connection], side: Side, names: Names) -> TrafficLine:
    sources = _ends(list(dict.fromkeys(row.source for row in rows)), side, names)
    targets = _ends(list(dict.fromkeys(row.target for row in rows)), side, names)
    ports = listed(list(dict.fromkeys(map(ports_text, rows))), _MAX_LISTED)
    via = listed([names.of(name) for name in dict.fromkeys(name for row in rows for name in row.via)], _MAX_NAMES)
    return TrafficLine(sources, targets, ports, connection_remark(rows[0]), via, rows)


def _ends(ends: list[str], side: Side, names: Names) -> str:
    hosts = [name for name in ends if name in side.topology.hosts]
    others = [_place(name, side, names) for name in ends if name not in side.topology.hosts]
    return ", ".join(filter(None, (listed(others, _MAX_LISTED), names.hosts(hosts, _MAX_NAMES))))


def _place(name: str, side: Side, names: Names) -> str:
    topology = side.topology
    if name in topology.groups:
        return names.peer(Peer("group", name))
    if name in topology.subnets:
        return names.peer(Peer("subnet", name))
    return names.peer(Peer("network", name)) if name in topology.networks else end_name(name, names)
