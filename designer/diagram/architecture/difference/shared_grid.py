"""The grid of two versions: the old one's, with the new one's further cards, bands and VPCs inserted."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from designer.diagram.architecture import frames
from designer.diagram.architecture.bands import Band, in_own_order
from designer.diagram.architecture.blocks import Block
from designer.diagram.architecture.contents import Contents, network_key
from designer.diagram.architecture.difference.area import Area, Slot
from designer.diagram.architecture.difference.assembly import assembled
from designer.diagram.architecture.difference.cards import Card, cards_of
from designer.diagram.architecture.difference.old_grid import OldGrid
from designer.diagram.architecture.grid import (
    SERVICES_KEY,
    bands_of,
    network_block,
    services_block,
    shelve,
    wanted_lanes,
)
from designer.diagram.architecture.memo import Memo
from designer.diagram.architecture.network_block import ROOM, network_margins
from designer.diagram.architecture.stacks import GATEWAY
from designer.diagram.architecture.traffic_arrows import subnet_key
from designer.layout.channels import Margins
from designer.topology.records import Network


def shared_grid(old: OldGrid, new: Contents, order: Mapping[str, int], memo: Memo) -> Block:
    """It uses up `old`."""
    merger, blocks = _Merger(old, new), []
    networks = list(bands_of(new, order))
    for network, bands in networks:
        if network_key(network.name) in old.areas:
            merger.add_bands(old.areas[network_key(network.name)], bands)
        else:
            blocks.append(network_block(network, bands, new, order, memo))
    cards = [card for card in cards_of(new) if card.area in old.areas]
    merger.add_cards(cards)
    merger.order_cards(cards, order)
    for network, bands in networks:
        if network_key(network.name) in old.areas:
            merger.add_headings(network, bands)
    if new.service_cards and SERVICES_KEY not in old.areas:
        blocks.append(services_block(new, order, has_neighbours=bool(blocks or old.areas)))
    has_top_row = old.has_top_row or bool(new.outside)
    grid = assembled(old, has_top_row, {(card.area, card.zone) for card in cards})
    shelve(grid, blocks, row=int(has_top_row))
    _add_outside(grid, new)
    return grid


class _Merger:
    """Changes the slots, the sizes and the drawers of an old grid. No cell becomes smaller."""

    def __init__(self, old: OldGrid, new: Contents) -> None:
        self._new, self._areas = new, old.areas
        self._slots, self._sizes, self._drawers = old.slots, old.sizes, old.drawers
        for node in new.outside:
            if node.key in self._slots:
                self._fit(node.key, node.size)
                self._drawers[node.key] = node.shape

    def add_bands(self, area: Area, bands: Sequence[Band]) -> None:
        keys = []
        for subnet, tiers in bands:
            key = subnet_key(subnet.name) if subnet else ""
            if tiers and key in self._slots:  # a tile that gets cards leaves a gap
                self._slots[f"gap of {key}"], self._sizes[f"gap of {key}"] = self._slots.pop(key), self._sizes.pop(key)
            if subnet and key not in self._slots:
                keys.append(key)
        area.add_bands(keys)

    def add_cards(self, cards: Sequence[Card]) -> None:
        totals = Counter(card.area for card in cards)
        added: dict[tuple[int, str, str, str], list[str]] = defaultdict(list)
        for card in cards:
            self._fit(card.node.key, card.node.size)
            if card.node.key not in self._slots:
                added[card.tier, card.area, card.band, card.zone].append(card.node.key)
        for (tier, area, band, zone), keys in sorted(added.items()):
            slots = self._areas[area].add_cards(band, zone, tier, len(keys), totals[area])
            self._slots |= zip(keys, slots, strict=True)
        for area_of_cards in self._areas.values():
            area_of_cards.number()

    def order_cards(self, cards: Sequence[Card], order: Mapping[str, int]) -> None:
        """Lets the cards of each row change places as the user has ordered them, old and new ones alike."""
        rows: dict[str, list[Card]] = defaultdict(list)
        for card in sorted(cards, key=lambda card: self._slots[card.node.key].position):
            row = self._slots[card.node.key].row
            rows[f"{card.band} {min(row.tiers)} {card.zone} {row.is_in_zones and card.tier == GATEWAY}"].append(card)
        for name, siblings in rows.items():
            slots = [self._slots[card.node.key] for card in siblings]
            for card, slot in zip(
                in_own_order(siblings, lambda each: each.node.resources[0], order), slots, strict=True
            ):
                self._slots[card.node.key] = slot
                self._drawers[card.node.key] = partial(
                    card.node.shape, parent=card.band, row=name if len(slots) > 1 else ""
                )

    def add_headings(self, network: Network, bands: Sequence[Band]) -> None:
        area, headings = self._areas[network_key(network.name)], frames.Headings(network, self._new.topology)
        titles = area.columns[0]
        width, height = headings.size_of_title()
        margins = map(max, area.frame.margins, network_margins(height, ends_with_zones=area.rows[-1].is_in_zones))
        area.frame = area.frame._replace(margins=Margins(*margins))
        self._drawers[area.frame.key] = headings.network
        self._slots[f"title of {area.frame.key}"] = Slot(area.rows[0], titles, titles)
        self._fit(f"title of {area.frame.key}", (width, 0))
        for subnet, tiers in bands:
            if subnet is None:
                continue
            key, (width, height) = subnet_key(subnet.name), headings.size(subnet)
            self._drawers[key] = headings.band(subnet, tiers, is_tile=key not in area.bands)
            if key not in area.bands:
                self._fit(key, headings.size_of_tile(subnet))
                continue
            needs_room = self._new.is_for_drawing and not any(row.taken for row in area.bands[key])
            self._slots[f"title of {key}"] = Slot(area.bands[key][0], titles, titles)
            self._fit(f"title of {key}", (width, max(height, ROOM[1]) if needs_room else height))

    def _fit(self, key: str, size: tuple[float, float]) -> None:
        width, height = self._sizes.get(key, size)
        self._sizes[key] = max(width, size[0]), max(height, size[1])


def _add_outside(grid: Block, contents: Contents) -> None:
    """Gives each further node of the top row the free column that is nearest to what it is joined to."""
    nodes = [node for node in contents.outside if node.key not in grid.drawers]
    wanted = wanted_lanes(grid, contents) if nodes else {}
    taken = {lane for cell in grid.cells if cell.row == 0 for lane in cell.lanes}
    for node in nodes:
        free = [lane for lane in range(1, 2 * grid.columns, 2) if lane not in taken] or [2 * grid.columns + 1]
        _, lane = min((abs(lane - wanted[node]), lane) for lane in free)
        taken.add(lane)
        grid.add_node(node, 0, lane)
