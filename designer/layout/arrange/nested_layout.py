"""Automatic layout of nested shapes: the innermost containers first, then each as one shape among its siblings."""

from collections import Counter, defaultdict
from itertools import pairwise

from designer.layout.arrange.layered_layout import LayeredLayout, SiblingEdge
from designer.layout.arrange.overlap_removal import OverlapRemover
from designer.layout.arrange.packing import GAP, SCREEN_RATIO, Block, pack
from designer.layout.geometry import GRID, HEADER, PADDING, Box, Boxes, Edge, Graph, minimum_size, snap, snap_down
from designer.layout.nesting import ShapeTree, overhang
from designer.layout.route.grid import bits, nearest_bit
from designer.layout.route.hubs import merges_at_source

MARGIN = 40  # from the canvas's origin
STACKED_RATIO = 1.0  # groups side by side would block each other's edges to the outside
MAX_RETRIES = 12  # of crossing reduction
RETRY_BUDGET = 400  # retries times shapes, so that only small diagrams retry
MAX_SIBLINGS_TO_AVOID = 48  # among more siblings, finding an edge's way out is left to the router


def arrange(graph: Graph) -> Boxes:
    """New boxes for all the shapes."""
    if not graph.shapes:
        return {}
    tree = ShapeTree(graph.shapes)
    layout = NestedLayout(tree, graph.edges, tree.children[None])
    boxes = layout.boxes(pack(layout.blocks, layout.gap), MARGIN, MARGIN)
    return {name: boxes[name] for name in graph.shapes}


def arrange_inside(graph: Graph, boxes: Boxes, container: str) -> Boxes:
    """Arranges one container's contents. Its top left corner stays, and other shapes make room if they must."""
    remover = OverlapRemover(graph.shapes, boxes)
    layout = NestedLayout(remover.tree, graph.edges, [container])
    before = boxes[container]
    remover.boxes.update(layout.boxes(layout.blocks[0], before.x, before.y - overhang(graph.shapes[container])))
    remover.mark_grown(container, before)
    return remover.run()


