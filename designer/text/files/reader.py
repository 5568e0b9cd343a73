"""Reads a blueprint from disk: UTF-8 text, alone or in a package."""

import codecs
import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO

from designer.i18n import tr
from designer.text.errors import ReadError
from designer.text.files.errors import FileError, read_error
from designer.text.yaml.limits import MAX_BYTES, too_large

PACKAGE_SUFFIXES = (".zip", ".tar.gz", ".tgz")
_MAIN_FILE = "blueprint.yaml"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def is_package(path: Path) -> bool:
    """Whether `path` names a zip or a gzipped tar archive."""
    return path.name.lower().endswith(PACKAGE_SUFFIXES)


def read(path: Path) -> str:
    """The text of a file or package, with its BOM and line breaks. Raises FileError, or ReadError if not UTF-8."""
    content = read_bytes(path)
    if is_package(path):
        try:
            content = _unpack(content, zipped=path.suffix.lower() == ".zip")
        except FileError as error:
            error.path = path
            raise
    return decode(content)


def read_bytes(path: Path) -> bytes:
    """A file's content, up to the size limit. Raises FileError."""
    try:
        with path.open("rb") as stream:
            return _read_limited(stream)
    except OSError as error:
        raise read_error(path, error) from None
    except FileError as error:
        error.path = path
        raise


def decode(content: bytes) -> str:
    """UTF-8 text, with its BOM and line breaks. Raises ReadError."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in content[:4]:
        raise ReadError(tr("The text is UTF-16 or UTF-32, not UTF-8, which AOS requires. Save it again as UTF-8."))
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError as error:
        before = content[: error.start].decode("utf-8")
        cause = tr("The text is not UTF-8, which AOS requires. Save it again as UTF-8.")
        raise ReadError(cause, before, len(before)) from None


def _read_limited(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    content = stream.read(MAX_BYTES + 1)
    _check_size(len(content))
    return content


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileError(too_large())


def _unpack(content: bytes, zipped: bool) -> bytes:
    """The main blueprint of a package, unpacked in memory."""
    try:
        if zipped:
            archive = zipfile.ZipFile(io.BytesIO(content))
            _check_size(sum(member.file_size for member in archive.infolist()))
            # The other methods unpack a whole block at once, however large it turns out.
            if any(member.compress_type not in _BOUNDED_METHODS for member in archive.infolist()):
                raise FileError(tr("The package uses an unusual compression. Pack it again as an ordinary zip."))
            return _read_main_member(archive.namelist(), archive.open)
        unpacked = _read_limited(gzip.GzipFile(fileobj=io.BytesIO(content)))
        with tarfile.open(fileobj=io.BytesIO(unpacked), mode="r:") as tar:
            return _read_main_member([member.name for member in tar if member.isfile()], tar.extractfile)
    except (OSError, EOFError, RuntimeError, ValueError, zlib.error, zipfile.BadZipFile, tarfile.TarError) as error:
        raise FileError(tr("The package is damaged or locked: {reason}.", reason=error)) from None


def _read_main_member(names: list[str], open_member: Callable[[str], IO[bytes] | None]) -> bytes:
    """The content of the topmost blueprint.yaml, or else of the topmost YAML file. It must be unique at its depth."""
    names = [name for name in names if name.lower().endswith((".yaml", ".yml"))]
    paths = {name: PurePosixPath(name.replace("\\", "/").lower()) for name in names}
    candidates = [name for name, path in paths.items() if path.name[0] != "."]
    candidates = [name for name in candidates if paths[name].name == _MAIN_FILE] or candidates
    depth = min((len(paths[name].parts) for name in candidates), default=0)
    candidates = [name for name in candidates if len(paths[name].parts) == depth]
    stream = open_member(candidates[0]) if len(candidates) == 1 else None
    if stream is None:
        listed = ", ".join(candidates[:5]) or tr("none")
        raise FileError(tr("The package needs one blueprint.yaml. Its YAML files are: {names}.", names=listed))
    return _read_limited(stream)
