"""Which files belong to a document, and where they are on disk."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE, language_for
from designer.model.protocols import Texts
from designer.text import ReadError, files
from designer.ui.background import run_in_background
from designer.ui.document.document import Document, Joined
from designer.ui.document.parsed_document import ELEMENT_LENGTH
from designer.ui.document.tracked_file import UNREADABLE, TrackedFile, text_on_disk
from designer.ui.document.written_files import WrittenFiles


class DocumentFiles:
    """The files of one document, which join and leave as its project says. `title` gives the document's name."""

    def __init__(self, document: Document, title: Callable[[], str]) -> None:
        self._document = document
        self._title = title
        self.directory: Path | None = None  # that the names of a tree are relative to
        self.tracked = {file: TrackedFile(None, text) for file, text in document.texts.items()}  # former files too
        self.problem = ""  # why a file that belongs to the document cannot join
        self.written = WrittenFiles()

    @property
    def current(self) -> dict[str, TrackedFile]:
        """The tracked files that have not left."""
        return {name: self.tracked[name] for name in self._document.texts}

    def unsaved(self) -> list[str]:
        return [name for name, text in self._document.texts.items() if text != self.tracked[name].saved]

    def obsolete(self) -> dict[str, Path]:
        """The files that were saved before their creation was undone. The next save removes them."""
        paths = {name: self.tracked[name].path for name in sorted(self._document.withdrawn)}
        return {name: path for name, path in paths.items() if path and path in self.written.texts}

    def saved_texts(self) -> Texts:
        """The texts of the files that are on disk or in the package, as they were last seen there."""
        if self._document.project is None and not any(file.path for file in self.tracked.values()):
            return {}
        known = {name: self.tracked[name] for name in (*self._document.texts, *self.obsolete())}
        texts = {name: file.saved if file.external_text is None else file.external_text for name, file in known.items()}
        return {name: text for name, text in texts.items() if text is not None and text != UNREADABLE}

    def file_at(self, path: Path) -> str | None:
        """Which of the files `path` leads to."""
        real_path = os.path.realpath(path)
        found = (name for name, file in self.current.items() if file.path and os.path.realpath(file.path) == real_path)
        return next(found, None)

    def outside(self, names: Iterable[str]) -> Joined:
        """Those of some files that are not the document's, each with its text on disk."""
        paths = {name: self.path_of(name) for name in names if name not in self._document.texts}
        return {name: text_on_disk(path) if path else None for name, path in paths.items()}

    def track_joining(self, joined: Joined) -> None:
        """Tracks the files that an edit brings in. One that is not on disk as the edit expects becomes a conflict."""
        obsolete = self.obsolete()
        for name, text in joined.items():
            if name not in obsolete:
                self.tracked[name] = TrackedFile(self.path_of(name), text)

    def track_new(self) -> None:
        """Tracks the files that have joined, with the texts that they came with."""
        for name, text in self._document.texts.items():
            if name not in self.tracked:
                self.tracked[name] = TrackedFile(self.path_of(name), text)

    def move_to(self, directory: Path | None) -> None:
        """Gives each file its path in a directory, or no path."""
        self.directory = directory
        for name, file in self.tracked.items():
            file.path = self.path_of(name)

    def find(self) -> Texts:
        """The texts that belong to the document: those of its project, and any with unsaved changes."""
        document, known = self._document, self._document.all_texts
        if document.project is None or not document.is_tree:
            return document.texts
        unsaved = {name: document.texts[name] for name in self.unsaved()}
        self.problem = ""
        try:
            found = document.project.texts(unsaved | dict.fromkeys(document.withdrawn, ""))
        except ReadError as error:
            if error.file not in document.texts:  # one of its own becomes a conflict
                self.problem = tr("{name} is left out. {reason}", name=error.file or self._title(), reason=error.cause)
            return document.texts
        except files.FileError as error:
            if error.path and os.path.exists(error.path) and error.path.is_file() and self.file_at(error.path) is None:
                self.problem = tr("{name} is left out. {reason}", name=error.path.name, reason=error)
            return document.texts
        # A file that returns has its last text, which the undo steps are about. A reload brings it up to date.
        texts = {name: known.get(name, text) for name, text in found.items() if name not in document.withdrawn}
        return (texts | unsaved) or document.texts

    def follow(self) -> None:
        """Lets the files join and leave that have appeared on disk or gone from it."""
        document = self._document
        if not document.is_tree:
            return
        document.parse_pending()
        self.check_withdrawn()
        texts = dict(run_in_background(self.find, document.size))
        if document.error:  # it may hide what includes a file
            on_disk = (name for name, file in self.current.items() if file.path and os.path.exists(file.path))
            texts = {name: document.texts[name] for name in on_disk} | texts
        if texts.keys() != document.texts.keys():
            document.set_files(texts)

    def check_withdrawn(self) -> None:
        """Gives up each withdrawn file that another program has written, so that it joins as any other does."""
        for name in list(self._document.withdrawn):
            if path := self.tracked[name].path:
                on_disk = text_on_disk(path)
                if on_disk is None:
                    self.written.texts.pop(path, None)
                    self.tracked[name] = TrackedFile(path, None)
                elif on_disk != self.written.texts.get(path):
                    self.written.texts.pop(path, None)
                    self.tracked[name] = TrackedFile(path, "")  # as it is in the document, so that it is reloaded
                    self._document.withdrawn.remove(name)

    def path_of(self, name: str) -> Path | None:
        return self.directory / name if self.directory else None


def estimated_size_on_disk(path: Path) -> int:
    """About how many elements a template has. For a tree, that is all the files of its folder."""
    try:
        paths, language = [path], DEFAULT_LANGUAGE if files.is_package(path) else language_for(path)
        if language.is_tree:
            folder = path if path.is_dir() else path.parent
            paths = [each for each in folder.iterdir() if each.name.endswith(tuple(language.suffixes))]
        return sum(each.stat().st_size for each in paths) // ELEMENT_LENGTH
    except OSError:
        return 0
