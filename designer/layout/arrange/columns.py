"""Gives layers their coordinates: wraps tall ones, levels lines, and breaks a long run of layers into bands."""

from itertools import groupby
from math import ceil, sqrt

from designer.layout.arrange.blocks import SCREEN_RATIO, Block, Placed, merge, screen_height
from designer.layout.arrange.crossings import untangle
from designer.layout.arrange.layers import Node, reserve_lanes
from designer.layout.geometry import GRID, snap

EASY_WIDTH, WIDEST_RATIO = 1280, 2.8  # a drawing is broken into bands when it is beyond both
TOO_TALL = (480, 0.55), (850, 0.9)  # beyond each height, the least ratio that is not wrapped
FEW_ENOUGH_FOR_LANES = 60
LAYER_GAP, WIDE_GAP = 64, 128  # the second is for tall drawings, whose lines run far up and down
SLACK = 144  # how much taller than its tallest layer a drawing may get for the sake of straight lines

Row = list[Node]
Column = list[Row]


def is_too_tall(layers: list[list[Node]], gap: int) -> bool:
    width = sum([max([node.block.width for node in layer]) + WIDE_GAP for layer in layers]) - WIDE_GAP
    height = max([sum([node.block.height + gap for node in layer]) for layer in layers]) - gap
    return any(height > limit and width < height * ratio for limit, ratio in TOO_TALL)


def place(layers: list[list[Node]], gap: int, retries: int = 0) -> Block:
    wrap = is_too_tall(layers, gap)
    if not wrap and sum(map(len, layers)) <= FEW_ENOUGH_FOR_LANES:
        reserve_lanes(layers)
    untangle(layers, 0 if wrap else retries)
    if wrap and sum([len(node.left) - 1 for layer in layers for node in layer]) > 0:
        gap += 2 * GRID  # several trunks run between the rows
    columns = _wrapped(layers, gap) if wrap else [[[node] for node in layer] for layer in layers]
    _level(columns, gap)
    placed: list[Placed] = []
    top = 0
    for band in _bands(columns, gap):
        block = _side_by_side(band, gap)
        placed.append((block, 0, top))
        top += block.height + gap + 2 * GRID
    return placed[0][0] if len(placed) == 1 else merge(placed)


def _row_height(row: Row) -> int:
    return row[0].block.height if len(row) == 1 else max([node.block.height for node in row])


def _height(column: Column, gap: int) -> int:
    return sum([_row_height(row) + gap for row in column]) - gap


def _width(column: Column, gap: int) -> int:
    return max([sum([node.block.width + gap for node in row]) for row in column]) - gap


def _channel(column: Column, is_tall: bool = False) -> int:
    """The gap to the right of a column: wider for each trunk that has to run along it."""
    trunks = sum([bool(node.right) for row in column for node in row])
    return max(LAYER_GAP + 2 * GRID * min(trunks - 1, 6), WIDE_GAP if is_tall else LAYER_GAP)


def _size(columns: list[Column], gap: int) -> tuple[int, int]:
    width = sum([_width(column, gap) + LAYER_GAP for column in columns]) - LAYER_GAP
    return width, max([_height(column, gap) for column in columns])


def _wrapped(layers: list[list[Node]], gap: int) -> list[Column]:
    """Tries ever longer rows, until the drawing is wider than a screen."""
    heights = [sum([node.block.height + gap for node in layer]) for layer in layers]
    families = [[list(run) for _, run in groupby(layer, key=_closest_neighbour)] for layer in layers]
    trials: list[tuple[float, list[Column]]] = []
    area = sum([(node.block.width + gap) * (node.block.height + gap) for layer in layers for node in layer])
    tallest = max(heights)
    longest = max(1, int(tallest / sqrt(area) / 1.5))
    while True:
        limit = 1.3 * tallest / longest  # generous, as rows are seldom full
        lengths = [longest if height == tallest else ceil(height / limit) for height in heights]
        columns = [_rows(runs, length) for runs, length in zip(families, lengths, strict=True)]
        width, height = _size(columns, gap)
        trials.append((screen_height(width, height), columns))
        if width > height * SCREEN_RATIO or longest >= max(map(len, layers)):
            return min(trials, key=lambda trial: trial[0])[1]
        longest += 1 + longest // 6


