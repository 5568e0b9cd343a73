"""The tree of containers, and the space that a container needs around its children."""

from collections import defaultdict
from collections.abc import Iterable

from designer.layout.geometry import HEADER, PADDING, PILL_HEIGHT, Box, Shape, snap_up

TITLE_OVERHANG = snap_up(PILL_HEIGHT / 2)


def overhang(shape: Shape) -> int:
    """How far a shape's title sticks out above its box."""
    return TITLE_OVERHANG if shape.title_width else 0


def footprint(shape: Shape, box: Box) -> Box:
    """A shape's box, extended upwards by its overhang."""
    if not shape.title_width:
        return box
    return Box(box.x, box.y - TITLE_OVERHANG, box.width, box.height + TITLE_OVERHANG)


def interior(container: Box) -> Box:
    """The part of a container that children may take."""
    x, y, width, height = container
    return Box(x + PADDING, y + HEADER, width - 2 * PADDING, height - HEADER - PADDING)


def container_around(contents: Box) -> Box:
    """The container that has this interior."""
    x, y, width, height = contents
    return Box(x - PADDING, y - HEADER, width + 2 * PADDING, height + HEADER + PADDING)


def ancestors(shapes: dict[str, Shape], name: str) -> list[str]:
    """The containers of a shape, innermost first."""
    found = []
    parent = shapes[name].parent
    while parent is not None:
        found.append(parent)
        parent = shapes[parent].parent
    return found


class ShapeTree:
    """The shapes, indexed by parent. The root, None, is the canvas."""

    def __init__(self, shapes: dict[str, Shape]) -> None:
        self.shapes = shapes
        children: defaultdict[str | None, list[str]] = defaultdict(list)
        for name, shape in shapes.items():
            children[shape.parent].append(name)
        self.children = children

    def subtrees(self, roots: Iterable[str]) -> list[str]:
        """The roots and their descendants, parents before children."""
        names = list(roots)
        for name in names:
            names += self.children.get(name, ())
        return names

    def depth(self, name: str | None) -> int:
        return 0 if name is None else 1 + len(ancestors(self.shapes, name))
