"""Dropping a new element from the palette."""

from importlib import import_module

from PySide6.QtCore import QPointF

from designer.i18n import tr
from designer.model.schema import ElementType
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures.base import Gesture
from designer.ui.canvas.gestures.drop_target import DropTargets


class Drop(Gesture):
    """Adds an element in the innermost container under the mouse that can hold it. A host joins a subnet there."""

    has_overlay = False

    def __init__(self, view: DiagramView, start: QPointF, element_type: ElementType) -> None:
        super().__init__(view, start)
        self._type = element_type
        import_module("designer.intents.adding")  # as the first drag starts, so that its release is quick

    def move(self, point: QPointF) -> None:
        super().move(point)
        targets, at = self._targets(), (point.x(), point.y())
        target = targets.subnet_for(at, self._type) or targets.container_for(at, self._type)
        self.scene.emphasise({target: "accepting"} if target else {}, {})

    def finish(self) -> None:
        point, targets = (self.current.x(), self.current.y()), self._targets()
        under, container = targets.under(point), targets.container_for(point, self._type)
        subnet = targets.subnet_for(point, self._type)
        operations.add(self.document, self._type, point, container, subnet)
        if under and not container and not subnet and self.document.is_current:
            message = tr("{container} cannot hold this type, so the element was placed beside it.", container=under[-1])
            self.document.message.emit(message, False)

    def _targets(self) -> DropTargets:
        return DropTargets(self.document.model, self.scene.diagram, self.scene.shapes_at(self.current))
