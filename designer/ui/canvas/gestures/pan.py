"""Panning by dragging."""

from PySide6.QtCore import QPointF

from designer.ui.canvas.gestures.base import Gesture


class Pan(Gesture):
    """Keeps the point that was pressed under the mouse."""

    def move(self, point: QPointF) -> None:
        self.view.scroll_by((self.start - point) * self.view.zoom)
