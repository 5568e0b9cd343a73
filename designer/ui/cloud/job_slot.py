"""A place for one job at a time."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.ui.cloud.jobs import Job, Report
from designer.ui.cloud.session import session

T = TypeVar("T")


class JobSlot(QObject):
    """Starting a job stops the one before, so a late reply is never taken for the answer to a newer question."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None and self._job.is_running

    def start(
        self,
        region: str,
        work: Callable[[Connection, Report], T],
        done: Callable[[T], object],
        failed: Callable[[CloudError], object],
        progress: Report | None = None,
    ) -> None:
        """As `Job`, for whoever is signed in. A misspelt region fails at once."""
        self.stop()
        try:
            connection = session().connection(region)
        except CloudError as error:
            failed(error)
        else:
            self._job = Job(self, connection, work, done, failed, progress)

    def stop(self) -> None:
        if self._job:
            self._job.stop()
