"""Layered (Sugiyama) layout of the children of one container, whose sizes are known."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from designer.layout.arrange.coordinates import is_too_tall, place_layers
from designer.layout.arrange.layering import Node, into_layers
from designer.layout.arrange.packing import Block

WIDE = 640  # in a layer with a shape this wide, a tile can end up far from its only neighbour


class SiblingEdge(NamedTuple):
    """An edge between two siblings or their descendants, and how far below each sibling's top it ends."""

    source: str
    target: str
    source_height: int
    target_height: int


Sizes = dict[str, tuple[int, int]]


class LayeredLayout:
    """Lays out connected components. Those with the same sizes and edges, such as two subnets, are computed once."""

    def __init__(self, retries: int) -> None:
        self._retries = retries
        self._cache: dict[object, tuple[Block, dict[str, int]]] = {}  # with the index of each member

    def blocks(self, sizes: Sizes, edges: list[SiblingEdge], gap: int) -> list[Block]:
        """One block for each connected component of the siblings."""
        if not edges:
            return [_single(name, sizes) for name in sizes]
        return [self._block(names, sizes, own_edges, gap) for names, own_edges in _components(sizes, edges)]

    def _block(self, names: list[str], sizes: Sizes, edges: list[SiblingEdge], gap: int) -> Block:
        if len(names) == 1:
            return _single(names[0], sizes)
        index = {name: number for number, name in enumerate(names)}
        key = (
            gap,
            tuple([sizes[name] for name in names]),
            tuple([(index[edge.source], index[edge.target], edge[2:]) for edge in edges]),
        )
        if key in self._cache:
            block, old_index = self._cache[key]
            corners = {names[old_index[name]]: corner for name, corner in block.corners.items()}
            return Block(block.width, block.height, corners)
        block = _arrange([_single(name, sizes) for name in names], edges, gap, self._retries)
        self._cache[key] = block, index
        return block


def _single(name: str, sizes: Sizes) -> Block:
    return Block(*sizes[name], {name: (0, 0)})


def _components(sizes: Sizes, edges: list[SiblingEdge]) -> list[tuple[list[str], list[SiblingEdge]]]:
    """The members and the edges of each connected component, both in the given order."""
    neighbours: dict[str, list[str]] = {name: [] for name in sizes}
    for edge in edges:
        neighbours[edge.source].append(edge.target)
        neighbours[edge.target].append(edge.source)
    components: list[tuple[list[str], list[SiblingEdge]]] = []
    component_of: dict[str, int] = {}
    for name in sizes:
        if name not in component_of:
            component_of[name] = len(components)
            reached = [name]
            for member in reached:
                for other in neighbours[member]:
                    if other not in component_of:
                        component_of[other] = len(components)
                        reached.append(other)
            components.append(([], []))
        components[component_of[name]][0].append(name)
    for edge in edges:
        components[component_of[edge.source]][1].append(edge)
    return components


def _nodes(blocks: Iterable[Block], edges: list[SiblingEdge]) -> list[Node]:
    nodes = [Node(block) for block in blocks]
    node_of = {name: node for node in nodes for name in node.block.corners}
    for source, target, source_height, target_height in edges:
        start, end = node_of[source], node_of[target]
        if start is not end:
            source_height += start.block.corners[source][1]
            target_height += end.block.corners[target][1]
            start.depend_on(end, source_height, target_height)
    return nodes


def _arrange(members: list[Block], edges: list[SiblingEdge], gap: int, retries: int) -> Block:
    nodes = _nodes(members, edges)
    layers = into_layers(nodes)
    # Wrapping, or a wide shape in the same layer, would separate a shape from its leaves.
    if is_too_tall(layers, gap) or sum([block.width > WIDE for block in members]) > 1:
        clusters = _leaf_clusters(nodes)
        if 1 < len(clusters) < len(nodes):
            layers = into_layers(_nodes(_arrange_clusters(clusters, edges, gap), edges))
    return place_layers(layers, gap, retries)


def _leaf_clusters(nodes: list[Node]) -> list[list[Block]]:
    """Each node with its leaves: the nodes that have no other neighbour."""
    clusters = defaultdict(list)
    for node in nodes:
        neighbours = {arc.other for arc in node.left + node.right}
        is_leaf = len(neighbours) == 1 and len(nodes) > 2
        clusters[neighbours.pop() if is_leaf else node].append(node.block)
    return list(clusters.values())


def _arrange_clusters(clusters: list[list[Block]], edges: list[SiblingEdge], gap: int) -> list[Block]:
    cluster_of = {name: index for index, blocks in enumerate(clusters) for block in blocks for name in block.corners}
    inner_edges = defaultdict(list)
    for edge in edges:
        if cluster_of[edge.source] == cluster_of[edge.target]:
            inner_edges[cluster_of[edge.source]].append(edge)
    return [
        place_layers(into_layers(_nodes(blocks, inner_edges[index])), gap) if len(blocks) > 1 else blocks[0]
        for index, blocks in enumerate(clusters)
    ]
