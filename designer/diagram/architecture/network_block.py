"""Puts a VPC on the grid: a column of titles, and then the zones' columns, crossed by the subnets' bands."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from designer.diagram.architecture import frames
from designer.diagram.architecture.bands import Band, in_own_order
from designer.diagram.architecture.blocks import Block
from designer.diagram.architecture.contents import network_key
from designer.diagram.architecture.stacks import DATA, GATEWAY, Stack
from designer.diagram.architecture.traffic_arrows import subnet_key
from designer.layout.channels import Frame, Margins
from designer.topology.records import Network, Subnet, Topology

ROOM = 200, 56  # for a card that is to be dropped
ZONE_MARGINS = Margins(top=7, bottom=26, sides=-9)

_SHARED, _GATEWAYS = "\0shared", "\0gateways"  # the columns of what is in no zone
_MIN_COLUMNS = 4  # before a row wraps
_MAX_EMPTY_BANDS = 2  # more empty subnets are tiles, side by side
_MAX_BANDS_TO_DRAW_IN = 5  # the same in the window, where they are about to get hosts


def network_margins(title_height: int, ends_with_zones: bool) -> Margins:
    return Margins(top=title_height + 16, bottom=12 + (ZONE_MARGINS.bottom - 4 if ends_with_zones else 0), sides=12)


def zone_key(zone: str, network: str) -> str:
    """The key of a zone's column in the VPC that has the key `network`."""
    return f"zone {zone} of {network}"


