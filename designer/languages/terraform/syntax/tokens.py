"""A forgiving scanner, for highlighting and for finding comments. It takes any text, valid or not."""

import re
from collections.abc import Generator, Iterator

from designer.languages.terraform.syntax.scanner import NAME_PATTERN, NUMBER_PATTERN
from designer.languages.terraform.syntax.template_parser import LINE_TEXT, OPENERS, QUOTED_TEXT
from designer.languages.terraform.values import WHITE_SPACE
from designer.model.editor import TokenKind
from designer.text.lines import BOM, skip

Span = tuple[int, int, TokenKind]

_NAME = NAME_PATTERN
_WORD_END = r"(?![\w-])"
_LABELS = rf'(?:[ \t]*+(?:{_NAME}|"(?:[^"\\\n]++|\\.)*+"))*+'
_NATIVE = rf"""(?P<comment> \#[^\n]*?(?=\r?\n|\Z) | //[^\n]*?(?=\r?\n|\Z) | /\*(?s:.*?)(?:\*/|\Z) )
    | (?:(?<![^\n])|(?<=\A\ufeff)) [ \t]*+ (?!(?:for|in|if){_WORD_END})
      (?P<header> {_NAME}(?:[ \t]++{_NAME})*+ ) (?={_LABELS}[ \t]*+\{{)
    | (?P<key> {_NAME} ) (?=[ \t]*+=(?![=>]))
    | (?P<constant> {NUMBER_PATTERN} | (?:true|false|null|for|in|if|else|endif|endfor){_WORD_END} )
    | (?P<function> {_NAME}(?:::{_NAME})*+ ) (?=[ \t]*+\()
    | \.?{_NAME}(?:::{_NAME})*+
    | (?P<heredoc> <<-?{_NAME} ) \r?\n
    | (?P<quote> " ) | (?P<opener> \{{ ) | (?P<closer> ~?\}} )"""
_KINDS: dict[str | None, TokenKind] = {
    "comment": "comment",
    "header": "key",
    "key": "key",
    "constant": "constant",
    "function": "function",
}
_JSON = re.compile(
    r"""(?P<string> "(?:[^"\\\r\n]++|\\.)*+"? ) (?P<colon> [ \t]*+:[ \t]*+ )?
    | (?P<constant> -?[0-9][0-9.eE+-]*+ | true\b | false\b | null\b ) | \w++""",
    re.VERBOSE,
)
_JSON_MARK = re.compile(r"\$\$\{|%%\{|([$%]\{~?)|(\{)|(~?\})")
_QUOTE, _BRACE = '"', "{"


def tokens(text: str, is_json: bool, start: int = 0) -> Iterator[Span]:
    """The ranges to colour, in order and without overlaps. `start` is 0, or the origin of a top-level entry.

    A comment or a heredoc's text may span lines. In JSON, a `"//"` key and its string are comments.
    """
    if start == 0 and text.startswith(BOM):
        start = len(BOM)
    spans = _json_tokens(text, start) if is_json else _native_tokens(text, start)
    return (span for span in spans if span[0] < span[1])


def _native_tokens(text: str, position: int) -> Iterator[Span]:
    opened: list[str] = []  # braces, and for each interpolation its quote or its heredoc's marker
    search = re.compile(_NATIVE, re.VERBOSE).search  # compiled on first use, which keeps the import quick
    while match := search(text, position):
        group, position = match.lastgroup, match.end()
        if group in _KINDS:
            yield *match.span(group or 0), _KINDS[group]
        elif group == "opener":
            opened.append(_BRACE)
        elif group == "closer" and opened and opened[-1] == _BRACE:
            opened.pop()
        elif group == "closer" and opened:
            yield match.start(), position, "placeholder"
            position = yield from _template_text(text, position, position, opened.pop(), opened)
        elif group == "quote":
            position = yield from _template_text(text, match.start(), position, _QUOTE, opened)
        elif group == "heredoc":
            position = yield from _template_text(text, match.start(), position, match[group].lstrip("<-"), opened)


def _template_text(text: str, start: int, position: int, marker: str, opened: list[str]) -> Generator[Span, None, int]:
    """Scan to the end of a string or a heredoc, or into its next interpolation. Returns where the code goes on."""
    if marker == _QUOTE:
        end = skip(QUOTED_TEXT, text, position)
        is_closed = text.startswith(_QUOTE, end)
        end += is_closed
    else:
        end, is_closed = _heredoc_text_end(text, position, marker)
    yield start, end, "string"
    if is_closed or not text.startswith(OPENERS, end):
        return end
    opened.append(marker)
    mark_end = end + 2 + text.startswith("~", end + 2)
    yield end, mark_end, "placeholder"
    return mark_end


def _heredoc_text_end(text: str, position: int, marker: str) -> tuple[int, bool]:
    """Where a heredoc's text stops, and whether that is the end of its closing marker."""
    while (end := skip(LINE_TEXT, text, position)) > position:
        is_whole_line = text[position - 1] == "\n" and not text.startswith(OPENERS, end - (text[end - 1] == "\n"))
        if is_whole_line and text[position:end].strip(WHITE_SPACE) == marker:
            return text.index(marker, position) + len(marker), True
        position = end
    return position, False


def _json_tokens(text: str, position: int) -> Iterator[Span]:
    comment_start = -1
    for match in _JSON.finditer(text, position):
        if match["constant"]:
            yield *match.span(), "constant"
        elif match["colon"] and match["string"] == '"//"':
            yield *match.span("string"), "comment"
            comment_start = match.end()
        elif match["colon"]:
            yield *match.span("string"), "key"
        elif match["string"] and match.start() == comment_start:
            yield *match.span(), "comment"
        elif match["string"]:
            yield from _json_string(text, *match.span())


def _json_string(text: str, start: int, end: int) -> Iterator[Span]:
    """A string, with each interpolation or directive as one placeholder."""
    depth = 0
    for mark in _JSON_MARK.finditer(text, start, end):
        if mark[1] and not depth:
            yield start, mark.start(), "string"
            start, depth = mark.start(), 1
        elif depth and not mark[3]:
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, mark.end(), "placeholder"
                start = mark.end()
    yield start, end, "string"
