"""A subnet's way out to the internet: an SNAT rule, with a NAT gateway and an address if the VPC has none."""

from typing import Any

from designer.i18n import tr
from designer.intents.design import Design
from designer.intents.placing import place_values, subnet_value
from designer.intents.recipes import create_part, part_type, path_of, users_of
from designer.model.assignments import Expression, Reference, SameAs
from designer.model.protocols import Model, Transaction
from designer.text import Refused
from designer.topology.records import SourceNat, Subnet, Topology


def give_way_out(transaction: Transaction, design: Design, subnet: str) -> None:
    record, link = design.topology.subnets[subnet], subnet_value(transaction.model, design, subnet, None)
    if any(_serves(design.topology, rule, record) for rule in design.topology.source_nats):
        raise Refused(tr("{name} has a way out already.", name=record.label))
    gateway = _gateway(transaction, design, record)
    model = transaction.model
    near = link.key if isinstance(link, SameAs) or model.graph.elements[link.key].condition else gateway.key
    owner, is_conditional = model.graph.elements[gateway.key], bool(model.graph.elements[near].condition)
    address: Any = _address_of(model, gateway)
    if address is None:
        name = f"{owner.name}-ip"
        is_optional = is_conditional and bool(owner.condition or owner.multiplicity)
        key = transaction.create(part_type(model, "address"), name, {}, near if is_optional else owner.key, is_optional)
        address = Reference(key)
    fields = {"gateway": gateway, "subnet": link, "public_addresses": address}
    create_part(transaction, part_type(model, "source_nat"), f"{record.label}-outbound", fields, near, is_conditional)
    transaction.notify(tr("{name} reaches the internet through NAT now.", name=record.label))


def _serves(topology: Topology, rule: SourceNat, subnet: Subnet) -> bool:
    gateway = topology.hosts.get(rule.gateway)
    if rule.subnet or not (gateway and gateway.network == subnet.network and rule.range and subnet.range):
        return rule.subnet == subnet.name
    return (
        rule.range.version == subnet.range.version and subnet.range[0] in rule.range and subnet.range[-1] in rule.range
    )


def _gateway(transaction: Transaction, design: Design, subnet: Subnet) -> Reference:
    """The VPC's gateway. A new one goes beside the public hosts, or else in the subnet itself.

    It avoids a subnet with a condition, or else it takes that condition.
    """
    model, resources = transaction.model, design.deployment.resources
    hosts = [host for host in design.topology.hosts.values() if host.network == subnet.network]
    gateway_type = part_type(model, "nat")
    for host in hosts:
        if host.role == "nat" and host.name in resources and "private" not in resources[host.name].type_name:
            return design.reference(host.name)
    for key, element in model.graph.elements.items():  # for the last subnet of the same gesture
        if (
            element.type is gateway_type
            and not element.condition
            and all(each.key != key for each in resources.values())
        ):
            return Reference(key)
    subnets = design.topology.subnets.values()
    named = [each.name for each in subnets if each.network == subnet.network and "public" in each.label.lower()]
    public = [name for host in hosts if host.public_addresses for name in host.subnets[:1]]
    rest = [each.name for each in subnets if each.network == subnet.network]
    conditions = {name: model.graph.elements[resources[name].key].condition for name in rest if name in resources}
    lasting = (name for name in (*named, *public, subnet.name, *rest) if conditions.get(name) == "")
    name = next(lasting, subnet.name)
    place = subnet_value(model, design, name, gateway_type)
    key = transaction.create(gateway_type, "nat", {}, place.key, for_each=bool(conditions.get(name)))
    transaction.assign(key, place_values(transaction.model, transaction.model.graph.elements[key], place))
    return Reference(key)


def _address_of(model: Model, gateway: Reference) -> SameAs | None:
    """The address of another of a gateway's SNAT rules."""
    module = model.graph.elements[gateway.key].module
    for rule in users_of(model, gateway.key, "source_nat"):
        path = path_of(model, rule, "public_addresses")
        if rule.module == module and model.written(rule.key).get(path) == Expression():
            return SameAs(rule.key, path)
    return None
