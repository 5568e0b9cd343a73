"""Finds a sheet's shapes and arrows: by place, and by the elements that they stand for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from designer.diagram.architecture.builder import Architecture
from designer.diagram.architecture.outside import INTERNET_KEY
from designer.diagram.architecture.sheet import Arrow, Shape, Sheet
from designer.intents.design import Design, End
from designer.model.deployment import Deployment, Resource
from designer.model.schema import ElementType
from designer.topology.connections import Connection
from designer.topology.records import Topology
from designer.ui.canvas.line import Line

_FRAMES = ("network", "subnet", "zone", "panel")
_NODES = ("subnet", "card", "outside", "entry")
_EMPTY = Sheet(0, 0, (), ())


class SheetIndex:
    """The lookups of one architecture. Each is made on first use.

    `ghosts` are an old version's shapes among them. None is ever found, and each hides what is behind it.
    """

    def __init__(
        self, architecture: Architecture | None = None, ghosts: Sequence[Shape] = (), sheet: Sheet = _EMPTY
    ) -> None:
        self.sheet = architecture.sheet if architecture else sheet
        self.ghosts = [each for each in ghosts if each.kind in _NODES]
        self.topology = architecture.topology if architecture else Topology()
        self.design = Design(architecture.deployment if architecture else Deployment("", {}), self.topology)
        self._resources: Mapping[str, Resource] = self.design.deployment.resources

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return {shape.key: shape for shape in self.sheet.shapes}

    @cached_property
    def owners(self) -> dict[str, list[Shape]]:
        """The shapes that stand for each element."""
        return _by_element((shape, self.keys_of(shape.resources)) for shape in self.sheet.shapes)

    @cached_property
    def holders(self) -> dict[str, list[Shape]]:
        """The shapes that each element is folded into."""
        return _by_element((shape, self.keys_of(shape.parts)) for shape in self.sheet.shapes if shape.parts)

    @cached_property
    def frames(self) -> dict[str | None, list[Shape]]:
        """The VPCs under None, and the bands and zones of each under its key."""
        frames: dict[str | None, list[Shape]] = {}
        for shape in self.sheet.shapes:
            if shape.kind in ("network", "subnet", "zone"):
                frames.setdefault(shape.parent, []).append(shape)
        return frames

    @cached_property
    def ends(self) -> dict[str, End]:
        """What each shape that traffic can start or end at stands for, by its key."""
        ends = {}
        for shape in self.sheet.shapes:
            if shape.key == INTERNET_KEY:
                ends[shape.key] = End("internet")
            elif shape.ranges:
                ends[shape.key] = End("range", shape.ranges)
            elif shape.kind == "subnet":
                ends[shape.key] = End("subnet", (name_of(shape),))
            elif shape.kind == "card" and (names := shape.resources or (name_of(shape),))[0] in self.topology.hosts:
                ends[shape.key] = End("hosts", names)
        return ends

    def joined_end(self, keys: Sequence[str | None]) -> End | None:
        """One end for some shapes. None unless they are ends of one kind."""
        ends = [self.ends[key] for key in keys if key is not None and key in self.ends]
        if len(ends) < len(keys) or len({end.kind for end in ends}) != 1:
            return None
        return End(ends[0].kind, tuple(dict.fromkeys(name for end in ends for name in end.names)))

    def is_host(self, shape: Shape) -> bool:
        return shape.kind == "card" and shape.key in self.ends

    def type_of(self, shape: Shape) -> ElementType | None:
        return self._resources[shape.resources[0]].type if shape.resources else None

    def keys_of(self, names: Iterable[str]) -> list[str]:
        """The elements of resources, each once. What a template names only by its id has none."""
        return list(dict.fromkeys(self._resources[name].key for name in names if name in self._resources))

    def shapes_of(self, key: str) -> list[Shape]:
        """The shapes that stand for an element, or else those that hold it."""
        return self.owners.get(key) or self.holders.get(key, [])

    def arrows_of(self, connection: Connection) -> list[Arrow]:
        """The arrows that share a rule with a connection, and of those the ones that share the most of its ends."""
        sources, targets, via = self._around(connection.source), self._around(connection.target), set(connection.via)
        arrows = [arrow for arrow in self.sheet.arrows if not via.isdisjoint(arrow.via)]
        if connection.gateway:  # one arrow leads to the gateway, and another from it
            gateway = self._around(connection.gateway)
            sources, targets = sources | gateway, targets | gateway
        matches = [(arrow.source in sources) + (arrow.target in targets) for arrow in arrows]
        most = max(matches, default=0)
        return [arrow for arrow, count in zip(arrows, matches, strict=True) if count == most]

    def arrows_drawn(self, source: End, target: End, added: Iterable[str]) -> list[Arrow]:
        """The arrows between two ends, or else those nearest to them that some new elements allow."""
        starts, stops, keys = self._keys_at(source), self._keys_at(target), set(added)
        new = {name for name, resource in self._resources.items() if resource.key in keys}
        ranks = [
            (not new.isdisjoint(arrow.via), (arrow.source in starts) + (arrow.target in stops), arrow.source in starts)
            for arrow in self.sheet.arrows
        ]
        best = max((rank for rank in ranks if rank[0] or rank[1] == 2), default=None)
        return [arrow for arrow, rank in zip(self.sheet.arrows, ranks, strict=True) if rank == best]

    def node_at(self, point: QPointF) -> Shape | None:
        """The card, the entry or the band at a point, whatever arrows cross it."""
        if self.ghost_at(point):
            return None
        nodes = (each for each in reversed(self.sheet.shapes) if each.kind in _NODES)
        return next((each for each in nodes if _is_at(each, point)), None)

    def ghost_at(self, point: QPointF) -> Shape | None:
        return next((each for each in self.ghosts if _is_at(each, point)), None)

    def row_of(self, shape: Shape) -> list[Shape]:
        """The shapes among which one can be moved, itself included, in their order."""
        if not shape.row or not shape.resources:
            return []
        return [each for each in self.sheet.shapes if each.row == shape.row and each.resources]

    def item_at(self, point: QPointF, distance: float) -> Shape | Arrow | None:
        """What a click would hit. Nodes lie over the arrows, and those over the frames."""
        shape = next((each for each in reversed(self.sheet.shapes) if _is_at(each, point)), None)
        if shape and shape.kind not in _FRAMES:
            return shape
        labelled = (arrow for arrow in self.sheet.arrows if arrow.label and QRectF(*arrow.label).contains(point))
        near = (arrow for arrow, line in self._lines if line.bounds.contains(point) and line.is_near(point, distance))
        return next(labelled, None) or next(near, None) or (None if self.ghost_at(point) else shape)

    def _keys_at(self, end: End) -> set[str]:
        names = set(end.names)
        alike = ((key, each) for key, each in self.ends.items() if each.kind == end.kind)
        return {key for key, each in alike if not names or not names.isdisjoint(each.names)}

    def _around(self, name: str) -> set[str]:
        """The keys of the shapes that stand for a resource, and of the frames around them."""
        keys: set[str] = set()
        for each in self.sheet.shapes:
            shape = each if name in each.resources else None
            while shape:
                keys.add(shape.key)
                shape = self.shapes.get(shape.parent or "")
        return keys

    @cached_property
    def _lines(self) -> list[tuple[Arrow, Line]]:
        return [(arrow, Line(arrow.points)) for arrow in self.sheet.arrows]


def name_of(shape: Shape) -> str:
    """The topology's name for a frame or a card. Its `resources` lack that if the template gives only an id."""
    return shape.description[0] if shape.kind == "zone" else shape.key.partition(" ")[2]


def _by_element(pairs: Iterable[tuple[Shape, list[str]]]) -> dict[str, list[Shape]]:
    shapes: dict[str, list[Shape]] = {}
    for shape, keys in pairs:
        for key in keys:
            shapes.setdefault(key, []).append(shape)
    return shapes


def _is_at(shape: Shape, point: QPointF) -> bool:
    if shape.kind == "zone":  # it lies across the bands, which must stay within reach
        return any(QRectF(*text.box).contains(point) for text in shape.texts)
    x, y, width, height = shape.box
    return y <= point.y() <= y + height and x <= point.x() <= x + width
