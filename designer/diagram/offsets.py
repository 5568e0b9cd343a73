"""Positions relative to a node's container, which do not change when the container moves."""

from collections.abc import Iterable, Mapping

from designer.diagram.diagram import Diagram
from designer.layout import MIN_CONTAINER, TILE, Box, Boxes


def relative_boxes(diagram: Diagram, boxes: Boxes, keys: Iterable[str]) -> Boxes:
    relative = {}
    for key in keys:
        parent = diagram.nodes[key].parent
        relative[key] = boxes[key] if parent is None else boxes[key].moved(-boxes[parent].x, -boxes[parent].y)
    return relative


def absolute_boxes(diagram: Diagram, relative: Mapping[str, Box], known: Boxes) -> Boxes:
    """Boxes for the nodes that are not `known` but have a `relative` box, and whose container has a position."""
    found: Boxes = {}
    for key in diagram.top_down():
        if key in known or key not in relative:
            continue
        node, (x, y, width, height) = diagram.nodes[key], relative[key]
        if node.parent is not None:
            origin = known.get(node.parent) or found.get(node.parent)
            if origin is None:
                continue
            x, y = x + origin.x, y + origin.y
        if node.is_container:
            found[key] = Box(x, y, max(width, MIN_CONTAINER[0]), max(height, MIN_CONTAINER[1]))
        else:
            found[key] = Box(x, y, TILE, TILE)
    return found
