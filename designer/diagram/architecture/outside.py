"""The nodes above the VPCs: the internet, address ranges, sites, and what joins VPCs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from designer.diagram.architecture.grouping import Grouping
from designer.diagram.architecture.legs import Leg
from designer.diagram.architecture.nodes import Node
from designer.i18n import tr
from designer.model.deployment import Deployment
from designer.topology.flows import INTERNET
from designer.topology.records import Junction, Topology, Tunnel

INTERNET_KEY = "outside internet"

_MAX_CARDS = 8  # of ranges, or of peering connections; further ones share a card
_MAX_LISTED = 3  # ranges on one card


def peer_nodes(deployment: Deployment, legs: Sequence[Leg], needs_internet: bool, earlier: Grouping) -> dict[str, Node]:
    """The node of the internet and of each range, by the peer's name. Ranges with the same traffic share one."""
    nodes = {}
    if needs_internet or any("internet" in (leg.source.kind, leg.target.kind) for leg in legs):
        nodes[INTERNET] = Node(INTERNET_KEY, tr("Internet"), "web", "text", kind="outside")
    traffic: dict[str, set[Hashable]] = defaultdict(set)
    for leg in legs:
        if leg.source.kind == "range":
            traffic[leg.source.name].add((id(leg.target), leg.text, leg.style))
    alike: dict[Hashable, list[str]] = defaultdict(list)
    for name, arrows in traffic.items():
        alike[frozenset(arrows), earlier.cards.get(name)].append(name)
    groups = list(alike.values())
    inputs = {each.text: each.name for each in reversed(deployment.inputs) if not each.is_secret}
    if len(groups) > _MAX_CARDS:
        rest = [name for ranges in groups[_MAX_CARDS - 1 :] for name in ranges]
        groups = groups[: _MAX_CARDS - 1]
        nodes |= dict.fromkeys(rest, _range_node(rest, inputs, (tr("not all with the same access"),)))
    for ranges in groups:
        nodes |= dict.fromkeys(ranges, _range_node(ranges, inputs))
    return nodes


def site_node(tunnels: Sequence[Tunnel], topology: Topology) -> Node:
    """The far end of some tunnels."""
    site = tunnels[0].site
    ranges = [text for tunnel in tunnels for text in (*map(str, tunnel.remote.ranges), tunnel.remote.unknown)]
    node = Node(f"site {site}", tunnels[0].site_label, "office-building-outline", "text", kind="outside")
    node = _listing(node, [text for text in dict.fromkeys(ranges) if text])
    return node._replace(resources=(site,), parts=(*topology.parts.get(site, ()), *(each.name for each in tunnels)))


def junction_nodes(topology: Topology) -> Iterator[tuple[Node, Sequence[Junction]]]:
    """Each node with the junctions that it stands for. The many peering connections of one hub share a node."""
    peerings = [each for each in topology.junctions.values() if each.kind == "peering"]
    degrees = Counter(network for each in peerings for network in each.networks)
    groups: dict[str, list[Junction]] = defaultdict(list)
    for junction in topology.junctions.values():
        hub = max(junction.networks, key=degrees.__getitem__, default="")
        groups[hub if junction.kind == "peering" and degrees[hub] > _MAX_CARDS else junction.name].append(junction)
    for name, junctions in groups.items():
        first, names = junctions[0], tuple(each.name for each in junctions)
        node = Node(f"junction {first.name}", first.label, "swap-horizontal-bold", "blue", (tr("VPC peering"),))
        if first.kind == "router":
            node = node._replace(icon="router", facts=(tr("Enterprise router"),))
        elif len(junctions) > 1:
            facts = (tr("each with {name}", name=topology.networks[name].label),)
            node = node._replace(label=tr("VPC peering"), facts=facts, number=f"×{len(junctions)}")
        parts = tuple(part for each in names for part in topology.parts.get(each, ()))
        yield node._replace(resources=names, parts=parts, is_dashed=not first.is_certain), junctions


def _range_node(ranges: list[str], inputs: dict[str, str], facts: tuple[str, ...] = ()) -> Node:
    """A range has the name of the input that gives it, if one does."""
    first = ranges[0]
    if len(ranges) > 1:
        label = tr("{count} ranges", count=len(ranges))
    elif first in inputs:
        label = inputs[first]
    elif first.endswith("/32"):
        label = tr("Allowed address")
    else:
        label = tr("Allowed range")
    node = Node(f"outside {first}", label, "ip-network-outline", "text", facts, kind="outside", ranges=tuple(ranges))
    return _listing(node, ranges)


def _listing(node: Node, ranges: list[str]) -> Node:
    """The node with as many of the ranges among its facts as it has room for."""
    room, shown = _MAX_LISTED - len(node.facts), ranges
    if len(ranges) > room:
        shown = [*ranges[: room - 1], tr("and {count} more", count=len(ranges) - room + 1)]
    return node._replace(facts=(*node.facts, *shown), details=(*node.facts, *ranges))
