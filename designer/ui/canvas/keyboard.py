"""The canvas's own keys. Those with a menu entry are the window's."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from designer.i18n import tr
from designer.layout.geometry import GRID, Point
from designer.ui.canvas import operations, prompts

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_ARROWS: dict[int, Point] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


def press(canvas: "Canvas", event: QKeyEvent) -> bool:
    """Whether the key was the canvas's."""
    key, is_command = event.key(), bool(event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier))
    if key == _Key.Key_Escape and canvas.gesture:
        canvas.end(finish=False)
    elif key == _Key.Key_Escape:
        canvas.document.select([])
    elif canvas.gesture:
        return False
    elif key == _Key.Key_Space:
        canvas.is_space_held = True
    elif key in _ARROWS:
        _arrow(canvas, _ARROWS[key], event.modifiers())
    elif key in (_Key.Key_Return, _Key.Key_Enter):
        prompts.rename(canvas)
    elif event.text().isalnum() and not is_command:
        prompts.add(canvas, typed=event.text())
    else:
        return False
    return True


def _arrow(canvas: "Canvas", direction: Point, modifiers: Qt.KeyboardModifier) -> None:
    document, (dx, dy) = canvas.document, direction
    document.flush()
    is_shifted, selection = bool(modifiers & _Modifier.ShiftModifier), document.selection
    if modifiers & _Modifier.ControlModifier:
        found = _next_shape(canvas, direction)
        document.select([*selection, *found] if is_shifted else found or selection)
    elif not selection:
        canvas.scroll_by(QPointF(dx, dy) * 64)
    elif modifiers & _Modifier.AltModifier:
        box = document.drawing.boxes[selection[0]]
        if document.blueprint.is_container(selection[0]):
            operations.resize(
                document, selection[0], box._replace(width=box.width + 2 * GRID * dx, height=box.height + 2 * GRID * dy)
            )
    else:
        step = GRID * (5 if is_shifted else 1)
        operations.shift(
            document, tr("Move"), dict.fromkeys(operations.outermost(document, selection), (dx * step, dy * step))
        )


def _next_shape(canvas: "Canvas", direction: Point) -> list[str]:
    """The nearest in that direction, where a step aside counts double. A container is where its title is."""
    places = {
        key: (box.centre[0], box.y) if canvas.diagram.shapes[key].title_width else box.centre
        for key, box in canvas.diagram.boxes.items()
    }
    last = next((key for key in reversed(canvas.document.selection) if key in places), None)
    if last is None:
        return list(places)[:1]
    (x, y), (dx, dy) = places[last], direction
    steps = {key: ((px - x) * dx + (py - y) * dy, (px - x) * dy - (py - y) * dx) for key, (px, py) in places.items()}
    return [key for _, key in sorted((on + 2 * abs(aside), key) for key, (on, aside) in steps.items() if on > 0)[:1]]
