"""The footprints of some siblings, indexed so that finding room among them is quick."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import hypot

from designer.layout.geometry import Box, Boxes, snap_down, snap_up
from designer.layout.nesting import bounds, inflated

SQUARE = 512  # of the index
MOST_SQUARES = 256  # a box that covers more is compared with everything instead
PATIENCE = 200  # places tried before going to the edge of the crowd


class Crowd:
    def __init__(self, footprints: Boxes) -> None:
        self.footprints: Boxes = {}
        self._squares: defaultdict[tuple[int, int] | None, list[str]] = defaultdict(list)
        for name, box in footprints.items():
            self.put(name, box)

    def put(self, name: str, box: Box) -> None:
        """Adds or moves a member. Stale entries in the index do no harm."""
        self.footprints[name] = box
        for square in _squares(box) or (None,):
            self._squares[square].append(name)

    def overlapping(self, box: Box) -> Iterator[str]:
        """May name a member more than once."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        squares = _squares(box)
        for names in [self._squares.get(square, ()) for square in (*squares, None)] if squares else [self.footprints]:
            for name in names:
                x, y, width, height = self.footprints[name]
                if x < right and left < x + width and y < bottom and top < y + height:
                    yield name

    def nearest_free(self, wish: Box, gap: int, penalty: Callable[[Box], float]) -> Box:
        """Steps round whatever is in the way, the cheapest step first, until a place has a gap all round."""
        queue, seen = [(0.0, wish)], {wish}

        def cost(place: Box) -> float:
            return hypot(place.x - wish.x, place.y - wish.y) + penalty(place)

        for _ in range(PATIENCE):
            _, place = heappop(queue)
            blocker = next(self.overlapping(inflated(place, gap)), None)
            if blocker is None:
                return place
            for step in beside(place, self.footprints[blocker], gap):
                if step not in seen:
                    seen.add(step)
                    heappush(queue, (cost(step), step))
            if not queue:
                break
        return min(beside(wish, bounds(self.footprints.values()), gap), key=cost)


def beside(box: Box, blocker: Box, gap: int) -> tuple[Box, Box, Box, Box]:
    """The box slid clear of the blocker: right, down, left and up."""
    x, y, width, height = box
    return (
        Box(snap_up(blocker.right + gap), y, width, height),
        Box(x, snap_up(blocker.bottom + gap), width, height),
        Box(snap_down(blocker.x - gap - width), y, width, height),
        Box(x, snap_down(blocker.y - gap - height), width, height),
    )


def _squares(box: Box) -> list[tuple[int, int]]:
    x, y, width, height = box
    left, top, right, bottom = (
        int(x // SQUARE),
        int(y // SQUARE),
        int((x + width) // SQUARE),
        int((y + height) // SQUARE),
    )
    if left == right and top == bottom:
        return [(left, top)]
    if (right - left + 1) * (bottom - top + 1) > MOST_SQUARES:
        return []
    return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]
