"""Layer assignment: sorts connected siblings into layers by dependency, and adds dummy nodes for long edges."""

from typing import NamedTuple

from designer.layout.arrange.packing import GAP, Block

MAX_DUMMIES_PER_EDGE = 3  # a longer edge is left to the router
DUMMY = Block(0, -GAP, {})  # takes no room: it lies in the gap between two shapes
DUMMY_ARC_HEIGHT = -GAP // 2


class Arc(NamedTuple):
    """An edge as seen from one of its ends. Heights are measured from the top of each node."""

    other: "Node"
    own_height: int
    other_height: int


class Node:
    """A block and its arcs, while it is being placed."""

    __slots__ = ("block", "layer", "left", "position", "right", "scale", "y")

    def __init__(self, block: Block, layer: int = 0) -> None:
        self.block = block
        self.left: list[Arc] = []  # to what it depends on
        self.right: list[Arc] = []  # to what depends on it
        self.layer = layer
        self.position = 0.0  # in its layer, from 0 to 1
        self.scale = 0.0  # a pixel of its height, in the units of position
        self.y = 0

    def depend_on(self, target: "Node", own_height: int, target_height: int) -> None:
        self.left.append(Arc(target, own_height, target_height))
        target.right.append(Arc(self, target_height, own_height))


def into_layers(nodes: list[Node]) -> list[list[Node]]:
    """The nodes by layer. Edges that close a cycle are reversed, so every left arc leads to an earlier layer."""
    _assign_layers(_dependencies_first(nodes))
    layers: list[list[Node]] = [[] for _ in range(1 + max([node.layer for node in nodes]))]
    for node in nodes:
        layers[node.layer].append(node)
    layers = [layer for layer in layers if layer]
    for index, layer in enumerate(layers):
        for node in layer:
            node.layer = index
    return layers


def add_dummy_nodes(layers: list[list[Node]]) -> None:
    """Leads edges that skip layers through dummy nodes. Edges to one target share them, as they share a trunk."""
    for target in [node for layer in layers for node in layer]:
        trunk = [target]
        for arc in target.right[:]:
            source, target_height, source_height = arc
            skipped = source.layer - target.layer - 1
            if not 0 < skipped <= MAX_DUMMIES_PER_EDGE:
                continue
            while len(trunk) <= skipped:
                dummy = Node(DUMMY, target.layer + len(trunk))
                dummy.depend_on(trunk[-1], DUMMY_ARC_HEIGHT, target_height if len(trunk) == 1 else DUMMY_ARC_HEIGHT)
                layers[dummy.layer].append(dummy)
                trunk.append(dummy)
            target.right.remove(arc)
            source.left.remove(Arc(target, source_height, target_height))
            source.depend_on(trunk[skipped], source_height, DUMMY_ARC_HEIGHT)


def _dependencies_first(nodes: list[Node]) -> list[Node]:
    """A depth-first postorder, in which only edges that close a cycle point forward."""
    ordered, seen = [], set()
    for start in nodes:
        if start in seen:
            continue
        seen.add(start)
        stack = [(start, iter(start.left))]
        while stack:
            for arc in stack[-1][1]:
                if arc.other not in seen:
                    seen.add(arc.other)
                    stack.append((arc.other, iter(arc.other.left)))
                    break
            else:
                ordered.append(stack.pop()[0])
    return ordered


def _assign_layers(ordered: list[Node]) -> None:
    """Longest-path layering."""
    rank = {node: index for index, node in enumerate(ordered)}
    for node in ordered:
        for arc in node.left[:]:
            other = arc.other
            if rank[other] > rank[node]:
                node.left.remove(arc)
                other.right.remove(Arc(node, arc.other_height, arc.own_height))
                other.depend_on(node, arc.other_height, arc.own_height)
            elif other.layer >= node.layer:
                node.layer = other.layer + 1
    for node in reversed(ordered):
        if len(node.right) > len(node.left):  # moving next to its dependants shortens more edges than it lengthens
            node.layer = min([arc.other.layer for arc in node.right]) - 1
