"""An arrow of the architecture view as traffic: which flows it shows, and what it leaves out of them."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from designer.i18n import tr
from designer.intents.design import Design, End
from designer.text.names import name_list
from designer.topology.flows import Flow, Peer
from designer.topology.port_names import describe
from designer.topology.records import Topology


class Line(NamedTuple):
    """An arrow, or several that share their ends. An end is None if only a label names it, or if it has no traffic."""

    source: End | None
    target: End | None
    via: Set[str]  # the resources that allow it, and perhaps the arrows that it runs together with

    def shows(self, flow: Flow) -> bool:
        if self.target is None or not self.via >= set(flow.via):
            return False
        starts_here = self.source is None or _meets(self.source, flow.source, flow.gateway)
        return starts_here and _meets(self.target, flow.target, flow.gateway)


def beyond(line: Line, flows: Iterable[Flow], design: Design) -> list[str]:
    """The traffic of these flows that an arrow does not show, as a sentence for each source and target."""
    labels, topology = design.deployment.distinct_labels(), design.topology
    ports: dict[tuple[str, str], dict[str, None]] = {}
    for flow in flows:
        for source, target in _rest(line, flow, topology):
            ends = _name(source, topology, labels), _name(target, topology, labels)
            ports.setdefault(ends, {})[describe(flow.protocol, flow.ports, flow.application)] = None
    return [
        tr("{ports} from {source} to {target}", ports=name_list(list(texts)), source=source, target=target)
        for (source, target), texts in ports.items()
    ]


def _meets(end: End, peer: Peer, gateway: str) -> bool:
    if end.kind == "hosts":
        return gateway in end.names or not set(end.names).isdisjoint(peer.hosts)
    return end.kind == peer.kind and (end.kind == "internet" or peer.name in end.names)


def _rest(line: Line, flow: Flow, topology: Topology) -> Iterator[tuple[Peer, Peer]]:
    """The sources and targets of a flow that the arrow does not join."""
    is_implied = line.source == End("internet") and _is_from_clients(flow, topology)  # as in the picture
    if not (is_implied or line.shows(flow)):
        yield flow.source, flow.target
        return
    is_from_gateway = line.source is not None and flow.gateway in line.source.names
    shows_sources = is_implied or (is_from_gateway and flow.source.kind in ("internet", "range"))
    if not shows_sources and (sources := _without(flow.source, line.source)):
        yield sources, flow.target
    is_to_gateway = line.target is not None and flow.gateway in line.target.names
    if not is_to_gateway and (targets := _without(flow.target, line.target)):
        yield flow.source, targets


def _is_from_clients(flow: Flow, topology: Topology) -> bool:
    """Whether it is between hosts, and not from a balancer."""
    if flow.source.kind in ("internet", "range"):
        return False
    return not any(topology.hosts[name].role == "balancer" for name in flow.source.hosts[:1])


def _without(peer: Peer, end: End | None) -> Peer | None:
    """What is left of a peer without an arrow's end. A subnet or a VPC is more than the hosts that it has now."""
    if end is None or end.kind != "hosts":
        return None
    if peer.kind in ("subnet", "network") or not peer.hosts:
        return peer
    shown = set(end.names)
    hosts = tuple(name for name in peer.hosts if name not in shown)
    return Peer("hosts", "", hosts) if hosts else None


def _name(peer: Peer, topology: Topology, labels: Mapping[str, str]) -> str:
    if peer.kind == "internet":
        return tr("the internet")
    if peer.kind == "subnet" and peer.name in topology.subnets:
        return tr("the whole subnet {name}", name=topology.subnets[peer.name].label)
    if peer.kind == "network" and peer.name in topology.networks:
        return tr("the whole VPC {name}", name=topology.networks[peer.name].label)
    if peer.hosts:
        return name_list([labels.get(name) or topology.hosts[name].label for name in peer.hosts])
    return topology.groups[peer.name].label if peer.name in topology.groups else peer.name
