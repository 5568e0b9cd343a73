"""Where subnets go when their network's range changes, and what becomes of the addresses in them."""

import re
from collections.abc import Mapping, Sequence
from ipaddress import IPv4Network

from designer.rules.free_ranges import free_range, parse_network

_ADDRESS = re.compile(r"[0-9]+(?:\.[0-9]+){3}(?:/[0-9]+)?")
_ADDRESSES = re.compile(rf"{_ADDRESS.pattern}(?:\s*[,-]\s*{_ADDRESS.pattern})*")
_USUAL_PREFIX = 16  # of a network
_LONGEST_PREFIX = 28  # of a subnet


def place_subnets(
    subnets: Sequence[IPv4Network], old: IPv4Network, new: IPv4Network, taken: Sequence[IPv4Network]
) -> dict[IPv4Network, IPv4Network]:
    """A free range in `new` for each subnet that there is room for. Each keeps its offset and its size if they fit."""
    placed: dict[IPv4Network, IPv4Network] = {}
    used = list(taken)
    room = new.num_addresses - sum(each.num_addresses for each in taken)
    prefix = 0
    if sum(each.num_addresses for each in subnets) > room:
        prefix = min(new.prefixlen + (len(subnets) + len(taken) - 1).bit_length(), _LONGEST_PREFIX)
    for subnet in sorted(subnets, key=lambda each: each.prefixlen):
        offset = (int(subnet[0]) - int(old[0])) % new.num_addresses
        if subnet.prefixlen >= max(prefix, new.prefixlen):
            wanted = IPv4Network((int(new[0]) + offset, subnet.prefixlen), strict=False)
            if not any(map(wanted.overlaps, used)):
                placed[subnet] = wanted
                used.append(wanted)
    for subnet in sorted(set(subnets) - placed.keys(), key=lambda each: (each.prefixlen, each)):
        first = max(subnet.prefixlen, prefix)
        sizes = (IPv4Network((0, each)) for each in range(first, max(first, _LONGEST_PREFIX) + 1))
        if free := next(filter(None, (free_range(new, used, size) for size in sizes)), None):
            placed[subnet] = free
            used.append(free)
    return placed


def likely_network(subnets: Sequence[IPv4Network]) -> IPv4Network:
    """The range that some subnets' network is likely to have had."""
    whole = subnets[0].supernet(new_prefix=min(_USUAL_PREFIX, subnets[0].prefixlen))
    while not all(each.subnet_of(whole) for each in subnets):
        whole = whole.supernet()
    return whole


class Renumbering:
    """The new range of each subnet, by its old one. `network` has the old and the new range of the whole."""

    def __init__(
        self, subnets: Mapping[IPv4Network, IPv4Network], network: tuple[IPv4Network, IPv4Network] | None = None
    ) -> None:
        self.subnets, self._network = subnets, network
        self._prefixes = sorted({each.prefixlen for each in subnets}, reverse=True)
        self._shifts = {_shift(old, new) for old, new in subnets.items()}

    def applied_to(self, text: str) -> str | None:
        """An address, a range or a list of them as it is afterwards. None if a part of it has no new place."""
        if not _ADDRESSES.fullmatch(text):
            return text
        moved = {word: self._moved_word(word) for word in _ADDRESS.findall(text)}
        return None if None in moved.values() else _ADDRESS.sub(lambda match: moved[match[0]] or "", text)

    def _moved_word(self, word: str) -> str | None:
        old = parse_network(word)
        new = old and self._moved(old)
        if new == old:
            return word
        if new is None:
            return None
        return str(new if "/" in word else new[0])

    def _moved(self, block: IPv4Network) -> IPv4Network | None:
        holders = (block.supernet(new_prefix=prefix) for prefix in self._prefixes if prefix <= block.prefixlen)
        if subnet := next((each for each in holders if each in self.subnets), None):
            new = self.subnets[subnet]
            if block == subnet:
                return new
            return block if block.subnet_of(new) else _shifted(block, int(new[0]) - int(subnet[0]), new)
        if self._network is None or not block.subnet_of(self._network[0]):
            return block
        old, new = self._network
        if block == old:
            return new
        # A range between the two sizes covers the same subnets afterwards only if they all move alike.
        (shift, *others) = self._shifts or {None}
        return _shifted(block, shift, new) if shift is not None and not others else None


def _shift(old: IPv4Network, new: IPv4Network) -> int | None:
    return int(new[0]) - int(old[0]) if old.prefixlen == new.prefixlen else None


def _shifted(block: IPv4Network, shift: int, into: IPv4Network) -> IPv4Network | None:
    first = int(block[0]) + shift
    fits = int(into[0]) <= first <= int(into[-1]) - block.num_addresses + 1 and first % block.num_addresses == 0
    return IPv4Network((first, block.prefixlen)) if fits else None
