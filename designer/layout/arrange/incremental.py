"""Incremental placement: finds boxes for the shapes that a stored layout does not cover."""

from collections import defaultdict
from statistics import median_low

from designer.layout.arrange.coordinates import LAYER_GAP
from designer.layout.arrange.nested_layout import NestedLayout, arrange
from designer.layout.arrange.overlap_removal import OverlapRemover
from designer.layout.arrange.packing import GAP, SCREEN_RATIO, Block, pack
from designer.layout.arrange.spatial_index import Direction, Penalty, SpatialIndex, slide_past
from designer.layout.geometry import Box, Boxes, Edge, Graph, Shape, bounding_box, inflated, protrusion, snap, snap_up
from designer.layout.nesting import ShapeTree, ancestors, interior, overhang

FAR = 1e9
PUSH_PENALTY = 1e6  # any distance is better than moving what the user has placed
GROWTH_RANGE = 1024  # siblings that are farther away do not limit a container's growth


def complete(graph: Graph, known: Boxes) -> Boxes:
    """Boxes for exactly the graph's shapes. Known ones stay, unless a growing container has nowhere else to go."""
    boxes = _usable_boxes(graph.shapes, known)
    if len(boxes) == len(graph.shapes):
        return boxes
    if not boxes:
        return arrange(graph)
    remover = OverlapRemover(graph.shapes, boxes)
    missing = [name for name in graph.shapes if name not in boxes]
    for name in sorted(missing, key=remover.tree.depth, reverse=True):
        if children := remover.placed_children(name):
            remover.fit(name, children)
    new_children = defaultdict(list)
    for name in missing:
        parent = graph.shapes[name].parent
        if name not in remover.boxes and (parent is None or parent in remover.boxes):
            new_children[parent].append(name)
    edges = _edges_by_parent(remover.tree, new_children, graph.edges)
    for parent, names in new_children.items():
        _place_children(remover, parent, names, edges[parent])
    return remover.run()


def _usable_boxes(shapes: dict[str, Shape], known: Boxes) -> Boxes:
    """The known boxes, without those that lie wholly outside their container, and without their descendants."""
    boxes = {}
    outside = []
    for name, shape in shapes.items():
        box = known.get(name)
        if box is None:
            continue
        boxes[name] = box
        parent = shape.parent
        while parent is not None and parent not in known:
            parent = shapes[parent].parent
        if parent is not None:
            container = known[parent]
            # Box.overlaps, inlined: this runs for every shape on every edit.
            if not (
                -box.width < box.x - container.x < container.width
                and -box.height < box.y - container.y < container.height
            ):
                outside.append(name)
    if outside:
        for name in ShapeTree(shapes).subtrees(outside):
            boxes.pop(name, None)
    return boxes


def _edges_by_parent(
    tree: ShapeTree, new_children: dict[str | None, list[str]], edges: list[Edge]
) -> dict[str | None, list[Edge]]:
    """For each parent, the edges that end at its new children or their descendants."""
    parent_of = {name: parent for parent, names in new_children.items() for name in tree.subtrees(names)}
    by_parent = defaultdict(list)
    for edge in edges:
        if edge.source in parent_of or edge.target in parent_of:
            for parent in {parent_of[end] for end in (edge.source, edge.target) if end in parent_of}:
                by_parent[parent].append(edge)
    return by_parent


def _place_children(remover: OverlapRemover, parent: str | None, names: list[str], edges: list[Edge]) -> None:
    """Arranges new siblings among themselves, and puts each connected block as near to its neighbours as it can."""
    layout = NestedLayout(remover.tree, edges, names)
    index = SpatialIndex({name: remover.footprint(name) for name in remover.placed_children(parent)})
    penalty = growth_penalty(remover, parent)
    preferred_places = _preferred_places(remover, parent, layout.blocks, edges)

    def put(block: Block, preferred: Box) -> None:
        place = index.nearest_free(preferred, GAP, penalty)
        remover.boxes.update(layout.boxes(block, place.x, place.y))
        for name in block.corners:
            index.put(name, remover.footprint(name))

    for number, preferred in preferred_places.items():
        put(layout.blocks[number], preferred)
    unconnected = [block for number, block in enumerate(layout.blocks) if number not in preferred_places]
    if unconnected:
        block = pack(unconnected, layout.gap)
        put(block, _default_place(remover, parent, index, block))
    if parent is not None:
        remover.fit(parent, names)


