"""Resizing a container."""

from PySide6.QtCore import QPointF

from designer.layout import HEADER, PADDING, Box, minimum_size, snap
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.preview import Preview
from designer.ui.canvas.grips import ResizeGrip


class Resize(Gesture):
    """Drags a container's corner, never so far that it cuts into its contents."""

    def __init__(self, view: DiagramView, start: QPointF, grip: ResizeGrip) -> None:
        super().__init__(view, start)
        self._grip = grip
        self._preview = Preview(self.scene, [grip.key])
        self._box = self._original = self.scene.boxes[grip.key]
        self._contents = [self.scene.boxes[key] for key in self.scene.diagram.children.get(grip.key, ())]

    def move(self, point: QPointF) -> None:
        left, top, right, bottom = self._original.x, self._original.y, self._original.right, self._original.bottom
        x, y = snap(point.x()), snap(point.y())
        min_width, min_height = minimum_size(self.scene.diagram.graph.shapes[self._grip.key])
        if self._grip.right:
            right = max(x, left + min_width, *(box.right + PADDING for box in self._contents))
        else:
            left = min(x, right - min_width, *(box.x - PADDING for box in self._contents))
        if self._grip.bottom:
            bottom = max(y, top + min_height, *(box.bottom + PADDING for box in self._contents))
        else:
            top = min(y, bottom - min_height, *(box.y - HEADER for box in self._contents))
        self._box = Box(left, top, right - left, bottom - top)
        self._preview.show({self._grip.key: self._box})

    def cancel(self) -> None:
        self._preview.remove()

    def finish(self) -> None:
        operations.resize(self.document, self._grip.key, self._box)
