"""Finds top-level containers that are exact copies of each other, as duplicated or generated ones are."""

from collections import defaultdict
from typing import NamedTuple

from designer.layout.arrange.spatial_index import SpatialIndex
from designer.layout.geometry import GRID, Boxes, Edge, Graph
from designer.layout.nesting import ShapeTree


class Group(NamedTuple):
    """A top-level container, with the edges between its contents."""

    container: str
    edges: list[Edge]


def find_copies(graph: Graph, boxes: Boxes) -> list[tuple[Group, Group]]:
    """Pairs of an original and a copy, whose edges correspond in order.

    Only containers that no edge leaves and no other shape overlaps are compared, because nothing else affects their
    routes.
    """
    forest = ShapeTree(graph.shapes)
    members = {root: forest.subtrees([root]) for root in forest.children[None]}
    root_of = {name: root for root, names in members.items() for name in names}
    edges: defaultdict[str, list[Edge]] = defaultdict(list)
    connected: set[str] = set()
    for edge in graph.edges:
        root = root_of[edge.source]
        if root_of[edge.target] == root:
            edges[root].append(edge)
        else:
            connected.update((root, root_of[edge.target]))
    candidates = [Group(root, edges[root]) for root in edges if root not in connected]
    if len(candidates) < 2:
        return []
    top_level = SpatialIndex({root: boxes[root] for root in members})
    originals: dict[object, Group] = {}
    pairs = []
    for group in candidates:
        if set(top_level.overlapping(boxes[group.container])) == {group.container}:
            original = originals.setdefault(_geometry(graph, boxes, members[group.container], group.edges), group)
            if original is not group:
                pairs.append((original, group))
    return pairs


def _geometry(graph: Graph, boxes: Boxes, names: list[str], edges: list[Edge]) -> object:
    """All that the routes in a container depend on, without names, and relative to its cell of the grid."""
    numbers: dict[str | None, int] = {name: number for number, name in enumerate(names)}
    origin = boxes[names[0]]
    dx, dy = -(origin.x // GRID) * GRID, -(origin.y // GRID) * GRID
    shapes = []
    for name in names:
        shape = graph.shapes[name]
        shapes.append((boxes[name].moved(dx, dy), shape.title_width, numbers.get(shape.parent)))
    return tuple(shapes), tuple((numbers[edge.source], numbers[edge.target]) for edge in edges)