def _closest_neighbour(node: Node) -> Node | None:
    """Of the neighbours that it shares with others, the one that it shares with the fewest."""
    shared = [tie.other for tie in node.left if len(tie.other.right) > 1]
    return min(shared, key=lambda other: len(other.right), default=None)


def _rows(families: list[list[Node]], length: int) -> Column:
    """A family starts a row of its own unless it fits in the last, so that one trunk serves a row."""
    rows: Column = []
    for family in families:
        if rows and len(rows[-1]) + len(family) <= length:
            rows[-1] += family
        else:
            even = ceil(len(family) / ceil(len(family) / length))
            rows += [family[start : start + even] for start in range(0, len(family), even)]
    return rows


def _level(columns: list[Column], gap: int) -> None:
    """Moves rows up and down to face their neighbours, starting from the tallest column, which has no choice."""
    heights = [_height(column, gap) for column in columns]
    floor, tallest = max(heights) + SLACK, heights.index(max(heights))
    for column, height in zip(columns, heights, strict=True):
        _put(column, snap((floor - height) / 2), gap)
    leftwards, rightwards = columns[-2::-1], columns[1:]
    sweeps = (columns[:tallest][::-1], False), (rightwards, True), (leftwards, False), (rightwards, True)
    for sweep, face_left in sweeps:
        for column in sweep:
            _stack(column, [_wish(row, face_left) for row in column], gap, floor)


def _put(column: Column, top: int, gap: int) -> None:
    for row in column:
        for node in row:
            node.y = top
        top += _row_height(row) + gap


def _wish(row: Row, face_left: bool) -> float:
    """The top at which the row's middle line is straight."""
    tops = sorted(
        [other.y + there - here for node in row for other, here, there in (node.left if face_left else node.right)]
    )
    return tops[(len(tops) - 1) // 2] if tops else row[0].y


def _stack(column: Column, wishes: list[float], gap: int, floor: int) -> None:
    """Rows that would collide stick together, and grant their middle member's wish, so that its line is straight."""
    offsets = []
    clumps: list[list[float]] = []  # the members' wishes for the column's top, in order
    height = 0
    for row, wish in zip(column, wishes, strict=True):
        offsets.append(height)
        clump = [wish - height]
        while clumps and clumps[-1][len(clumps[-1]) // 2] > clump[len(clump) // 2]:
            clump = sorted(clumps.pop() + clump)
        clumps.append(clump)
        height += _row_height(row) + gap
    lowest = floor - height + gap
    tops = [top for clump in clumps for top in [max(0, min(snap(clump[len(clump) // 2]), lowest))] * len(clump)]
    for row, top, offset in zip(column, tops, offsets, strict=True):
        for node in row:
            node.y = top + offset


def _bands(columns: list[Column], gap: int) -> list[list[Column]]:
    """Breaks a long chain like a paragraph."""
    widths = [_width(column, gap) + _channel(column) for column in columns]
    heights = [_height(column, gap) + gap for column in columns]
    width, height = sum(widths) - LAYER_GAP, max(heights) - gap
    if width <= max(EASY_WIDTH, height * WIDEST_RATIO):
        return [columns]
    trials = []
    count = 1
    while count < len(columns):
        count += 1 + count // 4
        cuts: list[list[int]] = [[] for _ in range(count)]
        passed = 0
        for index, column_width in enumerate(widths):
            cuts[int((passed + column_width / 2) * count / (width + LAYER_GAP))].append(index)
            passed += column_width
        cuts = [cut for cut in cuts if cut]
        wide = max(sum(widths[index] for index in cut) for cut in cuts)
        tall = sum(max(heights[index] for index in cut) for cut in cuts)
        trials.append((screen_height(wide, tall), cuts))
        if wide < tall * SCREEN_RATIO:
            break
    return [[columns[index] for index in cut] for cut in min(trials)[1]] if trials else [columns]


def _side_by_side(columns: list[Column], gap: int) -> Block:
    top = min([row[0].y for column in columns for row in column if row[0].block.corners])
    placed: list[Placed] = []
    left = 0
    total_width, total_height = _size(columns, gap)
    for column in columns:
        width = _width(column, gap)
        for row in column:
            is_end = len(row) == 1 and not row[0].left  # goes to the right edge, near its dependants
            x = left + width - row[0].block.width if is_end else left
            for node in row:
                if node.block.corners:
                    placed.append((node.block, x, node.y - top))
                x += node.block.width + gap
        left += width + _channel(column, total_height > total_width)
    return merge(placed)
