"""Puts the whole design on one grid: what is outside in the top row, and the VPCs and services below it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil, sqrt
from statistics import median_low

from designer.diagram.architecture.bands import Band, BandOrder, in_own_order
from designer.diagram.architecture.blocks import Block
from designer.diagram.architecture.contents import Contents
from designer.diagram.architecture.memo import Memo
from designer.diagram.architecture.network_block import NetworkBlock
from designer.diagram.architecture.nodes import Node
from designer.diagram.architecture.outside import INTERNET_KEY
from designer.diagram.architecture.sheet import Shape
from designer.diagram.architecture.stacks import Stack
from designer.diagram.architecture.typesetting import NAME, Line, set_lines
from designer.i18n import tr
from designer.layout import Box
from designer.layout.channels import Frame, Margins
from designer.topology.records import Network, Subnet

SERVICES_KEY = "panel cards"

_MIN_SHELF = 8  # columns before VPCs wrap


def grid_of(contents: Contents, order: Mapping[str, int], memo: Memo) -> Block:
    blocks = [network_block(network, bands, contents, order, memo) for network, bands in bands_of(contents, order)]
    if contents.service_cards:
        blocks.append(services_block(contents, order, has_neighbours=bool(blocks)))
    grid = Block()
    shelve(grid, blocks, row=int(bool(contents.outside)))
    wanted = wanted_lanes(grid, contents)
    nodes = sorted(wanted, key=wanted.__getitem__)
    for node, lane in zip(nodes, _spaced([wanted[node] for node in nodes], 2 * grid.columns - 1), strict=True):
        grid.add_node(node, 0, lane)
    return grid


def shelve(grid: Block, blocks: Sequence[Block], row: int) -> None:
    """Adds blocks to the right of what the grid has, from a row down, and then on shelves below it."""
    limit = max(_MIN_SHELF, ceil(sqrt(sum(block.columns * (block.rows + 1) for block in (grid, *blocks)))))
    column = grid.columns
    for block in blocks:
        if column and column + block.columns > limit:
            row, column = grid.rows, 0
        grid.add_block(block, row, column)
        column += block.columns


def network_block(
    network: Network, bands: list[Band], contents: Contents, order: Mapping[str, int], memo: Memo
) -> Block:
    build = partial(NetworkBlock, network, bands, contents.topology, order, contents.is_for_drawing)
    return memo.get(("block", network.name), bands, build)


def bands_of(contents: Contents, order: Mapping[str, int]) -> Iterator[tuple[Network, list[Band]]]:
    topology = contents.topology
    subnets: dict[str, list[Subnet]] = defaultdict(list)
    for subnet in topology.subnets.values():
        subnets[subnet.network].append(subnet)
    stacks: dict[str, list[Stack]] = defaultdict(list)
    for stack in contents.stacks:
        stacks[contents.network_of(stack)].append(stack)
    band_order = BandOrder(contents.bundles.pairs(), (node.key for node in contents.outside), order)
    for network in contents.networks:
        yield network, band_order.bands(subnets[network.name], stacks[network.name])


def service_rows(contents: Contents) -> list[list[Node]]:
    """A row for the services that send events, one for those that get them, and one for the rest."""
    senders: set[str] = set()
    receivers: set[str] = set()
    for (sources, style), labels in contents.bundles.items():
        if style == "event":
            senders.update(sources)
            receivers.update(labels)
    rows: list[list[Node]] = [[], [], []]
    for node in contents.service_cards:
        if node.key in receivers:
            rows[1].append(node)
        else:
            rows[0 if node.key in senders else 2].append(node)
    return rows


def services_block(contents: Contents, order: Mapping[str, int], has_neighbours: bool) -> Block:
    rows = service_rows(contents)
    limit = max(2 if has_neighbours else 4, ceil(sqrt(len(contents.service_cards))))
    block, columns, row = Block(), range(min(max(map(len, rows)), limit)), 0
    for index, nodes in enumerate(rows):
        nodes = in_own_order(nodes, lambda node: node.resources[0], order)
        row = block.add_nodes(nodes, row, columns, SERVICES_KEY, f"services {index}" if len(nodes) > 1 else "")
    block.add_frame(Frame(SERVICES_KEY, range(row), columns, Margins(top=28, bottom=6), True), _services_panel)
    return block


def _services_panel(box: Box) -> Shape:
    texts, _ = set_lines([Line(tr("Regional services"), NAME, "text", True)], box.x + 14, box.y + 9)
    return Shape(SERVICES_KEY, "panel", box, texts=texts)


def wanted_lanes(grid: Block, contents: Contents) -> dict[Node, int]:
    """For each node of the top row, the lane over what it is joined to."""
    lanes = {cell.key: cell.lane for cell in grid.cells}
    lanes |= {frame.key: frame.columns.start + frame.columns.stop for frame in grid.frames}
    columns = {frame.key: frame.columns for frame in grid.frames}
    joined: dict[str, list[range]] = defaultdict(list)
    inbound: dict[str, list[int]] = defaultdict(list)
    outbound: dict[str, list[int]] = defaultdict(list)
    for (sources, _), labels in contents.bundles.items():
        for source in sources:
            inbound[source] += [lanes[target] for target in labels if target in lanes]
            joined[source] += [columns[target] for target in labels if target in columns]
        for target in labels:
            outbound[target] += [lanes[source] for source in sources if source in lanes]
    wanted = {}
    for node in contents.outside:
        if frames := joined[node.key]:  # midway between their facing edges
            wanted[node] = min(each.stop for each in frames) + max(each.start for each in frames)
        else:
            unjoined = grid.columns if node.key == INTERNET_KEY else 1
            wanted[node] = median_low(inbound[node.key] or outbound[node.key] or [unjoined])
    return wanted


def _spaced(wanted: Sequence[int], last: int) -> list[int]:
    """Lanes near the wanted ones that leave each cell its columns. They spread to the right first."""
    lanes: list[int] = []
    for lane in wanted:
        lanes.append(max(lane, lanes[-1] + 2 if lanes else 1))
    limit = max(last, 2 * len(lanes) - 1)
    for index in reversed(range(len(lanes))):
        lanes[index] = min(lanes[index], limit)
        limit = lanes[index] - 2
    return lanes
