"""The traffic of a new arrow: what is suggested for its target, and what the user types."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Network
from typing import NamedTuple

from designer.intents.design import Design
from designer.model.value_kinds import words_of
from designer.rules.remedies import ports_text
from designer.topology.port_names import SERVICES, describe
from designer.topology.records import ALL_PORTS, Host, Ports

_TYPED = re.compile(
    r"(?:(?P<name>[a-z][a-z ]*?)[ :/]*)?"
    r"(?:(?P<first>[0-9]{1,5})(?: ?[-–~] ?(?P<last>[0-9]{1,5}))?(?:/(?P<suffix>tcp|udp))?)?"
    r"(?: from (?P<range>[0-9./]+))?"
)
_BY_NAME = {name.lower(): key for key, name in reversed(SERVICES.items())}
_PORTS_BY_WORD = {
    "db": 3306,
    "database": 3306,
    "mysql": 3306,
    "postgres": 5432,
    "pg": 5432,
    "cache": 6379,
    "redis": 6379,
}
_JUMP_HOSTS = ("bastion", "jump", "jumpbox")
_USUAL_PORTS = (8080, 80, 443, 22)


class Traffic(NamedTuple):
    """A protocol with its ports."""

    protocol: str
    ports: Ports | None  # None for ICMP
    range: str = ""  # the addresses that it may come from, if the user has named any

    @property
    def text(self) -> str:
        """As `parse` reads it."""
        return f"{self.protocol} {ports_text(self.ports)}".strip()

    @property
    def title(self) -> str:
        return describe(self.protocol, self.ports or ALL_PORTS)

    @property
    def word(self) -> str:
        """For a rule's name."""
        first, last = self.ports or (0, 1)
        return SERVICES.get((self.protocol, first), self.text).lower() if first == last else self.text


def tcp(port: int) -> Traffic:
    return Traffic("tcp", (port, port))


def parse(text: str) -> Traffic | None:
    """Reads `3306`, `udp 53`, `8000-8080`, `ssh`, `ping` or `22 from 203.0.113.0/24`."""
    match = _TYPED.fullmatch(" ".join(unicodedata.normalize("NFKC", text).lower().split()))
    if match is None:
        return None
    name, source = match["name"] or match["suffix"] or "tcp", ""
    if match["range"]:
        with suppress(ValueError):
            source = str(IPv4Network(match["range"]))
        if not source:
            return None
    if name in ("icmp", "ping"):
        return None if match["first"] else Traffic("icmp", None, source)
    protocol, usual = (name, 0) if name in ("tcp", "udp") else _BY_NAME.get(name, ("", 0))
    first = int(match["first"] or usual)
    last = int(match["last"] or first)
    return Traffic(protocol, (first, last), source) if protocol and 0 < first <= last <= ALL_PORTS[1] else None


def suggestions(design: Design, target: Host, source_label: str = "") -> list[Traffic]:
    """The ports that a service listens on. For a server: those that its name or its other clients suggest."""
    if target.services:
        return [Traffic(protocol, ports) for protocol, ports in target.services if ports]
    found = [tcp(22)] if is_jump_host(source_label) else []
    found += [tcp(_PORTS_BY_WORD[word]) for word in words_of(target.label) if word in _PORTS_BY_WORD]
    return list(dict.fromkeys([*found, *_served(design, target), *map(tcp, _USUAL_PORTS)]))


def is_jump_host(label: str) -> bool:
    return any(word in _JUMP_HOSTS for word in words_of(label))


def _served(design: Design, host: Host) -> Iterator[Traffic]:
    for group in host.groups or ():
        for rule in design.topology.groups[group].rules:
            if rule.is_inbound and rule.allows and rule.protocol in ("tcp", "udp"):
                yield from (
                    Traffic(rule.protocol, each) for each in rule.ports or () if each not in (ALL_PORTS, (22, 22))
                )
