"""Remedies: changes to a design, in the terms of every language. They name resources as a `Deployment` does."""

from typing import NamedTuple


class Admit(NamedTuple):
    """Adds a rule to a security group. It has one source: a range, a subnet or another group."""

    group: str
    protocol: str  # `tcp`, `udp` or `icmp`
    ports: tuple[int, int] | None  # the first and the last; None for `icmp`
    purpose: str  # a few lowercase words for the rule's name, such as `health check`
    range: str = ""
    subnet: str = ""
    source_group: str = ""
    is_inbound: bool = True  # otherwise the source is a destination


class AddKeyPair(NamedTuple):
    """Gives a server the key pair that the design's other servers have, or else one from an input."""

    server: str


class MoveStandby(NamedTuple):
    """Puts a standby in another zone than its primary."""

    host: str


class AddBackup(NamedTuple):
    """Has a database backed up every day, and the backups kept for a week."""

    host: str


Remedy = Admit | AddKeyPair | MoveStandby | AddBackup
