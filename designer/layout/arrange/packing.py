"""Blocks, which are groups of arranged siblings, and shelf packing of them to a screen's aspect ratio."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

MIN_RATIO, SCREEN_RATIO, MAX_RATIO = 0.6, 1.6, 2.6  # of width to height
GAP = 48  # between siblings: a channel for three edges


class Block(NamedTuple):
    """Siblings whose positions relative to each other are final."""

    width: int
    height: int
    corners: dict[str, tuple[int, int]]  # the top left of each member's footprint


PlacedBlock = tuple[Block, int, int]  # with its x and y


def screen_height(width: float, height: float, ratio: float = SCREEN_RATIO) -> float:
    """The height of the smallest screen that shows an area of this size."""
    return max(width / ratio, height)


def merge(placed: list[PlacedBlock]) -> Block:
    corners = {name: (x + dx, y + dy) for block, x, y in placed for name, (dx, dy) in block.corners.items()}
    return Block(*_size(placed), corners)


def pack(blocks: list[Block], gap: int, ratio: float = SCREEN_RATIO) -> Block:
    """Packs unrelated blocks on shelves, trying several widths for the one that fills a screen best."""
    if len(blocks) == 1:
        return blocks[0]
    blocks = sorted(blocks, key=lambda block: -block.height)
    ideal = sqrt(ratio * sum((block.width + gap) * (block.height + gap) for block in blocks))
    widest = max(block.width for block in blocks)
    widths = sorted({max(widest, ideal * factor) for factor in (0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5)})
    candidates = (_fill_shelves(blocks, width, gap) for width in widths)
    return merge(min(candidates, key=lambda placed: _cost(placed, ratio)))


def _size(placed: Iterable[PlacedBlock]) -> tuple[int, int]:
    rights, bottoms = zip(*[(x + block.width, y + block.height) for block, x, y in placed], strict=True)
    return max(rights), max(bottoms)


def _cost(placed: list[PlacedBlock], ratio: float) -> float:
    width, height = _size(placed)
    penalty = 1 if MIN_RATIO <= width / height <= MAX_RATIO else 1.25
    # Without the term for the area, shelves end ragged.
    return penalty * screen_height(width, height, ratio) + sqrt(width * height) / 2


def _fill_shelves(tallest_first: list[Block], width: float, gap: int) -> list[PlacedBlock]:
    """Places blocks from left to right, stacking low ones as far as the shelf's height allows."""
    placed = []
    shelf_top, shelf_bottom = 0, tallest_first[0].height
    x = y = stack_width = 0
    for block in tallest_first:
        if y + block.height > shelf_bottom or (x and x + block.width > width):
            x += stack_width + gap
            stack_width = 0
            if x + block.width > width:
                x = 0
                shelf_top = shelf_bottom + gap
                shelf_bottom = shelf_top + block.height
            y = shelf_top
        placed.append((block, x, y))
        y += block.height + gap
        stack_width = max(stack_width, block.width)
    return placed
