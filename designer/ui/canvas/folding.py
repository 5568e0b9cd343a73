"""The drawing as it looks with some containers folded up. The file knows nothing of this."""

from collections.abc import Set

from designer.layout import Box, Boxes, Edge, Graph
from designer.layout.geometry import MIN_CONTAINER
from designer.model.graph import Link
from designer.ui.document.drawing import Drawing


def folded_view(drawing: Drawing, folded: Set[str]) -> tuple[Graph, dict[Edge, Link], Boxes]:
    """A hidden shape's lines end at the container that hides it."""
    if not folded:
        return drawing.graph, drawing.lines, drawing.boxes
    shown_as = {
        key: next((above for above in reversed([*drawing.blueprint.ancestors(key)]) if above in folded), key)
        for key in drawing.graph.shapes
    }
    lines: dict[Edge, Link] = {}
    for edge, link in drawing.lines.items():
        ends = shown_as[edge.source], shown_as[edge.target]
        if ends == edge[:2]:
            lines[edge] = link
        elif ends[0] != ends[1]:
            lines.setdefault(Edge(*ends, link.kind), link)
    shapes = {key: shape for key, shape in drawing.graph.shapes.items() if shown_as[key] == key}
    boxes = {key: drawing.boxes[key] for key in shapes}
    for key in folded & shapes.keys():
        box, width = boxes[key], max(MIN_CONTAINER[0], shapes[key].title_width + 16)
        boxes[key] = Box(box.centre[0] - width / 2, box.y, width, MIN_CONTAINER[1])
    return Graph(shapes, list(lines)), lines, boxes
