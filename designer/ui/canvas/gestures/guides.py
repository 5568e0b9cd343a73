"""Alignment guides, to which a dragged shape snaps."""

from bisect import bisect_left
from collections.abc import Iterable

Span = tuple[float, float]  # a start and a length


class Guides:
    """The edges and the middles of some shapes, along one axis."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._positions = sorted(position for span in spans for position in _positions(span))

    def nearest(self, span: Span, max_distance: float) -> tuple[float, float] | None:
        """The guide that is nearest to an edge or the middle of `span`, and the offset to it."""
        candidates = []
        for own in _positions(span):
            index = bisect_left(self._positions, own)
            for guide in self._positions[max(0, index - 1) : index + 1]:
                if abs(guide - own) <= max_distance:
                    candidates.append((guide, guide - own))
        return min(candidates, key=lambda candidate: abs(candidate[1]), default=None)


def _positions(span: Span) -> tuple[float, float, float]:
    start, length = span
    return start, start + length / 2, start + length
