"""Long work runs beside the window, which stays alive and shows that it is busy."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog

from designer.syntax.source import collector_paused
from designer.wording import tr

_Result = TypeVar("_Result")
_LARGE = 1500  # elements; below this, nothing takes long enough to need a dialog
_UNNOTICED = 0.5  # seconds


def patiently(work: Callable[[], _Result], elements: int) -> _Result:
    """`work`, on about that many elements, must not touch a widget."""
    with collector_paused():  # it is slow over a growing reading, and must not free Qt's objects in another thread
        return work() if elements < _LARGE else _beside_the_window(work)


def _beside_the_window(work: Callable[[], _Result]) -> _Result:
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        if not wait([future], _UNNOTICED).done:
            dialog = QProgressDialog(tr("Working…"), "", 0, 0, QApplication.activeWindow())
            dialog.setCancelButton(None)
            dialog.setWindowTitle("AOS Designer")
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.show()
            while not wait([future], 0.05).done:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            dialog.hide()
            dialog.deleteLater()
        return future.result()
