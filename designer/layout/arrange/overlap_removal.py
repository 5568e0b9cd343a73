"""Restores order after a change, moving as little as it can."""

from collections import defaultdict
from collections.abc import Callable, Collection

from designer.layout.arrange.spatial_index import Crowd, beside
from designer.layout.geometry import Box, Boxes, Graph, Shape, minimum_size
from designer.layout.nesting import Family, around, bounds, footprint, interior

CLEARANCE = 32  # left beside a shape that had to give way: enough for a line


def settle(graph: Graph, boxes: Boxes, moved: Collection[str]) -> Boxes:
    """Tidies up after a drop or a resize. Descendants have already been moved along."""
    floor = Floor(graph.shapes, boxes)
    for name in graph.shapes.keys() & moved:
        floor.note_drop(name)
    return floor.settled()


def expand(graph: Graph, boxes: Boxes, grown: dict[str, Box]) -> Boxes:
    """Makes room for unfolded containers. `grown` has the box of each while folded, and `boxes` its full box.

    They stay put and push overlapping siblings away, and their ancestors grow. Of two that overlap, one is pushed.
    """
    floor = Floor(graph.shapes, boxes)
    for name, folded_box in grown.items():
        floor.note_growth(name, folded_box)
    return floor.settled()


class Floor:
    """Boxes being changed. Changes are noted, then settled from the innermost container outwards."""

    def __init__(self, shapes: dict[str, Shape], boxes: Boxes) -> None:
        self.family = Family(shapes)
        self.boxes = dict(boxes)
        self._shapes = shapes
        self._dropped: set[str] = set()  # these give way
        self._grown: dict[str, Box | None] = {}  # these push; with the boxes that they had
        self._unsettled: defaultdict[int, set[str | None]] = defaultdict(set)  # parents, by depth

    def note_drop(self, name: str) -> None:
        self._dropped.add(name)
        self._unsettle(self._shapes[name].parent)

    def note_growth(self, name: str, before: Box | None) -> None:
        self._grown.setdefault(name, before)
        self._unsettle(self._shapes[name].parent)

    def settled(self) -> Boxes:
        while self._unsettled:
            for parent in self._unsettled.pop(max(self._unsettled)):
                self._settle_children(parent)
        return self.boxes

    def footprint(self, name: str) -> Box:
        return footprint(self._shapes[name], self.boxes[name])

    def children(self, parent: str | None) -> list[str]:
        """Those that have a box."""
        return [name for name in self.family.children.get(parent, ()) if name in self.boxes]

    def fit(self, container: str, contents: list[str]) -> None:
        """Grows a container, or makes its first box, to hold its title and these children."""
        needs = [around(self.footprint(name)) for name in contents]
        before = self.boxes.get(container)
        if before is None:
            box = bounds(needs)
        elif not all(map(before.holds, needs)):
            box = bounds([*needs, before])
        elif container in self._dropped:
            box = before
        else:
            return  # a stored box may be below the minimum size, and stays so until it has to change
        min_width, min_height = minimum_size(self._shapes[container])
        self.boxes[container] = Box(box.x, box.y, max(box.width, min_width), max(box.height, min_height))
        if self.boxes[container] != before:
            self.note_growth(container, before)

    def overflow(self, parent: str | None) -> Callable[[Box], float]:
        """A penalty for places that would make the parent grow."""
        if parent is None:
            return lambda _: 0
        room = interior(self.boxes[parent])
        return lambda place: 4 * protrusion(place, room)

    def _unsettle(self, parent: str | None) -> None:
        self._unsettled[self.family.depth(parent)].add(parent)

    def _settle_children(self, parent: str | None) -> None:
        children = self.children(parent)
        dropped = [name for name in children if name in self._dropped]
        grown = [name for name in children if name in self._grown and name not in self._dropped]
        for name in dropped:
            if self._shapes[name].is_container:
                self.fit(name, self.children(name))
        crowd = Crowd({name: self.footprint(name) for name in children if name not in self._dropped})
        pushed = [other for name in grown for other in self._push_away_from(name, crowd)]
        self._give_way(dropped, crowd, self.overflow(parent))
        if parent is not None:
            self.fit(parent, dropped + grown + pushed)

    def _give_way(self, dropped: list[str], crowd: Crowd, penalty: Callable[[Box], float]) -> None:
        colliding = []
        for name in dropped:  # those that can stay claim their places first
            if next(crowd.overlapping(self.footprint(name)), None) is None:
                crowd.put(name, self.footprint(name))
            else:
                colliding.append(name)
        for name in colliding:
            self._move(name, crowd.nearest_free(self.footprint(name), CLEARANCE, penalty), crowd)

    def _push_away_from(self, grown: str, crowd: Crowd) -> list[str]:
        """Each shape in the way slides once, and passes the push on in the same direction."""
        tolerated = {name for name in crowd.overlapping(self.footprint(grown)) if self._overlapped(grown, name)}
        directions: dict[str, int | None] = {grown: None}
        pushers = [grown]
        for pusher in pushers:
            for name in list(crowd.overlapping(self.footprint(pusher))):
                if name in directions or (pusher == grown and name in tolerated):
                    continue
                place, direction = self.footprint(name), directions[pusher]
                if direction is None:
                    direction = _shortest_way_out(place, self.footprint(pusher))
                while blockers := [other for other in crowd.overlapping(place) if other in directions]:
                    place = beside(place, self.footprint(blockers[0]), CLEARANCE)[direction]
                self._move(name, place, crowd)
                directions[name] = direction
                pushers.append(name)
        return pushers[1:]

    def _overlapped(self, one: str, other: str) -> bool:
        """Whether two shapes overlapped before either of them grew."""
        first, second = (self._grown.get(name, self.boxes[name]) for name in (one, other))
        if first is None or second is None:
            return False
        return footprint(self._shapes[one], first).overlaps(footprint(self._shapes[other], second))

    def _move(self, name: str, place: Box, crowd: Crowd) -> None:
        start = self.footprint(name)
        for member in self.family.subtrees([name]):
            if member in self.boxes:
                self.boxes[member] = self.boxes[member].moved(place.x - start.x, place.y - start.y)
        crowd.put(name, self.footprint(name))


def protrusion(box: Box, room: Box) -> float:
    """How far a box sticks out of a room, on all sides together."""
    x, y, width, height = box
    return max(room.x - x, 0) + max(room.y - y, 0) + max(x + width - room.right, 0) + max(y + height - room.bottom, 0)


def _shortest_way_out(box: Box, blocker: Box) -> int:
    distances = [abs(place.x - box.x) + abs(place.y - box.y) for place in beside(box, blocker, 0)]
    return distances.index(min(distances))
