"""Finds comments, and decides which entry each belongs to."""

import re
from collections.abc import Iterator

from designer.text.comments import DIRECTIVE, HEADING
from designer.text.lines import line_end, line_start, previous_line_end
from designer.text.yaml.tree import BLOCK, Collection, Entry, indentation_of

Span = tuple[int, int]

_COMMENT = re.compile(r"[ \t]*#[^\r\n]*")
_BLANK_OR_COMMENT = re.compile(r"([ \t]*)(#[^\r\n]*)?(?=[\r\n]|\Z)")
_NEXT_LINE = re.compile(r"(?:\r\n?+|\n)" + _BLANK_OR_COMMENT.pattern)


def comments_above(entry: Entry) -> list[Span]:
    """The comment lines above an entry that belong to it, top first.

    They are directly above it, at its indentation, and below any heading such as `# --- Network ---`.
    A directive belongs to the entry that it acts on, also across blank lines and headings.
    """
    margin, text = indentation_of(entry), entry.text
    if margin is None:
        return []
    found, is_attached = [], True
    start = line_start(text, entry.start)
    while start > 1:
        start = line_start(text, previous_line_end(text, start))
        line = _BLANK_OR_COMMENT.match(text, start)
        if line is None:
            break
        indent, comment = len(line[1]), line[2] or ""
        if not comment or indent != len(margin) or HEADING.match(comment):
            is_attached = False
        if is_attached or (DIRECTIVE.match(comment) and indent <= len(margin)):
            found.append(line.span())
    return found[::-1]


def comments_below(entry: Entry) -> list[Span]:
    """The comment lines that are indented under an entry. After a blank line, only directives count."""
    text = entry.text
    column = entry.start - line_start(text, entry.start)
    found, is_attached = [], True
    end = line_end(text, entry.end)
    while line := _NEXT_LINE.match(text, end):
        end = line.end()
        if not line[2] or len(line[1]) <= column:
            is_attached = False
        elif is_attached or DIRECTIVE.match(line[2]):
            found.append((line.start(1), end))
    return found


def comments_inside(entry: Entry, end: int, deep: bool = True) -> Iterator[re.Match[str]]:
    """The comments from the entry's key to `end`. Unless `deep`, not those of its child entries."""
    position = entry.head
    if entry.text.find("#", position, end) < 0:
        return
    skipped = _tokens(entry) if deep else (span for child in entry.entries() for span in _spans_with_comments(child))
    for start, stop in [*skipped, (end, end)]:
        yield from _COMMENT.finditer(entry.text, position, min(start, end))
        position = max(position, stop)


def has_comment(entry: Entry) -> bool:
    """Whether an entry has a comment just above it, beside its key, or inside it and not on a child entry."""
    margin, text = indentation_of(entry), entry.text
    if margin is None:
        return False
    above = _BLANK_OR_COMMENT.match(text, line_start(text, max(0, previous_line_end(text, entry.start))))
    if above and above[2] and len(above[1]) <= len(margin):  # a deeper one belongs to the previous entry
        return True
    return any(comments_inside(entry, line_end(text, entry.end), deep=entry.node.style != BLOCK))


def _spans_with_comments(entry: Entry) -> list[Span]:
    """The spans of an entry and of its comments."""
    end = line_end(entry.text, entry.end)
    return [*comments_above(entry), (entry.start, end), *comments_below(entry)]


def _tokens(entry: Entry) -> Iterator[Span]:
    """The spans of the keys and scalars inside a value, where # starts no comment."""
    if entry.node.style in ("|", ">"):
        yield line_end(entry.text, entry.value_start), entry.end
    elif not isinstance(entry.node, Collection):
        yield entry.value_start, entry.end
    for child in entry.entries():
        yield child.start, child.key_end
        yield from _tokens(child)
