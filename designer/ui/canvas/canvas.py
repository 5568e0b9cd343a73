"""The canvas: the diagram view, with the mouse and the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from designer.i18n import tr
from designer.model.errors import Question
from designer.model.graph import Link
from designer.ui.background import is_busy
from designer.ui.canvas import keyboard, operations, prompts
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.gestures import Connect, Gesture, Move, Pan, Resize, RubberBand
from designer.ui.canvas.grips import RADIUS, Grip, PortGrip, ResizeGrip, port_grips, resize_grips
from designer.ui.canvas.text_layout import font
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.widgets import tooltip

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_MIN_GRIP_ZOOM = 0.3


class Canvas(DiagramView):
    """Starts a gesture at each press, and passes it the mouse until the release."""

    menu_requested = Signal(QPointF)  # on the screen

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.gesture: Gesture | None = None
        self._is_space_held = False
        self._hovered: str | None = None
        self._pressed_at = QPointF()
        self._grip_areas: list[QRectF] = []
        self._has_overlay = True
        self.setAccessibleName(tr("Canvas"))
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.viewport().setMouseTracking(True)
        self.about_to_redraw.connect(lambda: self.end(finish=False))
        document.asked.connect(self._ask)
        self.emphasised.connect(self._repaint_foreground)
        self.panned.connect(self._repaint_foreground)

    def begin(self, gesture: Gesture) -> None:
        self.stop_fitting()
        self.gesture = gesture

    def advance(self, position: QPointF) -> None:
        if gesture := self.gesture:
            gesture.has_moved = True
            gesture.move(self.to_scene(position))
            self._repaint_foreground()

    def end(self, finish: bool) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.cancel()
            self.emphasise_selection()
            if finish:
                dispatch(self.document, gesture.finish)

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.end(finish=False)
        dispatch(self.document, lambda: self._press(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travelled = (event.position() - self._pressed_at).manhattanLength()
        if self.gesture is None:
            self._hover(self.to_scene(event.position()))
        elif self.gesture.has_moved or travelled >= QApplication.startDragDistance() / 2:
            self.advance(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_moving = isinstance(self.gesture, Move) and self.gesture.has_moved
        self.end(finish=True)
        self.follows_selection = True
        if was_moving:  # overlap removal may have put it out of sight
            self.scroll_to_selection()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            dispatch(self.document, lambda: self._double_click(self.to_scene(event.position())))
        else:
            self.mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            point = self.to_scene(QPointF(event.pos()))
            self.select_link(self._link_at(point))
            under = [item.key for item in self.diagram_scene.shapes_at(point)[:1]]
            is_selected = bool(under) and under[0] in self.document.selection
            if not self.selected_link and not is_selected:
                self.document.select(under, keep_open=True)
        self.menu_requested.emit(QPointF(event.globalPos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.gesture and event.key() == Qt.Key.Key_Escape:
            self.end(finish=False)
        elif self.gesture:
            event.ignore()
        elif event.key() == Qt.Key.Key_Space:
            self._is_space_held = True
        elif action := keyboard.action_for(self, event):
            dispatch(self.document, action)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._is_space_held = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._is_space_held = False
        self.end(finish=False)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        if not is_busy():
            QToolTip.showText(event.globalPos(), self.tooltip_at(self.to_scene(QPointF(event.pos()))), self)
        return True

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme = self.diagram_scene.theme
        if self.gesture and self.gesture.has_moved:
            self.gesture.paint(painter)
        for grip in self.grips():
            grip.paint(painter, theme, self._grip_scale())
        painter.resetTransform()
        if self.document.error:
            veil = QColor(theme.window)
            veil.setAlphaF(0.6)
            painter.fillRect(self.viewport().rect(), veil)
        elif not self.diagram_scene.shapes:
            painter.setPen(QColor(theme.muted))
            painter.setFont(font(15))
            hint = tr("Drag an element here from the palette,\nor just start typing its name.")
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, hint)

    def _ask(self, question: Question, answer: Callable[[str], object]) -> None:
        prompts.ask(self, question, answer)

    def _repaint_foreground(self) -> None:
        """Repaints the old and the new grips, or everything while there is or was an overlay."""
        gesture, had_overlay = self.gesture, self._has_overlay
        is_previewing = gesture is not None and gesture.has_moved and gesture.has_overlay
        self._has_overlay = is_previewing or self.document.error is not None or not self.diagram_scene.shapes
        if had_overlay or self._has_overlay:
            self.viewport().update()
        if is_busy():  # the scene may be half updated
            return
        corner = QPointF(RADIUS + 2, RADIUS + 2) * self._grip_scale()
        old_areas = self._grip_areas
        self._grip_areas = [QRectF(grip.centre - corner, grip.centre + corner) for grip in self.grips()]
        self.updateScene([*old_areas, *self._grip_areas])

    def _press(self, event: QMouseEvent) -> None:
        self._pressed_at, point = event.position(), self.to_scene(event.position())
        if event.button() == Qt.MouseButton.MiddleButton or self._is_space_held:
            self.begin(Pan(self, point))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.follows_selection = False  # the view must not scroll under the mouse
            if gesture := self._gesture_at(point, adding=bool(event.modifiers() & _ADDING)):
                self.begin(gesture)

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
