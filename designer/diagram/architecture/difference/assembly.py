"""Puts the areas together again, with the inserted rows and columns among the old ones."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import partial

from designer.diagram.architecture import frames
from designer.diagram.architecture.blocks import Block, Drawer
from designer.diagram.architecture.difference.area import Column, Position, Row
from designer.diagram.architecture.difference.old_grid import OldGrid
from designer.diagram.architecture.network_block import ZONE_MARGINS, zone_key
from designer.diagram.architecture.sheet import Shape
from designer.diagram.marks import Mark
from designer.layout import Box
from designer.layout.channels import Frame, Margins


def assembled(old: OldGrid, has_top_row: bool, zones: Container[tuple[str, str]]) -> Block:
    """The cells and frames. `zones` are those that the new version has cards in, each after the key of its area."""
    areas = old.areas.values()
    inner = {row.position for area in areas for row in area.rows}
    rows = {position: number for number, position in enumerate(sorted(inner), int(has_top_row))}
    positions = {column.position for area in areas for column in area.columns}
    positions |= {column.position for slot in old.slots.values() for column in (slot.first, slot.last)}
    columns = {position: number for number, position in enumerate(sorted(positions))}
    grid = Block()
    for key, (row, first, last) in sorted(old.slots.items(), key=lambda each: each[1].position):
        grid.add_cell(
            key, rows.get(row.position, 0), columns[first.position] + columns[last.position] + 1, old.sizes[key]
        )
        if key in old.drawers:
            grid.drawers[key] = old.drawers[key]
    for key, area in old.areas.items():
        across = _span(area.columns, columns)
        for band, band_rows in area.bands.items():
            if band != key:
                grid.add_frame(Frame(band, _span(band_rows, rows), across, Margins()), old.drawers[band])
        pieces: Counter[str] = Counter()
        for zone, zone_rows, zone_columns in area.zones():
            piece = zone_key(zone, key) + (f" {pieces[zone]}" if pieces[zone] else "")
            pieces[zone] += 1
            draw = frames.zone(piece, zone, key)
            frame = Frame(piece, _span(zone_rows, rows), _span(zone_columns, columns), ZONE_MARGINS)
            grid.add_frame(frame, draw if (key, zone) in zones else partial(_ghost, draw))
        grid.add_frame(area.frame._replace(rows=_span(area.rows, rows), columns=across), old.drawers[key])
    return grid


def _span(lines: Sequence[Row | Column], numbers: Mapping[Position, int]) -> range:
    return range(numbers[lines[0].position], numbers[lines[-1].position] + 1)


def _ghost(draw: Drawer, box: Box) -> Shape:
    return draw(box)._replace(mark=Mark.REMOVED)
