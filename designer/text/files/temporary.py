"""Temporary files for atomic writes, and the removal of those that a killed process left behind."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_NAME_PATTERN = ".aos-designer-{}.tmp"


@contextmanager
def temporary_path(folder: Path) -> Iterator[Path]:
    """A new path in `folder`. A file that is still there at the end is removed."""
    path = folder / _NAME_PATTERN.format(secrets.token_hex(6))
    with ExitStack() as cleanup:
        with suppress(OSError):  # a folder that cannot be locked is never cleaned
            _lock(folder, cleanup, exclusive=False)
        try:
            yield path
        finally:
            with suppress(OSError):
                path.unlink()


def remove_stale_temporaries(folder: Path) -> None:
    """Remove leftover temporary files from `folder`, unless a process is writing there."""
    with suppress(OSError), ExitStack() as cleanup:
        stale = list(folder.glob(_NAME_PATTERN.format("*")))
        if stale:
            _lock(folder, cleanup, exclusive=True)
        for path in stale:
            with suppress(OSError):
                path.unlink()


def _lock(folder: Path, cleanup: ExitStack, exclusive: bool) -> None:
    """Lock `folder` until `cleanup` exits or the process ends. Raises OSError if that would block.

    Writers share the lock. Windows needs none, because it cannot remove an open file.
    """
    if sys.platform != "win32":
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        cleanup.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_NB | (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH))
