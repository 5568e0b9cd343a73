"""Finds boxes for the shapes that a stored layout does not cover."""

from collections import defaultdict
from collections.abc import Callable
from statistics import median_low

from designer.layout.arrange.arranging import Plan, arrange
from designer.layout.arrange.blocks import GAP, SCREEN_RATIO, Block, pack
from designer.layout.arrange.columns import LAYER_GAP
from designer.layout.arrange.overlap_removal import Floor, protrusion
from designer.layout.arrange.spatial_index import Crowd, beside
from designer.layout.geometry import Box, Boxes, Edge, Graph, Shape, snap, snap_up
from designer.layout.nesting import Family, ancestors, bounds, inflated, interior, rise

FAR = 1e9
PUSH_PENALTY = 1e6  # any distance is better than moving what the user has placed


def complete(graph: Graph, known: Boxes) -> Boxes:
    """Boxes for exactly the graph's shapes. Known ones stay, unless a growing container has nowhere else to go."""
    boxes = _usable(graph.shapes, known)
    if len(boxes) == len(graph.shapes):
        return boxes
    if not boxes:
        return arrange(graph)
    floor = Floor(graph.shapes, boxes)
    missing = [name for name in graph.shapes if name not in boxes]
    for name in sorted(missing, key=floor.family.depth, reverse=True):
        if contents := floor.children(name):
            floor.fit(name, contents)
    newcomers = defaultdict(list)
    for name in missing:
        parent = graph.shapes[name].parent
        if name not in floor.boxes and (parent is None or parent in floor.boxes):
            newcomers[parent].append(name)
    lines = _lines_by_parent(floor.family, newcomers, graph.edges)
    for parent, names in newcomers.items():
        _place(floor, parent, names, lines[parent])
    return floor.settled()


def _usable(shapes: dict[str, Shape], known: Boxes) -> Boxes:
    """The known boxes, less those that lie wholly outside their container, and their descendants."""
    boxes = {name: known[name] for name in shapes if name in known}
    strays = []
    for name, (x, y, width, height) in boxes.items():
        parent = shapes[name].parent
        while parent is not None and parent not in boxes:
            parent = shapes[parent].parent
        if parent is not None:
            left, top, room_width, room_height = boxes[parent]
            if not (left - width < x < left + room_width and top - height < y < top + room_height):
                strays.append(name)
    for name in Family(shapes).subtrees(strays) if strays else ():
        boxes.pop(name, None)
    return boxes


def _lines_by_parent(
    family: Family, newcomers: dict[str | None, list[str]], edges: list[Edge]
) -> dict[str | None, list[Edge]]:
    home = {name: parent for parent, names in newcomers.items() for name in family.subtrees(names)}
    lines = defaultdict(list)
    for edge in [edge for edge in edges if edge[0] in home or edge[1] in home]:
        for parent in {home[end] for end in edge[:2] if end in home}:
            lines[parent].append(edge)
    return lines


def _place(floor: Floor, parent: str | None, names: list[str], edges: list[Edge]) -> None:
    """Newcomers are arranged among themselves, and each group goes as near to its neighbours as it can."""
    plan = Plan(floor.family, edges, names)
    crowd = Crowd({name: floor.footprint(name) for name in floor.children(parent)})
    penalty = _growth_penalty(floor, parent)
    wishes = _wishes(floor, parent, plan.blocks, edges)

    def put(block: Block, wish: Box) -> None:
        place = crowd.nearest_free(wish, GAP, penalty)
        floor.boxes.update(plan.boxes(block, place.x, place.y))
        for name in block.corners:
            crowd.put(name, floor.footprint(name))

    for index, wish in wishes.items():
        put(plan.blocks[index], wish)
    if strangers := [block for index, block in enumerate(plan.blocks) if index not in wishes]:
        block = pack(strangers, plan.gap)
        put(block, _spare_place(floor, parent, crowd, block))
    if parent is not None:
        floor.fit(parent, names)


def _wishes(floor: Floor, parent: str | None, blocks: list[Block], edges: list[Edge]) -> dict[int, Box]:
    """By index, where blocks with placed neighbours would like to be: right of a target, or left of a source."""
    shapes = floor.family.shapes
    block_of = {name: index for index, block in enumerate(blocks) for name in floor.family.subtrees(block.corners)}
    holders = set() if parent is None else {parent, *ancestors(shapes, parent)}
    places = defaultdict(list)
    for source, target, _ in edges:
        newcomer, neighbour = (source, target) if source in block_of else (target, source)
        if neighbour in floor.boxes and neighbour not in holders:
            block, box = blocks[block_of[newcomer]], floor.boxes[neighbour]
            x = box.right + LAYER_GAP if newcomer == source else box.x - LAYER_GAP - block.width
            y = box.centre[1] - (block.height + rise(shapes[newcomer])) / 2
            places[block_of[newcomer]].append(Box(snap(x), snap(y), block.width, block.height))
    return {index: _inside(floor, parent, median_low(places[index])) for index in sorted(places)}


def _inside(floor: Floor, parent: str | None, box: Box) -> Box:
    if parent is None:
        return box
    room = interior(floor.boxes[parent])
    x, y = min(box.x, room.right - box.width), min(box.y, room.bottom - box.height)
    return Box(max(x, snap_up(room.x)), max(y, snap_up(room.y)), box.width, box.height)


def _spare_place(floor: Floor, parent: str | None, crowd: Crowd, block: Block) -> Box:
    """For a block without neighbours: the start of its container, or the edge of the drawing."""
    if parent is not None:
        return _inside(floor, parent, Box(-FAR, -FAR, block.width, block.height))
    drawing = bounds(crowd.footprints.values())
    right, below, _, _ = beside(Box(snap(drawing.x), snap(drawing.y), block.width, block.height), drawing, GAP)
    return below if drawing.width > drawing.height * SCREEN_RATIO else right


def _growth_penalty(floor: Floor, parent: str | None) -> Callable[[Box], float]:
    overflow = floor.overflow(parent)
    if parent is None:
        return overflow
    room = Box(-FAR, -FAR, 2 * FAR, 2 * FAR)
    for container in reversed([parent, *ancestors(floor.family.shapes, parent)]):
        room = interior(_room_to_grow(floor, container, room))
    return lambda place: overflow(place) + (PUSH_PENALTY if protrusion(place, room) else 0)


def _room_to_grow(floor: Floor, container: str, limit: Box) -> Box:
    """A box that the container can grow to fill, within the limit, without meeting a sibling."""
    shape, own = floor.family.shapes[container], floor.footprint(container)
    left, top, right, bottom = limit.x, limit.y, limit.right, limit.bottom
    near = inflated(own, 1024)
    for sibling in floor.children(shape.parent):
        if near.overlaps(other := floor.footprint(sibling)):
            gaps = other.x - own.right, other.y - own.bottom, own.x - other.right, own.y - other.bottom
            match gaps.index(max(gaps)) if max(gaps) >= 0 else None:
                case 0:
                    right = min(right, other.x)
                case 1:
                    bottom = min(bottom, other.y)
                case 2:
                    left = max(left, other.right)
                case 3:
                    top = max(top, other.bottom)
    top += rise(shape)
    return bounds([floor.boxes[container], Box(left, top, right - left, bottom - top)])
