"""Which docks show, and how large they are."""

from collections.abc import Mapping
from typing import Literal

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QToolBar

DockName = Literal["left", "text", "findings", "right"]
BOTTOM_DOCKS: tuple[DockName, ...] = ("text", "findings")

_SEPARATOR = 6  # pixels between a dock and its neighbour
_BARS_HEIGHT = 110  # about that of the menu bar, the toolbar, the tabs and the architecture view's line of inputs
_MIN_BOTTOM_HEIGHT, _MAX_BOTTOM_HEIGHT = 190, 340
_TEXT_SHARE = 0.58  # of the bottom docks' width


class DockLayout(QObject):
    """Opens and closes a window's docks, and can hide them all for a while to maximize the canvas."""

    changed = Signal()
    maximizing = Signal()  # before the docks hide
    focus_released = Signal()  # by a dock that is about to close

    def __init__(self, window: QMainWindow, docks: Mapping[DockName, QDockWidget]) -> None:
        super().__init__(window)
        self._window, self._docks = window, docks
        self._usual_state: QByteArray | None = None  # while the canvas is maximized
        self._usually_open: list[DockName] = []
        self._text_share = _TEXT_SHARE  # when both bottom docks last showed

    @property
    def is_canvas_maximized(self) -> bool:
        return self._usual_state is not None

    def state(self) -> QByteArray:
        """The layout to store. Maximizing the canvas is no part of it."""
        return self._window.saveState() if self._usual_state is None else self._usual_state

    def restore(self, size: QSize, state: QByteArray) -> None:
        """Restores a stored layout, or else the default for a window of that size."""
        self._window.resize(size)
        if not self._window.restoreState(state):
            self.reset(size)
        self.changed.emit()

    def reset(self, size: QSize) -> None:
        """Applies the default layout. The bottom docks are open only if that leaves the canvas half of the window."""
        self.set_canvas_maximized(False)
        width, height = size.width(), size.height()
        left, right = _clamp(width // 8, 194, 280), _clamp(width // 5, 320, 460)
        canvas_width = max(1, width - left - right - 2 * _SEPARATOR)
        spare_height = height - _BARS_HEIGHT - width * height // (2 * canvas_width)
        has_room = spare_height >= _MIN_BOTTOM_HEIGHT
        bottom = min(spare_height if has_room else height * 28 // 100, _MAX_BOTTOM_HEIGHT)
        self._text_share = _TEXT_SHARE
        for dock in self._docks.values():
            dock.show()
        self._resize({"left": left, "right": right}, Qt.Orientation.Horizontal)
        self._share_bottom(width - right)
        self._resize({"text": bottom}, Qt.Orientation.Vertical)
        for name in BOTTOM_DOCKS:
            self._docks[name].setVisible(has_room)
        self._lay_out()

    def is_open(self, name: DockName) -> bool:
        return not self._docks[name].isHidden()

    def is_set_aside(self, name: DockName) -> bool:
        """Whether only the maximized canvas keeps a dock from showing."""
        return self.is_canvas_maximized and name in self._usually_open

    def set_open(self, name: DockName, is_open: bool) -> None:
        """Opens or closes a dock. If the canvas is maximized, the others come back too."""
        self.set_canvas_maximized(False)
        if is_open == self.is_open(name):
            return
        widths = [self._docks[each].width() for each in BOTTOM_DOCKS if self.is_open(each)]
        self._keep_focus_out_of(name)
        self._docks[name].setVisible(is_open)
        # A state that was saved while one of them had the whole width would leave the other too narrow.
        if name in BOTTOM_DOCKS and is_open and widths:
            self._share_bottom(widths[0] - _SEPARATOR)
        elif name in BOTTOM_DOCKS and len(widths) == len(BOTTOM_DOCKS):
            self._text_share = widths[0] / sum(widths)
        self._lay_out()

    def toggle_bottom(self) -> None:
        is_open = any(map(self.is_open, BOTTOM_DOCKS))
        for name in BOTTOM_DOCKS:
            self.set_open(name, not is_open)

    def set_canvas_maximized(self, is_on: bool) -> None:
        if is_on == self.is_canvas_maximized:
            return
        if self._usual_state is None:
            self._usual_state = self._window.saveState()
            self._usually_open = [name for name in self._docks if self.is_open(name)]
            self.maximizing.emit()
            self._keep_focus_out_of(*self._docks)
            for widget in (*self._docks.values(), *self._toolbars()):
                widget.hide()
        else:
            state, self._usual_state = self._usual_state, None
            self._window.restoreState(state)
        self._lay_out()

    def _toolbars(self) -> list[QToolBar]:
        return [child for child in self._window.children() if isinstance(child, QToolBar)]

    def _keep_focus_out_of(self, *names: DockName) -> None:
        """Releases the focus if these docks have it. Qt would give it to whichever widget is next."""
        focused = self._window.focusWidget()
        if focused and any(self._docks[name].isAncestorOf(focused) for name in names):
            self.focus_released.emit()

    def _share_bottom(self, width: int) -> None:
        text = round(width * self._text_share)
        self._resize({"text": text, "findings": width - text}, Qt.Orientation.Horizontal)

    def _resize(self, sizes: dict[DockName, int], orientation: Qt.Orientation) -> None:
        self._window.resizeDocks([self._docks[name] for name in sizes], list(sizes.values()), orientation)

    def _lay_out(self) -> None:
        """Lays out at once, so that a command which then scrolls a shape into view knows the view's size."""
        if self._window.isVisible() and (layout := self._window.layout()):
            layout.activate()
        self.changed.emit()


def _clamp(value: int, lowest: int, highest: int) -> int:
    return min(max(value, lowest), highest)
