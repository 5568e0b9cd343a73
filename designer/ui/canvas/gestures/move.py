from bisect import bisect_left
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from designer.i18n import tr
from designer.languages.aos import edits
from designer.layout.geometry import Box
from designer.ui.canvas import operations
from designer.ui.canvas.gestures.base import Gesture, Preview
from designer.ui.canvas.gestures.drop_target import containers_at, foreign_frame, home_among
from designer.ui.canvas.shapes import ShapeItem, pen

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas

_PULL = 6  # screen pixels within which a guide catches a shape
_LIFT = 1000  # added to a carried shape's z


class Move(Gesture):
    """Drags the selection, snapping to the shapes in view or else to the grid. Alt turns snapping off."""

    def __init__(self, canvas: "Canvas", start: QPointF, key: str) -> None:
        super().__init__(canvas, start)
        if key not in self.document.selection:
            self.document.select([key])
        self._key, self._first = key, self.scene.boxes[key]
        self._roots = [
            each for each in operations.outermost(self.document, self.document.selection) if each in self.scene.shapes
        ]
        self._preview = Preview(self, self.document.blueprint.with_contents(self._roots))
        seen = (item for item in self.scene.items(canvas.visible_area()) if isinstance(item, ShapeItem))
        others = [item.box for item in seen if item.key not in self._preview.boxes]
        self._marks = [sorted(mark for box in others for mark in _marks(box, axis)) for axis in (0, 1)]
        self._guides: dict[int, float] = {}
        self._offset = (0.0, 0.0)

    def move(self, point: QPointF) -> None:
        super().move(point)
        self._guides = {}
        self._offset = self._snap(0, point.x() - self.start.x()), self._snap(1, point.y() - self.start.y())
        self._preview.show({key: box.moved(*self._offset) for key, box in self._preview.boxes.items()})
        for key in self._preview.boxes:
            item = self.scene.shapes[key]
            item.setZValue(item.zValue() + _LIFT * (not item.title_width))
        if frame := self._frame_landed_on():
            homes = {frame: "accepting"} if self._can_join(frame) else {}
        else:
            homes = {home: "accepting" for home in self._new_homes().values() if home}
        self.scene.emphasise(homes | dict.fromkeys(self._roots, "selected"), {})

    def cancel(self) -> None:
        self._preview.undo()

    def finish(self) -> None:
        if self.has_moved and (frame := self._frame_landed_on()):
            operations.join(self.document, self._roots, frame)
        elif self.has_moved:
            operations.shift(self.document, tr("Move"), dict.fromkeys(self._roots, self._offset), self._new_homes())
        else:
            self.document.reveal(self.document.blueprint.elements[self._key].path)

    def paint(self, painter: QPainter) -> None:
        area = self.canvas.visible_area()
        painter.setPen(pen(self.scene.theme.purple, 0, True))
        for axis, at in self._guides.items():
            painter.drawLine(
                QLineF(area.left(), at, area.right(), at) if axis else QLineF(at, area.top(), at, area.bottom())
            )

    def _snap(self, axis: int, step: float) -> float:
        if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.AltModifier:
            return step
        marks = self._marks[axis]
        pulls = [(mark - own - step, mark) for own in _marks(self._first, axis) for mark in _nearest(marks, own + step)]
        pull, mark = min(pulls, key=lambda each: abs(each[0]), default=(None, 0))
        if pull is None or abs(pull) * self.canvas.zoom > _PULL:
            return operations.snapped(self._first[axis] + step) - self._first[axis]
        self._guides[axis] = mark
        return step + pull

    def _frame_landed_on(self) -> str | None:
        """The frame under the pointer, if the drop is no move: it links to the frame, or else it is refused."""
        blueprint = self.document.blueprint
        under = containers_at(self.scene, self.now, self._preview.boxes)
        frame = foreign_frame(under, blueprint, self._key) if self._key in self._roots else None
        if frame is None or self._can_join(frame):
            return frame
        parent = blueprint.parent(self._key)
        home = home_among(under, blueprint, blueprint.elements[self._key].type, parent)
        return frame if parent and not home else None

    def _can_join(self, frame: str) -> bool:
        elements = self.document.blueprint.elements
        return edits.joining_port(elements[self._key], elements[frame]) is not None

    def _new_homes(self) -> dict[str, str | None]:
        """A shape is held where it was grabbed, and the others by their middles."""
        blueprint, homes = self.document.blueprint, {}
        for key in self._roots:
            held = self.now if key == self._key else QPointF(*self._preview.boxes[key].moved(*self._offset).centre)
            under = containers_at(self.scene, held, self._preview.boxes)
            home = home_among(under, blueprint, blueprint.elements[key].type, blueprint.parent(key))
            if home != blueprint.parent(key) and (home or not foreign_frame(under, blueprint, key)):
                homes[key] = home
        return homes


def _marks(box: Box, axis: int) -> tuple[float, ...]:
    return box[axis], box.centre[axis], box[axis] + box[axis + 2]


def _nearest(marks: list[float], to: float) -> list[float]:
    index = bisect_left(marks, to)
    return marks[max(0, index - 1) : index + 1]
