"""The limits that bound the time and memory of a parse, in any syntax."""

from designer.i18n import tr
from designer.text.errors import LimitError

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 100
MAX_VALUES = 1_000_000


def check_bytes(text: str) -> None:
    """Raise LimitError for a text that is too large."""
    if len(text) > MAX_BYTES // 4 and _utf8_length(text) > MAX_BYTES:  # a character takes at most 4 bytes
        raise LimitError(too_large())


def too_large() -> str:
    return tr("The file is larger than 10 MB (unpacked), which is the limit.")


def too_deep(text: str, offset: int) -> LimitError:
    cause = tr("The file is nested more than {limit} levels deep, which is the limit.", limit=MAX_DEPTH)
    return LimitError(cause, text, offset)


def _utf8_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))
