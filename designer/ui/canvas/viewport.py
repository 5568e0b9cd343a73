"""An endless sheet of paper that pans and zooms."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputDevice,
    QNativeGestureEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from designer.layout.geometry import GRID
from designer.ui.canvas.scene import Scene

_REACH = 1_000_000
_ZOOMS = (0.01, 4.0)
_CROSSES = 4 * GRID


class Viewport(QGraphicsView):
    panned = Signal()  # or zoomed

    def __init__(self, diagram: Scene) -> None:
        super().__init__(diagram)
        self.diagram = diagram
        self.setSceneRect(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self._keeps_fitting = True  # until the user first pans, zooms or draws

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def visible_area(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def hold_still(self) -> None:
        self._keeps_fitting = False

    def scroll_by(self, pixels: QPointF) -> None:
        self.hold_still()
        for bar, step in (self.horizontalScrollBar(), pixels.x()), (self.verticalScrollBar(), pixels.y()):
            bar.setValue(bar.value() + round(step))

    def zoom_by(self, factor: float, position: QPointF | None = None) -> None:
        """What is under `position`, or else in the middle, stays there."""
        position = QPointF(self.viewport().rect().center()) if position is None else position
        anchor = self.to_scene(position)
        self._set_zoom(self.zoom * factor)
        self.scroll_by(self.viewportTransform().map(anchor) - position)

    def fit(self) -> None:
        area, room = self.diagram.extent().adjusted(-12, -12, 12, 12), self.viewport().size()
        self._set_zoom(min(1, room.width() / area.width(), room.height() / area.height()))
        self.centerOn(area.center())

    def bring_into_view(self, area: QRectF) -> None:
        seen = self.visible_area()
        if not area.isNull() and not seen.contains(area) and not area.contains(seen.center()):
            self.hold_still()
            self.ensureVisible(area, 24, 24)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms, and two fingers pan."""
        is_touchpad = event.device().type() == QInputDevice.DeviceType.TouchPad
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.scroll_by(-QPointF(event.pixelDelta() or event.angleDelta() / 2))
        else:
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._keeps_fitting:
            self.fit()
        self.panned.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.panned.emit()

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme, step = self.diagram.theme, round(_CROSSES * self.zoom)
        painter.fillRect(area, QColor(theme.paper))
        if step < 16:
            return
        ratio = self.devicePixelRatioF()
        cross = QPixmap(round(step * ratio), round(step * ratio))
        cross.setDevicePixelRatio(ratio)
        cross.fill(QColor(theme.paper))
        with QPainter(cross) as small:
            small.setPen(QColor(theme.grid))
            small.drawLine(0, 2, 4, 2)
            small.drawLine(2, 0, 2, 4)
        origin = self.mapFromScene(0, 0)
        painter.save()
        painter.resetTransform()
        painter.drawTiledPixmap(self.viewport().rect(), cross, QPoint(-origin.x() % step, -origin.y() % step))
        painter.restore()

    def _set_zoom(self, zoom: float) -> None:
        zoom = min(max(zoom, _ZOOMS[0]), _ZOOMS[1])
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setRenderHint(QPainter.RenderHint.Antialiasing, zoom >= 0.2)
        self.panned.emit()
