"""The nodes beside the VPCs: regional services, and all that has no other place."""

from collections import defaultdict
from collections.abc import Sequence

from designer.diagram.architecture.bundles import Bundles
from designer.diagram.architecture.grouping import Grouping
from designer.diagram.architecture.nodes import Node
from designer.diagram.architecture.stacks import size_facts
from designer.diagram.architecture.typesetting import packed
from designer.i18n import tr
from designer.model.deployment import Deployment, Resource
from designer.topology.records import Service, Topology

_MAX_CARDS = 20  # in a design without a VPC; more are listed
_MIN_MERGED = 4  # services of one kind that share an entry
_MAX_NAMES, _NAMES_WIDTH = 30, 168


def service_nodes(topology: Topology, bundles: Bundles, earlier: Grouping) -> tuple[list[Node], list[Node]]:
    """Cards for the services that have arrows or are all there is, and entries of a list for the rest."""
    services, with_arrows = topology.services, set()
    for trigger in topology.triggers:
        if trigger.target in services and trigger.source != trigger.target:
            sources = (_key(trigger.source),) if trigger.source in services else ()
            bundles.add(sources, _key(trigger.target), "event", trigger.label or tr("event"), (trigger.name,))
            with_arrows |= {trigger.source, trigger.target}
    all_are_cards = not topology.networks and len(services) <= _MAX_CARDS
    cards = []
    by_kind: dict[str, list[Service]] = defaultdict(list)
    by_entry: dict[str, list[Service]] = defaultdict(list)
    for name, service in services.items():
        if name in with_arrows or name in earlier.cards or (all_are_cards and name not in earlier.entries):
            cards.append(_service_node([service], topology))
        elif name in earlier.entries:
            by_entry[earlier.entries[name]].append(service)
        else:
            by_kind[service.title].append(service)
    entries = [_service_node(each, topology) for each in by_entry.values()]
    for alike in by_kind.values():
        is_merged = len(alike) >= _MIN_MERGED or len({each.label for each in alike}) == 1
        merged = [alike] if is_merged else [[each] for each in alike]
        entries += [_service_node(each, topology) for each in merged]
    return cards, entries


def other_nodes(deployment: Deployment, topology: Topology) -> list[Node]:
    """An entry for each type of what has no other place. Security groups that no host has are among them."""
    used = {group for host in topology.hosts.values() for group in host.groups or ()}
    by_type: dict[str, list[Resource]] = defaultdict(list)
    for name in (*(group for group in topology.groups if group not in used), *topology.others):
        # The rules of a group that only an id names stand for themselves.
        for each in [name] if name in deployment.resources else topology.parts.get(name, ()):
            by_type[deployment.resources[each].type_name].append(deployment.resources[each])
    entries = []
    for type_name, resources in by_type.items():
        kind = resources[0].type
        node = Node(f"other {type_name}", kind.title if kind else type_name, kind.icon if kind else "help-box", "muted")
        entries.append(_standing_for(node._replace(facts=_names(resources)), resources, topology))
    return entries


def _key(service: str) -> str:
    return f"service {service}"


def _service_node(services: Sequence[Service], topology: Topology) -> Node:
    first = services[0]
    node = _standing_for(Node(_key(first.name), first.label, first.icon, "orange"), services, topology)
    if len(services) > 1:
        return node._replace(label=first.title, facts=_names(services))
    facts = [first.title, first.detail, *size_facts(first.size)]
    if first.is_existing or not first.is_certain:
        return node._replace(facts=(tr("Existing") if first.is_existing else tr("If created"), *facts), is_dashed=True)
    return node._replace(facts=tuple(facts))


def _standing_for(node: Node, members: Sequence[Service | Resource], topology: Topology) -> Node:
    names = tuple(each.name for each in members)
    parts = tuple(dict.fromkeys(part for name in names for part in topology.parts.get(name, ())))
    return node._replace(resources=names, parts=parts, number=f"×{len(names)}" if len(names) > 1 else "")


def _names(members: Sequence[Service | Resource]) -> tuple[str, ...]:
    """As many of their labels as fit in an entry."""
    labels = list(dict.fromkeys(each.label for each in members))
    shown, *others = packed(labels[:_MAX_NAMES], _NAMES_WIDTH, ", ") or [[]]
    return (", ".join([*shown, "…"] if others else shown),)
