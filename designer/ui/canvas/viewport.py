"""The graphics view that pans and zooms over an unbounded scene."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputDevice,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from designer.layout import GRID
from designer.ui.background import IdleTimer, is_busy
from designer.ui.canvas.painting import MIN_DETAIL_ZOOM
from designer.ui.theme import Colours, colours

_MIN_ZOOM, _MAX_ZOOM = 0.01, 4.0
_FIT_MARGINS = QMargins(10, 10, 10, 10)  # pixels; names may reach past the shapes
_GRID_SPACING = 4 * GRID
_MIN_GRID_STEP = 16  # pixels


class Viewport(QGraphicsView):
    """Pans, zooms and draws the grid. It keeps the scene fitted until the user pans or zooms."""

    panned = Signal()  # or zoomed

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.theme = colours()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self.viewport().setAutoFillBackground(False)  # so that a skipped paint leaves the last picture
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._deferred_paint = IdleTimer(self, 0, self.viewport().update)
        self._keeps_fitting = True

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def extent(self) -> QRectF:
        """The bounds of all that it shows."""
        raise NotImplementedError

    def visible_area(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def to_scene(self, position: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(position)

    def stop_fitting(self) -> None:
        self._keeps_fitting = False

    def keep_fitting_if_whole(self) -> None:
        """Fits the scene to the view's next sizes, if all of it is in view now."""
        if self.visible_area().contains(self.extent()):
            self._keeps_fitting = True

    def scroll_by(self, pixels: QPointF) -> None:
        self.stop_fitting()
        for bar, step in (self.horizontalScrollBar(), pixels.x()), (self.verticalScrollBar(), pixels.y()):
            bar.setValue(bar.value() + round(step))

    def zoom_by(self, factor: float, position: QPointF | None = None) -> None:
        """Zooms around `position`, or else around the middle."""
        position = QPointF(self.viewport().rect().center()) if position is None else position
        anchor = self.to_scene(position)
        self._set_zoom(self.zoom * factor)
        self.scroll_by(self.viewportTransform().map(anchor) - position)

    def fit(self) -> None:
        """Fits the scene, and keeps it fitted while the view changes its size."""
        self._keeps_fitting = True
        area = self.extent().adjusted(-1, -1, 1, 1)
        size = self.viewport().size().shrunkBy(_FIT_MARGINS)
        self._set_zoom(min(1, size.width() / area.width(), size.height() / area.height()))
        self.centerOn(area.center())

    def bring_into_view(self, area: QRectF) -> None:
        visible = self.visible_area()
        if not area.isNull() and not visible.contains(area) and not area.contains(visible.center()):
            self.stop_fitting()
            self.ensureVisible(area, 24, 24)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Zooms for a wheel, and pans for a touchpad."""
        is_touchpad = event.device().type() == QInputDevice.DeviceType.TouchPad
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.scroll_by(-QPointF(event.pixelDelta() or event.angleDelta() / 2))
        else:
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def paintEvent(self, event: QPaintEvent) -> None:
        if is_busy():  # the scene may be half updated, and each item would have to wait for the worker's GIL
            self._deferred_paint.start()
        else:
            super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._keeps_fitting:
            self.fit()
        self.panned.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()  # first, or Qt would scroll the old pixels, the foreground's too
        super().scrollContentsBy(dx, dy)
        self.panned.emit()

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme, step = self.theme, round(_GRID_SPACING * self.zoom)
        if step < _MIN_GRID_STEP:
            painter.fillRect(area, QColor(theme.background))
            return
        tile, origin = _grid_tile(theme, step, self.devicePixelRatioF()), self.mapFromScene(0, 0)
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawTiledPixmap(self.viewport().rect(), tile, QPoint(-origin.x() % step, -origin.y() % step))
        painter.restore()

    def _set_zoom(self, zoom: float) -> None:
        zoom = min(max(zoom, _MIN_ZOOM), _MAX_ZOOM)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setRenderHint(QPainter.RenderHint.Antialiasing, zoom >= MIN_DETAIL_ZOOM)
        self.panned.emit()


@lru_cache(maxsize=1)
def _grid_tile(theme: Colours, step: int, pixel_ratio: float) -> QPixmap:
    """One cell of the grid, with a cross in its corner."""
    tile = QPixmap(round(step * pixel_ratio), round(step * pixel_ratio))
    tile.setDevicePixelRatio(pixel_ratio)
    tile.fill(QColor(theme.background))
    with QPainter(tile) as painter:
        painter.setPen(QColor(theme.grid))
        painter.drawLine(0, 2, 4, 2)
        painter.drawLine(2, 0, 2, 4)
    return tile
