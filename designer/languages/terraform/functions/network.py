"""Functions on IP addresses and CIDR blocks."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.functions.signatures import WHOLE, ArgumentError, Family, Variadic
from designer.languages.terraform.values import BOOL, NUMBER, STRING, List, Number, list_of

FAMILY = Family()
_IPV4 = re.compile(r"(?:0*[0-9]{1,3}\.){3}0*[0-9]{1,3}")
_MAX_TEXT = 200
_MAPPED = 0xFFFF  # the top 96 bits of an IPv4 address that is written as IPv6


class _Block(NamedTuple):
    """A CIDR block."""

    first: int
    length: int
    bits: int  # of an address

    @property
    def size(self) -> int:
        return 1 << (self.bits - self.length)

    def address(self, offset: int = 0) -> str:
        number = self.first + offset
        if self.bits == 32 or number >> 32 == _MAPPED:
            return str(IPv4Address(number & 0xFFFFFFFF))
        return str(IPv6Address(number))

    def __str__(self) -> str:
        is_mapped = self.first >> 32 == _MAPPED
        return f"{self.address()}/{self.length - 96 if is_mapped else self.length}"


def _address(text: str) -> tuple[int, int]:
    """An address and its number of bits. Terraform reads leading zeros as decimal. Raises ValueError."""
    head, colon, tail = text.rpartition(":")
    if len(text) > _MAX_TEXT or "%" in text:
        raise ValueError
    if _IPV4.fullmatch(tail):
        tail = ".".join(str(int(part)) for part in tail.split("."))
    if not colon:
        return int(IPv4Address(tail)), 32
    return int(IPv6Address(re.sub(r"\b0+(?=\w)", "", f"{head}:{tail}"))), 128


@lru_cache(maxsize=256)
def _block(text: str, parameter: str = "prefix") -> _Block:
    address, _, length = text.partition("/")
    try:
        number, bits = _address(address)
        if not (length.isascii() and length.isdigit() and int(length) <= bits):
            raise ValueError
    except ValueError:
        raise ArgumentError(parameter, tr("It must be a CIDR block, such as 192.168.0.0/16.")) from None
    host_bits = bits - int(length)
    return _Block(number >> host_bits << host_bits, int(length), bits)


def _longer(block: _Block, new_bits: int) -> _Block:
    if not 0 <= block.length + new_bits <= block.bits:
        raise ArgumentError("newbits", tr("The prefix cannot be extended by this number of bits."))
    return block._replace(length=block.length + new_bits)


@FAMILY.define("cidrhost", STRING, prefix=STRING, hostnum=NUMBER)
def _cidrhost(prefix: str, host: Number) -> str:
    block = _block(prefix)
    if not isinstance(host, int) or not -block.size <= host < block.size:
        raise ArgumentError("hostnum", tr("The block has no host with this number."))
    return block.address(host % block.size)


@FAMILY.define("cidrnetmask", STRING, prefix=STRING)
def _cidrnetmask(prefix: str) -> str:
    block = _block(prefix)
    if block.bits != 32:
        raise ArgumentError("prefix", tr("Only an IPv4 block has a netmask."))
    return str(IPv4Address(2**32 - block.size))


@FAMILY.define("cidrsubnet", STRING, prefix=STRING, newbits=WHOLE, netnum=NUMBER)
def _cidrsubnet(prefix: str, new_bits: int, number: Number) -> str:
    subnet = _longer(_block(prefix), new_bits)
    count = 1 << (new_bits if new_bits >= 0 else subnet.length)  # Terraform lets a prefix get shorter
    if not isinstance(number, int) or not 0 <= number < count:
        raise ArgumentError("netnum", tr("The block has no subnet with this number."))
    return str(subnet._replace(first=subnet.first | number * subnet.size))


@FAMILY.define("cidrsubnets", list_of(STRING), prefix=STRING, newbits=Variadic(WHOLE))
def _cidrsubnets(prefix: str, *extensions: int) -> List:
    block = _block(prefix)
    subnets, free = [], block.first
    for new_bits in extensions:
        if not 1 <= new_bits <= 32:
            raise ArgumentError("newbits", tr("It must be from {low} to {high}.", low=1, high=32))
        subnet = _longer(block, new_bits)
        first = free + -free % subnet.size
        free = first + subnet.size
        if free > block.first + block.size or not block.first:  # Terraform cannot start at the address 0
            raise ArgumentError("newbits", tr("The block has no room for all of these subnets."))
        subnets.append(str(subnet._replace(first=first)))
    return List(subnets, STRING)


@FAMILY.define("cidrcontains", BOOL, containing_prefix=STRING, contained_ip_or_prefix=STRING)
def _cidrcontains(prefix: str, contained: str) -> bool:
    outer = _block(prefix, "containing_prefix")
    if "/" not in contained:
        contained += "/128" if ":" in contained else "/32"
    inner = _block(contained, "contained_ip_or_prefix")
    outer, inner = _block(str(outer)), _block(str(inner))  # an IPv4 block that is written as IPv6 counts as IPv4
    if inner.bits != outer.bits:
        raise ArgumentError("contained_ip_or_prefix", tr("It must have the same IP version as the block."))
    return outer.first <= inner.first and inner.first + inner.size <= outer.first + outer.size
