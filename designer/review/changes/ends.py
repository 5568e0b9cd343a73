"""The ends of flows as sets of bits, which mean the same in both versions."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from ipaddress import IPv4Network, collapse_addresses
from typing import NamedTuple

from designer.review.changes.records import Side
from designer.topology.flows import INTERNET, Flow, Peer
from designer.topology.traffic.blocks import Block, blocks_of

_MAX_RANGES = 4  # that a part of a range is spelled out as


class End(NamedTuple):
    """One end of a flow."""

    listed: int  # the hosts that it names, or its addresses, or else the place that it stands for
    covered: int  # also the places in which it would admit any host


class Outside:
    """The addresses outside the VPCs. Each range of either version has a bit for what no narrower one has."""

    def __init__(self, flows: Iterable[Flow]) -> None:
        names: dict[str, None] = {}
        for flow in flows:
            names |= dict.fromkeys(peer.name for peer in (flow.source, flow.target) if peer.kind == "range")
            names |= dict.fromkeys(flow.exceptions)
        self.names = [INTERNET, *names]  # by bit
        self.sets = {name: 1 << bit for bit, name in enumerate(self.names)}
        self._blocks = {name: block for name in names if (block := _block_of(name))}
        self._parents: dict[str, str] = {}
        self._nest()

    def names_in(self, bits: int, whole: str) -> list[str]:
        """The widest ranges that have something in a set, which is a part of the range `whole`."""
        names = {self.names[bit]: None for bit in bits_in(bits)}
        widest = [name for name in names if self._parents.get(name) not in names]
        if whole in names and whole in self._blocks and (rest := self._without(whole, self.sets[whole] & ~bits)):
            return [*rest, *(name for name in widest if name != whole)]
        return widest

    def _without(self, whole: str, bits: int) -> list[str]:
        """What is left of a range without some of its parts, or nothing if that takes too many ranges."""
        rest = [IPv4Network(whole)]
        for part in collapse_addresses(IPv4Network(self.names[bit]) for bit in bits_in(bits)):
            rest = [left for each in rest for left in (each.address_exclude(part) if each.overlaps(part) else [each])]
            if len(rest) > _MAX_RANGES:
                return []
        return [str(each) for each in sorted(rest)]

    def _nest(self) -> None:
        names = {block: name for name, block in self._blocks.items()}
        own = dict(self.sets)
        filled = dict.fromkeys(self._blocks, 0)  # the number of addresses that narrower ranges have
        for name in sorted(self._blocks, key=lambda name: -self._blocks[name].prefix_length):
            block = self._blocks[name]
            size = block.last - block.first + 1
            if filled[name] == size:
                self.sets[name] ^= own[name]
            parent = next((names[each] for each in reversed(block.supernets()[:-1]) if each in names), None)
            if parent:
                filled[parent] += size
            if parent or block.is_public:
                self._adopt(parent or INTERNET, name)
        for name in self.names[1:]:
            if name not in self._blocks:  # an input without a value
                self._adopt(INTERNET, name)

    def _adopt(self, parent: str, name: str) -> None:
        self._parents[name] = parent
        self.sets[parent] |= self.sets[name]


class Ends:
    """Reads the ends of one version's flows. `bits` is shared, and `renames` leads to the new version's names."""

    def __init__(self, side: Side, outside: Outside, bits: dict[Hashable, int], renames: Mapping[str, str]) -> None:
        self._outside, self._bits, self._renames = outside, bits, renames
        self._taken = set(renames.values())
        self._names: dict[int, str] = {}
        self._ends: dict[Hashable, End] = {}
        self._subnets: dict[str, list[str]] = {}
        for subnet in side.topology.subnets.values():
            self._subnets.setdefault(subnet.network, []).append(subnet.name)

    def of(self, peer: Peer, exceptions: Iterable[str]) -> End:
        if peer.kind in ("internet", "range"):
            addresses = self._outside.sets[peer.name]
            for name in exceptions:
                addresses &= ~self._outside.sets[name]
            return End(addresses, addresses)
        key = peer.kind, peer.name, id(peer.hosts)  # many flows share a long list of hosts
        if key not in self._ends:
            hosts = self._set_of(peer.hosts)
            places = self._set_of([peer.name, *self._subnets.get(peer.name, ())] if peer.name else [])
            self._ends[key] = End(hosts or self._set_of([peer.name]), hosts | places)
        return self._ends[key]

    def peers(self, whole: Peer, bits: int) -> list[Peer]:
        """A part of one end of a flow."""
        if whole.kind in ("internet", "range"):
            names = self._outside.names_in(bits, whole.name)
            return [Peer("internet" if name == INTERNET else "range", name) for name in names]
        if not whole.hosts or bits.bit_count() == len(whole.hosts):
            return [whole]
        return [whole._replace(hosts=tuple(self._names[bit] for bit in bits_in(bits)))]

    def _set_of(self, names: Iterable[str]) -> int:
        bits = 0
        for name in names:
            # What has lost its name to a renamed resource is not that resource.
            key = self._renames.get(name) or (("gone", name) if name in self._taken else name)
            bit = self._bits.setdefault(key, len(self._outside.names) + len(self._bits))
            self._names[bit] = name
            bits |= 1 << bit
        return bits


def bits_in(bits: int) -> Iterator[int]:
    """The positions of the bits that are set, from the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _block_of(name: str) -> Block | None:
    try:
        return blocks_of([IPv4Network(name)])[0]
    except ValueError:
        return None
