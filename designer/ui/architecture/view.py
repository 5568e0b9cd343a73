"""The architecture view: the sheet view, with the mouse and the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from designer.diagram.architecture.sheet import Arrow, Shape
from designer.i18n import tr
from designer.layout import Point
from designer.ui.architecture import operations
from designer.ui.architecture.reorder import Reorder, is_band
from designer.ui.architecture.selection import SheetSelection
from designer.ui.architecture.sheet_view import SheetView
from designer.ui.architecture.source import ArchitectureSource
from designer.ui.canvas import operations as canvas_operations
from designer.ui.canvas.drag import Drag, Pan
from designer.ui.canvas.keyboard import ARROWS, nearest
from designer.ui.widgets import tooltip

_Key = Qt.Key
_MAX_PROBLEMS, _MAX_LINES = 5, 25  # in a tooltip


class ArchitectureView(SheetView):
    """Selects shapes and arrows, reorders shapes, and edits the title and the notes."""

    rename_requested = Signal()  # of the selected element, whose name the picture need not show

    def __init__(self, source: ArchitectureSource, selection: SheetSelection) -> None:
        super().__init__(source, selection)
        self.setAccessibleName(tr("Architecture"))

    def add_note(self) -> None:
        count = len(self.document.layout.presentation.notes)
        operations.add_note(self, self.document)
        if note := self.source.index.shapes.get(f"note {count}"):
            self.selection.choose(note)
            self.scroll_to_selection()

    def edit_title(self) -> None:
        operations.edit_title(self, self.document)

    def toggle_legend(self) -> None:
        operations.toggle_legend(self.document)

    def reset_order(self) -> None:
        operations.reset_order(self.document)

    def edit_current(self) -> None:
        """Edits the current title or note, or else the selected element's name."""
        shape = self.selection.shape
        if shape and shape.kind == "title":
            self.edit_title()
        elif shape and shape.kind == "note":
            operations.edit_note(self, self.document, shape)
        elif len(self.document.selection) == 1:
            self.rename_requested.emit()
        else:
            self.document.message.emit(tr("Select one element first."), False)

    def delete_current(self) -> None:
        """Deletes the current note, or else the selected elements."""
        shape = self.selection.shape
        if shape and shape.kind == "note":
            self.selection.choose(None)  # or the next note would take its place
            operations.delete_note(self.document, shape)
        elif self.may_delete():
            canvas_operations.delete(self.document, self.document.selection)

    def may_delete(self) -> bool:
        """Whether the selection may go. For an arrow it must be a rule or the like, and not a group or a gateway."""
        index, shape = self.source.index, self.selection.shape
        if shape and shape.is_standby and self.document.selection == index.keys_of(shape.resources):
            message = tr("A standby is a setting of its primary. Change that in Properties, or delete the primary.")
            self.document.message.emit(message, False)
            return False
        wholes = {*index.owners, *index.keys_of(index.topology.groups)}
        if self.selection.arrows and not wholes.isdisjoint(self.document.selection):
            self.document.message.emit(tr("This arrow has no rule of its own to delete."), False)
            return False
        return True

    def tooltip_at(self, point: QPointF) -> str:
        item = self._item_at(point)
        if item is None:
            return ""
        lines = list(item.description)
        if len(lines) > _MAX_LINES:
            lines[_MAX_LINES:] = ["…"]
        if isinstance(item, Shape) and item.key in self.badges:
            elements, keys = self.document.model.graph.elements, self.source.index.keys_of(item.resources + item.parts)
            problems = [
                f"• {elements[key].name}: {finding.message}"
                for key in keys
                if key in elements
                for finding in self.document.findings_under(elements[key].path)
            ]
            lines += problems[:_MAX_PROBLEMS]
        return tooltip(*lines)

    def leaveEvent(self, event: QEvent) -> None:
        self.set_hovered(None)

    def _item_at(self, point: QPointF) -> Shape | Arrow | None:
        return self.source.index.item_at(point, 5 / self.zoom)

    def _gesture_at(self, point: QPointF, adding: bool) -> Drag | None:
        """Selects what is pressed. Dragging then reorders it if it has a row, and otherwise pans."""
        item = self._item_at(point)
        if adding:
            if isinstance(item, Shape):
                self.selection.toggle(item)
            return None
        self.selection.choose(item)
        if isinstance(item, Shape) and len(row := self._row_of(item)) > 1:
            return Reorder(self, point, item, row)
        return Pan(self, point)

    def _row_of(self, shape: Shape) -> list[Shape]:
        return [] if self.document.error else self.source.index.row_of(shape)

    def _hover(self, point: QPointF) -> None:
        self.set_hovered(self._item_at(point))

    def _double_click(self, point: QPointF) -> None:
        item = self._item_at(point)
        self.selection.choose(item)
        if isinstance(item, Shape) and (item.kind in ("title", "note") or self.document.selection):
            self.edit_current()

    def _select_for_menu(self, point: QPointF) -> None:
        item = self._item_at(point)
        if not (isinstance(item, Shape) and item.key in self.outlined and len(self.document.selection) > 1):
            self.selection.choose(item)

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        key = event.key()
        if key == _Key.Key_Escape:
            return partial(self.selection.choose, None)
        if key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_F2):  # Rename is disabled for the title and the notes
            return self.edit_current
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return partial(self._move_current, ARROWS[key])
        if key in ARROWS:
            return partial(self._step, ARROWS[key])
        return None

    def _step(self, direction: Point) -> None:
        """Selects the nearest shape in a direction."""
        shapes = self.source.index.shapes
        places = {key: _place(shape) for key, shape in shapes.items() if shape.kind not in ("legend", "zone")}
        current = self.selection.shape or next(iter(self.outlined.values()), None)
        if current and current.key in places:
            key = nearest(places, current.key, direction)
        else:
            key = next(iter(places), None)
        if key is not None:
            self.selection.choose(shapes[key])
            self.scroll_to_selection()

    def _move_current(self, direction: Point) -> None:
        shape = self.selection.shape
        if shape and (row := self._row_of(shape)):
            position, (dx, dy) = row.index(shape), direction
            operations.reorder(self.document, row, position, position + int(dy if is_band(shape) else dx))
            self.scroll_to_selection()


def _place(shape: Shape) -> QPointF:
    """Where a shape is for the arrow keys: a frame is where its label starts."""
    return QRectF(*(shape.texts[0].box if shape.texts else shape.box)).topLeft()
