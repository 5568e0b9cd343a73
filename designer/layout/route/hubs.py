"""Decides which lines may merge."""

from collections import Counter, defaultdict
from typing import NamedTuple

from designer.layout.geometry import Edge, Graph
from designer.layout.nesting import ancestors


class Hub(NamedTuple):
    """The end that a bundle's lines share. Only lines of one bundle may lie on each other."""

    name: str
    is_target: bool
    is_around: bool = False  # it holds the other ends
    own: Edge | None = None  # a line that would be lost to view if it merged

    def spoke(self, edge: Edge) -> str:
        return edge.source if self.is_target else edge.target


def gathers_at_source(fan_out: int, fan_in: int) -> bool:
    """Lines gather at their target, unless far more of them leave their source."""
    return fan_out > 3 * fan_in or fan_out > fan_in == 1


def by_hub(graph: Graph, edges: list[Edge]) -> dict[Hub, list[Edge]]:
    """Sorts some of a graph's edges into bundles."""
    shapes = graph.shapes
    sources, targets = {edge[0] for edge in edges}, {edge[1] for edge in edges}
    related = [edge for edge in graph.edges if edge[0] in sources or edge[1] in targets]
    fan_out, fan_in = Counter([edge[0] for edge in related]), Counter([edge[1] for edge in related])
    first = {edge[:2]: edge for edge in reversed(related)}
    bundles = defaultdict(list)
    for edge in edges:
        source, target, _ = edge
        own = edge if source == target or first[source, target] != edge else None
        are_siblings = shapes[source].parent == shapes[target].parent
        if not are_siblings and target in ancestors(shapes, source):
            hub = Hub(target, True, True, own)
        elif not are_siblings and source in ancestors(shapes, target):
            hub = Hub(source, False, True, own)
        elif gathers_at_source(fan_out[source], fan_in[target]):
            hub = Hub(source, False, False, own)
        else:
            hub = Hub(target, True, False, own)
        bundles[hub].append(edge)
    return bundles
