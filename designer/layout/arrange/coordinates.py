"""Coordinate assignment: wraps tall layers into rows, aligns rows, and breaks a long run of layers into bands."""

from itertools import groupby
from math import ceil, sqrt

from designer.layout.arrange.crossing_reduction import reduce_crossings
from designer.layout.arrange.layering import Node, add_dummy_nodes
from designer.layout.arrange.packing import SCREEN_RATIO, Block, PlacedBlock, merge, screen_height
from designer.layout.geometry import GRID, snap

BAND_MIN_WIDTH, BAND_MIN_RATIO = 1280, 2.8  # a layout is broken into bands when it exceeds both
WRAP_LIMITS = (480, 0.55), (850, 0.9)  # above each height, the smallest aspect ratio that is not wrapped
MAX_NODES_FOR_DUMMIES = 60
LAYER_GAP = 64
WIDE_LAYER_GAP = 128  # for tall layouts, whose edges run far up and down
SLACK = 144  # how much taller than its tallest layer a layout may get for the sake of straight edges

Row = list[Node]
Column = list[Row]  # a layer, after wrapping


def is_too_tall(layers: list[list[Node]], gap: int) -> bool:
    width = sum([max([node.block.width for node in layer]) + WIDE_LAYER_GAP for layer in layers]) - WIDE_LAYER_GAP
    height = max([sum([node.block.height + gap for node in layer]) for layer in layers]) - gap
    return any(height > limit and width < height * ratio for limit, ratio in WRAP_LIMITS)


def place_layers(layers: list[list[Node]], gap: int, retries: int = 0) -> Block:
    """Orders and positions the nodes of one connected component."""
    if is_too_tall(layers, gap):
        reduce_crossings(layers, retries=0)
        if sum([len(node.left) - 1 for layer in layers for node in layer]) > 0:
            gap += 2 * GRID  # several trunks run between the rows
        columns = _wrap(layers, gap)
    else:
        if sum(map(len, layers)) <= MAX_NODES_FOR_DUMMIES:
            add_dummy_nodes(layers)
        reduce_crossings(layers, retries)
        columns = [[[node] for node in layer] for layer in layers]
    _align_rows(columns, gap)
    placed: list[PlacedBlock] = []
    top = 0
    for band in _split_into_bands(columns, gap):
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


def _size(columns: list[Column], gap: int) -> tuple[int, int]:
    width = sum([_width(column, gap) + LAYER_GAP for column in columns]) - LAYER_GAP
    return width, max([_height(column, gap) for column in columns])


def _channel_width(column: Column, is_tall: bool = False) -> int:
    """The gap to the right of a column, which is wider for each trunk that runs along it."""
    trunks = len([node for row in column for node in row if node.right])
    return max(LAYER_GAP + 2 * GRID * min(trunks - 1, 6), WIDE_LAYER_GAP if is_tall else LAYER_GAP)


def _wrap(layers: list[list[Node]], gap: int) -> list[Column]:
    """The layers in rows. Tries ever longer rows until the layout is wider than a screen, and returns the best."""
    heights = [sum([node.block.height + gap for node in layer]) for layer in layers]
    groups = [[list(group) for _, group in groupby(layer, key=_main_neighbour)] for layer in layers]
    area = sum([(node.block.width + gap) * (node.block.height + gap) for layer in layers for node in layer])
    tallest = max(heights)
    row_length = max(1, int(tallest / sqrt(area) / 1.5))  # in the tallest layer
    candidates: list[tuple[float, list[Column]]] = []
    while True:
        height_limit = 1.3 * tallest / row_length  # generous, as rows are seldom full
        lengths = [row_length if height == tallest else ceil(height / height_limit) for height in heights]
        columns = [_into_rows(layer, length) for layer, length in zip(groups, lengths, strict=True)]
        width, height = _size(columns, gap)
        candidates.append((screen_height(width, height), columns))
        if width > height * SCREEN_RATIO or row_length >= max(map(len, layers)):
            return min(candidates, key=lambda candidate: candidate[0])[1]
        row_length += 1 + row_length // 6


def _main_neighbour(node: Node) -> Node | None:
    """The left neighbour that a node shares with the fewest other nodes, but with at least one."""
    shared = [arc.other for arc in node.left if len(arc.other.right) > 1]
    return min(shared, key=lambda other: len(other.right), default=None)


