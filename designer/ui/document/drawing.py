"""Where a blueprint's shapes are. A shape stays put from one reading to the next unless its stored place changes."""

from collections.abc import Sequence

from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.console_layout import layout_ids, lines_of, shapes_of, stored_box, stored_entries
from designer.layout import Boxes, Edge, Graph
from designer.layout.arrange import complete, settle
from designer.model.graph import Link


class Drawing:
    graph: Graph
    lines: dict[Edge, Link]
    boxes: Boxes

    def __init__(self, blueprint: Blueprint, previous: "Drawing | None" = None, known: Boxes | None = None) -> None:
        """`known` replaces the previous boxes, for an undo."""
        self.blueprint = blueprint
        self._outline = [(each.key, each.type, each.layout_id) for each in blueprint.elements.values()]
        if previous and previous._is_drawn_like(self):
            self.graph, self.lines = previous.graph, previous.lines
        else:
            self.lines = lines_of(blueprint)
            self.graph = Graph(shapes_of(blueprint), list(self.lines))
        entries = stored_entries(blueprint)
        self._entries = {key: entries.get(layout_id) for key, layout_id in layout_ids(blueprint).items()}
        old_entries = previous._entries if previous else {}
        restored = {
            key: box
            for key, entry in self._entries.items()
            if entry != old_entries.get(key) and (box := stored_box(entry, blueprint.is_container(key)))
        }
        if previous and previous.graph is self.graph and not restored and known in (None, previous.boxes):
            self.boxes = previous.boxes
        elif known is not None:
            self.boxes = complete(self.graph, restored | known)
        else:
            self.boxes = complete(self.graph, (previous._boxes_for(self) if previous else {}) | restored)

    def placed(self, blueprint: Blueprint, moved: Boxes) -> Blueprint:
        """`blueprint`, an edit of this one, with the `moved` shapes settled in and every shape's place stored."""
        # Settling needs no lines.
        graph = self.graph if blueprint is self.blueprint else Graph(shapes_of(blueprint), [])
        outermost = [key for key in moved if blueprint.parent(key) not in moved]
        boxes = {key: box for key, box in (self.boxes | moved).items() if key in graph.shapes}
        boxes = settle(graph, boxes if len(boxes) == len(graph.shapes) else complete(graph, boxes), outermost)
        return self.stored(blueprint, boxes, also=outermost)

    def stored(self, blueprint: Blueprint, boxes: Boxes, also: Sequence[str] = ()) -> Blueprint:
        """A container's entry lists its children, so the old and new containers of `also` are stored too."""
        holders = [self.blueprint.parent(key) for key in also]
        holders += [holder for key in also for holder in blueprint.ancestors(key)]
        changed = [key for key, box in boxes.items() if box != self.boxes.get(key)]
        return edits.place(blueprint, boxes, only={*changed, *also, *filter(None, holders)})

    def _is_drawn_like(self, other: "Drawing") -> bool:
        ours, theirs = self.blueprint, other.blueprint
        return self._outline == other._outline and (ours.links, ours.containment) == (theirs.links, theirs.containment)

    def _boxes_for(self, other: "Drawing") -> Boxes:
        """One name gone and one come is a rename, which keeps its place."""
        shapes = other.graph.shapes
        gone, come = self.boxes.keys() - shapes.keys(), shapes.keys() - self.boxes.keys()
        boxes, before = dict(self.boxes), dict(self.graph.shapes)
        if len(gone) == len(come) == 1:
            old, new = gone.pop(), come.pop()
            boxes[new], before[new] = boxes[old], before[old]
        changed = (key for key, shape in shapes.items() if before.get(key, shape) != shape)
        for key in [key for key in changed if before[key].is_container != shapes[key].is_container]:
            del boxes[key]
        return boxes
