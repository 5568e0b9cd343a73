"""Deleting an arrow: what must go for its traffic to stop, and what else stops with that."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from designer.i18n import tr
from designer.intents import unbalancing, whitelist_entries
from designer.intents.arrows import Line, beyond
from designer.intents.design import Design
from designer.model.protocols import Model, Transaction
from designer.text import KeyPath, Refused
from designer.text.names import name_list
from designer.topology.flows import Flow
from designer.topology.port_names import describe
from designer.topology.records import Topology


class Revocation(NamedTuple):
    """What deleting an arrow would do."""

    keys: list[str]  # of the elements that allow it
    entries: list[KeyPath]  # of whitelists
    companions: list[str]  # the keys of the elements that are of no use without those
    losses: list[str]  # the other traffic that they admit, as sentences
    remark: str = ""  # why a part of the arrow stays


def revocation_of(model: Model, design: Design, flows: Sequence[Flow], line: Line) -> Revocation:
    """Raises Refused if the arrow has nothing of its own to delete. No group and no host is ever among the elements."""
    topology, resources = design.topology, design.deployment.resources
    shown = [flow for flow in flows if line.shows(flow)]
    finder = _Finder(design)
    names, listed, reasons = {} if shown else dict.fromkeys(finder.links(line.via)), [], []
    for flow in shown:
        if found := finder.allowing(flow):
            names |= dict.fromkeys(found)
        elif whitelist_entries.is_listed(flow, topology):
            listed.append(flow)
        else:
            reasons.append(finder.why_no_rule(flow))
    if not names and not listed:
        raise Refused(reasons[0] if reasons else tr("This arrow has no rule of its own to delete."))

    keys = _keys_of(names, design)
    dependants = _keys_of(unbalancing.dependants(design, _instances(keys, model, design)), design)
    admitting = unbalancing.unneeded_rules(design, _instances(keys + dependants, model, design))
    if dependants:
        dependants += _keys_of(admitting, design)
    else:
        keys += _keys_of(admitting, design)
    doomed = model.graph.with_contents(keys + dependants)
    gone = _instances(doomed, model, design)
    if whole := next((name for name in gone if finder.is_whole(name)), None):
        raise Refused(
            tr("Deleting this arrow would delete {name} too. Edit its parts instead.", name=resources[whole].label)
        )

    entries, cut_off = whitelist_entries.entries_for(model, design, listed, flows)
    lost = [flow for flow in flows if not gone.isdisjoint(flow.via)]
    losses = [*beyond(line, lost + cut_off, design), *_unused_ports(topology, gone - set(admitting), lost)]
    if not shown:
        losses += (resources[name].label for name in sorted(gone - line.via))
    companions = [key for key in doomed if key not in keys]
    return Revocation(keys, entries, companions, list(dict.fromkeys(losses)), next(iter(reasons), ""))


def revoke(transaction: Transaction, revocation: Revocation) -> None:
    for path in revocation.entries:
        label = transaction.model.label_of(path)
        transaction.remove(path)
        transaction.notify(tr("Removed an entry from {name}.", name=label))
    if keys := revocation.keys + revocation.companions:
        transaction.delete(keys)
        transaction.notify(tr("Deleted {names}.", names=name_list(keys)))
    if revocation.remark:
        transaction.notify(revocation.remark)


class _Finder:
    """Tells which of the resources behind a flow are there only to allow traffic."""

    def __init__(self, design: Design) -> None:
        self._design, self._topology = design, design.topology
        topology = design.topology
        rules = (rule for group in topology.groups.values() for rule in group.rules)
        self._rules = {rule.name for rule in rules if rule.is_inbound and rule.allows is not False}
        self._listeners = {listener.name for listener in topology.listeners}
        self._members = {member.name for listener in topology.listeners for member in listener.members}
        self._translations = {rule.name for rule in topology.source_nats}
        self._translations |= {rule.name for rule in topology.destination_nats}

    def allowing(self, flow: Flow) -> list[str]:
        """The NAT rule, the member, the listener or the inbound rule, whichever is first among its resources."""
        for kind in self._translations, self._members, self._listeners, self._rules:
            if names := [name for name in flow.via if name in kind]:
                if kind is self._members:
                    return [name for name in names if unbalancing.role_name(self._design, name) == "member"]
                return list(filter(self._is_own, names))
        return []

    def links(self, via: Collection[str]) -> list[str]:
        """The triggers and the tunnels among some resources."""
        names = [each.name for each in self._topology.triggers] + [each.name for each in self._topology.tunnels]
        return [name for name in names if name in via and self._is_own(name)]

    def is_whole(self, name: str) -> bool:
        """Whether a resource is more than a part of another."""
        topology = self._topology
        tables = topology.networks, topology.subnets, topology.hosts, topology.groups, topology.junctions
        return name in topology.services or any(name in table for table in tables)

    def why_no_rule(self, flow: Flow) -> str:
        topology, resources = self._topology, self._design.deployment.resources
        group = next((topology.groups[name] for name in flow.via if name in topology.groups), None)
        holder = next((name for name in flow.via if name in self._members or name in self._rules), "")
        if holder in resources:
            message = tr("This traffic has no rule of its own: it is a setting of {name}. Change it there.")
            return message.format(name=resources[holder].label)
        if flow.is_default and group:
            message = tr(
                "This traffic has no rule of its own: the members of {name} reach each other by default. "
                "Give one of them another security group."
            )
            return message.format(name=group.label)
        message = tr(
            "This traffic has no rule of its own: no security group or whitelist of the template guards {name}."
        )
        return message.format(name=name_list([topology.hosts[name].label for name in flow.target.hosts]))

    def _is_own(self, name: str) -> bool:
        resource = self._design.deployment.resources.get(name)
        return resource is not None and not resource.is_existing and not self.is_whole(name)


def _keys_of(names: Iterable[str], design: Design) -> list[str]:
    return list(dict.fromkeys(design.deployment.resources[name].key for name in names))


def _instances(keys: Sequence[str], model: Model, design: Design) -> set[str]:
    """The resources that the text of these elements makes, also in the other calls of their module."""
    elements = model.graph.elements
    names, spans = {elements[key].name for key in keys}, {model.span_of(elements[key].path) for key in keys}
    alike = {key for key, each in elements.items() if each.name in names and model.span_of(each.path) in spans}
    return {name for name, resource in design.deployment.resources.items() if resource.key in alike}


def _unused_ports(topology: Topology, names: set[str], flows: Sequence[Flow]) -> Iterator[str]:
    """The ports that rules open and that no flow has in full, as when nothing listens on them."""
    used = {(name, flow.ports) for flow in flows for name in flow.via}
    for group in topology.groups.values():
        for rule in group.rules:
            if rule.name in names and rule.protocol:
                for ports in rule.ports or ():
                    if (rule.name, ports) not in used and (rule.name, None) not in used:
                        text = describe(rule.protocol, ports)
                        yield tr("{ports} in the security group {name}", ports=text, name=group.label)
