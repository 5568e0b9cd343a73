"""Spans: the ranges of a text that are secrets."""

from collections.abc import Iterable

MASK = "******"
Span = tuple[int, int]


def merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with overlapping and adjacent ones joined."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result


def masked(text: str, spans: Iterable[Span]) -> str:
    """The text with MASK in place of each span. The spans must be in order, and must not overlap."""
    parts, position = [], 0
    for start, end in spans:
        parts.append(text[position:start])
        position = end
    return MASK.join([*parts, text[position:]])
