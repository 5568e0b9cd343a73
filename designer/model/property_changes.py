"""Makes the record of a changed value, in any language."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from designer.i18n import tr
from designer.model.changes import PropertyChange
from designer.model.secrets import MASK, decode_base64
from designer.text import KeyPath
from designer.text.names import short_list

_MAX_NAMED = 10


def dotted_name(steps: Iterable[str | int]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")


def property_change(name: str, old: Any, new: Any, path: KeyPath, mask: Callable[[str], str]) -> PropertyChange:
    """The change between two masked values that differ. Scripts are decoded, and a secret hides the other side too."""
    if MASK in (old, new):
        old, new = (None if value is None else MASK for value in (old, new))
        return PropertyChange(name, old, new, path, is_secret=True)
    old, new = _decoded(old, mask), _decoded(new, mask)
    return PropertyChange(name, old, new, path, is_secret=old == new and MASK in repr(old))


def _decoded(value: Any, mask: Callable[[str], str]) -> Any:
    script = decode_base64(value) if type(value) is str else None
    return mask(script) if script and "\n" in script else value


def notes_on_ignored(names: Sequence[str]) -> list[str]:
    """The note about the values that differ without any effect, if there are any."""
    message = tr("These values differ, but the cloud keeps what it has: {names}.")
    return [message.format(names=short_list(list(dict.fromkeys(names)), _MAX_NAMED))] if names else []
