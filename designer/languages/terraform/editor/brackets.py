"""Finds open brackets line by line, for indenting and folding text that may not parse."""

import re
from collections.abc import Iterable, Iterator

_OPENERS = ("{", "[", "(")
# A string ends at any quote, which reads JSON rightly too. The brackets of its interpolations still come in pairs.
_PART = re.compile(
    r"""(?P<comment> \#.* | //.* | /\*.*?\*/ ) | (?P<open_comment> /\*.* ) | <<-?(?P<marker>[\w-]+)\s*$
    | "(?:[^"\\]|\\.)*+"? | \w+ | \S""",
    re.VERBOSE,
)


def ends_with_opener(line: str) -> bool:
    """Whether a line ends with an opening bracket, not counting comments."""
    code = [part[0] for part in _PART.finditer(line) if part.lastgroup not in ("comment", "open_comment")]
    return bool(code) and code[-1] in _OPENERS


def nested_lines(header: str, following: Iterable[str]) -> Iterator[int]:
    """The indexes of the lines within the brackets, the heredoc or the comment that `header` leaves open."""
    nesting = _Nesting()
    nesting.read(header)
    if nesting.is_open:
        for index, line in enumerate(following):
            if nesting.read(line):
                return
            yield index


class _Nesting:
    """What the lines read so far have left open."""

    def __init__(self) -> None:
        self._depth = 0
        self._marker = ""  # of a heredoc
        self._is_in_comment = False

    @property
    def is_open(self) -> bool:
        return bool(self._depth or self._marker or self._is_in_comment)

    def read(self, line: str) -> bool:
        """Reads a line, and returns whether everything was closed somewhere in it."""
        if self._marker:
            if line.strip() == self._marker:
                self._marker = ""
            return not self.is_open
        if self._is_in_comment:
            _, end, line = line.partition("*/")
            self._is_in_comment = not end
        has_closed = not self.is_open
        for part in _PART.finditer(line):
            if part[0] in _OPENERS:
                self._depth += 1
            elif part[0] in ("}", "]", ")") and self._depth:
                self._depth -= 1
                has_closed |= not self._depth
            self._marker, self._is_in_comment = part["marker"] or "", bool(part["open_comment"])
        return has_closed
