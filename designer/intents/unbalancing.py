"""What is of no use once a balancer's listeners or members are gone."""

from collections.abc import Iterable, Iterator, Set
from ipaddress import ip_network

from designer.i18n import tr
from designer.intents.design import Design
from designer.intents.recipes import paths_of, recipe_of, role_name
from designer.model.protocols import Model
from designer.model.values import Unknown
from designer.text import KeyPath, Refused
from designer.topology.records import ANY, Listener, Member, Rule
from designer.topology.traffic.blocks import SHARED_BALANCERS
from designer.topology.traffic.guards import transport_of


def created_role(design: Design, name: str) -> str:
    """The role of a resource, or '' if the template does not create it."""
    deployment = design.deployment
    return role_name(deployment.language, deployment.resources[name].type) if design.is_created(name) else ""


def dependants(design: Design, gone: Set[str]) -> list[str]:
    """The policies, whitelists and pools that only these listeners have, with those pools' members and monitors."""
    resources, topology = design.deployment.resources, design.topology
    balancers = dict.fromkeys(listener.balancer for listener in topology.listeners if listener.name in gone)
    roles = {name: created_role(design, name) for balancer in balancers for name in topology.parts.get(balancer, ())}

    def having(*wanted: str) -> list[str]:
        return [name for name, role in roles.items() if role in wanted]

    def referring(names: list[str], targets: Set[str]) -> list[str]:
        return [name for name in names if not targets.isdisjoint(resources[name].references)]

    found = referring(having("policy", "whitelist"), gone)
    leaving, users = {*gone, *found}, having("listener", "policy")
    pools = set()
    for pool in having("pool"):
        joined = [name for name in users if pool in resources[name].references or name in resources[pool].references]
        if joined and leaving.issuperset(joined):
            pools.add(pool)
    return [*found, *sorted(pools), *referring(having("member", "monitor"), pools)]


def pool_blocks(model: Model, design: Design, hosts: Iterable[str], pools: Set[str]) -> list[KeyPath]:
    """The blocks by which hosts join these pools themselves, as a scaling group does. The last comes first."""
    paths = []
    for resource in (design.deployment.resources[name] for name in hosts if design.is_created(name)):
        if not recipe_of(resource.type).pool_block or pools.isdisjoint(resource.references):
            continue
        name, argument, _ = recipe_of(resource.type).pool_block
        blocks = resource.values.get(name)
        own = [
            (*model.graph.elements[resource.key].path, name, index)
            for index in range(len(blocks) if isinstance(blocks, list) else 0)
        ]
        if not own or not all(model.has((*path, argument)) for path in own):
            raise Refused(tr("An expression gives {name}. Edit it in Properties.", name=f"{resource.label}.{name}"))
        joined = (block.get(argument) for block in blocks or ())
        paths += [
            path for path, pool in zip(own, joined, strict=True) if isinstance(pool, Unknown) and pool.element in pools
        ]
    return list(dict.fromkeys(reversed(paths)))


def unneeded_rules(design: Design, gone: Set[str], leaving: Set[tuple[str, str]]) -> list[str]:
    """The rules that admit a balancer to members that go, and to none that stay.

    `leaving` has each listener and host that a block no longer joins.
    """
    resources, topology = design.deployment.resources, design.topology
    members = [(listener, member) for listener in topology.listeners for member in listener.members]

    def goes(listener: Listener, member: Member) -> bool:
        return listener.name in gone or member.name in gone or (listener.name, member.name) in leaving

    if not any(goes(*each) for each in members):
        return []
    freed, needed = {}, set()
    for listener, member in members:
        for rule in _admitting(design, listener, member):
            if created_role(design, rule.name) != "rule":
                continue
            if goes(listener, member):
                freed[rule.name] = resources[rule.name].key
            else:
                needed.add(resources[rule.name].key)
    return [name for name, key in freed.items() if key not in needed]


def rules_for_members(design: Design) -> set[str]:
    """The rules that admit only balancers' addresses to their members."""
    members = ((listener, member) for listener in design.topology.listeners for member in listener.members)
    return {rule.name for listener, member in members for rule in _admitting(design, listener, member)}


def _admitting(design: Design, listener: Listener, member: Member) -> Iterator[Rule]:
    """The rules for a member's port or its health check that name no other source than its balancer's addresses."""
    topology = design.topology
    host, balancer = topology.hosts.get(member.host), topology.hosts.get(listener.balancer)
    if host is None or balancer is None or member.port is None:
        return
    sources: set[object] = {ip_network(SHARED_BALANCERS.text)}
    if listener.is_dedicated:
        subnets = listener.backend_subnets or balancer.subnets[:1]
        sources = {topology.subnets[name].range for name in subnets if name in topology.subnets}
    protocol = transport_of(listener.protocol)
    ports = [member.port, *_checked_ports(design, listener.balancer)]
    groups = (topology.groups[name] for name in host.groups or () if name in topology.groups)
    for rule in (rule for group in groups for rule in group.rules if rule.is_inbound and rule.allows):
        has_port = any(first <= port <= last for first, last in rule.ports or () for port in ports)
        is_ping = (protocol, rule.protocol) == ("udp", "icmp")  # a part of a UDP health check
        is_for_member = is_ping or (has_port and rule.protocol in (ANY, protocol))
        if is_for_member and rule.remote.ranges and sources.issuperset(rule.remote.ranges):
            yield rule


def _checked_ports(design: Design, balancer: str) -> Iterator[int]:
    """The ports that a balancer's health checks have of their own."""
    for name in design.topology.parts.get(balancer, ()):
        if created_role(design, name) == "monitor":
            monitor = design.deployment.resources[name]
            values = (monitor.values.get(path) for path in paths_of(design.deployment.language, monitor.type, "port"))
            yield from (int(text) for text in map(str, values) if text.isdecimal())
