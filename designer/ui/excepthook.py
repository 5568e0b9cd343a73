"""An unexpected exception is logged and reported, and the window carries on. A native crash is logged too."""

import faulthandler
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import TextIO

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from designer import VERSION
from designer.i18n import tr
from designer.paths import state_folder
from designer.ui.widgets import tell


class Reporter:
    """To be `sys.excepthook`. One message at a time, however often a fault repeats."""

    def __init__(self) -> None:
        self._is_telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        if not self._is_telling:
            self._is_telling = True
            QTimer.singleShot(0, lambda: self._tell(kind.__name__))
            _log(error)

    def _tell(self, name: str) -> None:
        detail = tr("Your text is whole, and you can still save it. The details are in {path}.", path=log_file())
        tell(QApplication.activeWindow(), tr("The designer met a fault of its own: {name}.", name=name), detail)
        self._is_telling = False


def log_file() -> Path:
    return state_folder() / "faults.log"


def log_native_crashes() -> None:
    """Has a segfault or an abort write each thread's stack to the log, which must be open beforehand."""
    with suppress(OSError):  # the window still opens where its folder cannot be written
        faulthandler.enable(_open_log())


def _open_log() -> TextIO:
    log_file().parent.mkdir(parents=True, exist_ok=True)
    if not log_file().exists():  # its date is that of the last fault
        log_file().touch(mode=0o600)  # an exception may quote the blueprint
    return log_file().open("a", encoding="utf-8", errors="backslashreplace")


def _log(error: BaseException) -> None:
    with _open_log() as log:
        log.write(
            f"{datetime.now():%Y-%m-%d %H:%M:%S} version {VERSION}\n{''.join(traceback.format_exception(error))}\n"
        )
