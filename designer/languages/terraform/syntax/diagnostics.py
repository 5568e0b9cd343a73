"""The causes of syntax errors that both syntaxes share. None quotes a value, which may be a secret."""

import re
import unicodedata

from designer.i18n import tr
from designer.text import ReadError, pasted
from designer.text.lines import line_start

_CONFLICT_MARKER = re.compile(pasted.CONFLICT_MARKER)
_SPACE = re.compile(f"[{pasted.UNICODE_SPACES}{pasted.ZERO_WIDTH}]")
_FENCE = re.compile(r"[ \t]*(?:```|~~~)")
_IDEOGRAPHIC = {"。": ".", "、": ",", "【": "[", "】": "]"}


def syntax_error(cause: str, text: str, offset: int) -> ReadError:
    """The error at `offset`. A stray character there, or a marker on its line, explains more than `cause` does."""
    start = line_start(text, offset)
    if _CONFLICT_MARKER.match(text, start):
        return ReadError(pasted.conflict_message(), text, start)
    if _FENCE.match(text, start):
        return ReadError(pasted.fence_message(), text, start)
    return ReadError(_stray_character(text[offset : offset + 1]) or cause, text, offset)


def unclosed(text: str, offset: int) -> ReadError:
    """The error for the bracket, quote, comment, heredoc or interpolation that opens at `offset`."""
    if text[offset] == '"':
        cause = tr("This quote is not closed on its line. Close it, and write a line break as \\n.")
    elif text[offset] == "/":
        cause = tr("This comment is never closed. End it with */.")
    elif text[offset] == "<":
        cause = tr("This heredoc is never closed. End it with its marker alone on a line, and then a line break.")
    else:
        closer = {"(": ")", "[": "]"}.get(text[offset], "}")
        cause = tr("This bracket is never closed. Add the missing {bracket}.", bracket=closer)
    return ReadError(cause, text, offset)


def bad_escape(text: str, offset: int) -> ReadError:
    cause = tr("This is not a valid escape sequence. Double the backslash, or use / in a Windows path.")
    return ReadError(cause, text, offset)


def lone_carriage_return(text: str, offset: int) -> ReadError:
    cause = tr("This line ends in a carriage return alone. Save the file with LF or CRLF line breaks.")
    return ReadError(cause, text, offset)


def duplicate_message(name: str) -> str:
    return tr("{name} is set twice. Remove one of them.", name=name)


def _stray_character(character: str) -> str:
    """Why a character cannot stand outside a string. '' for an ordinary one."""
    if character in ("", "\t", "\n", "\r"):
        return ""
    if character in "'`":
        return tr('A string goes in double quotes ("). Replace this quote.')
    if character in "“”‘’„«»「」＂＇":
        return tr('This is a typographic quote. Replace it with a plain double quote (").')
    if _SPACE.match(character):
        return pasted.space_message(character)
    if character in _IDEOGRAPHIC or "！" <= character <= "～":
        plain = _IDEOGRAPHIC.get(character) or unicodedata.normalize("NFKC", character)
        return tr("This is a full-width character, from a Chinese keyboard. Type a plain {plain} instead.", plain=plain)
    if not character.isprintable():
        return pasted.control_character_message(character)
    return ""
