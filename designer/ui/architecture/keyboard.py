"""The architecture view's own keys. Those that have a menu entry belong to the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from designer.diagram.architecture.sheet import Shape
from designer.layout import Point
from designer.ui.architecture import operations, prompts
from designer.ui.architecture.gestures.reorder import is_band
from designer.ui.architecture.sheet_view import SheetView
from designer.ui.canvas import prompts as canvas_prompts
from designer.ui.canvas.keyboard import ARROWS, nearest

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


def action_for(view: SheetView, event: QKeyEvent) -> Callable[[], object] | None:
    """What a key does, or None if it is not the view's."""
    key, modifiers = event.key(), event.modifiers()
    if key == _Key.Key_Escape:
        return partial(view.selection.choose, None)
    if key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_F2):  # Rename is disabled for the title and the notes
        return partial(prompts.rename, view)
    if key in ARROWS:
        return partial(_reorder if modifiers & _Modifier.ShiftModifier else _step, view, ARROWS[key])
    if event.text().isalnum() and not modifiers & (_Modifier.ControlModifier | _Modifier.AltModifier):
        return partial(canvas_prompts.add, view, typed=event.text())
    return None


def _step(view: SheetView, direction: Point) -> None:
    """Selects the nearest shape in a direction."""
    shapes = view.source.index.shapes
    places = {key: _place(shape) for key, shape in shapes.items() if shape.kind not in ("legend", "zone")}
    current = view.selection.shape or next(iter(view.outlined.values()), None)
    if current and current.key in places:
        key = nearest(places, current.key, direction)
    else:
        key = next(iter(places), None)
    if key is not None:
        view.selection.choose(shapes[key])
        view.scroll_to_selection()


def _reorder(view: SheetView, direction: Point) -> None:
    shape = view.selection.shape
    if shape and (row := view.row_of(shape)):
        position, (dx, dy) = row.index(shape), direction
        operations.reorder(view.document, row, position, position + int(dy if is_band(shape) else dx))
        view.scroll_to_selection()


def _place(shape: Shape) -> QPointF:
    """Where a shape is for the arrow keys: a frame is where its label starts."""
    return QRectF(*(shape.texts[0].box if shape.texts else shape.box)).topLeft()
