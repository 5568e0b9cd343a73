"""Specific messages for common causes of parse errors.

These are tabs, characters that look like punctuation (from a web page or a Chinese keyboard), code fences, git conflict
markers and comments in JSON. Some of them parse without an error, but not to the data that the user sees.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from designer.i18n import tr
from designer.languages.aos.blueprint.detect_format import reject_other_formats
from designer.text import LimitError, ReadError, pasted
from designer.text.lines import BOM, line_end, line_prefix, line_start
from designer.text.pasted import CODE_FENCE, CONFLICT_MARKER, UNICODE_SPACES, ZERO_WIDTH
from designer.text.yaml import Entry, Source

_LOOKALIKE = f"[{UNICODE_SPACES}{ZERO_WIDTH}：]"
_SUSPECT = re.compile(f"[{UNICODE_SPACES}{ZERO_WIDTH}：<]")
_FREE_TEXT_KEYS = ("description", "label")

# Each pattern finds a lookalike character where it was meant as punctuation.
_IN_ANY_SCALAR = (
    rf"(?<![^\s:])(?<![{UNICODE_SPACES}])[{UNICODE_SPACES}]"  # at the start, or after a space or a colon
    rf"|(?<=^-)[{UNICODE_SPACES}]|(?<=\s-)[{UNICODE_SPACES}]"  # after a dash
    rf"|[{UNICODE_SPACES}](?=[#\r\n]|\Z)"  # before a comment or a line break
    rf"|[{ZERO_WIDTH}]|{CONFLICT_MARKER}"
)
_IN_KEY = re.compile(f"{_IN_ANY_SCALAR}|：")
_IN_VALUE = re.compile(rf"{_IN_ANY_SCALAR}|(?<=[\r\n]) *+[\w.-]++：")
_STARTS_AS_KEY = re.compile(r"[\w.-]++：")
# Skips strings, comments and free text, so that `found` matches only outside them.
_IN_BROKEN_LINE = re.compile(
    rf""" (?<!\w)"(?:[^"\\]|\\.)*+"? | (?<!\w)'[^']*+' | (?<![^ \t])\#.* | (?:{"|".join(_FREE_TEXT_KEYS)}):[ ].*
        | (?P<found> ^[ -]*+\t
                   | (?:^|(?<=[\[{{,]))[ -]*+(?:[\w.-]++[ ]*+)?{_LOOKALIKE}
                   | (?<=[:"'\]}}])[ ]*+{_LOOKALIKE} )""",
    re.VERBOSE,
)
_MARKER_OR_FENCE = re.compile(rf"{CONFLICT_MARKER}|{CODE_FENCE}")
_STARTS_AS_JSON = re.compile(r'\ufeff?\s*(?:\{\s*["/]|/[/*])')
_COMMENT_START = re.compile(r"/[/*]")
_JSON_COMMENT = re.compile(r""" "(?:[^"\\]|\\.)*+"? | '[^']*+' | \#.* | (?<![^\s,{\[\ufeff])(/[/*]) """, re.VERBOSE)


def parse_source(text: str, previous: Source | None) -> Source:
    """Parse `text`. If that fails, raise a ReadError for the likeliest cause."""
    try:
        return Source(text, previous)
    except LimitError:
        raise
    except ReadError as error:
        reject_other_formats(text)
        offset = next(_likely_causes(text, error, previous), None)
        if offset is None:
            raise
        raise _error_at(text, offset) from None


def reject_misleading_characters(source: Source) -> None:
    """Raise ReadError for text that parses, but not as it looks. Only the newly parsed spans are searched."""
    offset = next(_misleading_offsets(source), None)
    if offset is not None:
        raise _error_at(source.text, offset)


def _misleading_offsets(source: Source) -> Iterator[int]:
    text = source.text
    if any(_COMMENT_START.search(text, start, end) for start, end in source.parsed_spans):
        yield from _json_comments(text)
    for position, end in source.parsed_spans:
        part = text[position:end]
        if part.isascii() and "<<<<<<<" not in part:
            continue
        if position == 0 and text.startswith(BOM):
            position = len(BOM)
        while suspect := _SUSPECT.search(text, position, end):
            offset = suspect.start()
            *_, entry = source.root, *source.entries_at(offset)  # the innermost
            if entry.start <= offset < entry.key_end:
                position = entry.key_end
                if text[entry.start] not in "'\"" and (found := _IN_KEY.search(text[entry.start : position])):
                    yield entry.start + found.end() - 1
            elif entry.value_start <= offset < entry.end and not isinstance(entry.node.data, dict | list):
                position = entry.end
                yield from _misleading_in_value(entry)
            else:  # in a comment
                position = line_end(text, offset)


def _misleading_in_value(entry: Entry) -> Iterator[int]:
    if entry.node.style or entry.key in _FREE_TEXT_KEYS:
        return
    written = entry.text[entry.value_start : entry.end]
    match = _STARTS_AS_KEY.match(written)
    if not match or not _is_meant_as_key(entry, match[0][:-1]):
        match = _IN_VALUE.search(written)
    if match:
        yield entry.value_start + match.end() - 1


def _is_meant_as_key(entry: Entry, word: str) -> bool:
    """Whether `word`, which starts the entry's value and is followed by a full-width colon, was meant as a key."""
    if isinstance(entry.key, int):
        return word.isascii()  # a list item may well be a Chinese sentence
    return not line_prefix(entry.text, entry.value_start).strip()


def _likely_causes(text: str, error: ReadError, previous: Source | None) -> Iterator[int]:
    """The offsets of characters that may have caused `error`, likeliest first. They may be lines before it."""
    start = line_start(text, error.offset)
    end = line_end(text, error.offset)
    if any(mark in text for mark in ("```", "~~~", "<<<<<<<", "=======", ">>>>>>>")):
        yield from (marker.start() for marker in _MARKER_OR_FENCE.finditer(text))
        if text[start:end].lstrip().startswith("```"):
            yield text.index("`", start)
    yield from _json_comments(text)
    if not text.isascii() and re.search(_LOOKALIKE, text[1:start]):
        with suppress(ReadError):
            yield from _misleading_offsets(Source(text[:start], previous))
    yield from (start + match.end() - 1 for match in _IN_BROKEN_LINE.finditer(text[start:end]) if match["found"])
    if re.match(rf"\t|{_LOOKALIKE}", text[error.offset : error.offset + 1]):
        yield error.offset


def _json_comments(text: str) -> Iterator[int]:
    if _STARTS_AS_JSON.match(text) and ("/*" in text or text.count("//") > text.count("://")):
        yield from (match.start() for match in _JSON_COMMENT.finditer(text) if match[1])


def _error_at(text: str, offset: int) -> ReadError:
    """The error that explains the character at `offset`."""
    character = text[offset]
    if character in "<=>":
        cause = pasted.conflict_message()
        offset = line_start(text, offset)
    elif character in "`~":
        cause = pasted.fence_message()
    elif character == "/":
        cause = pasted.json_comment_message()
    elif character == "\t":
        cause = tr("This line is indented with a tab. Indent YAML with spaces.")
    elif character == "：":
        cause = tr("This is a full-width colon (：). Type a plain colon and a space, or put the text in quotes.")
    else:
        cause = pasted.space_message(character)
    return ReadError(cause, text, offset)
