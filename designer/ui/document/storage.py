"""A document's files: opening and saving them, and noticing when another program changes them."""

import os
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtWidgets import QApplication

from designer.diagram.layout_file import layout_path
from designer.i18n import tr
from designer.languages.registry import language_for
from designer.text import files
from designer.ui.background import IdleTimer
from designer.ui.document.document import ELEMENT_LENGTH, Document
from designer.ui.document.layout_storage import LayoutStorage, layout_text
from designer.ui.document.tracked_file import UNREADABLE, TrackedFile, text_on_disk

_DEBOUNCE = 150  # milliseconds; another program's save comes as several events


class Conflict(NamedTuple):
    """A file that has changed on disk and in the window."""

    name: str
    theirs: str
    ours: str


class Storage(QObject):
    """The files of one document. One that was never saved, or that came from a package, has a name and no path."""

    changed = Signal()
    closed = Signal()

    def __init__(self, document: Document, name: str = "", layout: LayoutStorage | None = None) -> None:
        super().__init__(document)
        self.document = document
        self.name = name
        self.files = {file: TrackedFile(None, text) for file, text in document.texts.items()}
        self.layout = layout or LayoutStorage(None)
        self.layout.mark_saved(document)
        self.permissions: files.Permissions | None = None  # of the file that the text came from; they limit its copies
        self._watcher = QFileSystemWatcher(self)
        self._debounce = IdleTimer(self, _DEBOUNCE, self._check_when_idle)
        self._watcher.fileChanged.connect(self._schedule_check)
        self._watcher.directoryChanged.connect(self._schedule_check)
        document.text_changed.connect(self.changed)
        document.draft_changed.connect(self.changed)
        document.drawing_changed.connect(self.changed)

    @classmethod
    def open(cls, path: Path) -> "Storage":
        """Opens the template that `path` belongs to. Raises FileError, or ReadError for non-UTF-8 or past a limit."""
        language = language_for(path)
        paths = {each.name: each for each in language.files_of(path.absolute())}
        texts = {file: files.read(each) for file, each in paths.items()}
        main = next(iter(paths.values()))
        is_package = files.is_package(main)
        layout = LayoutStorage(None if is_package else layout_path(main))
        storage = cls(Document(language, texts, layout.parse()), main.name, layout)
        storage.permissions = files.permissions_of(main)
        if not is_package:  # a package is never written
            for file, each in paths.items():
                storage.files[file].path = each
            storage._watch()
        files.remove_stale_temporaries(main.resolve().parent)
        return storage

    @property
    def path(self) -> Path | None:
        """The path of the main file."""
        return self.files[self.document.main_file].path

    @property
    def is_modified(self) -> bool:
        """Whether there is unsaved work: in a text, in the layout or in a field."""
        return bool(self.document.drafts) or self.has_unsaved_changes

    @property
    def has_unsaved_changes(self) -> bool:
        return bool(self._unsaved_files()) or self.layout.is_modified(self.document)

    @property
    def conflicts(self) -> list[Conflict]:
        found = []
        for name, file in self.files.items():
            if file.path and file.external_text is not None:
                found.append(Conflict(file.path.name, file.external_text, self.document.texts[name]))
        file = self.layout.file
        if file.path and file.external_text is not None:
            found.append(Conflict(file.path.name, file.external_text, layout_text(self.document)))
        return found

    @property
    def can_reload(self) -> bool:
        return any(conflict.theirs != UNREADABLE for conflict in self.conflicts)

    def save(self, path: Path | None = None) -> bool:
        """Saves the changed files, or all of them beside a new `path`. Returns False if there are conflicts.

        Raises FileError, whose `written` lists the files that were saved nevertheless.
        """
        self.document.flush()
        if path:
            targets = self._paths_beside(path.absolute())
        else:
            self.check_disk()
            if self.path is None or self.conflicts:
                return False
            targets = {name: target for name in self._unsaved_files() if (target := self.files[name].path)}
        try:
            self._write(targets)
        finally:
            self._watch()
            self.changed.emit()
        self.document.history.setClean()
        return True

    def check_disk(self) -> None:
        """Reloads the files that have changed on disk, except those with unsaved changes."""
        if self.path is None:
            return
        self._watch()
        unsaved = self._unsaved_files()
        reloadable = []
        for name, file in self.files.items():
            if file.path:
                file.compare(text_on_disk(file.path), self.document.texts[name])
            if file.can_reload and name not in unsaved and not self.document.drafts:
                reloadable.append(name)
        self.layout.check_disk(is_template_gone=self.files[self.document.main_file].saved is None)
        self._reload(reloadable, with_layout=not self.layout.is_modified(self.document))

    def reload(self) -> None:
        """Resolves the conflicts by taking the files from disk."""
        self._reload([name for name, file in self.files.items() if file.can_reload], with_layout=True)

    def keep_ours(self) -> None:
        """Resolves the conflicts by keeping what is in the window. The next save replaces the other changes."""
        if self.layout.file.external_text is not None:
            self.layout.mark_unsaved()
        for file in (*self.files.values(), self.layout.file):
            file.acknowledge()
        self.changed.emit()

    def close(self) -> None:
        self._debounce.stop()
        for file in self.files.values():
            file.path = None
        self.closed.emit()

    def _unsaved_files(self) -> list[str]:
        return [name for name, text in self.document.texts.items() if text != self.files[name].saved]

    def _paths_beside(self, main: Path) -> dict[str, Path]:
        """The paths for Save As. The user has agreed to replace `main`, but no other file."""
        paths = {self.document.main_file: main}
        for name, text in self.document.texts.items():
            if name not in paths:
                paths[name] = main.with_name(name)
                is_ours = paths[name] == self.files[name].path and self.files[name].external_text is None
                if paths[name] == main or (not is_ours and files.has_other_content(paths[name], text)):
                    raise files.FileError(tr("{name} already exists there. Choose another folder.", name=name))
        return paths

    def _write(self, targets: dict[str, Path]) -> None:
        """Writes the texts, and then the layout, so that a fault in the layout file never keeps a text unsaved."""
        texts = self.document.texts
        written = list(targets.values())
        try:
            files.write_all({path: texts[name] for name, path in targets.items()}, limit=self.permissions)
        except files.FileError as error:
            written = list(error.written)
            raise
        finally:
            for name, path in targets.items():
                if path in written:
                    self.files[name] = TrackedFile(path, texts[name])
        if self.path and (targets or self.layout.is_modified(self.document)):
            try:
                self.layout.save(self.document, layout_path(self.path), files.permissions_of(self.path))
            except files.FileError as error:
                error.written = written
                self.layout.mark_unsaved()
                raise

    def _reload(self, names: list[str], with_layout: bool) -> None:
        was_layout_saved = not self.layout.is_modified(self.document)
        layout = None
        if with_layout and self.layout.file.external_text is not None:
            self.layout.file.acknowledge()
            layout = self.layout.parse()
        elif names and was_layout_saved and self.document.layout.is_manual and not self.layout.problem:
            layout = self.layout.parse()  # its positions are relative to the containers of the template on disk
        for name in names:
            self.files[name].acknowledge()
        if names or layout is not None:
            self.document.replace(tr("Reload"), {name: self.files[name].saved or "" for name in names}, layout)
            if was_layout_saved or layout is not None:
                self.layout.mark_saved(self.document)
        self.changed.emit()

    def _watch(self) -> None:
        """Watches the files, and their folders too: an atomic save replaces a file, which ends the watch on it."""
        if self.path is None:
            return
        self.name = self.path.name
        self.permissions = files.permissions_of(self.path) or self.permissions
        paths = [file.path for file in (*self.files.values(), self.layout.file) if file.path]
        paths += [Path(os.path.realpath(path)) for path in paths]
        wanted = {str(each) for path in paths for each in (path, path.parent) if os.path.exists(each)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for stale in watched - wanted:
            self._watcher.removePath(stale)
        for fresh in wanted - watched:
            self._watcher.addPath(fresh)

    def _schedule_check(self) -> None:
        self._debounce.start()

    def _check_when_idle(self) -> None:
        if QApplication.activeModalWidget():
            self._debounce.start()
        else:
            self.check_disk()


def estimated_size_on_disk(path: Path) -> int:
    """About how many elements a file has."""
    return path.stat().st_size // ELEMENT_LENGTH if os.path.exists(path) else 0
