"""File permissions, and the limit that a source file puts on its copies."""

import stat
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Permissions(NamedTuple):
    """The mode bits and the group of a file."""

    mode: int
    group: int

    def limited_to(self, source: "Permissions") -> "Permissions":
        """These permissions, without access for anyone who cannot read `source`."""
        if source.mode & stat.S_IROTH:
            return self
        mode = self.mode & ~stat.S_IRWXO
        if not source.mode & stat.S_IRGRP or source.group != self.group:
            mode &= ~stat.S_IRWXG
        return self._replace(mode=mode)


PRIVATE = Permissions(0o600, -1)


def permissions_of(path: Path) -> Permissions | None:
    """The permissions of a file, or None if it does not exist."""
    try:
        status = path.stat()
    except OSError:
        return None
    return Permissions(stat.S_IMODE(status.st_mode), status.st_gid)


def strictest_permissions(paths: Iterable[Path]) -> Permissions | None:
    """The permissions of the file that the fewest can read, or None if none of the files exists."""
    found = filter(None, map(permissions_of, paths))
    return min(found, key=lambda each: (each.mode & stat.S_IROTH, each.mode & stat.S_IRGRP), default=None)
