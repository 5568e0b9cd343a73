"""The canonical layout of native syntax, as `tofu fmt` writes it: indentation, spaces and alignment."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from designer.languages.terraform.writing import lexer
from designer.languages.terraform.writing.lexer import COMMENT, NAME, NEWLINE, Token, lex

INDENT = "  "
_BEFORE_A_SIGN = "( { [ = : , ? + - * / % == != < <= > >= && || !"


@dataclass
class _Line:
    """A line in three cells. Those of neighbouring lines are aligned."""

    lead: str
    assignment: str = ""
    comment: str = ""
    ending: str = ""


def formatted(text: str) -> str:
    """Valid native syntax in the canonical layout. Only white space outside strings changes."""
    indents: list[int] = []  # the number of brackets that each level has open
    lines = [_line(text, tokens, ending, indents) for tokens, ending in _lines_of(text)]
    for run in _runs(lines, lambda line: line.assignment):
        width = max(len(line.lead) for line in run)
        for line in run:
            line.lead = f"{line.lead:{width}} {line.assignment}"
    for run in _runs(lines, lambda line: line.comment):
        width = max(len(line.lead) for line in run)
        for line in run:
            line.lead = f"{line.lead:{width}} {line.comment}"
    return "".join(line.lead + line.ending for line in lines)


def _lines_of(text: str) -> Iterator[tuple[list[Token], str]]:
    tokens: list[Token] = []
    for token in lex(text):
        if token.kind == NEWLINE:
            yield tokens, text[token.start : token.end]
            tokens = []
        else:
            tokens.append(token)
    yield tokens, ""


def _runs(lines: list[_Line], cell_of: Callable[[_Line], str]) -> list[list[_Line]]:
    return [list(run) for has_cell, run in groupby(lines, lambda line: bool(cell_of(line))) if has_cell]


def _line(text: str, tokens: list[Token], ending: str, indents: list[int]) -> _Line:
    line = _Line("", ending=ending)
    if not tokens:
        return line
    if len(tokens) > 1 and tokens[-1].kind == COMMENT and not text.startswith("/*", tokens[-1].start):
        line.comment = _joined(text, [tokens.pop()])
    indent = INDENT * _level(sum(token.nesting for token in tokens), indents)
    sign = next((index for index, token in enumerate(tokens) if index and token.kind == "="), None)
    if sign and sum(token.nesting for token in tokens[sign:]) == 0:
        line.assignment, tokens = _joined(text, tokens[sign:]), tokens[:sign]
    line.lead = indent + _joined(text, tokens)
    return line


def _level(nesting: int, indents: list[int]) -> int:
    """A line's level. All the brackets that one line leaves open count as one level."""
    if nesting > 0:
        indents.append(nesting)
        return len(indents) - 1
    while nesting < 0 and indents:
        nesting += indents.pop()
    if nesting > 0:
        indents.append(nesting)
    return len(indents)


def _joined(text: str, tokens: list[Token]) -> str:
    parts = []
    for index, token in enumerate(tokens):
        word = text[token.start : token.end]
        parts.append(word)
        before = tokens[index - 1].kind if index else ""
        if index + 1 < len(tokens) and _has_space(before, token.kind, word, tokens[index + 1].kind):
            parts.append(" ")
    return "".join(parts)


def _has_space(before: str, kind: str, word: str, after: str) -> bool:
    """Whether a space follows a token."""
    if "." in (kind, after) or "::" in (kind, after) or after in (",", "...") or (kind, after) == (NAME, "("):
        return False
    if kind == ",":
        return True
    if kind in (lexer.QUOTE, lexer.TEXT, "!") or after in (lexer.TEXT, lexer.UNQUOTE):
        return False
    if word == "in" and before == NAME:
        return True
    if after == "[" and kind in (NAME, lexer.NUMBER, *lexer.CLOSERS):
        return False
    if kind == "-":
        return bool(before) and before not in _BEFORE_A_SIGN.split()
    if kind == "{" or after == "}":
        return (kind, after) != ("{", "}")
    if (kind, after) in ((lexer.INTERPOLATION, "{"), ("}", lexer.END_INTERPOLATION)):
        return True
    if (kind, after) == (lexer.END_INTERPOLATION, lexer.INTERPOLATION):
        return False
    return kind not in lexer.OPENERS and after not in lexer.CLOSERS
