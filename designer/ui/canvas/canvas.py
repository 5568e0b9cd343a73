"""The canvas: the diagram view, with the mouse and the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from designer.i18n import tr
from designer.model.graph import Link
from designer.model.schema import ElementType
from designer.ui.background import is_busy
from designer.ui.canvas import keyboard, operations, prompts
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.drag import Drag
from designer.ui.canvas.gestures import Connect, Drop, Gesture, Move, Resize, RubberBand
from designer.ui.canvas.grips import RADIUS, Grip, PortGrip, ResizeGrip, port_grips, resize_grips
from designer.ui.document import Document
from designer.ui.widgets import tooltip

_MIN_GRIP_ZOOM = 0.3


class Canvas(DiagramView):
    """Decides what each press and key does, and shows the grips."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._hovered: str | None = None
        self._grip_areas: list[QRectF] = []
        self._has_overlay = True
        self.setAccessibleName(tr("Canvas"))
        self.about_to_redraw.connect(lambda: self.end(finish=False))
        self.emphasised.connect(self._repaint_foreground)
        self.panned.connect(self._repaint_foreground)

    def begin(self, gesture: Drag) -> None:
        self.stop_fitting()
        super().begin(gesture)

    def grips(self) -> list[Grip]:
        """The grips of the one selected shape, and the ports of the shape under the mouse."""
        if self.document.error or self.zoom < _MIN_GRIP_ZOOM or (self.gesture and self.gesture.has_moved):
            return []
        shapes, selection = self.diagram_scene.shapes, self.document.selection
        selected = shapes.get(selection[0]) if len(selection) == 1 else None
        hovered = shapes.get(self._hovered) if self._hovered is not None else None
        grips: list[Grip] = []
        for item in dict.fromkeys([selected, hovered]):
            if item:
                grips += port_grips(item, self.document.model.ports(item.key))
        if selected and selected.node.is_container and not selected.node.hidden_count:
            grips += resize_grips(selected)
        return grips

    def tooltip_at(self, point: QPointF) -> str:
        grip = self._grip_at(point)
        if isinstance(grip, PortGrip):
            return tooltip(grip.port.description)
        if link := self._link_at(point):
            return tooltip(f"{link.source}.{link.name} → {link.target}")
        shapes = self.diagram_scene.shapes_at(point)
        if not shapes:
            return ""
        node, elements = shapes[0].node, self.document.model.graph.elements
        paths = [elements[key].path for key in node.members if key in elements]  # a partial drawing has no model
        findings = [finding for path in paths for finding in self.document.findings_under(path)]
        condition = tr("if {condition}", condition=node.condition) if node.condition else ""
        problems = (f"• {finding.message}" for finding in findings[:5])
        return tooltip(node.label, node.type_name, condition, node.subtitle, *problems)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_moving = isinstance(self.gesture, Move) and self.gesture.has_moved
        super().mouseReleaseEvent(event)
        if was_moving:  # overlap removal may have put it out of sight
            self.scroll_to_selection()

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme = self.diagram_scene.theme
        if self.gesture and self.gesture.has_moved:
            self.gesture.paint(painter)
        for grip in self.grips():
            grip.paint(painter, theme, self._grip_scale())
        hint = tr("Drag an element here from the palette,\nor just start typing its name.")
        self._paint_cover(painter, "" if self.diagram_scene.shapes else hint)

    def drop_of(self, element_type: ElementType, point: QPointF) -> Drag:
        return Drop(self, point, element_type)

    def add_element(self, element_type: ElementType) -> None:
        prompts.add_here(self, element_type)

    def _repaint_foreground(self) -> None:
        """Repaints the old and the new grips, or everything while there is or was an overlay."""
        gesture, had_overlay = self.gesture, self._has_overlay
        is_previewing = gesture is not None and gesture.has_moved and gesture.has_overlay
        self._has_overlay = is_previewing or self.document.error is not None or not self.diagram_scene.shapes
        if had_overlay or self._has_overlay:
            self.viewport().update()
        if is_busy() or self.is_paused:  # the scene may be half updated, or behind
            return
        corner = QPointF(RADIUS + 2, RADIUS + 2) * self._grip_scale()
        old_areas = self._grip_areas
        self._grip_areas = [QRectF(grip.centre - corner, grip.centre + corner) for grip in self.grips()]
        self.updateScene([*old_areas, *self._grip_areas])

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        return keyboard.action_for(self, event)

    def _select_for_menu(self, point: QPointF) -> None:
        self.select_link(self._link_at(point))
        under = [item.key for item in self.diagram_scene.shapes_at(point)[:1]]
        is_selected = bool(under) and under[0] in self.document.selection
        if not self.selected_link and not is_selected:
            self.document.select(under, keep_open=True)

    def _gesture_at(self, point: QPointF, adding: bool) -> Gesture | None:
        """The gesture that a left press starts. A press on a line selects that, and starts none."""
        grip = self._grip_at(point)
        if isinstance(grip, PortGrip):
            return Connect(self, grip)
        if isinstance(grip, ResizeGrip):
            return Resize(self, point, grip)
        if adding:
            return RubberBand(self, point, adding=True)
        self.select_link(self._link_at(point))
        if self.selected_link:
            return None
        shapes = self.diagram_scene.shapes_at(point)
        if shapes and not self.document.error:
            return Move(self, point, shapes[0].key)
        return RubberBand(self, point, adding=False)

    def _double_click(self, point: QPointF) -> None:
        item = next(iter(self.diagram_scene.shapes_at(point)), None)
        if item and item.node.hidden_count:
            operations.toggle_fold(self.document, [item.key])
        elif item and (not item.node.is_container or item.pill.contains(point - item.pos())):
            prompts.rename(self)
        else:
            prompts.add(self, at=point)

    def _grip_scale(self) -> float:
        return max(1, 0.75 / self.zoom)

    def _grip_at(self, point: QPointF) -> Grip | None:
        distance = (RADIUS + 3) * self._grip_scale()
        return next((grip for grip in self.grips() if QLineF(grip.centre, point).length() <= distance), None)

    def _link_at(self, point: QPointF) -> Link | None:
        if any(not item.node.is_container for item in self.diagram_scene.shapes_at(point)):
            return None  # tiles lie over the lines
        return self.diagram_scene.link_at(point, 5 / self.zoom)

    def _hover(self, point: QPointF) -> None:
        grip = self._grip_at(point)
        if grip:
            self.viewport().setCursor(grip.cursor)
            hovered: str | None = grip.key
        else:
            self.viewport().setCursor(Qt.CursorShape.ArrowCursor)
            hovered = next((item.key for item in self.diagram_scene.shapes_at(point)), None)
        if hovered != self._hovered:
            self._hovered = hovered
            self._repaint_foreground()
