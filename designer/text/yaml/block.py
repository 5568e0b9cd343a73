"""Splices for the entries of a block-style map or list."""

import re
from collections.abc import Iterator
from typing import Any

from designer.text.lines import BOM, NEWLINE, line_end, line_prefix, line_start, previous_line_end, skip
from designer.text.splices import Splice
from designer.text.values import walk
from designer.text.yaml.comments import Span, comments_above, comments_below, comments_inside
from designer.text.yaml.draft import Edited
from designer.text.yaml.emitter import Emitter, indented
from designer.text.yaml.tree import BLOCK, FLOW, GAP, MERGE_KEY, PAIR, Collection, Entry

_BLANK_LINE_FOLLOWS = re.compile(r"(?:\r\n?+|\n)[ \t]*(?:[\r\n]|\Z)|\Z")
_BLANK_LINES = re.compile(r"(?:(?:\r\n?+|\n)[ \t]*(?=[\r\n]))*")
_BEFORE_COMMENT = re.compile(r"[ \t]*(?=#)")

Additions = list[tuple[str | int, Any]]


def add_after(entry: Entry, additions: Additions, emitter: Emitter, spaced: bool) -> Iterator[Splice]:
    """Adds entries below `entry` and its comments. If `spaced`, each has a blank line above it."""
    lines = []
    for key, value in additions:
        if spaced:
            lines.append("")
        lines += emitter.block_entry(key, value)
    yield from _chomp_last_scalar(entry)
    end = _end_with_comments(entry)
    yield Splice(end, end, _on_new_lines(entry, lines, emitter))


def add_before(entry: Entry, additions: Additions, emitter: Emitter) -> Iterator[Splice]:
    """Adds entries above `entry` and its comments."""
    lines = [line for key, value in additions for line in emitter.block_entry(key, value)]
    text = _on_new_lines(entry, lines, emitter)
    if above := _own_comments_above(entry):
        start = previous_line_end(entry.text, above[0][0])
        yield Splice(start, start, text)
    else:
        yield Splice(entry.start, entry.start, text.lstrip() + emitter.style.newline + _margin(entry))


def remove(entries: list[Entry], following: Entry | None, after_block_scalar: bool) -> Iterator[Splice]:
    """Removes consecutive entries, each with its own comments. `following` is the entry after them."""
    text, first = entries[0].text, entries[0]
    shares_line = bool(line_prefix(text, first.start).strip()) or line_start(text, first.start) <= 1
    for entry, after in zip(entries, [*entries[1:], following], strict=True):
        if entry.key == MERGE_KEY and (beside := _BEFORE_COMMENT.match(text, entry.end)):
            shares_line = False
            yield Splice(entry.start, beside.end(), "")  # the merged entries are expanded, so its comments still apply
        elif shares_line:  # with a dash, so the next entry moves up to it if it can
            end = _end_with_comments(entry)
            shares_line = after is not None and text[end : after.start].isspace()
            yield Splice(entry.start, after.start if after and shares_line else end, "")
        else:
            yield from _remove_lines(entry, after_block_scalar)


def _remove_lines(entry: Entry, after_block_scalar: bool) -> Iterator[Splice]:
    text = entry.text
    above = [] if entry.key == MERGE_KEY else _own_comments_above(entry)
    below = comments_below(entry)
    start, end = previous_line_end(text, entry.start), line_end(text, entry.end)
    while above and above[-1][1] == start:
        start = previous_line_end(text, above.pop()[0])
    while below and previous_line_end(text, below[0][0]) == end:
        end = below.pop(0)[1]
    yield from remove_comments(text, [*above, *below])
    if after_block_scalar:  # line ends and blank lines count in its value, so it must neither gain nor lose any
        end = skip(_BLANK_LINES, text, end)
        if end == len(text):
            start = skip(NEWLINE, text, start)
    elif not line_prefix(text, start).strip() and _BLANK_LINE_FOLLOWS.match(text, end) and line_start(text, start) > 1:
        start = previous_line_end(text, start)
    yield Splice(start, end, "")


def remove_comments(text: str, lines: list[Span]) -> Iterator[Splice]:
    """Removes whole comment lines."""
    for start, end in lines:
        yield Splice(previous_line_end(text, start), end, "")


def replace(entry: Entry, value: Any, emitter: Emitter) -> Splice:
    """Replaces the whole value of an entry, and keeps its surviving comments."""
    text, node = entry.text, entry.node
    had_entries = isinstance(node, Collection) and bool(node.children)
    keeps_style = had_entries and node.style in (FLOW, BLOCK)
    one_line = node.style == FLOW if keeps_style else emitter.is_one_line(value)
    has_literal = any(emitter.is_literal(inner) for _, inner in walk(value))
    first, *rest = emitter.after_head(entry.key, value, one_line and not has_literal)
    end = line_end(text, entry.end)
    if _is_emptied(entry, value) and node.style == BLOCK:
        end = _end_with_comments(entry.entries()[-1])
    for comment in surviving_comments(entry, value, end):
        if comment.start() <= line_end(text, entry.head):
            first += comment[0] if comment[0][0].isspace() else " " + comment[0]
        else:
            rest.append(comment[0].lstrip())
    return Splice(entry.head, end, first + _on_new_lines(entry, rest, emitter))


def surviving_comments(entry: Entry, value: Any, end: int) -> Iterator[re.Match[str]]:
    """The comments that stay when an entry gets another `value`: all except those of removed child entries."""
    return comments_inside(entry, end, deep=not _is_emptied(entry, value))


def is_spaced(entries: list[Entry]) -> bool:
    """Whether a blank line separates the last two entries."""
    if len(entries) < 2:
        return False
    text = entries[-1].text
    gap = text[line_end(text, entries[-2].end) : entries[-1].start]
    lines = gap.splitlines()[1:]
    if gap.endswith(" "):  # the last entry's indentation
        lines = lines[:-1]
    return any(not line.strip() for line in lines)


def _is_emptied(entry: Entry, value: Any) -> bool:
    """Whether a collection gets `value` by losing all its entries. It may have gained others since."""
    old = entry.node.data
    if not (isinstance(entry.node, Collection) and old and isinstance(value, type(old))):
        return False
    return not value or (isinstance(value, Edited) and value.has_removals and entry.node.style != PAIR)


def _own_comments_above(entry: Entry) -> list[Span]:
    """The comments above an entry, except the header at the top of the file, which belongs to no entry."""
    above = comments_above(entry)
    may_be_header = above and (not _margin(entry) or above[0][0] <= 1)
    text_start = len(BOM) if entry.text.startswith(BOM) else 0
    if may_be_header and skip(GAP, entry.text, text_start) >= entry.start:
        return []
    return above


def _chomp_last_scalar(entry: Entry) -> Iterator[Splice]:
    """Adds `-` to a block scalar that ends the file without a line end, or text added after it would give it one."""
    if entry.end == len(entry.text):
        while entries := entry.entries():
            entry = entries[-1]
        header = re.compile(r"[|>][1-9]?(?=\s)").match(entry.text, entry.value_start)
        if header:
            yield Splice(header.end(), header.end(), "-")


def _end_with_comments(entry: Entry) -> int:
    below = comments_below(entry)
    return below[-1][1] if below else line_end(entry.text, entry.end)


def _margin(entry: Entry) -> str:
    return " " * len(line_prefix(entry.text, entry.start))


def _on_new_lines(entry: Entry, lines: list[str], emitter: Emitter) -> str:
    return "".join(emitter.style.newline + line for line in indented(lines, _margin(entry)))
