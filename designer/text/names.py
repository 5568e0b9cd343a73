"""Lists of names in messages."""

from collections.abc import Sequence

from designer.i18n import tr

_MAX_LISTED = 6


def name_list(names: Sequence[str]) -> str:
    """The first few names, for a message."""
    listed = ", ".join(names[:_MAX_LISTED])
    if len(names) <= _MAX_LISTED:
        return listed
    return tr("{names} and {count} more", names=listed, count=len(names) - _MAX_LISTED)


def short_list(texts: Sequence[str], limit: int) -> str:
    """At most `limit` texts, and an ellipsis for the rest."""
    return ", ".join([*texts[:limit], "…"] if len(texts) > limit else texts)
