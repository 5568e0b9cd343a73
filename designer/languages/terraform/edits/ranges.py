"""Gives a subnet a range that is free in its VPC, and a new VPC one that no other has."""

from ipaddress import IPv4Network

from designer.languages.terraform import syntax
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.schema import ResourceType
from designer.languages.terraform.schema.naming import current_name
from designer.languages.terraform.writing import quoted
from designer.rules.free_ranges import free_range, parse_network

VPC, SUBNET = "huaweicloud_vpc", "huaweicloud_vpc_subnet"
_PRIVATE = IPv4Network("10.0.0.0/8")


class Ranges:
    """The ranges that are taken, with those that one change has given out."""

    def __init__(self, change: Change) -> None:
        self._change = change
        self._taken: dict[str, list[IPv4Network]] = {}  # by the key of their VPC

    def for_new(self, own_type: ResourceType, values: dict[str, str], vpc: Item | None) -> dict[str, str]:
        """The arguments that give a new element a free range, if the one in its `values` is not."""
        own = parse_network(values.get("cidr", "").strip('"'))
        if own_type.key == VPC and own:
            others = [key for key, each in self._change.graph.elements.items() if each.type is own_type]
            taken = [network for other in others for network in self._ranges_of(other)]
            free = free_range(_PRIVATE, taken, own) if any(map(own.overlaps, taken)) else None
            return {"cidr": quoted(str(free))} if free else {}
        return self.for_subnet(own, vpc) if own_type.key == SUBNET and vpc else {}

    def for_subnet(self, own: IPv4Network | None, vpc: Item) -> dict[str, str]:
        whole, graph = self._ranges_of(vpc.key), self._change.graph
        if vpc.key not in self._taken:
            linked = [each for each in graph.elements.values() if any(link.target == vpc.key for link in each.links)]
            subnets = [each for each in linked if current_name(each.type_name) == SUBNET]  # in other modules too
            self._taken[vpc.key] = [network for subnet in subnets for network in self._ranges_of(subnet.key)]
        free = free_range(whole[0], self._taken[vpc.key], own) if whole else None
        if free:
            self._taken[vpc.key].append(free)
        return {"cidr": quoted(str(free)), "gateway_ip": quoted(str(free[1]))} if free and free != own else {}

    def _ranges_of(self, key: str) -> list[IPv4Network]:
        instances = self._change.evaluation.instances_of.get(key, ())
        texts = [instance.arguments.get("cidr") for instance in instances]
        return [network for text in texts if type(text) is str and (network := parse_network(text))]


def literal_range(block: syntax.Block) -> IPv4Network | None:
    """The range of a subnet's block, if it and the gateway are written as they are, and so may be changed."""
    cidr, gateway = block.attributes.get("cidr"), block.attributes.get("gateway_ip")
    if block.type != "resource" or current_name(block.labels[0]) != SUBNET or cidr is None:
        return None
    if not isinstance(cidr.code.root, syntax.Literal) or (
        gateway and not isinstance(gateway.code.root, syntax.Literal)
    ):
        return None
    return parse_network(str(cidr.code.root.value))
