from PySide6.QtCore import QPointF

from designer.ui.canvas.gestures.base import Gesture


class Pan(Gesture):
    def move(self, point: QPointF) -> None:
        self.canvas.scroll_by((self.start - point) * self.canvas.zoom)
