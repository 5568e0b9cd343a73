"""The document's selection, in terms of the architecture view's shapes and arrows."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from designer.diagram.architecture.sheet import Arrow, Shape
from designer.intents.design import End
from designer.model.graph import Element
from designer.ui.architecture.source import ArchitectureSource


class SheetSelection(QObject):
    """The current shape or arrows. They stay current while the selection is among their parts."""

    changed = Signal()

    def __init__(self, source: ArchitectureSource) -> None:
        super().__init__(source)
        self.source, self._document = source, source.document
        self.shape: Shape | None = None
        self.arrows: Sequence[Arrow] = ()
        source.updated.connect(self._follow_sheet)
        self._document.selection_changed.connect(self._follow_selection)
        self._follow_selection()

    def parts(self) -> list[Element]:
        """The elements of the current shape, its own first, or those that allow the current arrows."""
        if self.shape:
            return self._elements([*self.shape.resources, *self.shape.parts])
        return self._elements([name for arrow in self.arrows for name in arrow.via])

    def choose(self, item: Shape | Arrow | None) -> None:
        """Makes a shape or an arrow current, and selects its first element, or all those of a stack."""
        self.shape = item if isinstance(item, Shape) else None
        self.arrows = [item] if isinstance(item, Arrow) else ()
        self._select(self._elements(self.shape.resources if self.shape else ()) or self.parts()[:1])

    def choose_traffic(self, arrows: Sequence[Arrow], via: Sequence[str]) -> None:
        """Makes arrows current, and selects the first of the resources that allow some of their traffic."""
        self.shape, self.arrows = None, arrows
        self._select(self._elements(via)[:1])

    def choose_drawn(self, source: End, target: End, added: Sequence[str]) -> None:
        """Makes the arrows current that an edit has drawn. If the picture has none, it selects the target."""
        index, new = self.source.index, set(added)
        if arrows := index.arrows_drawn(source, target, added):
            via = [name for arrow in arrows for name in arrow.via]
            self.choose_traffic(arrows, sorted(via, key=lambda name: new.isdisjoint(index.keys_of([name]))))
        else:
            self.choose_traffic((), target.names or source.names)

    def add(self, shapes: Sequence[Shape]) -> None:
        """Adds the elements of shapes to the selection, or replaces it if that is an arrow or a frame."""
        keys = self.source.index.keys_of(name for shape in shapes for name in shape.resources)
        is_replaced = self.arrows or (self.shape and self.shape.kind in ("network", "subnet"))
        self._document.select(keys if is_replaced else [*self._document.selection, *keys])

    def cards(self) -> list[Shape]:
        """The cards of the selected hosts, the current one first."""
        index = self.source.index
        shapes = [shape for key in self._document.selection for shape in index.owners.get(key, ())]
        if self.shape and self.shape in shapes:
            shapes.insert(0, self.shape)
        return list({shape.key: shape for shape in shapes if index.is_host(shape)}.values())

    def end_of(self, shape: Shape) -> End:
        """What a node stands for, together with the cards of the other elements that are selected with it."""
        index, keys = self.source.index, [card.key for card in self.cards()]
        is_one_of_several = shape.key in keys and len(self._document.selection) > 1
        return (index.joined_end(keys) if is_one_of_several else None) or index.ends[shape.key]

    def toggle(self, shape: Shape) -> None:
        """Adds a shape's elements to the selection, or takes them out."""
        keys, selection = self.source.index.keys_of(shape.resources), self._document.selection
        self._document.select(key for key in [*selection, *keys] if (key in selection) != (key in keys))

    def outlined_shapes(self) -> dict[str, Shape]:
        """The current shape, and all that stand for a selected element or hold one."""
        if self.arrows:
            return {}
        index, graph = self.source.index, self._document.model.graph
        selection = [key for key in self._document.selection if key in graph.elements]
        shapes = [shape for key in selection for shape in index.shapes_of(key)]
        if not shapes:  # a module has no shape, but its contents do
            shapes = [shape for key in graph.with_contents(selection) for shape in index.shapes_of(key)]
        return {shape.key: shape for shape in (*shapes, self.shape) if shape}

    def emphasised_arrows(self) -> Sequence[Arrow]:
        """The current arrows, or those that a selected part allows, or else those of the outlined shapes."""
        if self.arrows:
            return self.arrows
        index = self.source.index
        arrows, parts = index.sheet.arrows, set(self._document.selection) - index.owners.keys()
        if parts and (allowed := [arrow for arrow in arrows if not parts.isdisjoint(index.keys_of(arrow.via))]):
            return allowed
        ends = self.outlined_shapes()
        return [arrow for arrow in arrows if arrow.source in ends or arrow.target in ends]

    def _elements(self, names: Sequence[str]) -> list[Element]:
        elements = self._document.model.graph.elements  # a picture that is out of date may show others
        return [elements[key] for key in self.source.index.keys_of(names) if key in elements]

    def _select(self, elements: list[Element]) -> None:
        keys = [element.key for element in elements]
        if keys == self._document.selection:
            self.changed.emit()
        else:
            self._document.select(keys)

    def _follow_sheet(self) -> None:
        index = self.source.index
        self.shape = index.shapes.get(self.shape.key) if self.shape else None
        if ends := {(arrow.source, arrow.target, arrow.style) for arrow in self.arrows}:
            self.arrows = [arrow for arrow in index.sheet.arrows if (arrow.source, arrow.target, arrow.style) in ends]
        self._follow_selection()

    def _follow_selection(self) -> None:
        selection, parts = self._document.selection, {element.key for element in self.parts()}
        is_current = parts.issuperset(selection) if selection else not parts
        if not is_current:
            self.shape, self.arrows = self._shape_for(selection), ()
        self.changed.emit()

    def _shape_for(self, selection: list[str]) -> Shape | None:
        """The shape of one selected element. A part that several share, such as a security group, has none."""
        if len(selection) != 1:
            return None
        index = self.source.index
        shapes = index.shapes_of(selection[0])
        return shapes[0] if len(shapes) == 1 or selection[0] in index.owners else None
