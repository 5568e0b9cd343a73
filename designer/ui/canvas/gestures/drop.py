from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from designer.i18n import tr
from designer.model.schema import ElementType
from designer.ui.canvas import operations
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.drop_target import containers_at, home_among

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class Drop(Gesture):
    """Brings a new element from the palette."""

    def __init__(self, canvas: "Canvas", start: QPointF, kind: ElementType) -> None:
        super().__init__(canvas, start)
        self._kind = kind

    def move(self, point: QPointF) -> None:
        super().move(point)
        home = home_among(containers_at(self.scene, point), self.document.blueprint, self._kind)
        self.scene.emphasise({home: "accepting"} if home else {}, {})

    def finish(self) -> None:
        self.document.flush()
        under = containers_at(self.scene, self.now)
        home = home_among(under, self.document.blueprint, self._kind)
        operations.add(self.document, self._kind, (self.now.x(), self.now.y()), home)
        if under and not home and self.document.is_current:
            message = tr("{container} cannot hold this type, so it goes beside it.", container=under[-1])
            self.document.message.emit(message, False)
