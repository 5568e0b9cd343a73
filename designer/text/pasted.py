"""Messages for what gets into a file by accident: from a web page, a Chinese keyboard or a git merge."""

import unicodedata

from designer.i18n import tr

UNICODE_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"  # for a character class
ZERO_WIDTH = "\u200b\u2060\ufeff"
CONFLICT_MARKER = r"(?<![^\r\n\ufeff])(?:<{7}|={7}|>{7})(?!\S)"
CODE_FENCE = r"(?<![^\r\n\ufeff])(?:```|~~~)"


def conflict_message() -> str:
    return tr("This is a git conflict marker. Keep one side of the conflict, and remove the markers.")


def fence_message() -> str:
    return tr("This is a code fence from a web page or a chat. Remove the fences and any text outside them.")


def json_comment_message() -> str:
    return tr("JSON has no comments. Remove this one.")


def control_character_message(character: str) -> str:
    return tr("The control character U+{code} is not allowed.", code=f"{ord(character):04X}")


def space_message(character: str) -> str:
    """The message for one of UNICODE_SPACES or ZERO_WIDTH."""
    code = f"{ord(character):04X}"
    if character in ZERO_WIDTH:
        return tr("There is an invisible zero-width space (U+{code}) here. Delete it.", code=code)
    if character == "\u3000":
        return tr("This is an ideographic space (U+3000), from a Chinese keyboard. Type plain spaces.")
    if "NO-BREAK" in unicodedata.name(character):
        return tr(
            "This is a no-break space (U+{code}), often copied from a web page. Replace it with a plain space.",
            code=code,
        )
    return tr(
        "This is a typographic space (U+{code}), often copied from a web page. Replace it with a plain space.",
        code=code,
    )
