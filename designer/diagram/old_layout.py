"""What the old version's layout gives to the drawing of a difference."""

from collections.abc import Mapping

from designer.diagram.diagram import Diagram
from designer.diagram.difference import Difference
from designer.diagram.drawing import Drawing
from designer.diagram.layout import Layout
from designer.diagram.offsets import relative_boxes
from designer.diagram.resources import ResourceProjection
from designer.diagram.snapshot import draw
from designer.layout import Boxes
from designer.model.protocols import Model


def stored_places(model: Model, layout: Layout | None) -> Boxes:
    """The boxes that a layout or the template itself stores, each relative to its container."""
    layout = layout or Layout()
    boxes = model.stored_boxes() | layout.boxes
    places = {}
    for key in boxes.keys() & model.graph.elements.keys():
        parent = model.graph.parent(key)
        if parent is None:
            places[key] = boxes[key]
        elif parent in boxes:
            places[key] = boxes[key].moved(-boxes[parent].x, -boxes[parent].y)
    return {**layout.absent, **places}


def lay_out(
    difference: Difference, old: Model, new: Model, old_layout: Layout | None, new_layout: Layout | None
) -> tuple[Drawing, Boxes]:
    """The new version's drawing for a picture, and the places of the ghosts.

    Unless the new version stores positions, it starts from the old one's drawing, in which the ghosts keep their room.
    """
    if difference.is_translation or stored_places(new, new_layout):
        return draw(new, new_layout), stored_places(old, old_layout)
    before, diagram, renamed = draw(old, old_layout), ResourceProjection().project(new), difference.renamed
    # One that has lost its contents would become a tile, which would need a new place.
    containers = {renamed.get(key, key) for key in before.diagram.children}
    nodes = {
        key: node._replace(shape="container") if key in containers else node for key, node in diagram.nodes.items()
    }
    both = Diagram(nodes | difference.ghosts, diagram.edges)
    leavers = _leavers(before.diagram, both, renamed)
    boxes = {key: box for key, box in before.boxes.items() if key not in leavers}
    drawing = Drawing(before.diagram, before.layout._replace(boxes=boxes)).edited(both, {}, renamed)
    layout = Layout({key: drawing.boxes[key] for key in nodes}, drawing.folded.intersection(nodes))
    return Drawing(Diagram(nodes, diagram.edges), layout), relative_boxes(both, drawing.boxes, difference.ghosts)


def _leavers(old: Diagram, new: Diagram, renamed: Mapping[str, str]) -> set[str]:
    """The shapes that leave a container, with their contents. A new container around them would push that one away."""
    roots = []
    for key, node in old.nodes.items():
        if node.parent is not None and renamed.get(key, key) in new.nodes:
            parent = renamed.get(node.parent, node.parent)
            if parent in new.nodes and parent not in new.ancestors(renamed.get(key, key)):
                roots.append(key)
    return {key for key in old.with_contents(old.outermost(roots)) if renamed.get(key, key) in new.nodes}
