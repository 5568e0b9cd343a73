"""Operations on key paths that are the same in every language."""

from designer.text import KeyPath


def is_under(path: KeyPath, ancestor: KeyPath) -> bool:
    """Whether `path` is `ancestor`, or lies inside it."""
    return path[: len(ancestor)] == ancestor
