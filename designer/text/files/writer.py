"""Atomic writing: a write replaces the whole file or nothing."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from designer.i18n import tr
from designer.text.files.errors import FileError, reason_for
from designer.text.files.permissions import Permissions
from designer.text.files.temporary import remove_stale_temporaries, temporary_path


def write(path: Path, content: str | bytes, limit: Permissions | None = None) -> None:
    """Keeps the file's permissions and any symbolic link to it, but leaves it no more readable than `limit`."""
    target = Path(os.path.realpath(path))
    remove_stale_temporaries(target.parent)
    try:
        if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise PermissionError(errno.EACCES, tr("it is read-only"))
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, tr("it is not a regular file"))
        with temporary_path(target.parent) as temporary:
            mode = _mode_for(target, temporary)
            with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
                stream.write(content.encode("utf-8") if isinstance(content, str) else content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                _copy_owner(target, temporary)
            status = temporary.stat()
            if limit:
                mode = Permissions(mode, status.st_gid).limited_to(limit).mode
            if mode != stat.S_IMODE(status.st_mode):  # some drives have fixed permissions, and refuse chmod
                temporary.chmod(mode)
            temporary.replace(target)
    except OSError as error:
        raise FileError(tr("The file cannot be written: {reason}.", reason=reason_for(error))) from None
    except UnicodeEncodeError:
        raise FileError(tr("The file cannot be written: {reason}.", reason=tr("it holds half a character"))) from None


def has_other_content(path: Path, content: str) -> bool:
    """Whether writing `content` there would lose anything. Raises FileError."""
    expected = content.encode("utf-8", "surrogatepass")
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            return stream.read(len(expected) + 1) not in (b"", expected)
    except OSError as error:
        raise FileError(tr("The file cannot be read: {reason}.", reason=reason_for(error))) from None


def _mode_for(target: Path, probe: Path) -> int:
    """That of the existing file, or else what the system gives a new one, which an empty `probe` file shows."""
    if target.exists():
        return stat.S_IMODE(target.stat().st_mode)
    probe.touch(exist_ok=False)
    mode = stat.S_IMODE(probe.stat().st_mode)
    probe.unlink()
    return mode


def _copy_owner(source: Path, copy: Path) -> None:
    """The group matters in a shared folder, and the owner under sudo. Each is kept if we may."""
    status = source.stat()
    for owner, group in ((-1, status.st_gid), (status.st_uid, -1)) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(copy, owner, group)
