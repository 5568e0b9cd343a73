"""Dragging an arrow from one node to another."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from designer.diagram.architecture.sheet import Shape
from designer.i18n import tr
from designer.intents import allowing
from designer.intents.design import End
from designer.ui.architecture import edits, marks
from designer.ui.architecture.sheet_view import SheetView
from designer.ui.canvas.drag import Drag
from designer.ui.canvas.painting import pen


class Connect(Drag):
    """Allows traffic to the node that it is dropped on. Those that would accept it light up.

    An end that is one of several selected cards stands for them all, unless the other end is among them too.
    """

    def __init__(self, view: SheetView, start: QPointF, shape: Shape) -> None:
        super().__init__(start)
        self._view, self._shape, self._index = view, shape, view.source.index
        self._selected = {card.key: card for card in view.selection.cards()}
        self._together = self._index.joined_end(list(self._selected))

    @cached_property
    def accepting(self) -> dict[str, Shape]:
        index, reasons = self._index, {}
        for key in index.ends:
            if key != self._shape.key:
                reasons[key] = allowing.why_not_allow(index.design, *self._ends(key))
        return {key: index.shapes[key] for key, reason in reasons.items() if not reason}

    def paint(self, painter: QPainter) -> None:
        view, target = self._view, self._index.node_at(self.current)
        outline = pen(view.theme.green, max(2, round(1.5 / view.zoom)))
        marks.paint_outlines(painter, self.accepting.values(), outline, view.visible_area())
        if target and target.key in self.accepting:
            is_one_of_several = target.key in self._selected and self._shape.key not in self._selected
            for each in self._selected.values() if is_one_of_several else [target]:
                marks.paint_target(painter, QRectF(*each.box), view.theme)
        marks.paint_pointer(painter, self.start, self.current, view.theme, view.zoom)

    def finish(self) -> None:
        view, target = self._view, self._index.node_at(self.current)
        if not self.has_moved:
            view.selection.choose(self._shape)
        elif target is None or target is self._shape:
            return
        elif target.key not in self._index.ends:
            message = tr("{name} is in no subnet, so no rule can admit traffic to it.", name=target.description[0])
            view.document.message.emit(message, True)
        elif not view.document.error and (
            reason := allowing.why_not_allow(self._index.design, *self._ends(target.key))
        ):
            view.document.message.emit(reason, True)
        else:
            edits.allow(view.selection, *self._ends(target.key))

    def _ends(self, target_key: str) -> tuple[End, End]:
        source, target = self._index.ends[self._shape.key], self._index.ends[target_key]
        from_selected, to_selected = self._shape.key in self._selected, target_key in self._selected
        if self._together is None or from_selected == to_selected:
            return source, target
        return (self._together, target) if from_selected else (source, self._together)
