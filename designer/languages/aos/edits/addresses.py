"""Gives a subnet an address range that is free in its VPC, so that a new diagram is valid."""

from ipaddress import IPv4Network

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.edits.change import Change, element_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.model.values import unwrap_secret
from designer.rules.free_ranges import free_range, parse_network
from designer.text import scalar_text


def assign_free_range(blueprint: Blueprint, key: str) -> Blueprint:
    """Gives a subnet a free range if its literal range is taken or outside its VPC's. Ignores other elements."""
    subnet = element_of(blueprint, key)
    if subnet.type_key != "VPC.Subnet" or call_of(subnet.properties.get("cidr")):
        return blueprint
    vpc = blueprint.elements.get(blueprint.parent(key) or "")
    if vpc is None:
        return blueprint
    whole, own = _range(blueprint, vpc), _range(blueprint, subnet)
    siblings = [blueprint.elements[other] for other in blueprint.children[vpc.key] if other != key]
    ranges = [_range(blueprint, sibling) for sibling in siblings if sibling.type is subnet.type]
    taken = [found for found in ranges if found]
    free = free_range(whole, taken, own) if whole else None
    if free is None or free == own:
        return blueprint
    change = Change(blueprint)
    change.set((*subnet.path, "properties", "cidr"), str(free))
    if not call_of(subnet.properties.get("gateway")):
        change.set((*subnet.path, "properties", "gateway"), str(free[1]))
    return change.done()


def _range(blueprint: Blueprint, element: Element) -> IPv4Network | None:
    """The range of a VPC or a subnet, with inputs at their defaults."""
    value = element.properties.get("cidr")
    if value is None and element.type and (schema := element.type.properties.get("cidr")):
        value = schema.default
    if call_of(value):  # only then, because finding the secrets reads every element
        evaluator = Evaluator(blueprint, {}, secrets_of(blueprint))
        value = unwrap_secret(evaluator.value(value, (*element.path, "properties", "cidr")))
    return parse_network(scalar_text(value))
