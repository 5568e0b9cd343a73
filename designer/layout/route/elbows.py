"""Elbow routes: cheap orthogonal polylines that ignore other shapes."""

from designer.layout.geometry import Box, Point

ARROW_LENGTH = 14  # the minimum length of a last segment
DETOUR = 24

Polyline = tuple[Point, ...]


def elbow(a: Box, b: Box) -> Polyline:
    """An orthogonal polyline from the border of a to the border of b."""
    if line := _horizontal(*a, *b):
        return line
    if line := _horizontal(a.y, a.x, a.height, a.width, b.y, b.x, b.height, b.width):
        return tuple([(x, y) for y, x in line])
    if a != b and b.contains(a) and (line := _outwards(a, b)):
        return line
    if a != b and a.contains(b) and (line := _outwards(b, a)):
        return line[::-1]
    return _around_corner(a, b)


def _horizontal(
    ax: float, ay: float, a_width: float, a_height: float, bx: float, by: float, b_width: float, b_height: float
) -> Polyline:
    """A route between the vertical sides of two boxes that face each other, or none if there is no room."""
    if ax < bx:
        start, end = ax + a_width, bx
        room = end - start
    else:
        start, end = ax, bx + b_width
        room = start - end
    if room < ARROW_LENGTH:
        return ()
    top, bottom = max(ay, by), min(ay + a_height, by + b_height)
    if bottom - top >= DETOUR:
        return (start, (top + bottom) / 2), (end, (top + bottom) / 2)
    if room < 2 * ARROW_LENGTH:
        return ()
    start_y, end_y = ay + a_height / 2, by + b_height / 2
    if start_y == end_y:
        return (start, start_y), (end, end_y)
    middle = (start + end) / 2
    return (start, start_y), (middle, start_y), (middle, end_y), (end, end_y)


def _outwards(inner: Box, outer: Box) -> Polyline:
    """A straight route to the nearest border of the outer box that leaves room for an arrowhead, or none."""
    x, y = inner.centre
    routes = [
        (inner.x - outer.x, ((inner.x, y), (outer.x, y))),
        (outer.right - inner.right, ((inner.right, y), (outer.right, y))),
        (outer.bottom - inner.bottom, ((x, inner.bottom), (x, outer.bottom))),
        (inner.y - outer.y, ((x, inner.y), (x, outer.y))),
    ]
    long_enough = [route for route in routes if route[0] >= ARROW_LENGTH]
    if not long_enough:
        return ()
    return min(long_enough, key=lambda route: route[0])[1]


def _around_corner(a: Box, b: Box) -> Polyline:
    """A route out to the right of both boxes and in from above, for boxes that touch, overlap or are the same."""
    start_y = a.y + min(DETOUR, a.height / 2)
    end_x = b.right - min(DETOUR, b.width / 2)
    right = max(a.right, b.right) + DETOUR
    top = min(a.y, b.y) - DETOUR
    return (a.right, start_y), (right, start_y), (right, top), (end_x, top), (end_x, b.y)
