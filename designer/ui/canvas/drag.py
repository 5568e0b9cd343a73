"""A drag in a view, and the one that all views have: panning."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from designer.ui.canvas.viewport import Viewport


class Drag:
    """One press, drag and release. Its points are in the scene."""

    has_overlay = True  # whether it may paint anywhere, so that each frame repaints the whole view
    scrolls_at_edges = True

    def __init__(self, start: QPointF) -> None:
        self.start = self.current = start
        self.has_moved = False

    def move(self, point: QPointF) -> None:
        """Updates the preview."""
        self.current = point

    def paint(self, painter: QPainter) -> None:
        """Draws over the scene."""

    def cancel(self) -> None:
        """Removes the preview. It is also called before `finish`."""

    def finish(self) -> None:
        """Makes the edit."""


class Pan(Drag):
    """Keeps the point that was pressed under the mouse."""

    scrolls_at_edges = False

    def __init__(self, view: Viewport, start: QPointF) -> None:
        super().__init__(start)
        self._view = view

    def move(self, point: QPointF) -> None:
        self._view.scroll_by((self.start - point) * self._view.zoom)
