"""What the canvas and the architecture view share: how the mouse and the keyboard reach a document."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsScene, QToolTip

from designer.model.schema import ElementType
from designer.ui.background import is_busy
from designer.ui.canvas.drag import Drag, Pan
from designer.ui.canvas.edge_scroller import EdgeScroller
from designer.ui.canvas.text_layout import font
from designer.ui.canvas.viewport import Viewport
from designer.ui.dispatch import dispatch
from designer.ui.document import Document

if TYPE_CHECKING:
    from designer.ui.run_marks import RunMarks

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class DocumentView(Viewport):
    """Starts a gesture at each press, and passes it the mouse until the release."""

    menu_requested = Signal(QPointF)  # on the screen

    def __init__(self, document: Document, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.document = document
        self.gesture: Drag | None = None
        self.follows_selection = True  # whether it scrolls to a newly selected shape
        self.run_marks: RunMarks | None = None
        self._is_space_held = False
        self._pressed_at = QPointF()
        self._edge_scroller = EdgeScroller(self, self.advance)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.viewport().setMouseTracking(True)

    def show_run(self, marks: "RunMarks | None") -> None:
        """Marks how far a deployment is, or nothing."""
        if marks is not self.run_marks:
            self.run_marks = marks
            self.viewport().update()

    def begin(self, gesture: Drag) -> None:
        self.gesture = gesture

    def advance(self, position: QPointF) -> None:
        if gesture := self.gesture:
            gesture.has_moved = True
            gesture.move(self.to_scene(position))
            self._repaint_foreground()
            if gesture.scrolls_at_edges:
                self._edge_scroller.follow(position)

    def end(self, finish: bool) -> None:
        gesture, self.gesture = self.gesture, None
        self._edge_scroller.stop()
        if gesture:
            gesture.cancel()
            self.emphasise_selection()
            if finish:
                dispatch(self.document, gesture.finish)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.end(finish=False)
        dispatch(self.document, partial(self._press, event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travelled = (event.position() - self._pressed_at).manhattanLength()
        if self.gesture is None:
            self._hover(self.to_scene(event.position()))
        elif self.gesture.has_moved or travelled >= QApplication.startDragDistance() / 2:
            self.advance(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.end(finish=True)
        self.follows_selection = True

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            dispatch(self.document, lambda: self._double_click(self.to_scene(event.position())))
        else:
            self.mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._select_for_menu(self.to_scene(QPointF(event.pos())))
        self.menu_requested.emit(QPointF(event.globalPos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.gesture and event.key() == Qt.Key.Key_Escape:
            self.end(finish=False)
        elif self.gesture:
            event.ignore()
        elif event.key() == Qt.Key.Key_Space:
            self._is_space_held = True
        elif action := self._action_for(event):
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
            QToolTip.showText(self._tooltip_position(event), self.tooltip_at(self.to_scene(QPointF(event.pos()))), self)
        return True

    def _tooltip_position(self, event: QHelpEvent) -> QPoint:
        return event.globalPos()

    def _paint_cover(self, painter: QPainter, hint: str) -> None:
        """Veils the view while the text has a syntax error, and otherwise shows any hint in its middle."""
        painter.resetTransform()
        if self.document.error:
            veil = QColor(self.theme.window)
            veil.setAlphaF(0.6)
            painter.fillRect(self.viewport().rect(), veil)
        elif hint:
            painter.setPen(QColor(self.theme.muted))
            painter.setFont(font(15))
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, hint)

    def _press(self, event: QMouseEvent) -> None:
        self._pressed_at, point = event.position(), self.to_scene(event.position())
        if event.button() == Qt.MouseButton.MiddleButton or self._is_space_held:
            self.begin(Pan(self, point))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.follows_selection = False  # the view must not scroll under the mouse
            if gesture := self._gesture_at(point, adding=bool(event.modifiers() & _ADDING)):
                self.begin(gesture)

    # What each view decides. Points are in the scene.

    def emphasise_selection(self) -> None:
        """Shows what is selected, in place of a gesture's preview."""
        raise NotImplementedError

    def scroll_to_selection(self) -> None:
        raise NotImplementedError

    def tooltip_at(self, point: QPointF) -> str:
        raise NotImplementedError

    def drop_of(self, element_type: ElementType, point: QPointF) -> Drag:
        """The gesture that drags a new element in from the palette."""
        raise NotImplementedError

    def add_element(self, element_type: ElementType, at: QPointF | None = None) -> None:
        """Adds an element at a point, or else where it suits the selection."""
        raise NotImplementedError

    def _gesture_at(self, point: QPointF, adding: bool) -> Drag | None:
        """The gesture that a left press starts, if any."""
        raise NotImplementedError

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        """What a key does, or None if it is not the view's."""
        raise NotImplementedError

    def _hover(self, point: QPointF) -> None:
        raise NotImplementedError

    def _double_click(self, point: QPointF) -> None:
        raise NotImplementedError

    def _select_for_menu(self, point: QPointF) -> None:
        raise NotImplementedError

    def _repaint_foreground(self) -> None:
        self.viewport().update()
