"""Notices when another program may have changed some files."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtWidgets import QApplication

from designer.ui.background import IdleTimer

_DEBOUNCE = 150  # milliseconds; another program's save comes as several events


class Watcher(QObject):
    """Watches files, and their folders too: an atomic save replaces a file, which ends the watch on it."""

    changed = Signal()  # once for a burst of events, and not while a dialog or a long task is running

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watcher = QFileSystemWatcher(self)
        self._debounce = IdleTimer(self, _DEBOUNCE, self._emit_when_idle)
        self._watcher.fileChanged.connect(self.schedule)
        self._watcher.directoryChanged.connect(self.schedule)

    def watch(self, files: Iterable[Path]) -> None:
        """Watches these files, and those that they link to, in place of any others."""
        paths = {each for path in files for each in (path, Path(os.path.realpath(path)))}
        wanted = {str(each) for path in paths for each in (path, path.parent) if os.path.exists(each)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for stale in watched - wanted:
            self._watcher.removePath(stale)
        for fresh in wanted - watched:
            self._watcher.addPath(fresh)

    def schedule(self) -> None:
        """Emits `changed` soon, as if a file had changed."""
        self._debounce.start()

    def cancel(self) -> None:
        self._debounce.stop()

    def _emit_when_idle(self) -> None:
        if QApplication.activeModalWidget():
            self._debounce.start()
        else:
            self.changed.emit()
