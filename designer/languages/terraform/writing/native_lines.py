"""The lines and the comments that belong to an entry in the native syntax."""

import re

from designer.languages.terraform.writing.lexer import COMMENT, NEWLINE, lex
from designer.text.comments import DIRECTIVE, HEADING
from designer.text.lines import line_prefix, line_start

BLANK_LINE = re.compile(r"[ \t]*\r?\n")
_CODE = re.compile(r'^[\s#/*]*(?:[\w-]+\s*=|[\w-]+(?:\s+"[^"]*")*\s*\{|[]}]\s*$)', re.MULTILINE)


def line_end_after(text: str, offset: int) -> int:
    """The next line break that is not inside a comment."""
    return next((token.start for token in lex(text, offset) if token.kind == NEWLINE), len(text))


def next_line(text: str, offset: int) -> int:
    return next((token.end for token in lex(text, offset) if token.kind == NEWLINE), len(text))


def is_after_blank_line(text: str, start: int) -> bool:
    return text.endswith("\n", 0, start) and not line_prefix(text, start - 1 - text.endswith("\r\n", 0, start)).strip()


def previous_line(text: str, start: int) -> int:
    return line_start(text, start - 1 - text.endswith("\r\n", 0, start))


def start_with_comments(text: str, gap: int, entry: int, is_at_top: bool = False) -> int:
    """The start of an entry's first line, or of the comments above that belong to it. `gap` is where those can begin.

    It does not own a heading, commented-out code, or a comment that is indented less or that opens the file.
    """
    margin, start = line_prefix(text, entry), None
    previous = NEWLINE
    for token in lex(text, gap):
        if token.start >= entry:
            break
        word = text[token.start : token.end]
        if token.kind == NEWLINE and previous == NEWLINE:
            start, is_at_top = None, False
        elif token.kind == COMMENT and previous == NEWLINE:
            is_own = not (is_at_top or HEADING.match(word) or _CODE.search(word)) and len(
                line_prefix(text, token.start)
            ) >= len(margin)
            if not is_own and not DIRECTIVE.match(word):
                start = None
            elif start is None:
                start = line_start(text, token.start)
        previous = token.kind
    if start is not None:
        return start
    return line_start(text, entry)
