"""Files on disk: reading, packages, and atomic writing."""

from designer.files.errors import FileError
from designer.files.permissions import PRIVATE, Permissions, permissions_of
from designer.files.reading import is_package, read
from designer.files.temporary import remove_stale_temporaries
from designer.files.writing import has_other_content, write

__all__ = [
    "PRIVATE",
    "FileError",
    "Permissions",
    "has_other_content",
    "is_package",
    "permissions_of",
    "read",
    "remove_stale_temporaries",
    "write",
]
