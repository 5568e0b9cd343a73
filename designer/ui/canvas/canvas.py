"""The canvas: the diagram view, with the mouse and the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter

from designer.i18n import tr
from designer.model.schema import ElementType
from designer.ui.background import is_busy
from designer.ui.canvas import keyboard, operations, prompts
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.drag import Drag
from designer.ui.canvas.gestures import Connect, Drop, Gesture, Move, Resize, RubberBand
from designer.ui.canvas.grips import RADIUS, Grip, PortGrip, ResizeGrip, depth_in, edge_at, port_grips, resize_grips
from designer.ui.canvas.painting import MIN_DETAIL_ZOOM
from designer.ui.canvas.port_labels import PortLabel, port_labels
from designer.ui.document import Document
from designer.ui.widgets import tooltip

_TOOLTIP_OFFSET = 12  # Qt shows a tooltip a little further below its position
_MAX_GRIP_SCALE = 2.5
_MAX_GRIP_DEPTH = 16  # how far into its shape a grip can be taken


class Canvas(DiagramView):
    """Decides what each press and key does, and shows the grips."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._hovered: str | None = None
        self._hovered_grip: Grip | None = None
        self._grip_areas: list[QRectF] = []
        self._has_overlay = True
        self.setAccessibleName(tr("Canvas"))
        self.about_to_redraw.connect(lambda: self.end(finish=False))
        self.about_to_redraw.connect(self._forget_hovered_grip)
        self.emphasised.connect(self._repaint_foreground)
        self.panned.connect(self._repaint_foreground)
        self.changes_shown.connect(self._repaint_foreground)

    def begin(self, gesture: Drag) -> None:
        self.stop_fitting()
        super().begin(gesture)

    def grips(self) -> list[Grip]:
        """The grips of the one selected shape, and the ports of the shape under the mouse."""
        if not self._has_grips():
            return []
        shapes, selection = self.diagram_scene.shapes, self.document.selection
        selected = shapes.get(selection[0]) if len(selection) == 1 else None
        hovered = shapes.get(self._hovered) if self._hovered is not None else None
        grips: list[Grip] = []
        for item in dict.fromkeys([selected, hovered]):
            if item:
                grips += port_grips(item, self.document.model)
        if selected and selected.node.is_container and not selected.node.hidden_count:
            grips += resize_grips(selected)
        return grips

    def port_labels(self) -> list[PortLabel]:
        """The labels of the ports of the shape under the mouse."""
        item = self.diagram_scene.shapes.get(self._hovered) if self._hovered is not None else None
        if item is None or not self._has_grips():
            return []
        grips = port_grips(item, self.document.model)
        return port_labels(item, grips, self.viewportTransform(), QRectF(self.viewport().rect()))

    def tooltip_at(self, point: QPointF) -> str:
        grip = self._grip_at(point)
        if isinstance(grip, PortGrip):
            return "" if grip.side == "edge" else tooltip(grip.port.description)
        review = self.shown_review
        if link := self.link_at(point):
            return tooltip(f"{link.source}.{link.name} → {link.target}", *(review.link_lines(link) if review else ()))
        shapes = self.diagram_scene.shapes_at(point)
        is_on_tile = any(not item.node.is_container for item in shapes)
        if review and not is_on_tile and (lines := review.ghost_lines(point, 5 / self.zoom)):
            return tooltip(*lines)
        if not shapes:
            return ""
        node, elements = shapes[0].node, self.document.model.graph.elements
        paths = [elements[key].path for key in node.members if key in elements]  # a partial drawing has no model
        findings = [finding for path in paths for finding in self.document.findings_under(path)]
        condition = tr("if {condition}", condition=node.condition) if node.condition else ""
        problems = (f"• {finding.message}" for finding in findings[:5])
        changes = review.shape_lines(node.key) if review else []
        state = self.run_marks.of_elements(node.members) if self.run_marks else None
        changes += [] if state is None else [state.title]
        return tooltip(node.label, node.type_name, condition, node.subtitle, *changes, *problems)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_moving = isinstance(self.gesture, Move) and self.gesture.has_moved
        super().mouseReleaseEvent(event)
        if was_moving:  # overlap removal may have put it out of sight
            self.scroll_to_selection()
        if not is_busy() and not self.is_paused:
            self._hover(self.to_scene(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        if self._hovered is not None and not self.gesture:
            self._hovered = None
            self._set_hovered_grip(None)

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme = self.diagram_scene.theme
        if marks := self.run_marks:
            items = *self.diagram_scene.shapes.values(), *self.diagram_scene.ghosts.values()
            states = (  # on the left edge, as the corners have other badges, and a long name covers the lower ones
                (QPointF(each.box.x, each.box.y + 28), marks.of_elements(each.node.members)) for each in items
            )
            marks.paint(painter, area, states, theme)
        if self.gesture and self.gesture.has_moved:
            self.gesture.paint(painter)
        for grip in self._shown_grips():
            grip.paint(painter, theme, self._grip_scale())
        painter.save()
        painter.resetTransform()
        for label in self.port_labels():
            label.paint(painter, theme, label.grip == self._hovered_grip)
        painter.restore()
        hint = tr("Drag an element here from the palette,\nor just start typing its name.")
        self._paint_cover(painter, "" if self.diagram_scene.shapes or self.diagram_scene.ghosts else hint)

    def drop_of(self, element_type: ElementType, point: QPointF) -> Drag:
        return Drop(self, point, element_type)

    def add_element(self, element_type: ElementType, at: QPointF | None = None) -> None:
        prompts.add_here(self, element_type, at)

    def _tooltip_position(self, event: QHelpEvent) -> QPoint:
        """Below the labels of a tile's ports, which it would cover."""
        labels = self.port_labels()
        if not labels or self.diagram_scene.shapes[labels[0].grip.key].node.is_container:
            return event.globalPos()
        bottom = round(max(label.area.bottom() for label in labels)) - _TOOLTIP_OFFSET
        return self.viewport().mapToGlobal(QPoint(event.pos().x(), max(bottom, event.pos().y())))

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
        self._grip_areas = [QRectF(grip.centre - corner, grip.centre + corner) for grip in self._shown_grips()]
        self._grip_areas += [self.mapToScene(each.bounds.toAlignedRect()).boundingRect() for each in self.port_labels()]
        self.updateScene([*old_areas, *self._grip_areas])

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        return keyboard.action_for(self, event)

    def _select_for_menu(self, point: QPointF) -> None:
        self.select_link(self.link_at(point))
        under = [item.key for item in self.diagram_scene.shapes_at(point)[:1]]
        is_selected = bool(under) and under[0] in self.document.selection
        if not self.selected_link and not is_selected:
            self.document.select(under, keep_open=True)

    def _gesture_at(self, point: QPointF, adding: bool) -> Gesture | None:
        """The gesture that a left press starts. A press on a line selects that, and starts none."""
        grip = self._grip_at(point)
        if isinstance(grip, PortGrip) and not (adding and grip.side == "edge"):
            return Connect(self, point, grip)
        if isinstance(grip, ResizeGrip):
            return Resize(self, point, grip)
        if adding:
            return RubberBand(self, point, adding=True)
        self.select_link(self.link_at(point))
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
        elif item and (not item.node.is_container or item.has_title_at(point)):
            prompts.rename(self)
        else:
            prompts.add(self, at=point)

    def _has_grips(self) -> bool:
        return not (self.document.error or self.zoom < MIN_DETAIL_ZOOM or (self.gesture and self.gesture.has_moved))

    def _grip_scale(self) -> float:
        return min(max(1, 0.75 / self.zoom), _MAX_GRIP_SCALE)

    def _grip_at(self, point: QPointF) -> Grip | None:
        """The nearest port or corner, or else an edge. The middle of a shape is always left for moving it."""
        if not self._has_grips():
            return None
        shapes, reach = self.diagram_scene.shapes, (RADIUS + 3) * self._grip_scale()
        grips = [grip for grip in self.grips() if depth_in(shapes[grip.key], point) <= _MAX_GRIP_DEPTH]
        nearest = min(grips, key=lambda grip: QLineF(grip.centre, point).length(), default=None)
        if nearest and QLineF(nearest.centre, point).length() <= reach:
            return nearest
        return edge_at(self.diagram_scene, point, self.zoom)

    def _hover(self, point: QPointF) -> None:
        grip = self._grip_at(point)
        hovered = grip.key if grip else next((item.key for item in self.diagram_scene.shapes_at(point)), None)
        if hovered != self._hovered:
            self._hovered = hovered
            self._set_hovered_grip(self._grip_at(point))  # it has ports now
        elif grip != self._hovered_grip:
            self._set_hovered_grip(grip)

    def _set_hovered_grip(self, grip: Grip | None) -> None:
        self._hovered_grip = grip
        self.viewport().setCursor(grip.cursor if grip else Qt.CursorShape.ArrowCursor)
        self._repaint_foreground()

    def _forget_hovered_grip(self) -> None:
        """The shapes are about to move under the mouse."""
        self._hovered_grip = None

    def _shown_grips(self) -> list[Grip]:
        grips, hovered = self.grips(), self._hovered_grip
        if grips and isinstance(hovered, PortGrip) and hovered.side == "edge":
            grips.append(hovered)
        return grips
