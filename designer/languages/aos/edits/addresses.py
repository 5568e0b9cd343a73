"""Gives a subnet an address range that is free in its VPC, so that a new diagram is valid."""

from ipaddress import IPv4Network

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.edits.change import Change, element_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.model.values import unwrap_secret
from designer.text import scalar_text

_DEFAULT_PREFIX = 24
_LONGEST_PREFIX = 29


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
    if whole is None or (own and own.subnet_of(whole) and not any(map(own.overlaps, taken))):
        return blueprint
    wanted_prefix = own.prefixlen if own else _DEFAULT_PREFIX
    free = _first_free(whole, taken, min(_LONGEST_PREFIX, max(wanted_prefix, whole.prefixlen + 1)))
    if free is None:
        return blueprint
    change = Change(blueprint)
    change.set((*subnet.path, "properties", "cidr"), str(free))
    if not call_of(subnet.properties.get("gateway")):
        change.set((*subnet.path, "properties", "gateway"), str(free[1]))
    return change.done()


def _first_free(whole: IPv4Network, taken: list[IPv4Network], prefix: int) -> IPv4Network | None:
    """The first free range, counting from the second as people do (10.0.1.0/24). The first is the last resort."""
    size, first = 1 << (32 - prefix), int(whole[0])
    start = first + size
    for other in sorted(taken):
        if int(other[0]) < start + size and start <= int(other[-1]):
            start = (int(other[-1]) // size + 1) * size
    fitting = (IPv4Network((at, prefix)) for at in (start, first) if at + size - 1 <= int(whole[-1]))
    return next((candidate for candidate in fitting if not any(map(candidate.overlaps, taken))), None)


def _range(blueprint: Blueprint, element: Element) -> IPv4Network | None:
    """The range of a VPC or a subnet, with inputs at their defaults."""
    value = element.properties.get("cidr")
    if value is None and element.type and (schema := element.type.properties.get("cidr")):
        value = schema.default
    if call_of(value):  # only then, because finding the secrets reads every element
        evaluator = Evaluator(blueprint, {}, secrets_of(blueprint))
        value = unwrap_secret(evaluator.value(value, (*element.path, "properties", "cidr")))
    try:
        return IPv4Network(scalar_text(value), strict=False)
    except ValueError:
        return None
