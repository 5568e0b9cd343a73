"""Finished groups of siblings, and packing them into the shape of a screen."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

LEAST_RATIO, SCREEN_RATIO, MOST_RATIO = 0.6, 1.6, 2.6
GAP = 48  # between siblings: a channel for three lines


class Block(NamedTuple):
    width: int
    height: int
    corners: dict[str, tuple[int, int]]  # of the members' footprints


Placed = tuple[Block, int, int]


def screen_height(width: float, height: float, ratio: float = SCREEN_RATIO) -> float:
    """The height of the smallest screen that shows this much."""
    return max(width / ratio, height)


def extent(placed: Iterable[Placed]) -> tuple[int, int]:
    rights, bottoms = zip(*[(x + block.width, y + block.height) for block, x, y in placed], strict=True)
    return max(rights), max(bottoms)


def merge(placed: list[Placed]) -> Block:
    corners = {name: (x + dx, y + dy) for block, x, y in placed for name, (dx, dy) in block.corners.items()}
    return Block(*extent(placed), corners)


def pack(blocks: list[Block], gap: int, ratio: float = SCREEN_RATIO) -> Block:
    """Puts unrelated blocks on shelves, of the width that fills a screen best."""
    if len(blocks) == 1:
        return blocks[0]
    blocks = sorted(blocks, key=lambda block: -block.height)
    ideal = sqrt(ratio * sum((block.width + gap) * (block.height + gap) for block in blocks))
    widest = max(block.width for block in blocks)
    widths = sorted({max(widest, ideal * stretch) for stretch in (0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5)})
    return merge(min((_shelve(blocks, width, gap) for width in widths), key=lambda placed: _bulk(placed, ratio)))


def _bulk(placed: list[Placed], ratio: float) -> float:
    width, height = extent(placed)
    misshapen = 1 if LEAST_RATIO <= width / height <= MOST_RATIO else 1.25
    return (
        misshapen * screen_height(width, height, ratio) + sqrt(width * height) / 2
    )  # the area counts, or shelves end ragged


def _shelve(tallest_first: list[Block], width: float, gap: int) -> list[Placed]:
    """Low blocks are stacked on a shelf as far as its height allows."""
    placed = []
    shelf_top, shelf_bottom = 0, tallest_first[0].height
    x = y = stack_width = 0
    for block in tallest_first:
        if y + block.height > shelf_bottom or (x and x + block.width > width):
            x, y, stack_width = x + stack_width + gap, shelf_top, 0
            if x + block.width > width:
                shelf_top = shelf_bottom + gap
                x, y, shelf_bottom = 0, shelf_top, shelf_top + block.height
        placed.append((block, x, y))
        y += block.height + gap
        stack_width = max(stack_width, block.width)
    return placed
