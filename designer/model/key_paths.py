"""What may be asked of a key path without knowing its language."""

from designer.text import KeyPath


def is_under(path: KeyPath, ancestor: KeyPath) -> bool:
    """Whether `path` is `ancestor`, or lies inside it."""
    return path[: len(ancestor)] == ancestor
