"""Routes all lines."""

from designer.layout.elbows import elbow
from designer.layout.geometry import Boxes, Edge, Graph, Point


class Router:
    def route(self, graph: Graph, boxes: Boxes) -> dict[Edge, tuple[Point, ...]]:
        return {edge: elbow(boxes[edge.source], boxes[edge.target]) for edge in graph.edges}
