"""Gives a subnet a range that is free in its VPC, so that a drawing starts out valid."""

from ipaddress import IPv4Network

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.edits.change import Change, element_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.model.values import revealed
from designer.text import scalar_text


def with_free_range(blueprint: Blueprint, key: str) -> Blueprint:
    """Leaves alone anything but a subnet whose literal range is outside its VPC's, or taken."""
    subnet, vpc = element_of(blueprint, key), blueprint.elements.get(blueprint.parent(key) or "")
    if subnet.type_key != "VPC.Subnet" or vpc is None or call_of(subnet.properties.get("cidr")):
        return blueprint
    evaluator = Evaluator(blueprint, {}, secrets_of(blueprint))
    whole, own = _range(evaluator, vpc), _range(evaluator, subnet)
    siblings = (blueprint.elements[other] for other in blueprint.children[vpc.key] if other != key)
    taken = [found for other in siblings if other.type is subnet.type and (found := _range(evaluator, other))]
    if whole is None or (own and own.subnet_of(whole) and not any(map(own.overlaps, taken))):
        return blueprint
    free = _first_free(whole, taken, min(29, max(own.prefixlen if own else 24, whole.prefixlen + 1)))
    if free is None:
        return blueprint
    change = Change(blueprint)
    change.set((*subnet.path, "properties", "cidr"), str(free))
    if not call_of(subnet.properties.get("gateway")):
        change.set((*subnet.path, "properties", "gateway"), str(free[1]))
    return change.done()


def _first_free(whole: IPv4Network, taken: list[IPv4Network], prefix: int) -> IPv4Network | None:
    """Ranges are handed out from the second on, as people number them, and the first comes last."""
    size, first = 1 << (32 - prefix), int(whole[0])
    start = first + size
    for other in sorted(taken):
        if int(other[0]) < start + size and start <= int(other[-1]):
            start = (int(other[-1]) // size + 1) * size
    fitting = (IPv4Network((at, prefix)) for at in (start, first) if at + size - 1 <= int(whole[-1]))
    return next((candidate for candidate in fitting if not any(map(candidate.overlaps, taken))), None)


def _range(evaluator: Evaluator, element: Element) -> IPv4Network | None:
    """As the inputs' defaults give it."""
    written = element.properties.get("cidr")
    if written is None and element.type and (spec := element.type.properties.get("cidr")):
        written = spec.default
    value = revealed(evaluator.value(written, (*element.path, "properties", "cidr")))
    try:
        return IPv4Network(scalar_text(value), strict=False)
    except ValueError:
        return None
