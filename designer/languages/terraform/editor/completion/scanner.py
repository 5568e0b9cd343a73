"""A forgiving scanner that follows the nesting of native syntax, line by line."""

import re
from dataclasses import dataclass, field

QUOTE, INTERPOLATION, HEREDOC, COMMENT = '"', "${", "<<", "/*"
_CLOSERS = {"}": ("{", INTERPOLATION), "]": ("[",), ")": ("(",)}
_CODE = re.compile(r"\s*+(\#.*|//.*|/\*|<<-?[\w-]+(?=\s*$)|\w[\w-]*+|[=!<>]=|=>|\S)")
_QUOTED_TEXT = re.compile(r'(?:\\.?|\$\$\{|%%\{|[^"$%\\]++|[$%](?!\{))*+')
_HEREDOC_TEXT = re.compile(r"(?:\$\$\{|%%\{|[^$%]++|[$%](?!\{))*+")


@dataclass
class Body:
    """A file or a block, as far as it has been read."""

    header: list[str] = field(default_factory=list)  # the type and the labels
    names: set[str] = field(default_factory=set)  # of its arguments and blocks
    iterator: str = ""


class Scanner:
    """What is open after the text so far. A string that its line leaves open ends there."""

    def __init__(self) -> None:
        self.bodies = [Body()]
        self.words: list[str] = []  # of the statement, before any `=`
        self.value: list[str] | None = None  # the tokens after its `=`
        self.opened: list[str] = []  # brackets, strings, interpolations and comments. A heredoc has its marker

    @property
    def innermost(self) -> str:
        return self.opened[-1] if self.opened else ""

    def read_line(self, line: str) -> None:
        if self.innermost == HEREDOC + line.strip():
            self.opened.pop()
        else:
            self.read(line)
        self.end_line()

    def end_line(self) -> None:
        while self.innermost in ("#", QUOTE):
            self.opened.pop()
        if not self.opened:
            self.words, self.value = [], None
        elif self.innermost == "{" and self.value is not None and self.value[-1] not in ("=", ":", "=>"):
            self.value.append(",")  # a line break ends an object's item

    def read(self, text: str) -> None:
        """Reads a line, or a part of one."""
        position = 0
        while position < len(text) and self.innermost != "#":
            if self.innermost == COMMENT:
                position = self._read_comment(text, position)
            elif self.innermost.startswith((QUOTE, HEREDOC)):
                position = self._read_template(text, position)
            elif match := _CODE.match(text, position):
                self._take(match[1])
                position = match.end()
            else:
                return

    def _read_comment(self, text: str, position: int) -> int:
        end = text.find("*/", position)
        if end < 0:
            return len(text)
        self.opened.pop()
        return end + 2

    def _read_template(self, text: str, position: int) -> int:
        match = (_QUOTED_TEXT if self.innermost == QUOTE else _HEREDOC_TEXT).match(text, position)
        end = match.end() if match else position
        if self.value is None and self.words:
            self.words[-1] += text[position:end]
        if text.startswith(QUOTE, end):
            self.opened.pop()
            self._note("string")
        elif end < len(text):
            self.opened.append(INTERPOLATION)
            self._note(INTERPOLATION)
            return end + 2
        return end + 1

    def _take(self, token: str) -> None:
        if token.startswith(("#", "//")):
            self.opened.append("#")
        elif token == COMMENT:
            self.opened.append(COMMENT)
        elif token == "}" and not any(each in _CLOSERS[token] for each in self.opened):
            self.words, self.value, self.opened = [], None, []
            if len(self.bodies) > 1:
                self.bodies.pop()
        elif token in _CLOSERS:
            self._close(_CLOSERS[token])
            self._note(token)
        elif self.value is None:
            self._take_in_header(token)
        else:
            self._take_in_value(token)

    def _take_in_header(self, token: str) -> None:
        if token in ("=", "{") and self.words:
            self.bodies[-1].names.add(self.words[0])
        if token == "=":
            self.value = []
        elif token == "{":
            self.bodies.append(Body(self.words))
            self.words = []
        elif token == QUOTE:
            self.opened.append(QUOTE)
            self.words.append("")
        else:
            self.words.append(token)

    def _take_in_value(self, token: str) -> None:
        if token.startswith(HEREDOC):
            self.opened.append(HEREDOC + token.lstrip("<-"))
        elif token in ("(", "[", "{", QUOTE):
            self.opened.append(token)
        elif self.words == ["iterator"]:
            self.bodies[-1].iterator = token
        self._note(token)

    def _close(self, openers: tuple[str, ...]) -> None:
        """Closes the innermost of some brackets, with any that were left open inside it."""
        for index in reversed(range(len(self.opened))):
            if self.opened[index] in openers:
                del self.opened[index:]
                return

    def _note(self, token: str) -> None:
        if self.value is not None:
            self.value.append(token)
