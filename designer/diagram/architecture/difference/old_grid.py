"""Takes the old version's grid apart into areas, with the keys that its shapes have on the shared sheet."""

from collections.abc import Callable
from functools import partial
from itertools import product

from designer.diagram.architecture.blocks import Block, Drawer
from designer.diagram.architecture.contents import Contents
from designer.diagram.architecture.difference.area import Area, Column, Row, Slot
from designer.diagram.architecture.difference.cards import cards_of
from designer.diagram.architecture.grid import SERVICES_KEY
from designer.diagram.architecture.network_block import zone_key
from designer.diagram.architecture.sheet import Shape
from designer.layout import Box


class OldGrid:
    """The areas, and the slot, the size and the drawer of each old cell."""

    def __init__(self, grid: Block, contents: Contents, key_of: Callable[[str], str]) -> None:
        cards = {card.node.key: card for card in cards_of(contents)}
        zones = {zone_key(card.zone, card.area): card.zone for card in cards.values()}
        areas = [
            Area(frame._replace(key=key_of(frame.key)), has_titles=frame.key != SERVICES_KEY)
            for frame in grid.frames
            if frame.is_private
        ]
        self.areas = {area.frame.key: area for area in areas}
        self.sizes = {key_of(cell.key): (cell.width, cell.height) for cell in grid.cells}
        self.drawers: dict[str, Drawer] = {
            key_of(key): partial(_rekeyed, draw, key_of) for key, draw in grid.drawers.items() if key not in zones
        }
        self.slots: dict[str, Slot] = {}
        self.has_top_row = bool(contents.outside)
        area_at = {place: area for area in areas for place in product(area.frame.rows, area.frame.columns)}
        for area in areas:
            area.bands[area.frame.key] = []
        for key, rows, columns, _, is_private in grid.frames:
            area = area_at[rows.start, columns.start]
            if key in zones:
                area.set_zone(zones[key], rows, columns)
            elif not is_private:
                area.bands[key_of(key)] = [area.old_rows[row] for row in rows]
        top, tile_rows = Row((0, 0)), set()
        for key, row, lane, _, _ in grid.cells:
            if (row, lane // 2) not in area_at:
                self.slots[key_of(key)] = Slot(top, Column(((lane - 1) // 2, 0)), Column((lane // 2, 0)))
                continue
            slot = self.slots[key_of(key)] = area_at[row, lane // 2].old_slot(row, lane)
            if key in cards:
                slot.occupy(cards[key].zone, cards[key].tier)
            elif key in grid.drawers:
                tile_rows.add(slot.row)
        for area in areas:
            in_bands = {*area.rows, *tile_rows}
            area.bands[area.frame.key] = [row for row in area.old_rows.values() if row not in in_bands]
            area.tiles = [row for row in area.old_rows.values() if row in tile_rows]


def _rekeyed(draw: Drawer, key_of: Callable[[str], str], box: Box) -> Shape:
    shape = draw(box)
    return shape._replace(key=key_of(shape.key), parent=shape.parent and key_of(shape.parent), row="")
