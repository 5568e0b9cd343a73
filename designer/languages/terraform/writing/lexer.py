"""Every token of valid native syntax, with the comments and the line breaks that the parser skips."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from designer.languages.terraform.syntax.scanner import NAME_PATTERN, NUMBER_PATTERN
from designer.languages.terraform.syntax.template_parser import QUOTED_TEXT
from designer.text.lines import skip

# The kind of any other token is its own text.
NAME, NUMBER, COMMENT, NEWLINE, HEREDOC = "name", "number", "comment", "newline", "heredoc"
QUOTE, TEXT, UNQUOTE, INTERPOLATION, END_INTERPOLATION = "quote", "text", "unquote", "${", "~}"
OPENERS = ("{", "[", "(", INTERPOLATION)
CLOSERS = ("}", "]", ")", END_INTERPOLATION)

_CODE = re.compile(
    rf"""[ \t]*+ (?: (?P<name>{NAME_PATTERN}) | (?P<number>{NUMBER_PATTERN}) | (?P<newline>\r?\n)
    | (?P<comment> (?:\#|//)[^\n]*?(?=\r?\n|\Z) | /\*(?s:.*?)\*/ )
    | (?P<heredoc> <<-?(?P<marker>{NAME_PATTERN})\r?\n (?:[^\n]*+\n)*? [^\S\n]*+(?P=marker)(?=[^\S\n]*+(?:\n|\Z)) )
    | (?P<quote>") | (?P<symbol> [=!<>]= | && | \|\| | => | :: | \.\.\. | ~\}} | . ) )""",
    re.VERBOSE,
)
_BARE_TEXT = re.compile(r"(?:\$\$\{|%%\{|[^$%]|[$%](?!\{))*+")
_INTERPOLATION = re.compile(r"[$%]\{~?")
_BARE = "bare"  # a template without quotes


class Token(NamedTuple):
    """A token and its place."""

    kind: str
    start: int
    end: int

    @property
    def nesting(self) -> int:
        """1 for an opening bracket, and -1 for a closing one."""
        return (self.kind in OPENERS) - (self.kind in CLOSERS)


class Range(NamedTuple):
    """A part of a text."""

    start: int
    end: int


def lex(text: str, position: int = 0, is_template: bool = False) -> Iterator[Token]:
    """The tokens from a position on. With `is_template`, the text is a template that has no quotes around it."""
    opened = [_BARE] if is_template else []
    while position < len(text):
        if opened and opened[-1] in (QUOTE, _BARE):
            token = _template_token(text, position, opened)
        elif match := _CODE.match(text, position):
            group = match.lastgroup or 0
            token = Token(_nest(match[group] if group == "symbol" else str(group), opened), *match.span(group))
        else:
            return
        yield token
        position = token.end


def items_in(text: str, bracket: int) -> tuple[list[Range], int]:
    """The items of the tuple or the object that opens at `bracket`, and the offset of its closing bracket."""
    separators = (",", NEWLINE) if text[bracket] == "{" else (",",)
    items: list[Range] = []
    depth, is_new = 0, True
    for token in lex(text, bracket + 1):
        depth += token.nesting
        if depth < 0:
            return items, token.start
        if depth == 0 and token.kind in separators:
            is_new = True
        elif token.kind not in (COMMENT, NEWLINE):
            items.append(Range(token.start if is_new else items.pop().start, token.end))
            is_new = False
    return items, len(text)


def _template_token(text: str, position: int, opened: list[str]) -> Token:
    end = skip(QUOTED_TEXT if opened[-1] == QUOTE else _BARE_TEXT, text, position)
    if end > position:
        return Token(TEXT, position, end)
    if mark := _INTERPOLATION.match(text, position):
        opened.append(INTERPOLATION)
        return Token(INTERPOLATION, position, mark.end())
    opened.pop()
    return Token(UNQUOTE, position, position + 1)


def _nest(kind: str, opened: list[str]) -> str:
    """Tracks quotes and braces. Returns the token's kind, which for a closing brace depends on what it closes."""
    if kind in (QUOTE, "{"):
        opened.append(kind)
    elif kind in ("}", END_INTERPOLATION) and opened and opened.pop() == INTERPOLATION:
        return END_INTERPOLATION
    return kind