class NetworkBlock(Block):
    """A VPC with its subnets, zones and cards."""

    def __init__(
        self,
        network: Network,
        bands: Sequence[Band],
        topology: Topology,
        order: Mapping[str, int],
        has_room: bool = False,
    ) -> None:
        super().__init__()
        self._room = ROOM if has_room else (0, 0)
        self._key, self._order = network_key(network.name), order
        self._headings = frames.Headings(network, topology)
        tiles = [band.subnet for band in bands if band.subnet and not band.tiers]
        if len(tiles) <= (_MAX_BANDS_TO_DRAW_IN if has_room else _MAX_EMPTY_BANDS):
            tiles = []
        bands = [band for band in bands if band.tiers or not tiles]
        tiers = [tier for band in bands for tier in band.tiers]
        zoned = [index for index, tier in enumerate(tiers) if any(stack.zone for stack in tier)]
        # A row above or below all zones may use their columns.
        self._in_zones = {id(tier) for tier in tiers[zoned[0] : zoned[-1] + 1]} if zoned else set()
        self._groups, self._all = self._column_groups(tiers, len(tiles))
        is_vacant = has_room and not tiers and not tiles
        if is_vacant:
            self._all = range(1, 2)
            self.add_cell(f"room in {self._key}", 0, 3, ROOM)
        self._zone_rows: list[int] = []
        row = 0
        for band in bands:
            row = self._add_band(band, row)
        row = self._add_tiles(tiles, row)
        self._add_frames(max(row, 1))

    def _group_of(self, stack: Stack) -> str:
        return stack.zone or (_GATEWAYS if stack.tier == GATEWAY else _SHARED)

    def _column_groups(self, tiers: Sequence[Sequence[Stack]], tiles: int) -> tuple[dict[str, range], range]:
        """The columns of each zone, and all those that hold cards. What is in no zone stands between the zones."""
        needs: dict[str, int] = defaultdict(int)
        widest = 0
        for tier in tiers:
            if id(tier) in self._in_zones:
                groups = list(map(self._group_of, tier))
                for group in set(groups):
                    needs[group] = max(needs[group], groups.count(group))
            else:
                widest = max(widest, len(tier))
        limit = max(_MIN_COLUMNS, ceil(sqrt(sum(map(len, tiers)))) + 1)
        while sum(needs.values()) > limit + 1 and max(needs.values()) > 1:
            most = max(needs.values())  # all at once, so that the zones wrap alike
            needs = {group: min(need, most - 1) for group, need in needs.items()}
        names = sorted(needs.keys() - {_SHARED, _GATEWAYS}, key=lambda zone: (zone.startswith("<"), len(zone), zone))
        known = [zone for zone in names if not zone.startswith("<")]
        names.insert(ceil(len(known or names) / 2), _SHARED)
        columns, start = {}, 1
        for name in (*names, _GATEWAYS):
            if needs.get(name):
                columns[name] = range(start, start + needs[name])
                start += needs[name]
        for_tiles = max(ceil(sqrt(tiles / 2)), 2) if tiles else 0
        return columns, range(1, max(start, 1 + min(widest, limit), 1 + for_tiles))

    def _add_band(self, band: Band, top: int) -> int:
        parent = subnet_key(band.subnet.name) if band.subnet else self._key
        row = top
        for number, tier in enumerate(band.tiers):
            is_in_zones = id(tier) in self._in_zones
            groups: dict[str, list[Stack]] = defaultdict(list)
            for stack in tier:
                groups[self._group_of(stack) if is_in_zones else ""].append(stack)
            below = row
            for group, stacks in groups.items():
                nodes = [stack.node for stack in self._sorted(stacks, group, tier)]
                siblings = f"{parent} {number} {group.strip(chr(0))}" if len(nodes) > 1 else ""
                below = max(below, self.add_nodes(nodes, row, self._groups.get(group, self._all), parent, siblings))
            if is_in_zones:
                self._zone_rows += [row, below]
            row = below
        if band.subnet:
            row = max(row, top + 1)
            width, height = self._headings.size(band.subnet)
            self.add_cell(f"title of {parent}", top, 1, (width, height if band.tiers else max(height, self._room[1])))
            frame = Frame(parent, range(top, row), range(self._all.stop), Margins())
            self.add_frame(frame, self._headings.band(band.subnet, band.tiers))
        return row

    def _sorted(self, stacks: list[Stack], group: str, tier: Sequence[Stack]) -> list[Stack]:
        """In file order, with gateways last. A primary and its standby move towards each other."""
        column_of = {stack.node.key: self._column_of(stack) for stack in tier if stack.tier == DATA}
        leaning: dict[str, int] = {}
        for stack in tier:
            if stack.primary in column_of:
                distance = column_of[stack.node.key] - column_of[stack.primary]
                if distance:
                    leaning[stack.primary] = 1 if distance > 0 else -1
                    leaning[stack.node.key] = -leaning[stack.primary]
        stacks = sorted(stacks, key=lambda stack: (stack.tier == GATEWAY, leaning.get(stack.node.key, 0)))
        return in_own_order(stacks, lambda stack: stack.hosts[0].name, self._order)

    def _column_of(self, stack: Stack) -> int:
        return self._groups.get(self._group_of(stack), self._all).start

    def _add_tiles(self, subnets: Sequence[Subnet], top: int) -> int:
        for index, subnet in enumerate(subnets):
            row, column = divmod(index, self._all.stop)
            width, height = self._headings.size_of_tile(subnet)
            size = max(width, self._room[0]), max(height, self._room[1])
            self.add_cell(subnet_key(subnet.name), top + row, 2 * column + 1, size)
            self.drawers[subnet_key(subnet.name)] = self._headings.band(subnet, (), is_tile=True)
        return top + ceil(len(subnets) / self._all.stop)

    def _add_frames(self, rows: int) -> None:
        zone_rows = range(min(self._zone_rows, default=0), max(self._zone_rows, default=0))
        for zone, columns in self._groups.items():
            if zone not in (_SHARED, _GATEWAYS):
                key = zone_key(zone, self._key)
                self.add_frame(Frame(key, zone_rows, columns, ZONE_MARGINS), frames.zone(key, zone, self._key))
        width, height = self._headings.size_of_title()
        # A cell keeps lines out of the column that holds the VPC's title.
        if not any(cell.row == 0 and cell.lane == 1 for cell in self.cells):
            self.add_cell(f"title of {self._key}", 0, 1, (0, 0))
        self.cells = [cell._replace(width=max(cell.width, width)) if cell.lane == 1 else cell for cell in self.cells]
        margins = network_margins(height, ends_with_zones=zone_rows.stop == rows)
        self.add_frame(Frame(self._key, range(rows), range(self._all.stop), margins, True), self._headings.network)
