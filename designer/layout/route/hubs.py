"""Groups edges into bundles by a shared end, the hub. Only the edges of one bundle may merge."""

from collections import Counter, defaultdict
from typing import NamedTuple

from designer.layout.geometry import Edge, Graph
from designer.layout.nesting import ancestors


class Hub(NamedTuple):
    """The end that a bundle's edges share. Their other ends are the spokes."""

    name: str
    is_target: bool
    contains_spokes: bool = False
    only_edge: Edge | None = None  # a loop or a parallel edge, which would be hidden if it merged

    def spoke(self, edge: Edge) -> str:
        return edge.source if self.is_target else edge.target


def merges_at_source(fan_out: int, fan_in: int) -> bool:
    """Whether an edge's hub is its source. That is so only if far more edges leave it than reach the target."""
    return fan_out > 3 * fan_in or fan_out > fan_in == 1


def group_by_hub(graph: Graph, edges: list[Edge]) -> dict[Hub, list[Edge]]:
    """Some of a graph's edges, by hub."""
    shapes = graph.shapes
    sources, targets = {edge.source for edge in edges}, {edge.target for edge in edges}
    related = [edge for edge in graph.edges if edge.source in sources or edge.target in targets]
    fan_out = Counter([edge.source for edge in related])
    fan_in = Counter([edge.target for edge in related])
    first_between = {edge[:2]: edge for edge in reversed(related) if edge.source in sources}
    bundles = defaultdict(list)  # keyed by plain tuples, which are quicker to make
    for edge in edges:
        source, target = edge.source, edge.target
        only_edge = edge if source == target or first_between[source, target] != edge else None
        are_siblings = shapes[source].parent == shapes[target].parent
        if not are_siblings and target in ancestors(shapes, source):
            hub = target, True, True, only_edge
        elif not are_siblings and source in ancestors(shapes, target):
            hub = source, False, True, only_edge
        elif merges_at_source(fan_out[source], fan_in[target]):
            hub = source, False, False, only_edge
        else:
            hub = target, True, False, only_edge
        bundles[hub].append(edge)
    return {Hub(*hub): members for hub, members in bundles.items()}
