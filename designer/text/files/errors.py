"""File errors, in the user's language."""

from collections.abc import Iterable
from pathlib import Path

from designer.i18n import tr, translatable

_TRANSLATED_REASONS = (  # the system gives these in English only
    translatable("No such file or directory"),
    translatable("Permission denied"),
    translatable("Is a directory"),
    translatable("No space left on device"),
)


class FileError(Exception):
    """A file cannot be read or written.

    `path` is the file that failed. `written` lists the files that the same call had already replaced.
    """

    def __init__(self, message: str, path: Path | None = None, written: Iterable[Path] = ()) -> None:
        super().__init__(message)
        self.path = path
        self.written = list(written)


def read_error(path: Path, error: OSError) -> FileError:
    return FileError(tr("The file cannot be read: {reason}.", reason=_reason(error)), path)


def write_error(path: Path, error: OSError, written: Iterable[Path] = ()) -> FileError:
    return FileError(tr("The file cannot be written: {reason}.", reason=_reason(error)), path, written)


def _reason(error: OSError) -> str | None:
    return tr(error.strerror) if error.strerror in _TRANSLATED_REASONS else error.strerror
