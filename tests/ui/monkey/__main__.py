"""`python -m tests.ui.monkey FOLDER SEED` sends random keys and clicks to every part of the window.

It prints each input as it goes, and last the number that each part got. Any fault ends it with a failing status.
"""

import faulthandler
import json
import os
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication

from designer.ui.background import is_busy
from tests.ui.monkey.cloud import only_a_stand_in
from tests.ui.monkey.sandbox import confine
from tests.ui.monkey.tour import Tour
from tests.ui.threads import qt_calls_on_workers

_HANG = 60  # seconds for one input


def fail(kind, error, trace):
    traceback.print_exception(kind, error, trace)
    os._exit(1)


class Player(QObject):
    """Performs one input in each turn of the event loop, and carries on inside the loop of a modal dialog."""

    def __init__(self, application, inputs):
        super().__init__(application)
        self._inputs = inputs
        self._levels = [0]  # the loop level of each input that has not returned yet
        QTimer.singleShot(0, self._turn)

    def _turn(self):
        QTimer.singleShot(1, self._turn)
        level = QThread.currentThread().loopLevel()
        has_dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        is_closing = len(self._levels) > 1 and not has_dialog
        if level <= self._levels[-1] or is_closing or is_busy():
            return
        faulthandler.dump_traceback_later(_HANG, exit=True)
        self._levels.append(level)
        action = next(self._inputs, QApplication.quit)
        action()
        self._levels.pop()


def main(folder, seed):
    faulthandler.enable()
    sys.excepthook = fail
    sys.unraisablehook = lambda fault: fail(fault.exc_type, fault.exc_value, fault.exc_traceback)
    confine(folder)
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    with only_a_stand_in() as rfs, qt_calls_on_workers() as calls:
        tour = Tour(folder, seed, rfs)
        Player(application, tour.inputs())
        application.exec()
    assert calls == [], calls
    print(json.dumps(tour.received))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]))
