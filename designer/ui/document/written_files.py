"""What a document's saves have put on disk, so that it can take back its own files and no others."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from designer.text import files


class WrittenFiles:
    """The text that was last written to each path, and the folders that were made for them."""

    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self.folders: set[Path] = set()

    def make_folders(self, paths: Iterable[Path]) -> None:
        """Makes the folders that some files need. Raises FileError."""
        for path in paths:
            self.folders.update(folder for folder in path.parents if not os.path.lexists(folder))
            files.make_folder(path.parent)

    def remove(self, path: Path) -> None:
        """Removes a file, and the folders made for it that are then empty. Raises FileError."""
        files.remove(path)
        del self.texts[path]
        self.remove_folders(path)

    def remove_folders(self, path: Path) -> None:
        """Removes the folders that were made for a file, if they are empty."""
        with suppress(OSError):  # it is not empty
            for folder in path.parents:
                if folder not in self.folders:
                    break
                folder.rmdir()
                self.folders.remove(folder)
