"""The tokens of a blueprint, for syntax highlighting. Each line is scanned by itself."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from designer.languages.aos.blueprint import FUNCTIONS
from designer.model.editor import Token, TokenKind
from designer.model.schema import UNSET

_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'[^']*')"""
_VALUE_START = r"(?<![^\s\[,])"
_VALUE_END = r"(?=\s*(?:$|[#,\]}]))"
_PATTERNS: dict[TokenKind, str] = {  # the first that matches wins
    "comment": r"(?<!\S)#.*",
    "function": rf'"?\b(?:{"|".join(FUNCTIONS)})"?(?=\s*:)',
    "key": rf"{_QUOTED}(?=\s*:)|(?<![^\s{{,])[\w./-]+(?=:(?:\s|$))",
    "string": rf"(?<!\w){_QUOTED}",
    "placeholder": rf"{_VALUE_START}{UNSET}{_VALUE_END}",
    "constant": rf"{_VALUE_START}(?:true|false|null|-?[0-9]+(?:\.[0-9]+)?){_VALUE_END}",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))
_LINE = re.compile(r"[^\r\n]+")


def tokens_in(text: str, start: int, end: int) -> Iterator[Token]:
    for line in _LINE.finditer(text, start, end):
        for first, last, kind in _tokens_of(line[0]):
            yield Token(line.start() + first, line.start() + last, kind)


@lru_cache(maxsize=256)  # the lines in view are scanned after every key
def _tokens_of(line: str) -> list[Token]:
    return [Token(*match.span(), cast(TokenKind, match.lastgroup)) for match in _TOKEN.finditer(line)]
