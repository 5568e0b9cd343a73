"""One file of a document, compared with what is on disk."""

import os
from dataclasses import dataclass
from pathlib import Path

from designer.text import ReadError, files

UNREADABLE = "\0"  # stands for the text of a file that exists but cannot be read


@dataclass
class TrackedFile:
    """A file's path, its text when last read or written, and any change that another program has made since."""

    path: Path | None
    saved: str | None  # None if the file is gone
    external_text: str | None = None  # set while the user has yet to choose between that and their own

    @property
    def can_reload(self) -> bool:
        return self.external_text not in (None, UNREADABLE)

    def compare(self, on_disk: str | None, ours: str) -> None:
        """Notes an external change, unless saving `ours` would lose nothing."""
        if on_disk in (self.saved, ours, None):
            self.saved, self.external_text = on_disk, None
        else:
            self.external_text = on_disk

    def acknowledge(self) -> None:
        """Accepts the external change as seen, so that the next save may replace it."""
        if self.external_text is not None:
            self.saved, self.external_text = self.external_text, None


def text_on_disk(path: Path) -> str | None:
    """A file's text, UNREADABLE, or None if there is no such file."""
    try:
        return files.read(path)
    except (files.FileError, ReadError):
        return UNREADABLE if os.path.exists(path) else None
