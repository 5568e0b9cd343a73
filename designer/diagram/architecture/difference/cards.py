"""The cards of one version, with the area, the band, the zone and the tier that each belongs to."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.diagram.architecture.contents import Contents, network_key
from designer.diagram.architecture.grid import SERVICES_KEY, service_rows
from designer.diagram.architecture.nodes import Node
from designer.diagram.architecture.traffic_arrows import subnet_key


class Card(NamedTuple):
    """A node of the grid, below the top row."""

    node: Node
    area: str  # the key of its VPC or panel
    band: str  # the key of its subnet, or else of its area
    zone: str
    tier: int


def cards_of(contents: Contents) -> Iterator[Card]:
    for stack in contents.stacks:
        area = network_key(contents.network_of(stack))
        band = subnet_key(stack.subnet) if stack.subnet in contents.topology.subnets else area
        yield Card(stack.node, area, band, stack.zone, stack.tier)
    for tier, nodes in enumerate(service_rows(contents)):
        yield from (Card(node, SERVICES_KEY, SERVICES_KEY, "", tier) for node in nodes)