def _into_rows(groups: list[list[Node]], length: int) -> Column:
    """Rows of at most this length. A group starts a new row unless it fits in the last, so one trunk serves a row."""
    rows: Column = []
    for group in groups:
        if rows and len(rows[-1]) + len(group) <= length:
            rows[-1] += group
        else:
            even_length = ceil(len(group) / ceil(len(group) / length))
            rows += [group[start : start + even_length] for start in range(0, len(group), even_length)]
    return rows


def _align_rows(columns: list[Column], gap: int) -> None:
    """Moves rows up and down to face their neighbours, starting from the tallest column, which can move least."""
    heights = [_height(column, gap) for column in columns]
    max_height = max(heights) + SLACK
    tallest = heights.index(max(heights))
    for column, height in zip(columns, heights, strict=True):
        _stack_rows(column, snap((max_height - height) / 2), gap)

    def sweep(order: list[Column], face_left: bool) -> None:
        for column in order:
            _place_rows(column, [_preferred_top(row, face_left) for row in column], gap, max_height)

    sweep(columns[:tallest][::-1], face_left=False)
    sweep(columns[1:], face_left=True)
    sweep(columns[-2::-1], face_left=False)
    sweep(columns[1:], face_left=True)


def _stack_rows(column: Column, top: int, gap: int) -> None:
    for row in column:
        for node in row:
            node.y = top
        top += _row_height(row) + gap


def _preferred_top(row: Row, face_left: bool) -> float:
    """The top at which the row's median edge is straight."""
    tops = [
        arc.other.y + arc.other_height - arc.own_height
        for node in row
        for arc in (node.left if face_left else node.right)
    ]
    if not tops:
        return row[0].y
    return sorted(tops)[(len(tops) - 1) // 2]


def _place_rows(column: Column, preferred_tops: list[float], gap: int, max_height: int) -> None:
    """Puts each row at its preferred top. Rows that would overlap form a cluster, which follows its median row."""
    offsets = []
    clusters: list[list[float]] = []  # where each member wants the top of the column, sorted
    height = 0
    for row, preferred in zip(column, preferred_tops, strict=True):
        offsets.append(height)
        cluster = [preferred - height]
        while clusters and clusters[-1][len(clusters[-1]) // 2] > cluster[len(cluster) // 2]:
            cluster = sorted(clusters.pop() + cluster)
        clusters.append(cluster)
        height += _row_height(row) + gap
    max_top = max_height - height + gap
    tops = []
    for cluster in clusters:
        top = max(0, min(snap(cluster[len(cluster) // 2]), max_top))
        tops += [top] * len(cluster)
    for row, top, offset in zip(column, tops, offsets, strict=True):
        for node in row:
            node.y = top + offset


def _split_into_bands(columns: list[Column], gap: int) -> list[list[Column]]:
    """Breaks a long run of columns into bands, as text is broken into lines."""
    widths = [_width(column, gap) + _channel_width(column) for column in columns]
    heights = [_height(column, gap) + gap for column in columns]
    total_width = sum(widths)
    if len(columns) == 1 or total_width - LAYER_GAP <= max(BAND_MIN_WIDTH, (max(heights) - gap) * BAND_MIN_RATIO):
        return [columns]
    candidates = []
    count = 1
    while count < len(columns):
        count += 1 + count // 4
        bands: list[list[int]] = [[] for _ in range(count)]
        left = 0
        for index, column_width in enumerate(widths):
            bands[int((left + column_width / 2) * count / total_width)].append(index)
            left += column_width
        bands = [band for band in bands if band]
        width = max(sum(widths[index] for index in band) for band in bands)
        height = sum(max(heights[index] for index in band) for band in bands)
        candidates.append((screen_height(width, height), bands))
        if width < height * SCREEN_RATIO:
            break
    _, best = min(candidates)
    return [[columns[index] for index in band] for band in best]


def _side_by_side(columns: list[Column], gap: int) -> Block:
    """One band as a block, without its dummy nodes."""
    top = min([row[0].y for column in columns for row in column if row[0].block.corners])
    total_width, total_height = _size(columns, gap)
    placed: list[PlacedBlock] = []
    left = 0
    for column in columns:
        width = _width(column, gap)
        for row in column:
            x = left
            if len(row) == 1 and not row[0].left:
                x += width - row[0].block.width  # it depends on nothing, so it moves close to its dependants
            for node in row:
                if node.block.corners:
                    placed.append((node.block, x, node.y - top))
                x += node.block.width + gap
        left += width + _channel_width(column, is_tall=total_height > total_width)
    return merge(placed)
