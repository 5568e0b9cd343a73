"""The canvas: shows a document, and hands the mouse to the gesture that it starts."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from designer.i18n import tr
from designer.layout import Edge
from designer.model.graph import Link
from designer.ui.canvas import keyboard, prompts
from designer.ui.canvas.gestures import Band, Gesture, Move, Pan, Resize, Wire
from designer.ui.canvas.grips import RADIUS, Dot, Handle, describe_port, dots_of, handles_of
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.text_layout import font
from designer.ui.canvas.viewport import Viewport
from designer.ui.document import Document
from designer.ui.theme import colours
from designer.ui.widgets import tip

_Modifier = Qt.KeyboardModifier
_GRIPS_FROM = 0.3  # zoom


class Canvas(Viewport):
    redrawn = Signal()
    menu_wanted = Signal(QPointF)  # on the screen

    def __init__(self, document: Document) -> None:
        super().__init__(Scene(colours()))
        self.document = document
        self.folded: set[str] = set()
        self.gesture: Gesture | None = None
        self.selected_link: Link | None = None
        self.is_space_held = False
        self._hovered: str | None = None
        self._pressed_at = QPointF()
        self._is_clicking = False  # the view must not scroll under the mouse
        self.setAccessibleName(tr("Canvas"))
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.viewport().setMouseTracking(True)
        document.changed.connect(self._redraw)
        document.selection_changed.connect(self._follow_selection)
        document.revealed.connect(self._show_selected)
        self._redraw()

    def begin(self, gesture: Gesture) -> None:
        self.hold_still()
        self.gesture = gesture

    def advance(self, position: QPointF) -> None:
        if gesture := self.gesture:
            gesture.has_moved = True
            gesture.move(self.to_scene(position))
            self.viewport().update()

    def end(self, finish: bool) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.cancel()
            self._emphasise()
            if finish:
                gesture.finish()

    def toggle_fold(self) -> None:
        self.folded ^= {key for key in self.document.selection if key in self.document.blueprint.children}
        self._redraw()

    def grips(self) -> list[Dot | Handle]:
        """Those of the one selected shape, and the dots of the one under the mouse."""
        shapes, selection = self.diagram.shapes, self.document.selection
        if self.document.error or self.zoom < _GRIPS_FROM:
            return []
        only = [key for key in selection if len(selection) == 1 and key in shapes]
        grips: list[Dot | Handle] = []
        for key in shapes.keys() & {*only, self._hovered}:
            grips += dots_of(shapes[key], self.document.blueprint.elements[key])
        return grips + [
            h for key in only if shapes[key].title_width and key not in self.folded for h in handles_of(shapes[key])
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.end(finish=False)
        self.document.flush()
        self._pressed_at, point = event.position(), self.to_scene(event.position())
        if event.button() == Qt.MouseButton.MiddleButton or self.is_space_held:
            self.begin(Pan(self, point))
        elif event.button() == Qt.MouseButton.LeftButton:
            self._is_clicking = True
            self._press(point, adding=bool(event.modifiers() & (_Modifier.ShiftModifier | _Modifier.ControlModifier)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        travelled = (event.position() - self._pressed_at).manhattanLength()
        if self.gesture is None:
            self._hover(self.to_scene(event.position()))
        elif self.gesture.has_moved or travelled >= QApplication.startDragDistance() / 2:
            self.advance(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_moving = isinstance(self.gesture, Move) and self.gesture.has_moved
        self.end(finish=True)
        self._is_clicking = False
        if was_moving:  # settling may have put it out of sight
            self._show_selected()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = self.to_scene(event.position())
        item = next(iter(self.diagram.shapes_at(point)), None)
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif item and item.hidden:
            self.toggle_fold()
        elif item and (not item.title_width or item.pill.contains(point - item.pos())):
            prompts.rename(self)
        else:
            prompts.add(self, at=point)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = self.to_scene(QPointF(event.pos()))
        under = [item.key for item in self.diagram.shapes_at(point)[:1]]
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if by_mouse and not self._select_line(point) and not (under and under[0] in self.document.selection):
            self.document.select(under)
        self.menu_wanted.emit(QPointF(event.globalPos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(keyboard.press(self, event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.is_space_held = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.is_space_held = False
        self.end(finish=False)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(self.to_scene(QPointF(event.pos()))), self)
            return True
        return super().viewportEvent(event)

    def tip_at(self, point: QPointF) -> str:
        elements, shapes = self.document.blueprint.elements, self.diagram.shapes_at(point)
        if isinstance(dot := self._grip_at(point), Dot):
            return tip(describe_port(elements[dot.key], dot.socket))
        if link := self._link_at(point):
            return tip(f"{link.source}.{link.name} → {link.target}")
        if not shapes:
            return ""
        element = elements[shapes[0].key]
        problems = [f"• {finding.message}" for finding in self.document.findings_under(element.path)[:5]]
        return tip(element.name, element.type_name, shapes[0].face.fact, *problems)

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme = self.diagram.theme
        if self.gesture and self.gesture.has_moved:
            self.gesture.paint(painter)
        else:
            for grip in self.grips():
                grip.paint(painter, theme, self._grip_scale())
        painter.resetTransform()
        if self.document.error:
            veil = QColor(theme.window)
            veil.setAlphaF(0.6)
            painter.fillRect(self.viewport().rect(), veil)
        elif not self.diagram.shapes:
            painter.setPen(QColor(theme.muted))
            painter.setFont(font(15))
            hint = tr("Drag an element here from the palette,\nor just start typing its name.")
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, hint)

    def _press(self, point: QPointF, adding: bool) -> None:
        grip, shapes = self._grip_at(point), self.diagram.shapes_at(point)
        if isinstance(grip, Dot):
            self.begin(Wire(self, grip))
        elif grip:
            self.begin(Resize(self, point, grip))
        elif adding or not self._select_line(point):
            movable = shapes and not adding and not self.document.error
            self.begin(Move(self, point, shapes[0].key) if movable else Band(self, point, adding))

    def _grip_scale(self) -> float:
        return max(1, 0.75 / self.zoom)

    def _grip_at(self, point: QPointF) -> Dot | Handle | None:
        reach = (RADIUS + 3) * self._grip_scale()
        return next((grip for grip in self.grips() if QLineF(grip.centre, point).length() <= reach), None)

    def _link_at(self, point: QPointF) -> Link | None:
        on_tile = any(not item.title_width for item in self.diagram.shapes_at(point))
        line = None if on_tile else self.diagram.line_at(point, 5 / self.zoom)
        return line.link if line else None

    def _select_line(self, point: QPointF) -> bool:
        if link := self._link_at(point):
            self.document.select([])
        self.selected_link = link
        self._emphasise()
        return link is not None

    def _hover(self, point: QPointF) -> None:
        grip = self._grip_at(point)
        hovered = grip.key if grip else next((item.key for item in self.diagram.shapes_at(point)), None)
        cursor = Qt.CursorShape.CrossCursor if grip else Qt.CursorShape.ArrowCursor
        if isinstance(grip, Handle):
            cursor = Qt.CursorShape.SizeFDiagCursor if grip.right == grip.bottom else Qt.CursorShape.SizeBDiagCursor
        self.viewport().setCursor(cursor)
        if hovered != self._hovered:
            self._hovered = hovered
            self.viewport().update()

    def _redraw(self) -> None:
        self.end(finish=False)
        document = self.document
        self.folded &= document.blueprint.children.keys()
        self.diagram.show(document.drawing, self.folded)
        badges = {}
        for path, findings in document.reading.findings_by_entry.items():
            severities = {finding.severity for finding in findings}
            if (element := document.blueprint.element_at(path)) and severities != {"info"}:
                badges[element.key] = "error" if "error" in severities else "warning"
        self.diagram.badge(badges)
        if self.selected_link and self.selected_link not in document.blueprint.links:
            self.selected_link = None
        self._emphasise()
        self.redrawn.emit()

    def _follow_selection(self) -> None:
        self.selected_link = None
        hiding = {above for key in self.document.selection for above in self.document.blueprint.ancestors(key)}
        if hiding & self.folded:
            self.folded -= hiding
            self._redraw()
        self._emphasise()
        self._show_selected()

    def _show_selected(self) -> None:
        if len(self.document.selection) == 1 and not self._is_clicking:
            self.bring_into_view(self.diagram.extent(self.document.selection))

    def _emphasise(self) -> None:
        selection = self.document.selection
        lines: dict[Edge, str] = {edge: "neighbour" for key in selection for edge in self.diagram.lines_at.get(key, ())}
        if self.selected_link:
            lines = {edge: "selected" for edge, item in self.diagram.lines.items() if item.link == self.selected_link}
        shapes = {end: "neighbour" for edge in lines for end in edge[:2]}
        self.diagram.emphasise(shapes | dict.fromkeys(selection, "selected"), lines)
        self.viewport().update()
