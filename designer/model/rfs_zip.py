"""Writes a zip within the limits of Resource Formation Service."""

import io
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from designer.i18n import tr
from designer.text import Refused

_MAX_FILES, _MAX_BYTES = 100, 1024 * 1024
_MAX_NAME_BYTES, _MAX_PATH_BYTES = 255, 2048
_UNIX, _REGULAR_FILE = 3, 0o100644


def rfs_zip(texts: Mapping[str, str]) -> bytes:
    """A zip of texts by relative path. The same texts give the same bytes. Raises Refused past a limit."""
    contents = rfs_contents(texts)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in contents.items():
            member = ZipInfo(name)  # dated 1980
            member.create_system, member.external_attr = _UNIX, _REGULAR_FILE << 16
            archive.writestr(member, content, ZIP_DEFLATED, compresslevel=9)
    _check_size(buffer.tell(), contents)
    return buffer.getvalue()


def rfs_contents(texts: Mapping[str, str]) -> dict[str, bytes]:
    """The files of that zip, unpacked. Raises Refused past a limit."""
    if len(texts) > _MAX_FILES:
        raise Refused(tr("RFS takes at most 100 files, and there are {count}.", count=len(texts)))
    contents = {name: _encoded(name, texts[name]) for name in sorted(texts)}
    _check_size(sum(map(len, contents.values())), contents)
    return contents


def _check_size(size: int, contents: Mapping[str, bytes]) -> None:
    if size > _MAX_BYTES:
        largest = max(contents, key=lambda name: len(contents[name]))
        raise Refused(tr("RFS takes at most 1 MB, packed and unpacked. The largest file is {name}.", name=largest))


def _encoded(name: str, text: str) -> bytes:
    try:
        path, content = name.encode(), text.encode()
    except UnicodeEncodeError:
        raise Refused(tr("The name or the text of {name} is not valid Unicode.", name=ascii(name))) from None
    if b"\\" in path:
        raise Refused(tr("A zip cannot have a backslash in a name. Rename {name}.", name=name))
    if len(path) > _MAX_PATH_BYTES or max(map(len, path.split(b"/"))) > _MAX_NAME_BYTES:
        raise Refused(tr("RFS takes names of at most 255 bytes, and paths of 2,048. Rename {name}.", name=name))
    return content
