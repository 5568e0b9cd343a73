"""The minimap."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from designer.i18n import tr
from designer.ui.background import IdleTimer
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.painting import pen
from designer.ui.theme import colours

_INSET = 10
_DELAY = 250  # milliseconds after an edit before the minimap updates, so that the edit shows first


class Minimap(QWidget):
    """An overview in the corner of the canvas. It appears when part of the drawing is out of view."""

    def __init__(self, canvas: DiagramView) -> None:
        super().__init__(canvas)
        self._canvas, self._extent = canvas, QRectF()
        self._pixmap: QPixmap | None = None
        self.setFixedSize(152, 100)
        self.setAccessibleName(tr("Minimap"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._timer = IdleTimer(self, _DELAY, self._update_drawing)
        canvas.redrawn.connect(self._timer.start)
        canvas.changes_shown.connect(self._timer.start)
        canvas.panned.connect(self._update_view)
        self._update_drawing()

    def _update_drawing(self) -> None:
        scene = self._canvas.diagram_scene
        self._pixmap, self._extent = None, QRectF()
        for key, node in scene.diagram.nodes.items():
            if node.parent is None:
                self._extent |= QRectF(*scene.boxes[key])
        for ghost in scene.ghosts.values():
            self._extent |= QRectF(*ghost.box)
        self._update_view()

    def _update_view(self) -> None:
        canvas = self._canvas
        self.move(canvas.width() - self.width() - _INSET, canvas.height() - self.height() - _INSET)
        self.setVisible(not self._extent.isNull() and not canvas.visible_area().contains(self._extent))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._pixmap = self._pixmap or self._render()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
            painter.setPen(pen(colours().text, 1))
            painter.drawRect(
                self._scene_to_map().mapRect(self._canvas.visible_area()) & QRectF(self.rect().adjusted(1, 1, -2, -2))
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._canvas.stop_fitting()
        self._canvas.centerOn(self._scene_to_map().inverted()[0].map(event.position()))

    mouseMoveEvent = mousePressEvent

    def _scene_to_map(self) -> QTransform:
        scale = min((self.width() - 16) / self._extent.width(), (self.height() - 16) / self._extent.height())
        middle = self._extent.center() * scale
        return QTransform(scale, 0, 0, scale, self.width() / 2 - middle.x(), self.height() / 2 - middle.y())

    def _render(self) -> QPixmap:
        theme, scene, ratio = colours(), self._canvas.diagram_scene, self.devicePixelRatioF()
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.window))
        with QPainter(pixmap) as painter:
            painter.setPen(QColor(theme.border))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setTransform(self._scene_to_map())
            painter.setPen(Qt.PenStyle.NoPen)
            nodes = scene.diagram.nodes.values()
            painter.setBrush(theme.tint(theme.blue, 0.25))
            painter.drawRects([QRectF(*scene.boxes[node.key]) for node in nodes if node.is_container])
            painter.setBrush(QColor(theme.green))
            painter.drawRects([QRectF(*scene.boxes[node.key]) for node in nodes if not node.is_container])
            if review := self._canvas.shown_review:
                review.changes.paint_on_minimap(painter)
        return pixmap
