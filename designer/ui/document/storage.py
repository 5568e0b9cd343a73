"""A document's file: saving it, and noticing when something else changes it."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtWidgets import QApplication

from designer.i18n import tr
from designer.text import ReadError, files
from designer.ui.background import IdleTimer
from designer.ui.document.document import Document

_SETTLING = 150  # milliseconds; another program's save comes as several events
_UNREADABLE = "\0"  # stands for a file that is there but is no longer text that we can read


class Storage(QObject):
    changed = Signal()
    closed = Signal()

    def __init__(self, document: Document, path: Path | None = None, name: str = "") -> None:
        """A package is never written, so its document has a name and no path."""
        super().__init__(document)
        self.document = document
        self.path: Path | None = None
        self.name = name
        self.saved: str | None = document.text  # None once the file is gone
        self.external_text: str | None = None  # another program's text, while the user has yet to choose
        self.permissions: files.Permissions | None = None  # of the file that the text came from; they limit its copies
        self._watcher = QFileSystemWatcher(self)
        self._settling = IdleTimer(self, _SETTLING, self._look_when_idle)
        self._watcher.fileChanged.connect(self._noticed)
        self._watcher.directoryChanged.connect(self._noticed)
        document.text_changed.connect(self.changed)
        document.draft_changed.connect(self.changed)
        document.changed.connect(self.changed)  # a reading may move drafts, or set them aside
        if path:
            self._attach(path)

    @classmethod
    def open(cls, path: Path) -> "Storage":
        """Raises FileError, or ReadError for a file that is not UTF-8 or is past a limit."""
        document = Document(files.read(path), wants_json=path.suffix.lower() == ".json")
        storage = cls(document, None if files.is_package(path) else path, path.name)
        storage.permissions = files.permissions_of(path)
        files.remove_stale_temporaries(path.resolve().parent)
        return storage

    @property
    def is_modified(self) -> bool:
        """Whether there is unsaved work, in the text or in a field."""
        return self.has_unsaved_text or bool(self.document.drafts)

    @property
    def has_unsaved_text(self) -> bool:
        return self.document.text != self.saved

    def save(self, path: Path | None = None) -> bool:
        """Raises FileError. False, with nothing written, if the file has a `rival` change."""
        self.document.flush()
        target = path or self.path
        if target is None:
            return False
        if path is None:
            self.look()
            if self.external_text is not None:
                return False
        files.write(target, self.document.text, limit=self.permissions)
        self.saved, self.external_text = self.document.text, None
        self.document.history.setClean()
        self._attach(target)
        self.changed.emit()
        return True

    def look(self) -> None:
        """Reloads a changed file, unless that would drop unsaved edits."""
        if self.path is None:
            return
        self._attach(self.path)
        found = self._on_disk(self.path)
        if found == self.saved:
            self.external_text = None
        elif found in (None, self.document.text):
            self.saved, self.external_text = found, None
        else:
            self.external_text = found
            if not self.is_modified and self.can_reload:
                self.reload()
        self.changed.emit()

    @property
    def can_reload(self) -> bool:
        return self.external_text not in (None, _UNREADABLE)

    def reload(self) -> None:
        if (text := self.external_text) is not None:
            self.keep()
            self.document.replace(tr("Reload"), text)

    def keep(self) -> None:
        """The user has seen the other change, and the next save may replace it."""
        self.saved, self.external_text = self.external_text, None
        self.changed.emit()

    def close(self) -> None:
        self._settling.stop()
        self.path = None
        self.closed.emit()

    def _attach(self, path: Path) -> None:
        """An atomic save replaces the file, which ends a watch on it. So the folder is watched too."""
        self.path, self.name = path.absolute(), path.name
        self.permissions = files.permissions_of(path) or self.permissions
        wanted = {
            str(each) for real in (self.path, self.path.resolve()) for each in (real, real.parent) if each.exists()
        }
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for stale in watched - wanted:
            self._watcher.removePath(stale)
        for fresh in wanted - watched:
            self._watcher.addPath(fresh)

    def _noticed(self) -> None:
        self._settling.start()

    def _look_when_idle(self) -> None:
        if QApplication.activeModalWidget():
            self._settling.start()
        else:
            self.look()

    @staticmethod
    def _on_disk(path: Path) -> str | None:
        try:
            return files.read(path)
        except (files.FileError, ReadError):
            return _UNREADABLE if path.exists() else None
