"""Overlap removal after a drop, a resize or an unfold. It moves as few shapes as it can."""

from collections import defaultdict
from collections.abc import Collection

from designer.layout.arrange.spatial_index import Direction, Penalty, SpatialIndex, slide_past
from designer.layout.geometry import Box, Boxes, Graph, Shape, bounding_box, minimum_size, protrusion
from designer.layout.nesting import ShapeTree, container_around, footprint, interior

CLEARANCE = 32  # left beside a shape that had to move: enough for an edge


def remove_overlaps(graph: Graph, boxes: Boxes, moved: Collection[str]) -> Boxes:
    """Removes the overlaps that a drop or a resize caused. The caller has already moved the descendants."""
    remover = OverlapRemover(graph.shapes, boxes)
    for name in moved:
        if name in graph.shapes:
            remover.mark_dropped(name)
    return remover.run()


def expand(graph: Graph, boxes: Boxes, grown: dict[str, Box]) -> Boxes:
    """Makes room for unfolded containers. `grown` has the box of each while folded, and `boxes` its full box.

    They stay put and push overlapping siblings away, and their ancestors grow. Of two that overlap, one is pushed.
    """
    remover = OverlapRemover(graph.shapes, boxes)
    for name, folded_box in grown.items():
        remover.mark_grown(name, folded_box)
    return remover.run()


class OverlapRemover:
    """A working copy of the boxes. Mark what changed, and `run` removes overlaps from the innermost container out."""

    def __init__(self, shapes: dict[str, Shape], boxes: Boxes) -> None:
        self.tree = ShapeTree(shapes)
        self.boxes = dict(boxes)
        self._shapes = shapes
        self._dropped: set[str] = set()
        self._grown: dict[str, Box | None] = {}  # with the box that each had before
        self._pending: defaultdict[int, set[str | None]] = defaultdict(set)  # the parents of marked shapes, by depth

    def mark_dropped(self, name: str) -> None:
        """Marks a shape that moves to a free place if it overlaps a sibling."""
        self._dropped.add(name)
        self._schedule(self._shapes[name].parent)

    def mark_grown(self, name: str, before: Box | None) -> None:
        """Marks a shape that pushes away the siblings that it did not overlap before."""
        self._grown.setdefault(name, before)
        self._schedule(self._shapes[name].parent)

    def run(self) -> Boxes:
        while self._pending:
            for parent in self._pending.pop(max(self._pending)):
                self._separate_children(parent)
        return self.boxes

    def footprint(self, name: str) -> Box:
        return footprint(self._shapes[name], self.boxes[name])

    def placed_children(self, parent: str | None) -> list[str]:
        return [name for name in self.tree.children.get(parent, ()) if name in self.boxes]

    def fit(self, container: str, children: list[str]) -> None:
        """Grows a container, or makes its first box, to hold these children."""
        before = self.boxes.get(container)
        needed = [before] if before else []
        if children:
            needed.append(container_around(bounding_box(map(self.footprint, children))))
        if before is None or not before.contains(needed[-1]):
            box = bounding_box(needed)
        elif container in self._dropped:
            box = before
        else:
            return  # a stored box may be below the minimum size, and stays so until it has to change
        min_width, min_height = minimum_size(self._shapes[container])
        self.boxes[container] = Box(box.x, box.y, max(box.width, min_width), max(box.height, min_height))
        if self.boxes[container] != before:
            self.mark_grown(container, before)

    def overflow_penalty(self, parent: str | None) -> Penalty:
        """A penalty for places that would make the parent grow."""
        if parent is None:
            return lambda _: 0
        inside = interior(self.boxes[parent])
        return lambda place: 4 * protrusion(place, inside)

    def _schedule(self, parent: str | None) -> None:
        self._pending[self.tree.depth(parent)].add(parent)

    def _separate_children(self, parent: str | None) -> None:
        children = self.placed_children(parent)
        dropped = [name for name in children if name in self._dropped]
        grown = [name for name in children if name in self._grown and name not in self._dropped]
        for name in dropped:
            if self._shapes[name].is_container:
                self.fit(name, self.placed_children(name))
        index = SpatialIndex({name: self.footprint(name) for name in children if name not in self._dropped})
        pushed = [other for name in grown for other in self._push_away_from(name, index)]
        self._place_dropped(dropped, index, self.overflow_penalty(parent))
        if parent is not None:
            self.fit(parent, dropped + grown + pushed)

    def _place_dropped(self, dropped: list[str], index: SpatialIndex, penalty: Penalty) -> None:
        colliding = []
        for name in dropped:  # those that can stay claim their places first
            place = self.footprint(name)
            if index.first_overlapping(place) is None:
                index.put(name, place)
            else:
                colliding.append(name)
        for name in colliding:
            self.move(name, index.nearest_free(self.footprint(name), CLEARANCE, penalty), index)

    def _push_away_from(self, grown: str, index: SpatialIndex) -> list[str]:
        """Slides each shape in the way once, passing the push on in the same direction. Returns those that moved."""
        old_overlaps = {name for name in index.overlapping(self.footprint(grown)) if self._overlapped(grown, name)}
        directions: dict[str, Direction | None] = {grown: None}
        pushers = [grown]
        for pusher in pushers:
            for name in list(index.overlapping(self.footprint(pusher))):
                if name in directions or (pusher == grown and name in old_overlaps):
                    continue
                place = self.footprint(name)
                direction = directions[pusher] or _shortest_way_out(place, self.footprint(pusher))
                while obstacles := [other for other in index.overlapping(place) if other in directions]:
                    place = slide_past(place, self.footprint(obstacles[0]), CLEARANCE, direction)
                self.move(name, place, index)
                directions[name] = direction
                pushers.append(name)
        return pushers[1:]

    def _overlapped(self, one: str, other: str) -> bool:
        """Whether two shapes overlapped before either of them grew."""
        first = self._grown.get(one, self.boxes[one])
        second = self._grown.get(other, self.boxes[other])
        if first is None or second is None:
            return False
        return footprint(self._shapes[one], first).overlaps(footprint(self._shapes[other], second))

    def move(self, name: str, place: Box, index: SpatialIndex) -> None:
        """Moves a shape's footprint to a place, with its descendants."""
        start = self.footprint(name)
        for member in self.tree.subtrees([name]):
            if member in self.boxes:
                self.boxes[member] = self.boxes[member].moved(place.x - start.x, place.y - start.y)
        index.put(name, self.footprint(name))


def _shortest_way_out(box: Box, obstacle: Box) -> Direction:
    def distance(direction: Direction) -> float:
        place = slide_past(box, obstacle, 0, direction)
        return abs(place.x - box.x) + abs(place.y - box.y)

    return min(Direction, key=distance)
