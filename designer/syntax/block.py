"""Splices for the entries of a block-style map or list."""

import re
from collections.abc import Iterator
from typing import Any

from designer.syntax.emitter import Emitter, indented
from designer.syntax.lines import line_end, line_prefix, line_start, previous_line_end
from designer.syntax.splices import Splice
from designer.syntax.tree import BLOCK, FLOW, Collection, Entry, own_margin
from designer.syntax.values import walk

_COMMENT = re.compile(r"[ \t]*#[^\r\n]*")
_NEXT_COMMENT = re.compile(r"(?:\r\n?|\n)( *)#[^\r\n]*")
_BLANK_LINE_FOLLOWS = re.compile(r"(?:\r\n?+|\n)[ \t]*(?:[\r\n]|\Z)|\Z")

Additions = list[tuple[str | int, Any]]


def add_after(entry: Entry, additions: Additions, emitter: Emitter, spaced: bool) -> Iterator[Splice]:
    lines = [line for key, value in additions for line in [""] * spaced + emitter.block_entry(key, value)]
    yield from _keep_last_scalar(entry)
    end = _end_with_comments(entry)
    yield Splice(end, end, _on_new_lines(entry, lines, emitter))


def add_before(entry: Entry, additions: Additions, emitter: Emitter) -> Iterator[Splice]:
    lines = [line for key, value in additions for line in emitter.block_entry(key, value)]
    text = _on_new_lines(entry, lines, emitter).lstrip() + emitter.style.newline + _margin(entry)
    yield Splice(entry.start, entry.start, text)


def remove(entries: list[Entry], following: Entry | None, with_comments: bool) -> Iterator[Splice]:
    """Removes a run of entries. The comments between them stay; `with_comments` takes those indented under them."""
    text, first = entries[0].text, entries[0]
    shares_line = bool(line_prefix(text, first.start).strip()) or line_start(text, first.start) <= 1
    for entry, after in zip(entries, [*entries[1:], following], strict=True):
        end = _end_with_comments(entry) if with_comments else line_end(text, entry.end)
        if shares_line:  # with a dash, so the next entry moves up to it if it can
            shares_line = after is not None and text[end : after.start].isspace()
            yield Splice(entry.start, after.start if after and shares_line else end, "")
            continue
        start = previous_line_end(text, entry.start)
        if _follows_blank_line(entry) and _BLANK_LINE_FOLLOWS.match(text, end) and line_start(text, start) > 1:
            start = previous_line_end(text, start)
        yield Splice(start, end, "")


def replace(entry: Entry, value: Any, emitter: Emitter) -> Splice:
    """Gives an entry a value of another shape. Its comments stay, but for those of entries that are simply removed."""
    text, node = entry.text, entry.node
    had_entries = isinstance(node, Collection) and bool(node.children)
    one_line = node.style == FLOW if had_entries and node.style in (FLOW, BLOCK) else emitter.is_one_line(value)
    has_script = any(emitter.is_literal(inner) for _, inner in walk(value))
    first, *rest = emitter.after_head(entry.key, value, one_line and not has_script)
    end = line_end(text, entry.end)
    for comment in surviving_comments(entry, value, end):
        if comment.start() <= line_end(text, entry.head):
            first += comment[0] if comment[0][0].isspace() else " " + comment[0]
        else:
            rest.append(comment[0].lstrip())
    return Splice(entry.head, end, first + _on_new_lines(entry, rest, emitter))


def surviving_comments(entry: Entry, value: Any, end: int) -> Iterator[re.Match[str]]:
    """Those of an entry that is given another `value`: all but the ones of entries that are simply removed."""
    emptied = isinstance(entry.node, Collection) and value == type(entry.node.data)()
    return _comments(entry, end, deep=not emptied or not entry.node.data)


def is_spaced(entries: list[Entry]) -> bool:
    """Whether blank lines set the entries apart."""
    if len(entries) < 2:
        return False
    gap = entries[-1].text[line_end(entries[-1].text, entries[-2].end) : entries[-1].start]
    return any(not line.strip() for line in gap.splitlines()[1 : -1 if gap[-1] == " " else None])


def has_comment(entry: Entry) -> bool:
    """Whether there is one just above the entry, beside its key, or between its own entries."""
    if own_margin(entry) is None:
        return False
    above = line_prefix(entry.text, max(0, previous_line_end(entry.text, entry.start)))
    inside = _comments(entry, line_end(entry.text, entry.end), deep=entry.node.style != BLOCK)
    return above.lstrip().startswith("#") or any(inside)


def _comments(entry: Entry, end: int, deep: bool) -> Iterator[re.Match[str]]:
    position = entry.head
    if entry.text.find("#", position, end) < 0:
        return
    contents = _tokens(entry) if deep else ((e.start, line_end(e.text, e.end)) for e in entry.entries())
    for start, stop in [*contents, (end, end)]:
        yield from _COMMENT.finditer(entry.text, position, min(start, end))
        position = max(position, stop)


def _tokens(entry: Entry) -> Iterator[tuple[int, int]]:
    """The spans of the keys and scalars inside a value, where # starts no comment."""
    if entry.node.style in ("|", ">"):
        yield line_end(entry.text, entry.value_start), entry.end
    elif not isinstance(entry.node, Collection):
        yield entry.value_start, entry.end
    for child in entry.entries():
        yield child.start, child.key_end
        yield from _tokens(child)


def _keep_last_scalar(entry: Entry) -> Iterator[Splice]:
    """A block scalar that ends the file without a line end would gain one from whatever is added after it."""
    if entry.end == len(entry.text):
        while entries := entry.entries():
            entry = entries[-1]
        header = re.compile(r"[|>][1-9]?(?=\s)").match(entry.text, entry.value_start)
        if header:
            yield Splice(header.end(), header.end(), "-")


def _end_with_comments(entry: Entry) -> int:
    end = line_end(entry.text, entry.end)
    while (comment := _NEXT_COMMENT.match(entry.text, end)) and len(comment[1]) > len(_margin(entry)):
        end = comment.end()
    return end


def _follows_blank_line(entry: Entry) -> bool:
    return not line_prefix(entry.text, previous_line_end(entry.text, entry.start)).strip()


def _margin(entry: Entry) -> str:
    return " " * len(line_prefix(entry.text, entry.start))


def _on_new_lines(entry: Entry, lines: list[str], emitter: Emitter) -> str:
    return "".join(emitter.style.newline + line for line in indented(lines, _margin(entry)))
