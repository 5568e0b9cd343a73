"""A file's indentation and line ends, and source that is fitted to them."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from designer.languages.terraform.writing.formatter import INDENT
from designer.languages.terraform.writing.lexer import HEREDOC, NEWLINE, lex
from designer.text.lines import line_start

_FIRST_INDENT = re.compile(r"^(?=[^\s#/])[^\n]*[{\[(][ \t]*\r?\n(?:[ \t]*\r?\n)*+([ \t]+)\S", re.MULTILINE)
_INDENT = re.compile(r"[ \t]*")


class Style(NamedTuple):
    """One level of indentation, which JSON on one line lacks, and a line break."""

    indent: str = INDENT
    newline: str = "\n"

    def place(self, source: str, indent: str = "") -> str:
        """Source as it is written on a line that has `indent`."""
        step = style_of([source]).indent

        def reindent(line: str) -> str:
            levels = re.match(f"(?:{step})*", line)
            assert levels
            return indent + self.indent * (levels.end() // len(step)) + line[levels.end() :]

        source = source.replace("\r\n", "\n")
        if _is_indented_heredoc(source):
            first, *rest = source.split("\n")
            return self.newline.join([first, *(indent + line if line.strip() else line for line in rest)])
        return _with_code_lines(source, reindent).replace("\n", self.newline)


def style_of(texts: Iterable[str]) -> Style:
    """The style of the first text, or where that does not tell, of a later one."""
    indent = newline = ""
    for text in texts:
        if not indent and (match := _FIRST_INDENT.search(text)):
            indent = match[1]
        if not newline and (end := text.find("\n")) >= 0:
            newline = "\r\n" if text.endswith("\r", 0, end) else "\n"
        if indent and newline:
            break
    return Style(indent or INDENT, newline or "\n")


def indent_at(text: str, offset: int) -> str:
    """The indentation of the line that holds `offset`."""
    match = _INDENT.match(text, line_start(text, offset))
    return match[0] if match else ""


def unplaced(text: str, indent: str) -> str:
    """The source of what is written on a line that has `indent`. It is the inverse of `Style.place`."""
    text = text.replace("\r\n", "\n")
    first, *rest = text.split("\n")
    if _is_indented_heredoc(text) and all(line.startswith(indent) or not line.strip() for line in rest):
        return "\n".join([first, *(line.removeprefix(indent) if line.strip() else line for line in rest)])
    return _with_code_lines(text, lambda line: line.removeprefix(indent)) if rest else text


def _is_indented_heredoc(source: str) -> bool:
    return source.startswith("<<-") and next(lex(source)) == (HEREDOC, 0, len(source))


def _with_code_lines(source: str, change: Callable[[str], str]) -> str:
    """Source with its lines changed, except the first, the blank ones, and those inside a heredoc or a comment."""
    if "\n" not in source:
        return source
    breaks = [token.start for token in lex(source) if token.kind == NEWLINE]
    lines = [source[start + 1 : end] for start, end in zip([-1, *breaks], [*breaks, len(source)], strict=True)]
    return "\n".join([lines[0], *(change(line) if line.strip() else line for line in lines[1:])])
