"""The preview of a move or a resize."""

from collections.abc import Iterable

from designer.layout import Boxes
from designer.layout.route import elbow
from designer.ui.canvas.scene import Scene

_LIFT = 1000  # added to the z value of a carried tile


class Preview:
    """Shows some shapes in other places, with cheap lines, and can put them back."""

    def __init__(self, scene: Scene, keys: Iterable[str]) -> None:
        self._scene = scene
        self.boxes = {key: scene.boxes[key] for key in keys}  # where they were
        self._routes = {edge: scene.lines[edge].points for key in self.boxes for edge in scene.lines_at.get(key, ())}
        self._is_shown = False

    def show(self, boxes: Boxes) -> None:
        scene = self._scene
        for key, box in boxes.items():
            item = scene.shapes[key]
            item.set_box(box)
            if not self._is_shown and not item.node.is_container:
                item.setZValue(item.zValue() + _LIFT)
        self._is_shown = True
        for edge in self._routes:
            source, target = edge.source, edge.target
            if source in boxes and target in boxes:
                scene.lines[edge].setPos(boxes[source].x - self.boxes[source].x, boxes[source].y - self.boxes[source].y)
            else:
                scene.lines[edge].set_points(elbow(scene.shapes[source].box, scene.shapes[target].box))

    def remove(self) -> None:
        if not self._is_shown:
            return
        self._is_shown = False
        for key, box in self.boxes.items():
            item = self._scene.shapes[key]
            item.set_box(box)
            item.set_depth(item.depth)
        for edge, points in self._routes.items():
            line = self._scene.lines[edge]
            line.setPos(0, 0)
            if line.points is not points:
                line.set_points(points)
