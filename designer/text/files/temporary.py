"""Temporary files for atomic writes, and the removal of those that a killed process left behind."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_NAME = ".aos-designer-{}.tmp"


@contextmanager
def temporary_path(folder: Path) -> Iterator[Path]:
    """A new path in `folder`. A file that is still there at the end is removed."""
    path = folder / _NAME.format(secrets.token_hex(6))
    with ExitStack() as held:
        with suppress(OSError):  # a folder that cannot be locked is never cleaned
            _lock(folder, held, exclusive=False)
        try:
            yield path
        finally:
            with suppress(OSError):
                path.unlink()


def remove_stale_temporaries(folder: Path) -> None:
    """Does nothing while any process is writing in `folder`."""
    with suppress(OSError), ExitStack() as held:
        if found := list(folder.glob(_NAME.format("*"))):
            _lock(folder, held, exclusive=True)
        for path in found:
            with suppress(OSError):
                path.unlink()


def _lock(folder: Path, held: ExitStack, exclusive: bool) -> None:
    """Writers share the lock, and it ends with its process. Windows needs none: it cannot remove an open file."""
    if sys.platform != "win32":
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_NB | (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH))
