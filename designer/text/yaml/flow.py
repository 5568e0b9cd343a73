"""Splices for the entries of a flow-style map or list, which includes all of JSON."""

import re
from collections.abc import Iterator
from typing import Any

from designer.text.lines import NEWLINE, line_end, previous_line_end, skip
from designer.text.splices import Splice
from designer.text.yaml.block import Additions, remove_comments, surviving_comments
from designer.text.yaml.comments import comments_above
from designer.text.yaml.emitter import Emitter
from designer.text.yaml.tree import GAP, Entry, indentation_of

_ENDS_LINE = re.compile(r"[ \t]*,?[ \t]*(?:#[^\r\n]*)?(?=[\r\n])")
_SPACES = re.compile(r"[ \t]*")


def add_after(entry: Entry, additions: Additions, emitter: Emitter, ends_with_comma: bool) -> Iterator[Splice]:
    """Adds entries, if any, after `entry`. `ends_with_comma` says whether a comma must follow the last of them all."""
    margin, comma = indentation_of(entry), comma_after(entry)
    separator = _separator(margin, emitter)
    text = "".join(separator + emitter.flow_entry(key, value, margin) for key, value in additions)
    end = skip(_ENDS_LINE, entry.text, entry.end)
    if additions and margin is not None and _ENDS_LINE.match(entry.text, entry.end) and (comma or 0) < end:
        if comma is None:
            yield Splice(entry.end, entry.end, ",")
        text = text.removeprefix(",")
        yield Splice(end, end, text + "," if ends_with_comma else text)
        return
    if additions:
        yield Splice(entry.end, entry.end, text)
    if comma is not None and not ends_with_comma:
        yield Splice(comma, comma + 1, "")


def add_before(entry: Entry, additions: Additions, emitter: Emitter) -> Iterator[Splice]:
    """Adds entries before `entry` and its comments."""
    margin = indentation_of(entry)
    separator = _separator(margin, emitter)
    text = "".join(emitter.flow_entry(key, value, margin) + separator for key, value in additions)
    start = entry.start
    if above := comments_above(entry):
        start = skip(_SPACES, entry.text, above[0][0])
    yield Splice(start, start, text)


def remove(entries: list[Entry], following: Entry | None) -> Iterator[Splice]:
    """Removes consecutive entries, each with its comma and comments. `following` is the entry after them."""
    for entry in entries:
        text, comma = entry.text, comma_after(entry)
        end = entry.end if comma is None else comma + 1
        yield from remove_comments(text, comments_above(entry))
        if comma is not None and NEWLINE.search(text, entry.end, comma):  # comments may lie between
            yield Splice(entry.start, entry.end, "")
            yield Splice(comma, end, "")
        elif indentation_of(entry) is not None and _ENDS_LINE.match(text, end):
            yield Splice(previous_line_end(text, entry.start), line_end(text, end), "")
        elif following:
            yield Splice(entry.start, end if _ENDS_LINE.match(text, end) else skip(_SPACES, text, end), "")
        else:
            start = entry.start
            while text[start - 1] in " \t" and indentation_of(entry) is None:
                start -= 1
            yield Splice(start, end, "")


def with_comments(entry: Entry, value: Any, text: str, emitter: Emitter) -> str:
    """The `text` of a collection's new `value`, with the surviving comments from inside the old brackets."""
    found = surviving_comments(entry, value, entry.end)
    comments = [match[0].strip() for match in found if match.end() > entry.value_start]
    if not comments:
        return text
    new_line = emitter.style.newline + (indentation_of(entry) or "") + emitter.style.indent
    bracket = text[0] if isinstance(value, dict | list) else ""
    return f"{bracket} {new_line.join(comments)}{new_line}{text.removeprefix(bracket).lstrip()}"


def comma_after(entry: Entry) -> int | None:
    """The offset of the comma that follows an entry, if any."""
    position = skip(GAP, entry.text, entry.end)
    return position if entry.text.startswith(",", position) else None


def _separator(margin: str | None, emitter: Emitter) -> str:
    return ", " if margin is None else "," + emitter.style.newline + margin
