"""Finds the tokens of a few lines without scanning all the text above them."""

from bisect import bisect_right, insort
from collections.abc import Iterator

from designer.languages.terraform import syntax
from designer.model.editor import Token, TokenKind
from designer.text.lines import line_start
from designer.text.splices import common_prefix_length

_RESTART_DISTANCE = 2000  # characters


class Highlighter:
    """The tokens of one native file as it is being typed.

    It caches restart points: starts of lines that lie outside every comment, string and interpolation.
    """

    def __init__(self, file: syntax.File) -> None:
        self._text = file.text
        self._restarts = [0, *(origin for origin, _ in file.entries if file.text.endswith("\n", 0, origin))]

    def tokens(self, text: str, start: int, end: int) -> Iterator[Token]:
        """The tokens that overlap a range."""
        if text is not self._text:
            del self._restarts[bisect_right(self._restarts, common_prefix_length(self._text, text)) :]
            self._text = text
        restart = self._restarts[bisect_right(self._restarts, start) - 1]
        interpolations = previous_end = 0
        for first, last, kind in syntax.tokens(text, False, restart):
            if first >= end:
                return
            if last > start:
                yield _token(first, last, kind)
            elif kind == "placeholder":
                interpolations += -1 if text[last - 1] == "}" else 1
            elif not interpolations and first > restart + _RESTART_DISTANCE and "\n" in text[previous_end:first]:
                restart = text.rindex("\n", previous_end, first) + 1
                insort(self._restarts, restart)
            previous_end = last


def json_tokens(text: str, start: int, end: int) -> Iterator[Token]:
    """The tokens that overlap a range of a JSON file, where none spans lines."""
    for span in syntax.tokens(text[:end], True, line_start(text, start)):
        yield _token(*span)


def _token(start: int, end: int, kind: TokenKind) -> Token:
    """An interpolation gets a function's colour, because a placeholder's says that something is missing."""
    return Token(start, end, "function" if kind == "placeholder" else kind)
