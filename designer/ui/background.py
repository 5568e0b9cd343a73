"""Long work runs beside the window, which stays alive and shows that it is busy.

Keys and clicks wait in the system's queue meanwhile, and arrive in order afterwards.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, QTimer, QTimerEvent
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QProgressBar, QWidget

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.ui.widgets import column, discard, label

_Result = TypeVar("_Result")
_LARGE = 1500  # elements; below this, nothing takes long enough to need a progress bar
_UNNOTICED = 0.5  # seconds
_waits = 0  # how many calls are processing events while they wait for a worker


def run_in_background(work: Callable[[], _Result], elements: int) -> _Result:
    """`work`, on about that many elements, must not touch a Qt object of the main thread."""
    with gc_paused():  # it is slow over a growing reading, and must not free Qt's objects in another thread
        return work() if elements < _LARGE else _beside_the_window(work)


def is_busy() -> bool:
    """Whether a worker is running. Timers and focus changes still arrive, and must leave the documents alone."""
    return _waits > 0


class IdleTimer(QTimer):
    """A single-shot timer that waits until no worker is running."""

    def __init__(self, parent: QObject, interval: int, action: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True, interval=interval)
        self.timeout.connect(action)

    def timerEvent(self, event: QTimerEvent) -> None:
        if not is_busy():  # otherwise it keeps running, and fires again
            super().timerEvent(event)


class Progress(QFrame):
    """A progress bar over the middle of a window. A dialog would take the focus, and with it the waiting keys."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)  # or each frame of the bar would repaint the canvas under it
        self.setLayout(column(label(tr("Working…")), QProgressBar(maximum=0), margin=14, spacing=8))
        self.resize(260, self.sizeHint().height())
        self.move(window.rect().center() - self.rect().center())
        self.show()


def _beside_the_window(work: Callable[[], _Result]) -> _Result:
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        if not wait([future], _UNNOTICED).done:
            with _busy():
                while not wait([future], 0.05).done:
                    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        return future.result()


@contextmanager
def _busy() -> Iterator[None]:
    global _waits
    windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow) and each.isVisible()]
    bars = [Progress(window) for window in windows]
    _waits += 1
    try:
        yield
    finally:
        _waits -= 1
        for bar in bars:
            discard(bar)
