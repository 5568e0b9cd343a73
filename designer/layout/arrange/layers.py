"""Sorts connected siblings into layers by dependency."""

from typing import NamedTuple

from designer.layout.arrange.blocks import GAP, Block

LONGEST_LANE = 3  # layers; a longer line finds its own way between the shapes
LANE, LANE_HEIGHT = Block(0, -GAP, {}), -GAP // 2  # a lane takes no room: it lies in the gap between two shapes


class Tie(NamedTuple):
    """One end's view of a line. Heights are measured from the top of each node."""

    other: "Node"
    own_height: int
    other_height: int


class Node:
    """A block with its lines, while it is being placed."""

    __slots__ = ("block", "layer", "left", "position", "right", "scale", "y")

    def __init__(self, block: Block, layer: int = 0) -> None:
        self.block = block
        self.left: list[Tie] = []  # what it depends on
        self.right: list[Tie] = []  # what depends on it
        self.layer = layer
        self.position = 0.0  # in its layer, from 0 to 1
        self.scale = 0.0  # of a pixel of its height, in the same measure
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
    """Afterwards every tie points the way its name says, even in a cycle."""
    _assign_layers(_dependencies_first(nodes))
    layers: list[list[Node]] = [[] for _ in range(1 + max([node.layer for node in nodes]))]
    for node in nodes:
        layers[node.layer].append(node)
    layers = [layer for layer in layers if layer]
    for index, layer in enumerate(layers):
        for node in layer:
            node.layer = index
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
        for tie in node.left[:]:
            other, own_height, other_height = tie
            if turn[other] > turn[node]:
                node.left.remove(tie)
                other.right.remove(Tie(node, other_height, own_height))
                other.depend_on(node, other_height, own_height)
            elif other.layer >= node.layer:
                node.layer = other.layer + 1
    for node in reversed(ordered):
        if len(node.right) > len(node.left):  # moving up to its dependants shortens more lines than it stretches
            node.layer = min([tie.other.layer for tie in node.right]) - 1


def reserve_lanes(layers: list[list[Node]]) -> None:
    """Leads lines that skip layers through empty nodes; those to one target share them, as they share a trunk."""
    for target in [node for layer in layers for node in layer]:
        trunk = [target]
        for tie in target.right[:]:
            source, target_height, source_height = tie
            if 0 < (skipped := source.layer - target.layer - 1) <= LONGEST_LANE:
                while len(trunk) <= skipped:
                    lane = Node(LANE, target.layer + len(trunk))
                    lane.depend_on(trunk[-1], LANE_HEIGHT, target_height if len(trunk) == 1 else LANE_HEIGHT)
                    layers[lane.layer].append(lane)
                    trunk.append(lane)
                target.right.remove(tie)
                source.left.remove(Tie(target, source_height, target_height))
                source.depend_on(trunk[skipped], source_height, LANE_HEIGHT)
