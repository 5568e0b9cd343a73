"""Cheap orthogonal lines that take no notice of other shapes."""

from designer.layout.geometry import Box, Point

ARROW_ROOM = 14  # the least length of a last segment
DETOUR = 24


def elbow(a: Box, b: Box) -> tuple[Point, ...]:
    """A line from the border of a to the border of b."""
    if a != b and b.holds(a) and (line := _outwards(a, b)):
        return line
    if a != b and a.holds(b) and (line := _outwards(b, a)):
        return line[::-1]
    if line := _across(a, b):
        return line
    if line := _across(_transposed(a), _transposed(b)):
        return tuple((x, y) for y, x in line)
    return _round_the_corner(a, b)


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _across(a: Box, b: Box) -> tuple[Point, ...]:
    """Between the upright sides that face each other, if there is room."""
    start, end = (a.right, b.x) if a.x < b.x else (a.x, b.right)
    room = end - start if a.x < b.x else start - end
    top, bottom = max(a.y, b.y), min(a.bottom, b.bottom)
    if room >= ARROW_ROOM and bottom - top >= DETOUR:
        return (start, (top + bottom) / 2), (end, (top + bottom) / 2)
    if room < 2 * ARROW_ROOM:
        return ()
    middle, start_y, end_y = (start + end) / 2, a.centre[1], b.centre[1]
    if start_y == end_y:
        return (start, start_y), (end, end_y)
    return (start, start_y), (middle, start_y), (middle, end_y), (end, end_y)


def _outwards(inner: Box, outer: Box) -> tuple[Point, ...]:
    """To the nearest border that leaves room for an arrowhead."""
    x, y = inner.centre
    lines = [
        (inner.x - outer.x, ((inner.x, y), (outer.x, y))),
        (outer.right - inner.right, ((inner.right, y), (outer.right, y))),
        (outer.bottom - inner.bottom, ((x, inner.bottom), (x, outer.bottom))),
        (inner.y - outer.y, ((x, inner.y), (x, outer.y))),
    ]
    roomy = [line for line in lines if line[0] >= ARROW_ROOM]
    return min(roomy, key=lambda line: line[0])[1] if roomy else ()


def _round_the_corner(a: Box, b: Box) -> tuple[Point, ...]:
    """Out to the right of both and in from above, for boxes that touch, overlap or are the same."""
    start_y, end_x = a.y + min(DETOUR, a.height / 2), b.right - min(DETOUR, b.width / 2)
    right, top = max(a.right, b.right) + DETOUR, min(a.y, b.y) - DETOUR
    return (a.right, start_y), (right, start_y), (right, top), (end_x, top), (end_x, b.y)
