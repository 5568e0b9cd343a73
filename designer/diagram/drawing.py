"""A drawing: a diagram with a position for every node, and some containers folded."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from designer.diagram.diagram import Diagram
from designer.diagram.folding import fold, folded_box
from designer.diagram.layout import Layout
from designer.diagram.offsets import absolute_boxes, relative_boxes
from designer.layout import Boxes, Shape
from designer.layout.arrange import arrange, arrange_inside, complete, expand, place_copies, remove_overlaps

_MAX_EARLIER = 8


class _Earlier(NamedTuple):
    """A layout, with the shapes that it was for."""

    shapes: dict[str, Shape]
    layout: Layout


class Drawing:
    """An immutable diagram with its layout. Shapes are moved and arranged as they are seen, and hidden ones follow."""

    def __init__(
        self, diagram: Diagram | None = None, layout: Layout | None = None, earlier: Sequence[_Earlier] = ()
    ) -> None:
        self.diagram = diagram or Diagram({}, {})
        self.layout = layout or Layout()
        self._earlier = earlier  # from before the text edits since the last gesture

    @property
    def boxes(self) -> Boxes:
        return self.layout.boxes

    @property
    def folded(self) -> frozenset[str]:
        return self.layout.folded

    @cached_property
    def visible(self) -> Diagram:
        """The diagram as it is seen."""
        return fold(self.diagram, self.folded)

    @cached_property
    def visible_boxes(self) -> Boxes:
        if not self.folded:
            return self.boxes
        boxes = {key: self.boxes[key] for key in self.visible.nodes}
        for key in self.folded & boxes.keys():
            boxes[key] = folded_box(boxes[key], self.diagram.graph.shapes[key])
        return boxes

    def updated(self, diagram: Diagram, boxes: Boxes) -> "Drawing":
        """The drawing after an edit of the text. Nodes stay where they are, unless `boxes` places them.

        If the edit brings back an earlier structure, as the correction of a typo does, its layout comes back too.
        """
        shapes = diagram.graph.shapes
        # An empty diagram may stand before a stored layout, which does not fit it.
        if shapes and shapes == self.diagram.graph.shapes and not boxes:
            return Drawing(diagram, self.layout, self._earlier)
        for index, earlier in enumerate(self._earlier):
            if shapes and earlier.shapes == shapes and boxes.items() <= earlier.layout.boxes.items():
                return Drawing(diagram, earlier.layout, self._earlier[:index])
        renamed = _guess_rename(self.diagram.nodes or self.boxes or self.layout.absent, diagram.nodes)
        history = [*self._earlier[: _MAX_EARLIER - 1], _Earlier(self.diagram.graph.shapes, self.layout)]
        return Drawing(diagram, self._refitted(diagram, boxes, renamed).layout, history)

    def edited(self, diagram: Diagram, boxes: Boxes, renamed: Mapping[str, str]) -> "Drawing":
        """The drawing after a transaction that placed nothing. The positions of deleted nodes are forgotten."""
        if diagram.graph is self.diagram.graph and not boxes:
            return Drawing(diagram, self.layout)
        layout = self._refitted(diagram, boxes, renamed).layout
        return Drawing(diagram, layout.with_absent(self.layout.absent_keys))

    def moved(self, diagram: Diagram, boxes: Boxes) -> "Drawing":
        """The drawing after the user has placed `boxes`. They give way to other shapes, and containers grow."""
        drawing = self._carried_over(diagram, boxes, {})
        if len(drawing.boxes) < len(diagram.nodes):
            drawing = drawing._completed()
        roots, emptied = diagram.outermost(boxes), self.folded - drawing.folded
        return drawing.revealing(roots)._without_overlaps(roots)._with_room_for(emptied).manual()

    def pasted(self, diagram: Diagram, boxes: Boxes) -> "Drawing":
        """The drawing with new shapes in free room, as near to `boxes` as that is."""
        drawing = self._carried_over(diagram, boxes, {})
        if len(drawing.boxes) < len(diagram.nodes):
            drawing = drawing._completed()
        roots = diagram.outermost(boxes)
        drawing = drawing.revealing(roots)
        return drawing._with_visible_boxes(place_copies(drawing.visible.graph, drawing.visible_boxes, roots)).manual()

    def arranged(self, container: str | None = None) -> "Drawing":
        """The drawing with a fresh layout, of everything or of one container's contents."""
        if container is None:
            return self._with_visible_boxes(arrange(self.visible.graph)).manual()
        drawing = self.with_folded(self.folded - {container, *self.diagram.ancestors(container)})
        boxes = arrange_inside(drawing.visible.graph, drawing.visible_boxes, container)
        return drawing._with_visible_boxes(boxes).manual()

    def with_folded(self, folded: Set[str]) -> "Drawing":
        """The drawing with other folds. A container that unfolds pushes aside the shapes in its way."""
        if folded == self.folded:
            return self
        drawing = Drawing(self.diagram, self.layout._replace(folded=frozenset(folded)))
        return drawing._with_room_for(self.folded - folded)

    def revealing(self, keys: Iterable[str]) -> "Drawing":
        """The drawing with the containers around these nodes unfolded."""
        if not self.folded:
            return self
        return self.with_folded(self.folded - {ancestor for key in keys for ancestor in self.diagram.ancestors(key)})

    def with_room_to_unfold(self) -> "Drawing":
        """The drawing with no shape in the area that a folded container needs at its full size."""
        return self.with_folded(frozenset()).with_folded(self.folded)

    def manual(self, is_manual: bool = True) -> "Drawing":
        return Drawing(self.diagram, self.layout._replace(is_manual=is_manual))

    def _refitted(self, diagram: Diagram, boxes: Boxes, renamed: Mapping[str, str]) -> "Drawing":
        drawing = self._carried_over(diagram, boxes, renamed)._completed()
        # A shape that has left its container must not still look as if it were inside.
        old, new = self.diagram.nodes, diagram.nodes
        regrouped = [key for key, node in new.items() if key in old and old[key].parent != node.parent]
        regrouped = [key for key in regrouped if key not in boxes and old[key].parent in new]
        if regrouped:
            drawing = drawing._without_overlaps(regrouped)
        return drawing._with_room_for(self.folded - drawing.folded)  # a container that is emptied unfolds

    def _with_room_for(self, unfolded: Set[str]) -> "Drawing":
        """The drawing with the shapes pushed aside that are in the way of containers that have just unfolded."""
        shapes = self.visible.graph.shapes if unfolded else {}
        before = {key: folded_box(self.boxes[key], shapes[key]) for key in shapes if key in unfolded}
        if not before:
            return self
        return self._with_visible_boxes(expand(self.visible.graph, self.visible_boxes, before))

    def _carried_over(self, diagram: Diagram, placed: Boxes, renamed: Mapping[str, str]) -> "Drawing":
        """This layout on another diagram. New nodes have no box yet, unless they are `placed`."""
        layout, old, new = self.layout, self.diagram.nodes, diagram.nodes
        gone = [key for key in old if key not in new and key not in renamed]
        layout = layout.renamed(renamed)
        absent = {**layout.absent, **relative_boxes(self.diagram, self.boxes, gone)}
        reshaped = {key for key, node in old.items() if key in new and node.shape != new[key].shape}
        boxes = {key: box for key, box in layout.boxes.items() if key in new and key not in reshaped}
        boxes |= {key: box for key, box in placed.items() if key in new}
        folds = layout.folded | layout.absent_folds
        folded = frozenset(key for key in folds if key in diagram.children)
        layout = layout._replace(boxes=boxes, folded=folded, absent=absent, absent_folds=folds.difference(new))
        return Drawing(diagram, layout)

    def _completed(self) -> "Drawing":
        """The drawing with a box for every node: the one that it had before it went, or else a new one."""
        diagram, layout = self.diagram, self.layout
        returning = absolute_boxes(diagram, layout.absent, layout.boxes) if layout.absent else {}
        absent = {key: box for key, box in layout.absent.items() if key not in diagram.nodes}
        boxes = complete(diagram.graph, layout.boxes | returning)
        drawing = Drawing(diagram, layout._replace(boxes=boxes, absent=absent))
        # Another shape may have taken the place, in this window or on another git branch.
        return drawing._without_overlaps(returning) if returning else drawing

    def _without_overlaps(self, keys: Collection[str]) -> "Drawing":
        return self._with_visible_boxes(remove_overlaps(self.visible.graph, self.visible_boxes, keys))

    def _with_visible_boxes(self, visible: Boxes) -> "Drawing":
        """The drawing with its visible shapes at these boxes. A folded container takes its contents along."""
        if not self.folded:
            return Drawing(self.diagram, self.layout._replace(boxes=visible))
        boxes = self.boxes | visible
        for key in self.folded & visible.keys():
            before = self.visible_boxes[key]
            for member in self.visible.nodes[key].members:
                boxes[member] = self.boxes[member].moved(visible[key].x - before.x, visible[key].y - before.y)
        return Drawing(self.diagram, self.layout._replace(boxes=boxes))


def _guess_rename(old: Collection[str], new: Collection[str]) -> dict[str, str]:
    """The rename that a text edit has made, if exactly one key has disappeared and one has appeared."""
    if len(old) != len(new):
        return {}
    gone, come = [key for key in old if key not in new], [key for key in new if key not in old]
    return {gone[0]: come[0]} if len(gone) == 1 else {}
