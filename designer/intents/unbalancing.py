"""What is of no use once a balancer's listeners or members are gone."""

from collections.abc import Iterator, Set
from ipaddress import ip_network

from designer.intents.design import Design
from designer.topology.records import ANY, Listener, Member, Rule, Topology
from designer.topology.roles import role_of
from designer.topology.traffic.blocks import SHARED_BALANCERS
from designer.topology.traffic.guards import transport_of


def role_name(design: Design, name: str) -> str:
    """The role of a resource, or '' if the template does not create it."""
    resource = design.deployment.resources.get(name)
    if resource is None or resource.is_existing:
        return ""
    return role_of(design.deployment.language, resource.type.key if resource.type else resource.type_name).name


def dependants(design: Design, gone: Set[str]) -> list[str]:
    """The policies, whitelists and pools that only these listeners have, with those pools' members and monitors."""
    resources, topology = design.deployment.resources, design.topology
    balancers = dict.fromkeys(listener.balancer for listener in topology.listeners if listener.name in gone)
    roles = {name: role_name(design, name) for balancer in balancers for name in topology.parts.get(balancer, ())}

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


def unneeded_rules(design: Design, gone: Set[str]) -> list[str]:
    """The rules that admit a balancer to members that go, and to none that stay."""
    resources, topology = design.deployment.resources, design.topology
    members = [(listener, member) for listener in topology.listeners for member in listener.members]
    if not any(member.name in gone for _, member in members):
        return []
    freed, needed = {}, set()
    for listener, member in members:
        for rule in _admitting(topology, listener, member):
            if role_name(design, rule.name) != "rule":
                continue
            if member.name in gone:
                freed[rule.name] = resources[rule.name].key
            else:
                needed.add(resources[rule.name].key)
    return [name for name, key in freed.items() if key not in needed]


def _admitting(topology: Topology, listener: Listener, member: Member) -> Iterator[Rule]:
    """The rules for a member's port that name no other source than the addresses of its balancer."""
    host, balancer = topology.hosts.get(member.host), topology.hosts.get(listener.balancer)
    if host is None or balancer is None or member.port is None:
        return
    sources: set[object] = {ip_network(SHARED_BALANCERS.text)}
    if listener.is_dedicated:
        subnets = listener.backend_subnets or balancer.subnets[:1]
        sources = {topology.subnets[name].range for name in subnets if name in topology.subnets}
    groups = (topology.groups[name] for name in host.groups or () if name in topology.groups)
    for rule in (rule for group in groups for rule in group.rules if rule.is_inbound and rule.allows):
        has_port = any(first <= member.port <= last for first, last in rule.ports or ())
        is_for_member = has_port and rule.protocol in (ANY, transport_of(listener.protocol))
        if is_for_member and rule.remote.ranges and sources.issuperset(rule.remote.ranges):
            yield rule
