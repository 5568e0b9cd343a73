"""Calls to the cloud, off the window's thread. The user can go on working meanwhile."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError, Stopped
from designer.ui.background import IdleTimer

T = TypeVar("T")
Report = Callable[[Any], None]

_INTERVAL = 25  # milliseconds between two looks at a running job


class Job(QObject):
    """Runs `work(connection, report)` on a thread of its own, so `work` must not hold or use Qt's objects.

    The callbacks run on the window's thread, outside any long task. `progress` gets what is passed to `report`.
    None runs after `stop`, or once the parent is deleted.
    """

    def __init__(
        self,
        parent: QObject,
        connection: Connection,
        work: Callable[[Connection, Report], T],
        done: Callable[[T], object],
        failed: Callable[[CloudError], object],
        progress: Report | None = None,
    ) -> None:
        super().__init__(parent)
        self.is_running = True
        self._stop = connection.stop
        self._done, self._failed, self._progress = done, failed, progress
        self._messages: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        self._timer = IdleTimer(self, _INTERVAL, self._deliver)
        self._timer.start()
        self.destroyed.connect(partial(_set, connection))
        # A daemon, so that a request that hangs cannot keep the program from ending.
        Thread(target=_run, args=(work, connection, self._messages), daemon=True).start()

    def stop(self) -> None:
        """Stops waiting. A request that is on its way may still take effect."""
        if self.is_running:
            self._stop.set()
            self._end()

    def _end(self) -> None:
        self.is_running = False
        self._timer.stop()
        self.destroyed.disconnect()
        self.deleteLater()

    def _deliver(self) -> None:
        while self.is_running and not self._messages.empty():
            kind, value = self._messages.get()
            if kind == "progress":
                if self._progress:
                    self._progress(value)
                continue
            self._end()
            if kind == "done":
                self._done(value)
            elif isinstance(value, CloudError):
                self._failed(value)
            elif not isinstance(value, Stopped):
                raise value
        if self.is_running:
            self._timer.start()


def _set(connection: Connection, *_: object) -> None:
    connection.stop.set()


def _run(
    work: Callable[[Connection, Report], object], connection: Connection, messages: "SimpleQueue[tuple[str, Any]]"
) -> None:
    try:
        messages.put(("done", work(connection, lambda value: messages.put(("progress", value)))))
    except Exception as error:
        messages.put(("failed", error))
