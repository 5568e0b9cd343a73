"""An area of the old version's grid, a VPC or the regional services, into which rows and columns can be inserted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from designer.layout.channels import Frame

_MIN_COLUMNS = 6  # before further cards start a row, and not a column

Position = tuple[int, int]  # an old row or column, and a distance from it in inserted ones
_INSERTED: Position = (-1, 0)  # until the area is numbered


@dataclass(eq=False)
class Column:
    """A column of an area. Cards without a zone stand in those that have none."""

    position: Position = _INSERTED
    zone: str = ""


@dataclass(eq=False)
class Row:
    """A row of an area, with the tiers of its cards and the zone of the card in each column."""

    position: Position = _INSERTED
    tiers: set[int] = field(default_factory=set)
    taken: dict[Column, str] = field(default_factory=dict)
    is_in_zones: bool = False  # the zones' frames must reach it


class Slot(NamedTuple):
    """The place of a cell, which is centred between two columns that are mostly the same."""

    row: Row
    first: Column
    last: Column

    @property
    def position(self) -> tuple[Position, Position]:
        return self.row.position, self.first.position

    def occupy(self, zone: str, tier: int) -> None:
        self.row.taken |= {self.first: zone, self.last: zone}
        self.row.tiers.add(tier)
        self.row.is_in_zones |= bool(zone)


class Area:
    """The rows and columns of a frame. Nothing that it has changes its order."""

    def __init__(self, frame: Frame, has_titles: bool) -> None:
        self.frame = frame
        self.columns = [Column((number, 0)) for number in frame.columns]
        self.old_rows = {number: Row((number, 0)) for number in frame.rows}
        self.bands: dict[str, list[Row]] = {}  # from the top. The rows above the subnets have the frame's key
        self.tiles: list[Row] = []  # below the bands
        self._titles = int(has_titles)  # columns that hold no cards

    @property
    def rows(self) -> list[Row]:
        return [row for rows in (*self.bands.values(), self.tiles) for row in rows]

    def old_slot(self, row: int, lane: int) -> Slot:
        start = self.frame.columns.start
        return Slot(self.old_rows[row], self.columns[(lane - 1) // 2 - start], self.columns[lane // 2 - start])

    def set_zone(self, zone: str, rows: range, columns: range) -> None:
        for number in rows:
            self.old_rows[number].is_in_zones = True
        for number in columns:
            self.columns[number - self.frame.columns.start].zone = zone

    def add_bands(self, keys: Sequence[str]) -> None:
        """Adds those of some bands that it lacks, each below all that come before it in `keys`."""
        levels = {key: level for level, key in enumerate(self.bands)}
        below: dict[int, list[str]] = defaultdict(list)
        level = 0
        for key in keys:
            if key in levels:
                level = max(level, levels[key])
            else:
                below[level].append(key)
        old, self.bands = self.bands, {}
        for level, (key, rows) in enumerate(old.items()):
            self.bands[key] = rows
            self.bands |= {each: [Row()] for each in below[level]}
        if below[0] and len(old[self.frame.key]) == 1 and not old[self.frame.key][0].taken:  # it was empty
            self.bands[below[0][0]], self.bands[self.frame.key] = old[self.frame.key], []

    def add_cards(self, band: str, zone: str, tier: int, count: int, total: int) -> list[Slot]:
        """Places for further cards: free ones beside their like, or else a new column, or else new rows."""
        columns = [each for each in self.columns[self._titles :] if each.zone == zone] or [self._add_column(zone)]
        rows = [row for row in self.bands[band] if not row.tiers or tier in row.tiers]
        rows = [row for row in rows if _is_clear(row, columns, zone)]
        room = len(list(_free(rows, columns))) if rows else len(columns)
        while room < count and len(self.columns) < max(_MIN_COLUMNS, ceil(sqrt(total)) + 2):
            columns.append(self._add_column(zone))
            room += max(len(rows), 1)
        slots = list(_free(rows, columns))
        new_rows = [Row() for _ in range(ceil((count - len(slots)) / len(columns)))]
        above = [index + 1 for index, row in enumerate(self.bands[band]) if min(row.tiers, default=tier) <= tier]
        self.bands[band][max(above, default=0) : max(above, default=0)] = new_rows
        slots = [*slots, *_free(new_rows, columns)][:count]
        for slot in slots:
            slot.occupy(zone, tier)
        return slots

    def zones(self) -> Iterator[tuple[str, list[Row], list[Column]]]:
        """The rows and columns of each zone's frame. It is interrupted where a card of no zone is in its way."""
        for zone, group in groupby(self.columns, key=lambda column: column.zone):
            columns = list(group)
            runs = groupby(self.rows, key=lambda row: _is_clear(row, columns, zone)) if zone else ()
            for is_clear, run in runs:
                rows = [row for row in run if row.is_in_zones]
                if is_clear and any(column in row.taken for row in rows for column in columns):
                    yield zone, rows, columns

    def number(self) -> None:
        """Gives the inserted rows and columns their positions."""
        _number(self.rows)
        _number(self.columns)

    def _add_column(self, zone: str) -> Column:
        """A column after the others of its zone, or else at the right."""
        alike = [index + 1 for index, each in enumerate(self.columns) if zone and each.zone == zone]
        column = Column(zone=zone)
        self.columns.insert(max(alike, default=len(self.columns)), column)
        return column


def _number(lines: Sequence[Row | Column]) -> None:
    before = next(index for index, line in enumerate(lines) if line.position != _INSERTED)
    anchor, distance = lines[before].position[0], -before - 1
    for line in lines:
        if line.position == _INSERTED:
            line.position = anchor, distance + 1
        anchor, distance = line.position


def _is_clear(row: Row, columns: Iterable[Column], zone: str) -> bool:
    return all(row.taken.get(column, zone) == zone for column in columns)


def _free(rows: Iterable[Row], columns: Sequence[Column]) -> Iterator[Slot]:
    return (Slot(row, column, column) for row in rows for column in columns if column not in row.taken)