class NestedLayout:
    """The layout of some siblings, the roots, and of their descendants."""

    def __init__(self, tree: ShapeTree, edges: list[Edge], roots: list[str]) -> None:
        self._tree = tree
        self._shapes = tree.shapes
        self._layered = LayeredLayout(retries=min(MAX_RETRIES, RETRY_BUDGET // len(tree.shapes)))
        self._sizes: dict[str, tuple[int, int]] = {}
        self._offsets: dict[str, tuple[int, int]] = {}  # from the parent's corner
        self._paths: dict[str, list[str]] = {}  # from a root down to each shape
        self._edges: defaultdict[str | None, list[tuple[str, str]]] = defaultdict(list)  # by common container
        self._inner_trunks: Counter[str | None] = Counter()  # that join two children of a container
        self._outer_trunks: Counter[str | None] = Counter()  # that cross a container's border
        self._exit_heights: dict[tuple[str, int, bool], int] = {}
        self._lane_masks: dict[str, int] = {}

        names = tree.subtrees(roots)
        self._assign_edges(names, edges)
        for name in reversed(names):
            if name in tree.children:
                self._sizes[name] = self._arrange_children(name)
            else:
                self._sizes[name] = minimum_size(self._shapes[name])
        parent = self._shapes[roots[0]].parent
        self.gap = self._gap(parent, len(roots))
        self.blocks = self._blocks(parent, roots, self.gap)  # the connected components of the roots

    def boxes(self, block: Block, left: float, top: float) -> Boxes:
        """The boxes of a block's members and their descendants, with the block's corner at the given point."""
        boxes = {
            name: Box(left + x, top + y + overhang(self._shapes[name]), *self._sizes[name])
            for name, (x, y) in block.corners.items()
        }
        for name in self._tree.subtrees(block.corners):
            for child in self._tree.children.get(name, ()):
                x, y = self._offsets[child]
                boxes[child] = Box(boxes[name].x + x, boxes[name].y + y, *self._sizes[child])
        return boxes

    def _assign_edges(self, names: list[str], edges: list[Edge]) -> None:
        """Gives each edge to the innermost container of both its ends, and counts each container's trunks."""
        shapes, paths = self._shapes, self._paths
        for name in names:
            parent = shapes[name].parent
            paths[name] = [*paths[parent], name] if parent in paths else [name]
        pairs = dict.fromkeys([edge[:2] for edge in edges if edge.source in paths and edge.target in paths])
        fan_in = Counter([target for _, target in pairs])
        fan_out = Counter([source for source, _ in pairs])
        inner: set[tuple[str | None, str]] = set()  # a container and a trunk's hub
        outer: set[tuple[str, str]] = set()
        for source, target in pairs:
            source_path, target_path = paths[source], paths[target]
            depth = _first_difference(source_path, target_path)
            if depth is None:
                continue  # one end contains the other
            parent = shapes[source_path[depth]].parent
            self._edges[parent].append((source, target))
            hub = source if merges_at_source(fan_out[source], fan_in[target]) else target
            inner.add((parent, hub))
            for container in source_path[depth:-1] + target_path[depth:-1]:
                outer.add((container, hub))
        self._inner_trunks.update([container for container, _ in inner])
        self._outer_trunks.update([container for container, _ in outer])

    def _gap(self, parent: str | None, child_count: int) -> int:
        """The gap between a container's children, which widens with the number of trunks that it must carry."""
        load = self._inner_trunks[parent] / 2 + 2 * max(self._outer_trunks[parent] - 1, 0)
        return GAP + GRID * min(int(load / (child_count**0.5 + 0.5)), 8)

    def _arrange_children(self, container: str) -> tuple[int, int]:
        """Sets the offsets of a container's children, and returns its size."""
        children = self._tree.children[container]
        inner, outer = self._inner_trunks[container], self._outer_trunks[container]
        gap = self._gap(container, len(children))
        contents = pack(self._blocks(container, children, gap), gap, STACKED_RATIO if outer else SCREEN_RATIO)
        margin = 2 * GRID if inner and inner + outer > 1 else 0  # lets edges pass between contents and border
        width = max(contents.width + 2 * (PADDING + margin), minimum_size(self._shapes[container])[0])
        left = snap_down((width - contents.width) / 2)
        top = HEADER + (2 * margin if outer else margin)
        for child, (x, y) in contents.corners.items():
            self._offsets[child] = left + x, top + y + overhang(self._shapes[child])
        return width, top + contents.height + margin + PADDING

    def _blocks(self, parent: str | None, children: list[str], gap: int) -> list[Block]:
        sizes = {}
        for name in children:
            width, height = self._sizes[name]
            sizes[name] = width, height + overhang(self._shapes[name])
        paths = self._paths
        depth = len(paths[children[0]]) - 1
        sibling_edges = [
            SiblingEdge(
                paths[source][depth],
                paths[target][depth],
                self._exit_height(source, depth, leftwards=True),
                self._exit_height(target, depth, leftwards=False),
            )
            for source, target in self._edges[parent]
        ]
        return self._layered.blocks(sizes, sibling_edges, gap)

    def _exit_height(self, name: str, depth: int, leftwards: bool) -> int:
        """How far below the top of a shape's ancestor at this depth its edge can run straight out."""
        key = name, depth, leftwards
        if key not in self._exit_heights:
            path = self._paths[name][depth:]
            height = snap(self._sizes[name][1] / 2)
            for child, parent in pairwise(reversed(path)):
                height += self._offsets[child][1]
                siblings = self._tree.children[parent]
                if len(siblings) <= MAX_SIBLINGS_TO_AVOID:
                    height = self._free_height(child, siblings, height, leftwards)
            self._exit_heights[key] = height + overhang(self._shapes[path[0]])
        return self._exit_heights[key]

    def _free_height(self, name: str, siblings: list[str], height: int, leftwards: bool) -> int:
        """The nearest height at which no sibling lies between a shape and its container's side."""
        offsets = self._offsets
        x = offsets[name][0]
        if leftwards:
            in_the_way = [other for other in siblings if offsets[other][0] < x]
        else:
            in_the_way = [other for other in siblings if offsets[other][0] > x]
        blocked = 0
        for other in in_the_way:
            blocked |= self._lane_mask(other)
        lane = height // GRID
        if not (blocked >> lane) & 1:
            return height
        blocked |= self._lane_mask(name) | bits(0, HEADER // GRID)
        return GRID * nearest_bit(bits(0, blocked.bit_length()) & ~blocked, lane)

    def _lane_mask(self, name: str) -> int:
        """A bit for each horizontal lane of its parent that a shape blocks."""
        if name not in self._lane_masks:
            y = self._offsets[name][1]
            top, bottom = y - overhang(self._shapes[name]), y + self._sizes[name][1]
            self._lane_masks[name] = bits(top // GRID - 2, bottom // GRID + 2)
        return self._lane_masks[name]


def _first_difference(one: list[str], other: list[str]) -> int | None:
    for index, name in enumerate(one):
        if index == len(other):
            break
        if name != other[index]:
            return index
    return None
