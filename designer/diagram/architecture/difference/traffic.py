"""Finds the traffic that only one version allows, among the arrows that only its picture has."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence

from designer.diagram.architecture.bundles import Label
from designer.diagram.architecture.difference.pairing import Item
from designer.diagram.architecture.sheet import LineStyle
from designer.topology.connections import Connection
from designer.topology.flows import INTERNET

Port = tuple[str, str]  # a caption that names the source, or '', and the text of a port

TRAFFIC_STYLES = ("traffic", "uncertain", "outbound")


class OwnTraffic:
    """What one version allows and the other does not.

    An arrow also comes and goes if a wider one implies it, or if its host moves. So a connection must confirm it.
    """

    def __init__(self, items: Mapping[str, Item], own: Container[str], connections: Iterable[Connection]) -> None:
        """`own` has the keys of the shapes that the other version has nowhere, and `connections` what it lacks."""
        self._items, self._own = items, own
        self._shared: dict[tuple[str | None, str, LineStyle], set[Port]] = defaultdict(set)
        self._sources: dict[str, set[str]] = defaultdict(set)  # by target
        self._rules: dict[str, set[str]] = defaultdict(set)  # by target
        self._wide_rules: dict[str, set[str]] = defaultdict(set)  # of those whose source is a whole group or VPC
        self._members: dict[str, set[str]] = defaultdict(set)  # the hosts that stay, by subnet
        own_hosts = {name for key, item in items.items() if key in own for name in item.names}
        named = {name for item in items.values() if item.place.kind != "network" for name in item.names}
        self._inside = {name for key, item in items.items() if not self._is_range(key) for name in item.names}
        self._inside.discard(INTERNET)
        for key, item in items.items():
            if item.place.subnet and key not in own:
                self._members[item.place.subnet].update(item.names)
        for each in connections:
            hops = [(each.source, each.gateway), (each.gateway, each.target)] if each.gateway else []
            for source, target in hops or [(each.source, each.target)]:
                self._sources[target].add(source)
                if each.source not in own_hosts:  # one host more or less does not change what a rule admits
                    self._rules[target].update(each.via or [""])
                if source not in named:
                    self._wide_rules[target].update(each.via or [""])

    def exclude(self, sources: Sequence[str], style: LineStyle, labels: Mapping[str, Label]) -> None:
        """Notes a bundle of the other version."""
        for target, label in labels.items():
            ports = ports_of(label)
            self._shared[None, target, style].update(port for port in ports if port[0] or not sources)
            for source in sources:
                self._shared[source, target, style].update(ports)

    def ports(self, source: str | None, target: str, style: LineStyle, label: Label) -> set[Port]:
        """Those of an arrow's ports that only this version allows."""
        ports = ports_of(label) - self._shared.get((source, target, style), set())
        if source and self._is_range(source) and style in TRAFFIC_STYLES and target not in self._own:
            # The other version may admit the same addresses as a part of a wider range.
            starts = {start for name in self._items[target].names for start in self._sources[name]}
            if starts <= self._inside:
                return set()
        if not ports or source in self._own or target in self._own:
            return ports
        if style not in TRAFFIC_STYLES:
            return set() if style == "replication" else ports
        targets, via = self._items[target].names, label.via or {""}
        if source:
            item = self._items[source]
            starts = {*item.names, *self._members.get(item.names[0], ())}
            if any(self._sources[name] & starts for name in targets):
                return ports
            if item.place.network and any(self._wide_rules[name] & via for name in targets):
                return ports
        if not any(self._rules[name] & via for name in targets):
            return set()
        # Its caption names more than its lines start at.
        return {port for port in ports if port[0] or not source} - self._shared.get((None, target, style), set())

    def _is_range(self, key: str) -> bool:
        node = self._items[key].node
        return bool(node.ranges) and not node.resources


def ports_of(label: Label) -> set[Port]:
    return {(caption, text) for caption, texts in label.ports.items() for text in texts}
