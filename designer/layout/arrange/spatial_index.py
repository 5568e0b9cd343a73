"""A spatial index of boxes, and the search for a free place among them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from heapq import heappop, heappush
from math import hypot, isqrt

from designer.layout.geometry import Box, Boxes, bounding_box, inflated, snap_down, snap_up

BUCKET_SIZE = 512
MAX_BUCKETS = 256  # a box that covers more is compared with everything instead
MAX_TRIES, MIN_TRIES = 200, 4  # places that a search tries before it goes outside all the boxes

Penalty = Callable[[Box], float]


class Direction(Enum):
    """A way to slide a box. Of equally good ones, the first is taken."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3


class SpatialIndex:
    """Named boxes in a uniform grid of buckets."""

    def __init__(self, boxes: Boxes) -> None:
        self.boxes: Boxes = {}
        self._buckets: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        self._oversized: list[str] = []
        self._tries = MAX_TRIES
        self._bounds: Box | None = None  # of all the boxes, when a search first failed
        self._outside_counts: Counter[Box] = Counter()  # how often each starting place outside the bounds was chosen
        self._last_outside: dict[Box, Box] = {}  # the last place found from each starting place
        for name, box in boxes.items():
            self.put(name, box)

    def put(self, name: str, box: Box) -> None:
        """Adds or moves a box. Its old entries stay in the buckets, where they do no harm."""
        self.boxes[name] = box
        buckets = _buckets_of(box)
        for bucket in buckets:
            self._buckets[bucket].append(name)
        if not buckets:
            self._oversized.append(name)

    def overlapping(self, box: Box) -> Iterator[str]:
        """The names of the boxes that overlap this one, possibly with repeats."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        groups: list[Iterable[str]] = [self._buckets.get(bucket, ()) for bucket in _buckets_of(box)]
        groups.append(self._oversized if groups else self.boxes)
        for names in groups:
            for name in names:
                other = self.boxes[name]
                if other.x < right and other.y < bottom and left < other.x + other.width and top < other.bottom:
                    yield name

    def first_overlapping(self, box: Box) -> str | None:
        return next(self.overlapping(box), None)

    def nearest_free(self, preferred: Box, gap: int, penalty: Penalty) -> Box:
        """A place near the preferred one with a gap all around, by a best-first search that steps past obstacles."""

        def cost(place: Box) -> float:
            return hypot(place.x - preferred.x, place.y - preferred.y) + penalty(place)

        queue, seen = [(0.0, preferred)], {preferred}
        for _ in range(self._tries):
            _, place = heappop(queue)
            obstacle = self.first_overlapping(inflated(place, gap))
            if obstacle is None:
                return place
            for direction in Direction:
                step = slide_past(place, self.boxes[obstacle], gap, direction)
                if step not in seen:
                    seen.add(step)
                    heappush(queue, (cost(step), step))
            if not queue:
                break
        # When many shapes land in a full area, every search fails, so each failure shortens the next search.
        self._tries = max(MIN_TRIES, self._tries * 3 // 4)
        return self._free_outside(preferred, gap, cost)

    def _free_outside(self, preferred: Box, gap: int, cost: Penalty) -> Box:
        """The first free place beyond the cheapest side of the bounds."""
        if self._bounds is None:
            self._bounds = bounding_box(self.boxes.values())
        starts = {direction: slide_past(preferred, self._bounds, gap, direction) for direction in Direction}
        direction, start = min(starts.items(), key=lambda item: cost(item[1]))
        # Boxes that start at the same place fan out sideways, or they would form one long row.
        count = self._outside_counts[start]
        self._outside_counts[start] += 1
        spread = isqrt(count) // 2
        row = count % (2 * spread + 1) - spread
        if direction in (Direction.LEFT, Direction.RIGHT):
            start = start.moved(0, row * snap_up(start.height + gap))
        else:
            start = start.moved(row * snap_up(start.width + gap), 0)
        place = self._last_outside.get(start, start)
        # Less than the whole gap, so that a rounding error cannot make the last obstacle overlap again.
        while (obstacle := self.first_overlapping(inflated(place, gap - 1))) is not None:
            place = slide_past(place, self.boxes[obstacle], gap, direction)
        self._last_outside[start] = place
        return place


def slide_past(box: Box, obstacle: Box, gap: int, direction: Direction) -> Box:
    """The box, moved in one direction to the first grid line that is a gap beyond the obstacle."""
    x, y, width, height = box
    if direction is Direction.RIGHT:
        x = snap_up(obstacle.right + gap)
    elif direction is Direction.DOWN:
        y = snap_up(obstacle.bottom + gap)
    elif direction is Direction.LEFT:
        x = snap_down(obstacle.x - gap - width)
    else:
        y = snap_down(obstacle.y - gap - height)
    return Box(x, y, width, height)


def _buckets_of(box: Box) -> list[tuple[int, int]]:
    """The buckets that a box covers, or none if they are too many."""
    x, y, width, height = box
    left, right = int(x // BUCKET_SIZE), int((x + width) // BUCKET_SIZE)
    top, bottom = int(y // BUCKET_SIZE), int((y + height) // BUCKET_SIZE)
    if left == right and top == bottom:
        return [(left, top)]
    if (right - left + 1) * (bottom - top + 1) > MAX_BUCKETS:
        return []
    return [(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]
