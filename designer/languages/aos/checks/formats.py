"""The formats that resources/rules.yaml can ask of a value."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv4Network, ip_network
from typing import Any, NamedTuple

from designer.i18n import translatable
from designer.text import ReadError
from designer.text.yaml import Source

_OCTET = r"(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_RANGE = re.compile(rf"{_OCTET}\.{_OCTET}\.{_OCTET}\.{_OCTET}(?:/(3[0-2]|[12]?[0-9]))?")
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")
_ADMINISTRATORS = ("root", "administrator")  # of Linux and of Windows


class Format(NamedTuple):
    fits: Callable[[str], Any]
    complaint: str


def address_range(value: Any) -> tuple[int, int] | None:
    """The first and last of an IPv4 block's addresses, as numbers. One address is a block of one."""
    return _address_range(value) if isinstance(value, str) and len(value) < 20 else None


@lru_cache(maxsize=4096)
def _address_range(text: str) -> tuple[int, int] | None:
    match = _RANGE.fullmatch(text)  # a fifth of the time that ipaddress takes
    if match is None:
        return None
    a, b, c, d, prefix = map(int, match.groups("32"))
    size = 1 << (32 - prefix)
    first = (a << 24 | b << 16 | c << 8 | d) & -size
    return first, first + size - 1


def network_of(text: str) -> str:
    """The CIDR block without its host bits. An address is a block of one, and any other text stays as it is."""
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        return text


def _block(shortest: int, longest: int, private: bool) -> Callable[[str], bool]:
    def fits(text: str) -> bool:
        if not (address_range(text) and shortest <= int(text.partition("/")[2] or 32) <= longest):
            return False
        return not private or any(IPv4Network(text, strict=False).subnet_of(IPv4Network(whole)) for whole in _PRIVATE)

    return fits


def _is_avro(schema: object) -> bool:
    """The shape alone: type names are not resolved."""
    waiting = [schema]
    while waiting:
        match waiting.pop():
            case list(parts) | {"type": "record", "name": str(), "fields": list(parts)}:
                waiting += parts
            case {"type": inner} if inner != "record":
                waiting.append(inner)
            case other if not isinstance(other, str):
                return False
    return True


def _parses(parse: Callable[[str], Any]) -> Callable[[str], bool]:
    def fits(text: str) -> bool:
        try:
            parse(text)
        except (ValueError, RecursionError, ReadError):
            return False
        return True

    return fits


def _is_ports(text: str) -> bool:
    """The catalog's pattern sees to the digits."""
    ports = [int(part) for part in text.split(":") if part.isascii() and part.isdigit() and len(part) < 6]
    return ports == sorted(ports) and all(1 <= port <= 65535 for port in ports)


def _is_rate(text: str) -> bool:
    match = re.fullmatch(r"([0-9]{1,2})([mhd])", text)
    return bool(match and 1 <= int(match[1]) <= {"m": 60, "h": 24, "d": 30}[match[2]])


def _like(pattern: str) -> Callable[[str], Any]:
    return lambda text: re.fullmatch(pattern, text)


FORMATS = {
    "vpc-range": Format(
        _block(8, 24, private=True),
        translatable("It must be a block of /24 or larger inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16."),
    ),
    "subnet-range": Format(
        _block(0, 28, private=False), translatable("It must be a block of /28 or larger, such as 192.168.1.0/24.")
    ),
    "container-range": Format(
        _block(16, 16, private=True),
        translatable("It must be a /16 block inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16."),
    ),
    "address": Format(address_range, translatable("It must be an IP address, such as 192.168.1.10.")),
    "address-or-range": Format(
        _parses(lambda text: ip_network(text, strict=False)),
        translatable("It must be an IP address or a block, such as 192.168.1.0/24."),
    ),
    "ports": Format(
        _is_ports, translatable("It must be a port from 1 to 65535, or a range with the lower port first.")
    ),
    "http-url": Format(_like(r"http://\S+"), translatable("It must be an address that begins with http://.")),
    "https-url": Format(_like(r"https://\S+"), translatable("It must be an address that begins with https://.")),
    "mail": Format(_like(r"[^@\s]+@[^@\s]+"), translatable("It must be a mail address.")),
    "phone": Format(_like(r"\+?[0-9][-0-9 ]{3,24}"), translatable("It must be a phone number.")),
    "uri": Format(_like(r'[^\s"<>\\`]+'), translatable("It must follow URI syntax, with no spaces or quotes.")),
    "file-url": Format(lambda text: not text.endswith("/"), translatable("It must name a file, not a directory.")),
    "rate": Format(_is_rate, translatable("It must be a rate from 1m to 60m, 1h to 24h or 1d to 30d.")),
    "cron": Format(
        lambda text: text.startswith("@") or len(text.split()) >= 5,
        translatable("It must be a cron expression, such as 0 0/30 * * * ? or @every 30m."),
    ),
    "suffixes": Format(
        _like(r"\.[^;]+(;\.[^;]+)*;?"), translatable("It must be file suffixes with semicolons between: .jpg;.js")
    ),
    "directories": Format(
        _like(r"/[^;]*(;/[^;]*)*;?"), translatable("It must be paths with semicolons between: /a/b;/c/")
    ),
    "domains": Format(_like(r"[^,\s]+"), translatable("It must be one text, with semicolons between the domains.")),
    "script": Format(
        _like(r"\w+://.+|/.*\.sh"),
        translatable("It must be an OBS path, or a path that begins with / and ends in .sh."),
    ),
    "pem": Format(lambda text: "-----BEGIN " in text, translatable("It must be PEM text.")),
    "avro": Format(
        lambda text: _parses(json.loads)(text) and _is_avro(json.loads(text)),
        translatable("It must be an Avro schema: JSON with a type, and a name and fields for each record."),
    ),
    "yaml-template": Format(
        lambda text: "{%" in text or _parses(Source)(re.sub(r"\{\{[^{}]*\}\}", "x", text)),
        translatable("It must be YAML, in which Jinja2 expressions may stand."),
    ),
    "identifier": Format(
        _like(r"[a-zA-Z_][a-zA-Z0-9_]*"), translatable("It must be letters, digits and _, and not begin with a digit.")
    ),
    "ha-flavor": Format(
        lambda text: not text.startswith("rds.") or text.endswith(".ha"),
        translatable("It must be a flavor for a pair of instances, which ends in .ha."),
    ),
    "single-flavor": Format(
        lambda text: not text.endswith(".ha"), translatable("It must be a flavor for one instance, without .ha.")
    ),
    "without-user-name": Format(
        lambda text: not any(name in text.lower() or name[::-1] in text.lower() for name in _ADMINISTRATORS),
        translatable("It must not hold the administrator's user name, forwards or backwards."),
    ),
    "node-kinds": Format(
        lambda text: set(re.findall(r"\w+", text.lower())) <= {"master", "core", "task"},
        translatable("It must name only the kinds Master, Core and Task."),
    ),
    "ids": Format(_like(r"[^;\s]+"), translatable("It must be one text, with only commas between the ids.")),
    "recent-cluster": Format(
        lambda text: not re.match(r"v?1\.[0-6](?![0-9])", text),
        translatable("It must be a cluster of version 1.7 or newer."),
    ),
    "ha-cluster": Format(
        lambda text: not text.startswith("cce.s1."),
        translatable("It must be a high-availability flavor, such as one of the cce.s2 series."),
    ),
}
