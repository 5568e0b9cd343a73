"""The formats that a type rule can require. A language adds its own formats to these."""

from collections.abc import Callable
from ipaddress import ip_network
from typing import NamedTuple

from designer.i18n import translatable
from designer.model.flavors import may_be_flavors
from designer.rules.addresses import address_range

_PRIVATE_BLOCKS = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")


class Format(NamedTuple):
    """A test of a string, and the message for one that fails it."""

    matches: Callable[[str], bool]
    message: str


def cidr_block(min_prefix: int, max_prefix: int, private: bool) -> Callable[[str], bool]:
    """The test for an IPv4 block with a prefix length in that range and, if `private`, in a private network."""

    def matches(text: str) -> bool:
        block = address_range(text)
        if block is None or not min_prefix <= int(text.partition("/")[2] or 32) <= max_prefix:
            return False
        return not private or any(outer and outer.contains(block) for outer in map(address_range, _PRIVATE_BLOCKS))

    return matches


def _is_address(text: str) -> bool:
    return address_range(text) is not None


def _is_address_or_block(text: str) -> bool:
    try:
        ip_network(text, strict=False)
    except ValueError:
        return False
    return True


FLAVOR_FORMAT = Format(
    may_be_flavors, translatable("This cannot be a flavor. Use a code such as s6.large.2 or rds.mysql.n1.large.4.")
)
ADDRESS_FORMATS = {
    "address": Format(_is_address, translatable("It must be an IP address, such as 192.168.1.10.")),
    "address-or-range": Format(
        _is_address_or_block,
        translatable("It must be an IP address or a CIDR block, such as 192.168.1.0/24."),
    ),
}
