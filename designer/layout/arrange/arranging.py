"""Arranges shapes from scratch: the innermost containers first, then each as one shape among its siblings."""

from collections import Counter, defaultdict

from designer.layout.arrange.blocks import GAP, SCREEN_RATIO, Block, pack
from designer.layout.arrange.overlap_removal import Floor
from designer.layout.arrange.siblings import Link, connected_blocks
from designer.layout.geometry import GRID, HEADER, PADDING, Box, Boxes, Edge, Graph, minimum_size, snap, snap_down
from designer.layout.nesting import Family, rise
from designer.layout.route.hubs import gathers_at_source
from designer.layout.route.lanes import bits, nearest

MARGIN = 40  # from the canvas's origin
STACKED_RATIO = 1.0  # groups side by side would stand in the way of each other's lines to the outside
MOST_RETRIES, EFFORT = 12, 400  # a small drawing can afford to try again for fewer crossings
FEW_SIBLINGS = 48  # among more than this, a line finds its own way out


def arrange(graph: Graph) -> Boxes:
    if not graph.shapes:
        return {}
    family = Family(graph.shapes)
    plan = Plan(family, graph.edges, family.children[None])
    boxes = plan.boxes(pack(plan.blocks, plan.gap), MARGIN, MARGIN)
    return {name: boxes[name] for name in graph.shapes}


def arrange_inside(graph: Graph, boxes: Boxes, container: str) -> Boxes:
    """Arranges one container's contents. Its top left corner stays, and the rest makes room if it must."""
    floor = Floor(graph.shapes, boxes)
    plan = Plan(floor.family, graph.edges, [container])
    before = boxes[container]
    floor.boxes.update(plan.boxes(plan.blocks[0], before.x, before.y - rise(graph.shapes[container])))
    floor.note_growth(container, before)
    return floor.settled()


class Plan:
    """The arrangement of some siblings and all that is inside them."""

    def __init__(self, family: Family, edges: list[Edge], roots: list[str]) -> None:
        self._family = family
        self._sizes: dict[str, tuple[int, int]] = {}
        self._offsets: dict[str, tuple[int, int]] = {}  # from the parent's corner
        self._lines: defaultdict[str | None, list[tuple[list[str], list[str]]]] = defaultdict(list)
        self._through: Counter[str | None] = Counter()  # the trunks that enter or leave each container
        self._trunks: Counter[str | None] = Counter()  # that join its children
        names = family.subtrees(roots)
        self._sort_lines(names, edges)
        for name in reversed(names):
            self._sizes[name] = self._size(name)
        parent = family.shapes[roots[0]].parent
        self.gap = self._gap(parent, len(roots))
        self.blocks = self._blocks(parent, roots, self.gap)  # the connected groups of roots

    def boxes(self, block: Block, left: float, top: float) -> Boxes:
        """The boxes of a block's members and their descendants."""
        shapes = self._family.shapes
        boxes = {
            name: Box(left + x, top + y + rise(shapes[name]), *self._sizes[name])
            for name, (x, y) in block.corners.items()
        }
        for name in self._family.subtrees(block.corners):
            for child in self._family.children.get(name, ()):
                x, y = self._offsets[child]
                boxes[child] = Box(boxes[name].x + x, boxes[name].y + y, *self._sizes[child])
        return boxes

    def _sort_lines(self, names: list[str], edges: list[Edge]) -> None:
        """Gives each line to the container in which it joins two children, with the way down to each end."""
        shapes = self._family.shapes
        paths: dict[str | None, list[str]] = {}
        for name in names:
            paths[name] = [*paths.get(shapes[name].parent, ()), name]
        inner = dict.fromkeys(edge[:2] for edge in edges if edge[0] in paths and edge[1] in paths)
        fan_in, fan_out = Counter(target for _, target in inner), Counter(source for source, _ in inner)
        trunks, through = set(), set[tuple[str, str]]()
        for source, target in inner:
            from_path, to_path = paths[source], paths[target]
            for depth, (start, end) in enumerate(zip(from_path, to_path, strict=False)):
                if start != end:
                    parent = shapes[start].parent
                    self._lines[parent].append((from_path[depth:], to_path[depth:]))
                    hub = source if gathers_at_source(fan_out[source], fan_in[target]) else target
                    trunks.add((parent, hub))
                    through.update([(name, hub) for name in from_path[depth:-1] + to_path[depth:-1]])
                    break
        self._trunks.update(container for container, _ in trunks)
        self._through.update(container for container, _ in through)

    def _gap(self, parent: str | None, children: int) -> int:
        """Channels widen with the number of trunks that each has to carry."""
        load = self._trunks[parent] / 2 + 2 * max(self._through[parent] - 1, 0)
        return GAP + GRID * min(int(load / (children**0.5 + 0.5)), 8)

    def _size(self, name: str) -> tuple[int, int]:
        shapes, children = self._family.shapes, self._family.children.get(name)
        if not children:
            return minimum_size(shapes[name])
        gap = self._gap(name, len(children))
        contents = pack(self._blocks(name, children, gap), gap, STACKED_RATIO if self._through[name] else SCREEN_RATIO)
        # A verge lets lines pass between the contents and the border.
        verge = 2 * GRID if self._trunks[name] and self._trunks[name] + self._through[name] > 1 else 0
        width = max(contents.width + 2 * (PADDING + verge), minimum_size(shapes[name])[0])
        left, top = snap_down((width - contents.width) / 2), HEADER + (2 * verge if self._through[name] else verge)
        for child, (x, y) in contents.corners.items():
            self._offsets[child] = left + x, top + y + rise(shapes[child])
        return width, top + contents.height + verge + PADDING

    def _blocks(self, parent: str | None, children: list[str], gap: int) -> list[Block]:
        shapes, sizes = self._family.shapes, self._sizes
        members = [Block(sizes[name][0], sizes[name][1] + rise(shapes[name]), {name: (0, 0)}) for name in children]
        links = [
            Link(start[0], end[0], self._exit(start, True), self._exit(end, False))
            for start, end in self._lines[parent]
        ]
        return connected_blocks(members, links, gap, min(MOST_RETRIES, EFFORT // len(shapes)))

    def _exit(self, path: list[str], leftwards: bool) -> int:
        """How far below the first shape's top a line from the last, inside it, can run straight out."""
        height = snap(self._sizes[path[-1]][1] / 2)
        for depth in range(len(path) - 1, 0, -1):
            height += self._offsets[path[depth]][1]
            siblings = self._family.children[path[depth - 1]]
            if len(siblings) <= FEW_SIBLINGS:
                height = self._clear_height(path[depth], siblings, height, leftwards)
        return height + rise(self._family.shapes[path[0]])

    def _clear_height(self, name: str, siblings: list[str], height: int, leftwards: bool) -> int:
        own_x = self._offsets[name][0]
        shadow = 0
        for other in siblings:
            if (self._offsets[other][0] < own_x) if leftwards else (self._offsets[other][0] > own_x):
                shadow |= self._shadow(other)
        if not shadow >> height // GRID & 1:
            return height
        shadow |= self._shadow(name) | bits(0, HEADER // GRID)
        return GRID * nearest(bits(0, shadow.bit_length()) & ~shadow, height // GRID)

    def _shadow(self, name: str) -> int:
        """A bit for each lane that a shape blocks."""
        top = self._offsets[name][1]
        return bits((top - rise(self._family.shapes[name])) // GRID - 2, (top + self._sizes[name][1]) // GRID + 2)
