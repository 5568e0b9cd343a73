"""Garbage collection on the main thread only.

Python collects on whichever thread happens to allocate, and Qt's own threads run Python too: the file dialog's calls
the translator. A widget or a timer that is freed there crashes the process. One that is freed in the middle of
another's destructor can deadlock it.
"""

import gc

from PySide6.QtCore import QObject, QTimer

from designer.ui.background import is_busy

_INTERVAL = 1000  # milliseconds
_NEW_OBJECTS = 20_000  # below the count at which `gc_paused` moves them to the oldest generation unscanned
_PASSES = 10  # over one generation, for each pass over the next


class GarbageCollector(QTimer):
    """Replaces Python's automatic collection for the rest of the process, its shutdown included."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_INTERVAL)
        gc.set_threshold(0)  # unlike gc.disable(), this leaves `gc_paused` its shortcut for large parses
        self.timeout.connect(_collect)
        self.start()


def _collect() -> None:
    new_objects, young_passes, middle_passes = gc.get_count()
    if new_objects < _NEW_OBJECTS or is_busy():
        return
    if middle_passes >= _PASSES:
        gc.collect(2)
    elif young_passes >= _PASSES:
        gc.collect(1)
    else:
        gc.collect(0)
