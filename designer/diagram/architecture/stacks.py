"""Stacks: hosts that are alike and have the same traffic share one card."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import partial
from os.path import commonprefix
from typing import NamedTuple

from designer.diagram.architecture.grouping import Grouping
from designer.diagram.architecture.legs import Leg
from designer.diagram.architecture.memo import Memo
from designer.diagram.architecture.nodes import Badge, Node
from designer.diagram.architecture.sheet import Tone
from designer.i18n import tr
from designer.model.deployment import Deployment
from designer.topology.flows import Peer
from designer.topology.records import Host, HostRole, Size, Topology

GATEWAY, BALANCER, SERVER, DATA = range(4)  # tiers, from the internet to the data

_MIN_STACK = 4  # fewer hosts keep their own names, unless they are instances of one element
_LOOKS: dict[HostRole, tuple[int, Tone]] = {
    "nat": (GATEWAY, "blue"),
    "vpn": (GATEWAY, "blue"),
    "balancer": (BALANCER, "blue"),
    "server": (SERVER, "green"),
    "cluster": (SERVER, "green"),
    "endpoint": (DATA, "blue"),
    "database": (DATA, "purple"),
    "cache": (DATA, "purple"),
    "middleware": (DATA, "purple"),
    "storage": (DATA, "purple"),
}


class Stack(NamedTuple):
    """The card of some hosts in one zone, with where it belongs."""

    node: Node
    hosts: Sequence[Host]
    zone: str
    primary: str = ""  # for a standby: the key of the card that it copies

    @property
    def tier(self) -> int:
        return _LOOKS[self.hosts[0].role][0]

    @property
    def subnet(self) -> str:
        return next(iter(self.hosts[0].subnets), "")


def stacks_of(
    deployment: Deployment, topology: Topology, legs: Sequence[Leg], memo: Memo, earlier: Grouping
) -> list[Stack]:
    """The cards of all hosts, in file order."""
    traffic = memo.get("traffic by host", legs, lambda: _traffic_by_host(legs))
    alike: dict[Hashable, list[Host]] = defaultdict(list)
    for host in topology.hosts.values():
        look = host.role, host.title, host.detail, host.size, host.groups, host.is_certain
        public = bool(host.public_addresses), host.is_public_certain
        place = host.network, host.subnets, host.zones, host.standby_zones, host.primary, host.is_existing
        alike[look, public, place, tuple(traffic.get(host.name, ()))].append(host)
    groups: dict[str, list[Host]] = {}  # by the first one's name
    for hosts in alike.values():
        by_element: dict[str, list[Host]] = defaultdict(list)
        by_card: dict[str, list[Host]] = defaultdict(list)
        for host in hosts:
            if host.name in earlier.cards:
                by_card[earlier.cards[host.name]].append(host)
            else:
                resource = deployment.resources.get(host.name)
                by_element[resource.key if resource else host.name].append(host)
        others = list(by_element.values())
        if len(others) >= _MIN_STACK:
            others = [[host for host in hosts if host.name not in earlier.cards]]
        groups |= {each[0].name: each for each in (*by_card.values(), *others)}
    stacks = []
    for name in filter(groups.__contains__, topology.hosts):
        stacks += memo.get(("stacks", name), groups[name], partial(_stacks, groups[name], topology))
    return stacks


def size_facts(size: Size) -> list[str]:
    facts = []
    if size.cpus and size.memory:
        facts.append(tr("{cpus} vCPU, {memory} GB", cpus=size.cpus, memory=f"{size.memory:g}"))
    elif size.memory:
        facts.append(f"{size.memory:g} GB")
    elif size.flavor:
        facts.append(size.flavor)
    return facts


def _traffic_by_host(legs: Sequence[Leg]) -> dict[str, list[int]]:
    """For each host, numbers that are equal for hosts whose arrows would be the same."""
    ends: dict[tuple[int, bool], tuple[Peer, set[Hashable]]] = {}
    for leg in legs:
        for peer, other, is_source in (leg.source, leg.target, True), (leg.target, leg.source, False):
            if (id(peer), is_source) not in ends:
                ends[id(peer), is_source] = peer, set()
            ends[id(peer), is_source][1].add((is_source, id(other), leg.text, leg.style))
    numbers: dict[Hashable, int] = {}
    traffic: dict[str, list[int]] = defaultdict(list)
    for peer, arrows in ends.values():
        number = numbers.setdefault(frozenset(arrows), len(numbers))
        for host in peer.hosts:
            traffic[host].append(number)
    for each in traffic.values():
        each.sort()
    return traffic


def _stacks(hosts: Sequence[Host], topology: Topology) -> list[Stack]:
    """A card in each of their zones, with its share of the machines, and one for each standby."""
    host = hosts[0]
    counts = [each.machines for each in hosts if each.machines is not None]
    total = sum(counts) if len(counts) == len(hosts) else None
    zones, facts = list(dict.fromkeys(host.zones)) or [""], _facts(host, topology)
    if len(zones) > 1 and (total or 0) < len(zones):
        facts.append(tr("{count} zones", count=len(zones)))
        zones = [""]
    node = Node(
        f"host {host.name}",
        _shared_label(hosts),
        host.icon,
        _LOOKS[host.role][1],
        tuple(facts),
        _badges(host, topology),
        resources=tuple(each.name for each in hosts),
        parts=_parts(hosts, topology),
        is_dashed=host.is_existing or not host.is_certain,
        is_public=bool(host.public_addresses) and host.is_public_certain,
    )
    stacks = []
    for index, zone in enumerate(zones):
        share = None if total is None else total // len(zones) + (index < total % len(zones))
        key = f"{node.key} in zone {index + 1}" if index else node.key
        stacks.append(Stack(node._replace(key=key, number=_number(share)), hosts, zone))
    standby = node._replace(badges=(), number=_number(len(hosts)), is_dashed=True, is_standby=True, is_public=False)
    for index, zone in enumerate(host.standby_zones, 1):
        facts = [tr("Standby")] if zone else [tr("Standby"), tr("zone not known")]
        stacks.append(
            Stack(
                standby._replace(key=f"{node.key} standby {index}", facts=tuple(facts)), hosts, zone, primary=node.key
            )
        )
    return stacks


def _number(machines: int | None) -> str:
    if machines is None:
        return "×?"
    return f"×{machines}" if machines > 1 else ""


def _shared_label(hosts: Sequence[Host]) -> str:
    labels = list(dict.fromkeys(host.label for host in hosts))
    if len(labels) == 1:
        return labels[0]
    start = commonprefix(labels).rstrip("0123456789")  # noqa: RUF071
    return f"{start}*" if len(start) > 1 else tr("{name} and others", name=labels[0])


def _facts(host: Host, topology: Topology) -> list[str]:
    facts = [host.title, *size_facts(host.size), host.detail]
    if host.size.storage and _LOOKS[host.role][0] == DATA:
        facts.append(tr("{size} GB disk", size=host.size.storage))
    if others := [topology.subnets[name].label for name in host.subnets[1:] if name in topology.subnets]:
        facts.append(tr("also in {names}", names=", ".join(others)))
    if host.is_existing:
        facts.insert(0, tr("Existing"))
    elif not host.is_certain:
        facts.insert(0, tr("If created"))
    return facts


def _badges(host: Host, topology: Topology) -> tuple[Badge, ...]:
    badges = []
    if host.public_addresses and not host.is_public_certain and _LOOKS[host.role][0] != GATEWAY:
        badges.append(("help-circle-outline", tr("may be public")))
    if labels := [topology.groups[name].label for name in host.groups or () if name in topology.groups]:
        badges.append(("shield-lock-outline", ", ".join(labels)))
    return tuple(badges)


def _parts(hosts: Sequence[Host], topology: Topology) -> tuple[str, ...]:
    parts = [part for host in hosts for part in topology.parts.get(host.name, ())]
    for group in hosts[0].groups or ():
        parts += [group, *topology.parts.get(group, ())]
    return tuple(dict.fromkeys(parts))