def _preferred_places(
    remover: OverlapRemover, parent: str | None, blocks: list[Block], edges: list[Edge]
) -> dict[int, Box]:
    """The best place for each block that has placed neighbours, by index: right of a target, or left of a source."""
    shapes = remover.tree.shapes
    block_of = {name: number for number, block in enumerate(blocks) for name in remover.tree.subtrees(block.corners)}
    containers = set() if parent is None else {parent, *ancestors(shapes, parent)}
    places = defaultdict(list)
    for source, target, _ in edges:
        new, neighbour = (source, target) if source in block_of else (target, source)
        if neighbour in remover.boxes and neighbour not in containers:
            block, box = blocks[block_of[new]], remover.boxes[neighbour]
            x = box.right + LAYER_GAP if new == source else box.x - LAYER_GAP - block.width
            y = box.centre[1] - (block.height + overhang(shapes[new])) / 2
            places[block_of[new]].append(Box(snap(x), snap(y), block.width, block.height))
    return {number: _clamp_into(remover, parent, median_low(places[number])) for number in sorted(places)}


def _clamp_into(remover: OverlapRemover, parent: str | None, box: Box) -> Box:
    if parent is None:
        return box
    inside = interior(remover.boxes[parent])
    x = max(min(box.x, inside.right - box.width), snap_up(inside.x))
    y = max(min(box.y, inside.bottom - box.height), snap_up(inside.y))
    return Box(x, y, box.width, box.height)


def _default_place(remover: OverlapRemover, parent: str | None, index: SpatialIndex, block: Block) -> Box:
    """The place for a block without neighbours: the top left of its container, or next to the diagram."""
    if parent is not None:
        return _clamp_into(remover, parent, Box(-FAR, -FAR, block.width, block.height))
    diagram = bounding_box(index.boxes.values())
    direction = Direction.DOWN if diagram.width > diagram.height * SCREEN_RATIO else Direction.RIGHT
    return slide_past(Box(snap(diagram.x), snap(diagram.y), block.width, block.height), diagram, GAP, direction)


def growth_penalty(remover: OverlapRemover, parent: str | None) -> Penalty:
    """A penalty for places that make the parent grow, and a far greater one where it would push a sibling."""
    overflow = remover.overflow_penalty(parent)
    if parent is None:
        return overflow
    limit = growth_limit(remover, parent)
    return lambda place: overflow(place) + (PUSH_PENALTY if protrusion(place, limit) else 0)


def growth_limit(remover: OverlapRemover, parent: str) -> Box:
    """The interior that a container can grow to without pushing any shape."""
    limit = Box(-FAR, -FAR, 2 * FAR, 2 * FAR)
    for container in reversed([parent, *ancestors(remover.tree.shapes, parent)]):
        limit = interior(_room_to_grow(remover, container, limit))
    return limit


def _room_to_grow(remover: OverlapRemover, container: str, limit: Box) -> Box:
    """A box that the container can grow to fill, within the limit, without meeting a sibling."""
    shape, own = remover.tree.shapes[container], remover.footprint(container)
    left, top, right, bottom = limit.x, limit.y, limit.right, limit.bottom
    surroundings = inflated(own, GROWTH_RANGE)
    for sibling in remover.placed_children(shape.parent):
        other = remover.footprint(sibling)
        if not surroundings.overlaps(other):
            continue
        widest_gap = max(other.x - own.right, other.y - own.bottom, own.x - other.right, own.y - other.bottom)
        if widest_gap < 0:
            continue  # they overlap already
        if widest_gap == other.x - own.right:
            right = min(right, other.x)
        elif widest_gap == other.y - own.bottom:
            bottom = min(bottom, other.y)
        elif widest_gap == own.x - other.right:
            left = max(left, other.right)
        else:
            top = max(top, other.bottom)
    top += overhang(shape)
    return bounding_box([remover.boxes[container], Box(left, top, right - left, bottom - top)])
