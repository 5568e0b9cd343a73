"""Sorts connected siblings into layers by dependency, and each layer so that few lines cross."""

from itertools import pairwise
from typing import NamedTuple

from designer.layout.blocks import Block

LONGEST_LANE = 3  # layers; a longer line finds its own way between the shapes
SWEEPS = 2


class Tie(NamedTuple):
    """One end's view of a line. Heights are measured from the top of each node."""

    other: "Node"
    own_height: int
    other_height: int


class Node:
    """A block with its lines, while it is being placed."""

    __slots__ = ("block", "layer", "left", "position", "right", "y")

    def __init__(self, block: Block, layer: int = 0) -> None:
        self.block = block
        self.left: list[Tie] = []  # what it depends on
        self.right: list[Tie] = []  # what depends on it
        self.layer = layer
        self.position = 0.0  # in its layer, from 0 to 1
        self.y = 0

    def depend_on(self, target: "Node", own_height: int, target_height: int) -> None:
        self.left.append(Tie(target, own_height, target_height))
        target.right.append(Tie(self, target_height, own_height))


def components(nodes: list[Node]) -> list[list[Node]]:
    """The connected groups, each in the given order."""
    group_of: dict[Node, list[Node]] = {}
    groups: list[list[Node]] = []
    for node in nodes:
        if node not in group_of:
            groups.append([])
            group_of[node], reached = groups[-1], [node]
            for member in reached:
                for other, _, _ in member.left + member.right:
                    if other not in group_of:
                        group_of[other] = groups[-1]
                        reached.append(other)
        group_of[node].append(node)
    return groups


def into_layers(nodes: list[Node]) -> list[list[Node]]:
    """Afterwards ties join neighbouring layers only."""
    _assign_layers(_dependencies_first(nodes))
    layers: list[list[Node]] = [[] for _ in range(1 + max(node.layer for node in nodes))]
    for node in nodes + _reserve_lanes(nodes):
        layers[node.layer].append(node)
    layers = [layer for layer in layers if layer]
    _untangle(layers)
    return layers


def _dependencies_first(nodes: list[Node]) -> list[Node]:
    """A depth-first order, in which only lines that close a cycle point forward."""
    ordered, seen = [], set()
    for start in nodes:
        if start in seen:
            continue
        seen.add(start)
        path = [(start, iter(start.left))]
        while path:
            for other, _, _ in path[-1][1]:
                if other not in seen:
                    seen.add(other)
                    path.append((other, iter(other.left)))
                    break
            else:
                ordered.append(path.pop()[0])
    return ordered


def _assign_layers(ordered: list[Node]) -> None:
    turn = {node: index for index, node in enumerate(ordered)}
    for node in ordered:
        ties = node.left + node.right
        node.left = [tie for tie in ties if turn[tie.other] < turn[node]]
        node.right = [tie for tie in ties if turn[tie.other] > turn[node]]
        node.layer = max([tie.other.layer + 1 for tie in node.left], default=0)
    for node in reversed(ordered):
        if len(node.right) > len(node.left):  # moving up to its dependants shortens more lines than it stretches
            node.layer = min([tie.other.layer for tie in node.right]) - 1


def _reserve_lanes(nodes: list[Node]) -> list[Node]:
    """Leads lines that skip layers through empty nodes; those to one target share them, as they share a trunk."""
    arriving = {node: node.right for node in nodes}
    for node in nodes:
        node.left, node.right = [], []
    lanes = []
    for target, ties in arriving.items():
        trunk = [target]
        for source, target_height, source_height in ties:
            skipped = source.layer - target.layer - 1
            if skipped > LONGEST_LANE:
                continue
            while len(trunk) <= skipped:
                lane = Node(Block(0, 0, {}), target.layer + len(trunk))
                lane.depend_on(trunk[-1], 0, target_height if len(trunk) == 1 else 0)
                trunk.append(lane)
            source.depend_on(trunk[skipped], source_height, 0 if skipped else target_height)
        lanes += trunk[1:]
    return lanes


def _untangle(layers: list[list[Node]]) -> None:
    """Sorts each layer by where its neighbours are, sweeping to and fro."""
    for layer in layers:
        _number(layer)
    for sweep in range(2 * SWEEPS + 1):
        rightwards = sweep % 2 == 0
        for previous, layer in pairwise(layers if rightwards else layers[::-1]):
            if len(layer) > 1:
                layer.sort(key=lambda node: _pull(node, node.left if rightwards else node.right, len(previous)))
                _number(layer)


def _number(layer: list[Node]) -> None:
    for index, node in enumerate(layer):
        node.position = index / len(layer)


def _pull(node: Node, ties: list[Tie], neighbours: int) -> float:
    """The mean position of the other ends. A neighbour with few lines counts for more than one that all share."""
    total = weights = 0.0
    for other, _, height in ties:
        weight = 1 / (len(other.left) + len(other.right))
        total += weight * (other.position + height / (other.block.height + 1) / neighbours)
        weights += weight
    return round(total / weights, 9) if ties else node.position
