"""The folding projection: a diagram with the contents of some containers hidden."""

from collections.abc import Collection

from designer.diagram.diagram import Diagram
from designer.layout import Box, Edge, Shape, minimum_size, snap
from designer.model.findings import worst
from designer.model.graph import Link


def fold(diagram: Diagram, folded: Collection[str]) -> Diagram:
    """The diagram without the contents of the folded containers, which take over their edges and worst badge."""
    if not folded:
        return diagram
    nodes = dict(diagram.nodes)
    shown_as = {}
    for key in diagram.outermost(folded):
        members = diagram.with_contents([key])
        severities = [diagram.nodes[member].severity for member in members]
        nodes[key] = nodes[key]._replace(members=tuple(members), severity=worst(filter(None, severities)))
        for member in members[1:]:
            shown_as[member] = key
            del nodes[member]
    edges: dict[Edge, Link] = {}
    for edge, link in diagram.edges.items():
        source, target = shown_as.get(edge.source, edge.source), shown_as.get(edge.target, edge.target)
        if (source, target) == (edge.source, edge.target):
            edges[edge] = link
        elif source != target:
            edges.setdefault(Edge(source, target, link.kind), link)
    return Diagram(nodes, edges)


def folded_box(box: Box, shape: Shape) -> Box:
    """The box of a folded container: the smallest that shows its title, at the top centre of its full box."""
    width, height = minimum_size(shape)
    return Box(box.x + snap((box.width - width) / 2), box.y, width, height)
