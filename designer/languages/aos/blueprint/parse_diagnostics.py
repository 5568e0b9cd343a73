"""The named causes: what a web page, a Chinese keyboard or git has left in a text, and files of other kinds."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from designer.i18n import tr
from designer.languages.aos.blueprint.detect_format import refuse_foreign
from designer.text import LimitError, ReadError
from designer.text.lines import line_end, line_start
from designer.text.yaml import Entry, Source

_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u200b\u2060\ufeff"
_ODD = f"[{_SPACES}{_INVISIBLE}：]"
_CONFLICT = r"(?<![^\r\n\ufeff])(?:<{7}|={7}|>{7})(?!\S)"
_SUSPECT = re.compile(f"[{_SPACES}{_INVISIBLE}：<]")
_FREE_TEXT = ("description", "label")

# Each pattern finds an odd character in a place where it was meant as punctuation.
_IN_ANY_SCALAR = (
    rf"(?<![^\s:])(?<![{_SPACES}])[{_SPACES}]|(?<=^-)[{_SPACES}]|(?<=\s-)[{_SPACES}]|[{_SPACES}](?=[#\r\n]|\Z)"
    rf"|[{_INVISIBLE}]|{_CONFLICT}"
)
_IN_KEY = re.compile(f"{_IN_ANY_SCALAR}|：")
_IN_VALUE = re.compile(rf"{_IN_ANY_SCALAR}|(?<=[\r\n]) *+[\w.-]++：")
_STARTS_AS_KEY = re.compile(r"[\w.-]++：")
_IN_BROKEN_LINE = re.compile(
    rf""" (?<!\w)"(?:[^"\\]|\\.)*+"? | (?<!\w)'[^']*+' | (?<![^ \t])\#.* | (?:{"|".join(_FREE_TEXT)}):[ ].*
        | (?P<found> ^[ -]*+\t | (?:^|(?<=[\[{{,]))[ -]*+(?:[\w.-]++[ ]*+)?{_ODD} | (?<=[:"'\]}}])[ ]*+{_ODD} )""",
    re.VERBOSE,
)
_MARKER = re.compile(rf"{_CONFLICT}|(?<![^\r\n\ufeff])(?:```|~~~)")
_STARTS_AS_JSON = re.compile(r'\ufeff?\s*(?:\{\s*["/]|/[/*])')
_JSON_COMMENT = re.compile(r""" "(?:[^"\\]|\\.)*+"? | '[^']*+' | \#.* | (?<![^\s,{\[\ufeff])(/[/*]) """, re.VERBOSE)


def checked_source(text: str, previous: Source | None) -> Source:
    """Reads `text`. Where the parser fails, raises the ReadError with the likeliest cause."""
    try:
        return Source(text, previous)
    except LimitError:
        raise
    except ReadError as error:
        refuse_foreign(text)
        raise next((_named(text, offset) for offset in _culprits(text, error, previous)), error) from None


def refuse_misreading(source: Source) -> None:
    """Raises ReadError for text that parses, but not as it looks. Only what was newly parsed is searched."""
    for offset in _misread(source):
        raise _named(source.text, offset)


def _misread(source: Source) -> Iterator[int]:
    text = source.text
    yield from _json_comments(text)
    for position, end in source.parsed:
        if (part := text[position:end]).isascii() and "<<<<<<<" not in part:
            continue
        while suspect := _SUSPECT.search(text, max(position, text.startswith("\ufeff")), end):
            at = suspect.start()
            *_, entry = source.root, *source.entries_at(at)
            if entry.start <= at < entry.key_end:
                position = entry.key_end
                if text[entry.start] not in "'\"" and (found := _IN_KEY.search(text[entry.start : position])):
                    yield entry.start + found.end() - 1
            elif entry.value_start <= at < entry.end and not isinstance(entry.node.data, dict | list):
                position = entry.end
                yield from _misread_value(entry)
            else:  # in a comment
                position = line_end(text, at)


def _misread_value(entry: Entry) -> Iterator[int]:
    if entry.node.style or entry.key in _FREE_TEXT:
        return
    text, start = entry.text, entry.value_start
    written = text[start : entry.end]
    as_key = _STARTS_AS_KEY.match(written)
    if as_key and isinstance(entry.key, int):
        as_key = as_key if as_key[0][:-1].isascii() else None  # an item may well be a Chinese sentence
    elif as_key and text[line_start(text, start) : start].strip():
        as_key = None
    if found := as_key or _IN_VALUE.search(written):
        yield start + found.end() - 1


def _culprits(text: str, error: ReadError, previous: Source | None) -> Iterator[int]:
    """Likeliest first. The parser often fails some lines after the one that misled it."""
    start, end = line_start(text, error.offset), line_end(text, error.offset)
    if any(mark in text for mark in ("```", "~~~", "<<<<<<<", "=======", ">>>>>>>")):
        yield from (marker.start() for marker in _MARKER.finditer(text))
        if text[start:end].lstrip().startswith("```"):
            yield text.index("`", start)
    yield from _json_comments(text)
    if not text.isascii() and re.search(_ODD, text[1:start]):
        with suppress(ReadError):
            yield from _misread(Source(text[:start], previous))
    yield from (start + match.end() - 1 for match in _IN_BROKEN_LINE.finditer(text[start:end]) if match["found"])
    if re.match(rf"\t|{_ODD}", text[error.offset : error.offset + 1]):
        yield error.offset


def _json_comments(text: str) -> Iterator[int]:
    if _STARTS_AS_JSON.match(text) and ("/*" in text or text.count("//") > text.count("://")):
        yield from (match.start() for match in _JSON_COMMENT.finditer(text) if match[1])


def _named(text: str, offset: int) -> ReadError:
    character = text[offset]
    if character in "<=>":
        cause = tr("This is a git conflict marker. Keep one side of the conflict, and remove the markers.")
        offset = line_start(text, offset)
    elif character in "`~":
        cause = tr("This is a code fence from a web page or a chat. Remove the fences and any text outside them.")
    elif character == "/":
        cause = tr("JSON has no comments. Remove this one.")
    elif character == "\t":
        cause = tr("This line is indented with a tab. YAML takes only spaces.")
    elif character == "：":
        cause = tr("This is a full-width colon (：). Type a plain colon and a space, or put the text in quotes.")
    else:
        cause = _about_space(character)
    return ReadError(cause, text, offset)


def _about_space(character: str) -> str:
    code = f"{ord(character):04X}"
    if character in _INVISIBLE:
        return tr("There is an invisible zero-width space (U+{code}) here. Delete it.", code=code)
    if character == "\u3000":
        return tr("This is an ideographic space (U+3000), from a Chinese keyboard. Type plain spaces.")
    if "NO-BREAK" in unicodedata.name(character):
        return tr("This is a no-break space (U+{code}), as web pages have. Type a plain space.", code=code)
    return tr("This is a typographic space (U+{code}), as web pages have. Type a plain space.", code=code)
