"""Detects diagrams with so many long edges that routing around obstacles would not make them readable."""

from collections import Counter

from designer.layout.geometry import Boxes, Graph
from designer.layout.route.hubs import merges_at_source

MAX_EDGES_ALWAYS_ROUTED = 500
MAX_LENGTH_PER_SHAPE = 2000  # about all the lanes in the gaps around a tile; a typical diagram takes 100 to 300
MAX_COUNTED_LENGTH = 20_000  # so that a few distant shapes do not decide


def is_too_dense(graph: Graph, boxes: Boxes) -> bool:
    """Whether the edges need more lanes than the gaps between shapes have. A bundle counts as its longest edge."""
    if len(graph.edges) <= MAX_EDGES_ALWAYS_ROUTED:
        return False
    fan_out = Counter([edge.source for edge in graph.edges])
    fan_in = Counter([edge.target for edge in graph.edges])
    longest_from: dict[str, float] = {}
    longest_to: dict[str, float] = {}
    for edge in graph.edges:
        source, target = boxes[edge.source], boxes[edge.target]
        length = abs(source.x - target.x) + abs(source.y - target.y)
        if merges_at_source(fan_out[edge.source], fan_in[edge.target]):
            longest, hub = longest_from, edge.source
        else:
            longest, hub = longest_to, edge.target
        if length > longest.get(hub, 0):
            longest[hub] = length
    total = sum([min(length, MAX_COUNTED_LENGTH) for length in [*longest_from.values(), *longest_to.values()]])
    return total > MAX_LENGTH_PER_SHAPE * len(graph.shapes)
