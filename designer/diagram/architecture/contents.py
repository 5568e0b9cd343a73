"""The contents of the architecture view: its nodes and arrows, before they have a place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.diagram.architecture.bundles import Bundles
from designer.diagram.architecture.grouping import NO_GROUPING, Grouping
from designer.diagram.architecture.legs import legs_of
from designer.diagram.architecture.memo import Memo
from designer.diagram.architecture.nodes import Node
from designer.diagram.architecture.outside import junction_nodes, peer_nodes, site_node
from designer.diagram.architecture.services import other_nodes, service_nodes
from designer.diagram.architecture.stacks import DATA, Stack, stacks_of
from designer.diagram.architecture.traffic_arrows import TrafficArrows
from designer.i18n import tr
from designer.model.deployment import Deployment
from designer.topology.flows import Flow
from designer.topology.records import Network, Subnet, Topology, Tunnel


class Contents(NamedTuple):
    """Each resource of a deployment is one of these nodes or frames, or a part of one."""

    topology: Topology
    networks: list[Network]
    stacks: list[Stack]
    outside: list[Node]  # above the VPCs
    service_cards: list[Node]
    service_entries: list[Node]
    other_entries: list[Node]
    bundles: Bundles
    is_for_drawing: bool = False  # it has the internet to drag from, and room to drop into

    def network_of(self, stack: Stack) -> str:
        subnet = self.topology.subnets.get(stack.subnet)
        return subnet.network if subnet else stack.hosts[0].network


def network_key(name: str) -> str:
    return f"network {name}"


def contents_of(
    deployment: Deployment,
    topology: Topology,
    flows: Sequence[Flow],
    memo: Memo,
    is_for_drawing: bool = False,
    earlier: Grouping = NO_GROUPING,
) -> Contents:
    legs = memo.get("legs", flows, lambda: legs_of(flows, topology))
    stacks, networks = stacks_of(deployment, topology, legs, memo, earlier), _used_networks(deployment, topology)
    peers = peer_nodes(deployment, legs, is_for_drawing and bool(networks), earlier)
    cards = [
        (each.node.key, each.node.label, each.node.resources, each.tier, each.subnet, each.hosts[0].groups)
        for each in stacks
    ]
    inputs = legs, cards, peers, networks, topology.listeners
    bundles = Bundles(
        memo.get("traffic", inputs, lambda: TrafficArrows(topology, networks, stacks, peers).bundles(legs))
    )
    _add_replication(stacks, bundles)
    outside = [*dict.fromkeys(peers.values()), *_sites(topology, stacks, bundles), *_junctions(topology, bundles)]
    services, entries = service_nodes(topology, bundles, earlier)
    others = other_nodes(deployment, topology)
    return Contents(topology, networks, stacks, outside, services, entries, others, bundles, is_for_drawing)


def _used_networks(deployment: Deployment, topology: Topology) -> list[Network]:
    """The VPCs, without those that are only looked up: nothing is in them, added to them or joined to them."""

    def is_created(name: str) -> bool:
        return name in deployment.resources and not deployment.resources[name].is_existing

    def is_built_on(record: Network | Subnet) -> bool:
        return not record.is_existing or any(map(is_created, topology.parts.get(record.name, ())))

    inhabited = {subnet for host in topology.hosts.values() for subnet in host.subnets}
    used = {each.network for each in topology.subnets.values() if each.name in inhabited or is_built_on(each)}
    used.update(host.network for host in topology.hosts.values())
    used.update(network for junction in topology.junctions.values() for network in junction.networks)
    return [network for network in topology.networks.values() if network.name in used or is_built_on(network)]


def _add_replication(stacks: Sequence[Stack], bundles: Bundles) -> None:
    """Adds an arrow to each standby and each read replica."""
    databases = (stack for stack in reversed(stacks) if stack.tier == DATA and not stack.primary)
    cards = {host.name: stack.node.key for stack in databases for host in stack.hosts}
    for stack in stacks:
        primary = stack.primary or cards.get(stack.hosts[0].primary)
        if primary and primary != stack.node.key:
            bundles.add((primary,), stack.node.key, "replication", tr("replication"))


def _sites(topology: Topology, stacks: Sequence[Stack], bundles: Bundles) -> Iterator[Node]:
    gateways = {host.name: stack.node.key for stack in stacks if stack.hosts[0].role == "vpn" for host in stack.hosts}
    by_site: dict[str, list[Tunnel]] = defaultdict(list)
    for tunnel in topology.tunnels:
        by_site[tunnel.site].append(tunnel)
    for site, tunnels in by_site.items():
        far_end = gateways.get(site)  # another gateway of the design
        if far_end is None:
            yield (node := site_node(tunnels, topology))
            far_end = node.key
        by_gateway: dict[str, list[str]] = defaultdict(list)
        for tunnel in tunnels:
            if tunnel.gateway in gateways and gateways[tunnel.gateway] != far_end:
                by_gateway[gateways[tunnel.gateway]].append(tunnel.name)
        for key, names in by_gateway.items():
            text = tr("VPN, {count} tunnels", count=len(names)) if len(names) > 1 else "VPN"
            source, target = sorted((far_end, key)) if site in gateways else (far_end, key)  # one line for both ways
            bundles.add((source,), target, "link", text, tuple(names))


def _junctions(topology: Topology, bundles: Bundles) -> Iterator[Node]:
    for node, junctions in junction_nodes(topology):
        for junction in junctions:
            for network in junction.networks:
                bundles.add((node.key,), network_key(network), "link", via=(junction.name,))
        yield node
