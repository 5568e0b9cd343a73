"""Arranges the children of one container, whose sizes are known."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from designer.layout.arrange.blocks import Block
from designer.layout.arrange.columns import is_too_tall, place
from designer.layout.arrange.layers import Node, components, into_layers

WIDE = 640  # a layer that holds such a shape has room to lose a tile in


class Link(NamedTuple):
    """A line between two siblings or things inside them, and how far below each sibling's top it ends."""

    source: str
    target: str
    source_height: int
    target_height: int


def connected_blocks(members: list[Block], links: list[Link], gap: int, retries: int) -> list[Block]:
    """One block for each connected group of members."""
    if not links:
        return members
    groups = components(_nodes(members, links))
    group_of = {name: index for index, group in enumerate(groups) for node in group for name in node.block.corners}
    links_of = defaultdict(list)
    for link in links:
        links_of[group_of[link.source]].append(link)
    return [_arranged(group, links_of[index], gap, retries) for index, group in enumerate(groups)]


def _nodes(members: Iterable[Block], links: list[Link]) -> list[Node]:
    nodes = [Node(block) for block in members]
    node_of = {name: node for node in nodes for name in node.block.corners}
    for source, target, source_height, target_height in links:
        start, end = node_of[source], node_of[target]
        if start is not end:
            start.depend_on(
                end, start.block.corners[source][1] + source_height, end.block.corners[target][1] + target_height
            )
    return nodes


def _arranged(group: list[Node], links: list[Link], gap: int, retries: int) -> Block:
    if len(group) == 1:
        return group[0].block
    layers = into_layers(group)
    # Wrapping, or a wide neighbour in its layer, would part a shape from what hangs on it alone.
    if is_too_tall(layers, gap) or sum([node.block.width > WIDE for node in group]) > 1:
        households = _households(group)
        if 1 < len(households) < len(group):
            layers = into_layers(_nodes(_household_blocks(households, links, gap), links))
    return place(layers, gap, retries)


def _households(group: list[Node]) -> list[list[Block]]:
    """Each node, with the nodes that have no other neighbour."""
    households = defaultdict(list)
    for node in group:
        neighbours = {tie.other for tie in node.left + node.right}
        households[neighbours.pop() if len(neighbours) == 1 and len(group) > 2 else node].append(node.block)
    return list(households.values())


def _household_blocks(households: list[list[Block]], links: list[Link], gap: int) -> list[Block]:
    home = {name: index for index, blocks in enumerate(households) for block in blocks for name in block.corners}
    indoors = defaultdict(list)
    for link in links:
        if home[link.source] == home[link.target]:
            indoors[home[link.source]].append(link)
    return [
        place(into_layers(_nodes(blocks, indoors[index])), gap) if len(blocks) > 1 else blocks[0]
        for index, blocks in enumerate(households)
    ]
