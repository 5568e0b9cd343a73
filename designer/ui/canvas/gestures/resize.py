from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from designer.layout.geometry import HEADER, MIN_CONTAINER, PADDING, Box
from designer.ui.canvas import operations
from designer.ui.canvas.gestures.base import Gesture, Preview
from designer.ui.canvas.grips import Handle

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class Resize(Gesture):
    """Drags a container's corner, never so far that it cuts into what it holds."""

    def __init__(self, canvas: "Canvas", start: QPointF, handle: Handle) -> None:
        super().__init__(canvas, start)
        self._handle, self._preview = handle, Preview(self, [handle.key])
        self._box = self._first = self.scene.boxes[handle.key]
        self._contents = [self.scene.boxes[key] for key in self.document.blueprint.children.get(handle.key, ())]

    def move(self, point: QPointF) -> None:
        first, contents = self._first, self._contents
        left, top, right, bottom = first.x, first.y, first.right, first.bottom
        x, y = operations.snapped(point.x()), operations.snapped(point.y())
        narrowest = max(MIN_CONTAINER[0], self.scene.shapes[self._handle.key].title_width)
        if self._handle.right:
            right = max(x, left + narrowest, *(box.right + PADDING for box in contents))
        else:
            left = min(x, right - narrowest, *(box.x - PADDING for box in contents))
        if self._handle.bottom:
            bottom = max(y, top + MIN_CONTAINER[1], *(box.bottom + PADDING for box in contents))
        else:
            top = min(y, bottom - MIN_CONTAINER[1], *(box.y - HEADER for box in contents))
        self._box = Box(left, top, right - left, bottom - top)
        self._preview.show({self._handle.key: self._box})

    def cancel(self) -> None:
        self._preview.undo()

    def finish(self) -> None:
        operations.resize(self.document, self._handle.key, self._box)
