"""The base class of the gestures."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from designer.ui.canvas.diagram_view import DiagramView


class Gesture:
    """One press, drag and release. Its points are in the scene."""

    has_overlay = True  # whether it may paint anywhere, so that each frame repaints the whole view

    def __init__(self, view: DiagramView, start: QPointF) -> None:
        self.view = view
        self.document = view.document
        self.scene = view.diagram_scene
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
