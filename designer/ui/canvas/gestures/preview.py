"""The preview of a move or a resize."""

from collections.abc import Iterable

from designer.layout import Boxes
from designer.layout.route import elbow
from designer.ui.canvas.line import Line
from designer.ui.canvas.scene import Scene

_LIFT = 1000  # added to the z value of a carried tile


class Preview:
    """Shows some shapes in other places, with cheap lines, and can put them back."""

    def __init__(self, scene: Scene, keys: Iterable[str]) -> None:
        self._scene = scene
        self.boxes = {key: scene.boxes[key] for key in keys}  # where they were
        self._lines = {edge: scene.lines[edge] for edge in scene.diagram.edges_of(self.boxes)}
        self._is_shown = False

    def show(self, boxes: Boxes) -> None:
        scene = self._scene
        for key, box in boxes.items():
            item = scene.shapes[key]
            item.set_box(box)
            if not self._is_shown and not item.node.is_container:
                item.setZValue(item.zValue() + _LIFT)
        self._is_shown = True
        for edge, line in self._lines.items():
            source, target = edge.source, edge.target
            if source in boxes and target in boxes:
                before, now = self.boxes[source], boxes[source]
                scene.lines[edge] = line.moved(now.x - before.x, now.y - before.y)
            else:
                scene.lines[edge] = Line(elbow(scene.shapes[source].box, scene.shapes[target].box))

    def remove(self) -> None:
        if not self._is_shown:
            return
        self._is_shown = False
        for key, box in self.boxes.items():
            item = self._scene.shapes[key]
            item.set_box(box)
            item.set_depth(item.depth)
        self._scene.lines.update(self._lines)
