"""Copies of unsaved text, for the start after a crash. A lock beside each says that its window is still alive."""

import hashlib
import json
import logging
import uuid
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from designer.i18n import tr
from designer.paths import state_folder
from designer.text import ReadError, files
from designer.ui.document.document import Document
from designer.ui.document.drafts import FieldDraft
from designer.ui.document.storage import Storage

_DELAY = 1000  # milliseconds from a change to its copy


class Recovery(QObject):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self._storage = storage
        self._is_closed = False
        self._file = _folder() / f"{uuid.uuid4().hex}.json"
        self._lock = _lock_of(self._file)
        self._due = QTimer(self, singleShot=True, interval=_DELAY)
        self._due.timeout.connect(self.write)
        storage.changed.connect(self._follow)
        storage.closed.connect(self._stop)

    def write(self) -> bool:
        storage = self._storage
        record = {
            "format": 1,
            "name": storage.name,
            "path": storage.path and str(storage.path),
            "saved": _digest(storage.saved),
            "permissions": storage.permissions,
            "text": storage.document.text,
            "drafts": [
                {"path": each.path, "text": each.text, "kind": each.kind, "value": each.value}
                for each in storage.document.drafts.values()
            ],
        }
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            files.write(self._file, json.dumps(record), limit=files.PRIVATE)
        except (OSError, files.FileError) as error:
            storage.document.message.emit(tr("No recovery copy can be kept. {reason}", reason=error), True)
            return False
        return True

    def discard(self) -> None:
        self._due.stop()
        if self._lock.isLocked():
            self._file.unlink(missing_ok=True)
            self._lock.unlock()

    def _stop(self) -> None:
        self._is_closed = True  # a field that loses the focus afterwards still reports
        self.discard()

    def _follow(self) -> None:
        if self._is_closed or not self._storage.is_modified:
            self.discard()
        elif not self._due.isActive():
            self._due.start()


class Leftover:
    """The unsaved text of a window that is gone. While this object lives, no other window is offered it."""

    def __init__(self, file: Path, lock: QLockFile) -> None:
        record = json.loads(file.read_bytes())
        self._file, self._lock = file, lock
        self.name, self.text, self._saved = record["name"], record["text"], record["saved"]
        self._path = Path(record["path"]) if record["path"] else None
        self._permissions = files.Permissions(*record["permissions"]) if record.get("permissions") else None
        self._drafts = [
            FieldDraft(tuple(each["path"]), each["text"], each["kind"], each["value"])
            for each in record.get("drafts", [])
        ]

    def reopen(self) -> Storage:
        """The text comes back as one edit of the file. If that has changed since, the user is asked as ever."""
        try:
            storage = Storage.open(self._path) if self._path else None
        except (files.FileError, ReadError):
            storage = None
        storage = storage or Storage(Document(""), name=self.name)
        storage.permissions = storage.permissions or self._permissions  # a package's, or those of a file that is gone
        storage.document.replace(tr("Recover"), self.text)
        if storage.path and storage.has_unsaved_text and _digest(storage.saved) != self._saved:
            storage.external_text, storage.saved = storage.saved, None
        for draft in self._drafts:
            storage.document.put_draft(draft)
        storage.document.flush()
        return storage

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
        self.release()

    def release(self) -> None:
        self._lock.unlock()


def leftovers() -> list[Leftover]:
    files.remove_stale_temporaries(_folder())
    found = []
    for file in sorted(_folder().glob("*.json")):
        lock = _lock_of(file)
        try:
            if lock.tryLock(0):
                found.append(Leftover(file, lock))
        except (OSError, ValueError, KeyError, TypeError):
            logging.getLogger(__name__).exception("%s cannot be read, and is left where it is", file)
    return found


def _folder() -> Path:
    return state_folder() / "recovery"


def _lock_of(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process is gone, however old it is
    return lock


def _digest(text: str | None) -> str:
    return hashlib.sha256((text or "").encode()).hexdigest()
