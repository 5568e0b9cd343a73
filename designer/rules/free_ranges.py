"""Finds an address range that is free in a network, so that a new subnet is valid."""

from ipaddress import IPv4Network

_DEFAULT_PREFIX = 24
_LONGEST_PREFIX = 29


def parse_network(text: str) -> IPv4Network | None:
    try:
        return IPv4Network(text, strict=False)
    except ValueError:
        return None


def free_range(whole: IPv4Network, taken: list[IPv4Network], own: IPv4Network | None) -> IPv4Network | None:
    """`own` if it is free and inside `whole`, or else the first free range of its size.

    That counts from the second, as people do (10.0.1.0/24). The first is the last resort.
    """
    if own and own.subnet_of(whole) and not any(map(own.overlaps, taken)):
        return own
    prefix = min(_LONGEST_PREFIX, max(own.prefixlen if own else _DEFAULT_PREFIX, whole.prefixlen + 1))
    size, first = 1 << (32 - prefix), int(whole[0])
    start = first + size
    for other in sorted(taken):
        if int(other[0]) < start + size and start <= int(other[-1]):
            start = (int(other[-1]) // size + 1) * size
    fitting = (IPv4Network((at, prefix)) for at in (start, first) if at + size - 1 <= int(whole[-1]))
    return next((candidate for candidate in fitting if not any(map(candidate.overlaps, taken))), None)
