"""The entries of a host's own whitelist, as Redis has, that admit some traffic."""

from collections.abc import Iterator, Sequence
from typing import Any

from designer.i18n import tr
from designer.intents.design import Design
from designer.model.protocols import Model
from designer.model.values import Unknown
from designer.text import KeyPath, Refused
from designer.topology.flows import Flow, Peer
from designer.topology.reading.notation import ranges_in
from designer.topology.records import Topology
from designer.topology.roles import role_of

_Entries = dict[KeyPath, Any]  # the values, by the steps that lead to each in its resource


def entries_for(
    model: Model, design: Design, shown: Sequence[Flow], flows: Sequence[Flow]
) -> tuple[list[KeyPath], list[Flow]]:
    """The paths of the entries behind the `shown` flows, the last first, and all the flows that they admit.

    Raises Refused unless they are written one by one, and the list keeps another.
    """
    paths: dict[KeyPath, None] = {}
    lost: list[Flow] = []
    resources, topology = design.deployment.resources, design.topology
    for name in dict.fromkeys(name for flow in shown for name in flow.target.hosts if name in flow.via):
        resource, label = resources[name], topology.hosts[name].label
        role = role_of(model.language, resource.type.key if resource.type else resource.type_name)
        entries = dict(_walk(resource.values, role.fields["whitelist"][0].chains[0][0], ()))
        sources = [flow.source for flow in shown if name in flow.via]
        found = {
            steps: value for steps, value in entries.items() if any(_admits(value, each, topology) for each in sources)
        }
        if len(found) == len(entries):
            message = tr(
                "Without this entry the whitelist of {name} would be empty, and admit the whole VPC. "
                "Allow another source first."
            )
            raise Refused(message.format(name=label))
        if not found or not _is_written_out(model, resource.key, entries):
            raise Refused(tr("An expression gives the whitelist of {name}. Edit it in Properties.", name=label))
        paths |= dict.fromkeys(_path(model, resource.key, steps) for steps in _removals(entries, found))
        instances = {other for other, each in resources.items() if each.key == resource.key}
        admitted = (flow for flow in flows if not instances.isdisjoint(flow.via))
        lost += (flow for flow in admitted if any(_admits(value, flow.source, topology) for value in found.values()))
    return list(paths), lost


def _walk(value: Any, names: Sequence[str], steps: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _walk(item, names, (*steps, index))
    elif not names:
        yield steps, value
    elif isinstance(value, dict) and names[0] in value:
        yield from _walk(value[names[0]], names[1:], (*steps, names[0]))


def _path(model: Model, key: str, steps: KeyPath) -> KeyPath:
    return (*model.graph.elements[key].path, *steps)  # only Terraform types have whitelists


def _is_written_out(model: Model, key: str, entries: _Entries) -> bool:
    """Whether the text has each list that the entries are in, so that their positions are those of the text."""
    return all(model.has(_path(model, key, steps[:-1])) for steps in entries)


def _removals(entries: _Entries, found: _Entries) -> list[KeyPath]:
    """The found entries from the last to the first, or their whole block where it has no other."""
    kept = {steps[:2] for steps in entries if steps not in found}
    return list(dict.fromkeys(steps if steps[:2] in kept else steps[:2] for steps in reversed(found)))


def _admits(value: Any, peer: Peer, topology: Topology) -> bool:
    if isinstance(value, Unknown):
        return peer.kind == "hosts" and value.element in peer.hosts
    ranges = ranges_in(value) or ()
    if peer.kind == "range":
        return peer.name in map(str, ranges)
    if peer.kind == "hosts":
        addresses = [topology.hosts[name].address for name in peer.hosts]
        if any(address and address in each for address in addresses for each in ranges):
            return True
    subnets = {peer.name, *(subnet for name in peer.hosts for subnet in topology.hosts[name].subnets[:1])}
    places = [each.range for each in topology.subnets.values() if each.name in subnets or each.network == peer.name]
    return any(place and place.overlaps(each) and each.num_addresses > 1 for place in places for each in ranges)
