"""Who lies inside whom, and how much room that takes."""

from collections import defaultdict
from collections.abc import Iterable

from designer.layout.geometry import HEADER, PADDING, PILL_HEIGHT, Box, Shape, snap_up

PILL_RISE = snap_up(PILL_HEIGHT / 2)


def rise(shape: Shape) -> int:
    """How far a shape sticks out above its box."""
    return PILL_RISE if shape.title_width else 0


def footprint(shape: Shape, box: Box) -> Box:
    """The box, with the strip that its pill sticks out into."""
    return Box(box.x, box.y - PILL_RISE, box.width, box.height + PILL_RISE) if shape.title_width else box


def interior(container: Box) -> Box:
    x, y, width, height = container
    return Box(x + PADDING, y + HEADER, width - 2 * PADDING, height - HEADER - PADDING)


def around(contents: Box) -> Box:
    """The container whose interior this is."""
    x, y, width, height = contents
    return Box(x - PADDING, y - HEADER, width + 2 * PADDING, height + HEADER + PADDING)


def inflated(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*[(x, y, x + w, y + h) for x, y, w, h in boxes], strict=True)
    left, top = min(lefts), min(tops)
    return Box(left, top, max(rights) - left, max(bottoms) - top)


def ancestors(shapes: dict[str, Shape], name: str) -> list[str]:
    """Innermost first."""
    found = []
    while (parent := shapes[name].parent) is not None:
        found.append(name := parent)
    return found


class Family:
    """The forest of shapes, read from the top down. None stands for the canvas."""

    def __init__(self, shapes: dict[str, Shape]) -> None:
        self.shapes = shapes
        self.children: defaultdict[str | None, list[str]] = defaultdict(list)
        for name, shape in shapes.items():
            self.children[shape.parent].append(name)

    def subtrees(self, roots: Iterable[str]) -> list[str]:
        """The roots and all that is inside them, parents before their children."""
        names = list(roots)
        for name in names:
            names += self.children.get(name, ())
        return names

    def depth(self, name: str | None) -> int:
        return 0 if name is None else 1 + len(ancestors(self.shapes, name))
