"""The string formats that a rule in resources/provider/rules.yaml can require."""

from collections.abc import Callable

from designer.i18n import translatable
from designer.rules.addresses import address_range, port_ranges
from designer.rules.formats import FLAVOR_FORMAT, Format, cidr_block

_MAX_PORT = 65535


def _block(max_prefix: int, private: bool) -> Callable[[str], bool]:
    """The test of an IPv4 block. Other text passes, because the schema's validator reports it."""
    matches = cidr_block(0, max_prefix, private)
    return lambda text: "/" not in text or address_range(text) is None or matches(text)


def _is_port_list(text: str) -> bool:
    ranges = port_ranges(text)
    return ranges is not None and all(1 <= port <= _MAX_PORT for ends in ranges for port in ends)


def _is_ascending(text: str) -> bool:
    return all(first <= last for first, last in port_ranges(text) or ())


FORMATS = {
    "flavor": FLAVOR_FORMAT,
    "vpc-range": Format(
        _block(28, private=True),
        translatable("It should be a CIDR block of /28 or larger within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16."),
    ),
    "subnet-range": Format(
        _block(29, private=False), translatable("It must be a CIDR block of /29 or larger, such as 192.168.1.0/24.")
    ),
    "port-list": Format(
        _is_port_list, translatable("It must be ports or ranges from 1 to 65535, such as 80,443,8000-8080.")
    ),
    "ascending-ports": Format(_is_ascending, translatable("A range must have its lower port first.")),
}
