"""An unexpected exception is logged and reported, and the window carries on."""

import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from designer import VERSION
from designer.paths import state_folder
from designer.ui.widgets import tell
from designer.wording import tr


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


def _log(error: BaseException) -> None:
    log_file().parent.mkdir(parents=True, exist_ok=True)
    log_file().touch(mode=0o600)  # an exception may quote the blueprint
    with log_file().open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(
            f"{datetime.now():%Y-%m-%d %H:%M:%S} version {VERSION}\n{''.join(traceback.format_exception(error))}\n"
        )
