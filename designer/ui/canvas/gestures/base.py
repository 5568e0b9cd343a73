from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from designer.layout import Boxes
from designer.layout.route import elbow

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class Gesture:
    """Points are in the scene. `finish` follows `cancel`, which has already put the picture back."""

    def __init__(self, canvas: "Canvas", start: QPointF) -> None:
        self.canvas, self.start, self.now = canvas, start, start
        self.document, self.scene = canvas.document, canvas.diagram
        self.has_moved = False

    def move(self, point: QPointF) -> None:
        self.now = point

    def finish(self) -> None:
        pass

    def cancel(self) -> None:
        pass

    def paint(self, painter: QPainter) -> None:
        pass


class Preview:
    """Shows some shapes in other places, with cheap lines, and can put them back."""

    def __init__(self, gesture: Gesture, keys: Iterable[str]) -> None:
        scene = self._scene = gesture.scene
        self.boxes = {key: scene.boxes[key] for key in keys if key in scene.shapes}
        self._routes = {edge: scene.lines[edge].points for key in self.boxes for edge in scene.lines_at.get(key, ())}

    def show(self, boxes: Boxes) -> None:
        self._place(boxes)
        for edge, points in self._routes.items():
            if edge.source in boxes and edge.target in boxes:
                dx, dy = (boxes[edge.source][axis] - self.boxes[edge.source][axis] for axis in (0, 1))
                self._scene.lines[edge].follow(tuple((x + dx, y + dy) for x, y in points))
            else:
                source, target = (boxes.get(end) or self._scene.boxes[end] for end in edge[:2])
                self._scene.lines[edge].follow(elbow(source, target))

    def undo(self) -> None:
        self._place(self.boxes)
        for edge, points in self._routes.items():
            self._scene.lines[edge].follow(points)

    def _place(self, boxes: Boxes) -> None:
        for key, box in boxes.items():
            item = self._scene.shapes[key]
            item.set_place(box, item.title_width, item.depth)
