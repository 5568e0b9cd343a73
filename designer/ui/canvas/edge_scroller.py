"""Scrolling a view while a drag rests at its edge."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from designer.ui.background import is_busy
from designer.ui.canvas.viewport import Viewport

_EDGE, _STEP = 24, 12  # pixels
_DELAY, _INTERVAL = 250, 20  # milliseconds; a drag that only crosses the edge does not scroll


class EdgeScroller(QObject):
    """Scrolls towards what is out of view, and then passes the pointer's position to `advance` again."""

    def __init__(self, view: Viewport, advance: Callable[[QPointF], object]) -> None:
        super().__init__(view)
        self._view, self._advance = view, advance
        self._position: QPointF | None = None  # None until the drag, which may start in the palette, is in the view
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._scroll)

    def follow(self, position: QPointF) -> None:
        area = QRectF(self._view.viewport().rect())
        if self._position is None and not area.contains(position):
            return
        self._position = position
        if area.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE).contains(position):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(_DELAY)

    def stop(self) -> None:
        self._position = None
        self._timer.stop()

    def _scroll(self) -> None:
        view, position = self._view, self._position
        if position is None or is_busy():
            return
        extent, size = view.viewportTransform().mapRect(view.extent()), view.viewport().size()
        step = QPointF(
            _step(position.x(), size.width(), extent.left(), extent.right()),
            _step(position.y(), size.height(), extent.top(), extent.bottom()),
        )
        if step.isNull():
            self._timer.stop()
            return
        self._timer.start(_INTERVAL)
        view.scroll_by(step)
        self._advance(position)


def _step(position: float, length: int, start: float, end: float) -> int:
    """How far to scroll along one axis, on which the scene lies from `start` to `end`."""
    if position < _EDGE and start < -1:
        return -_STEP
    return _STEP if position > length - _EDGE and end > length + 1 else 0
