"""The tokens of the native syntax, read one at a time."""

import re

from designer.i18n import tr
from designer.languages.terraform.syntax.diagnostics import lone_carriage_return, syntax_error, unclosed
from designer.text import ReadError
from designer.text.limits import MAX_DEPTH, too_deep

# The kind of any other token is its own text.
NAME, NUMBER, STRING, HEREDOC, NEWLINE, END = "name", "number", "string", "heredoc", "newline", "end"

# Takes every character beyond ASCII. `name_length` tells how many of them belong to the name.
NAME_PATTERN = r"[^\x00-@\[-^`{-\x7f][^\x00-,./:-@\[-^`{-\x7f]*+"
ASCII_NAME_PATTERN = r"[A-Za-z_][A-Za-z0-9_-]*+"
NUMBER_PATTERN = r"[0-9](?:\.*+(?:[0-9]++|[eE][-+]?[0-9]))*+"
PLAIN_STRING_PATTERN = r'"[^"\\$%\r\n]*+"'
_COMMENT = r"\#[^\n]*+|//[^\n]*+|/\*(?s:.*?)\*/"
_TOKEN = (
    rf"(?:({NAME_PATTERN})|({PLAIN_STRING_PATTERN})|({NUMBER_PATTERN})|(\r?\n)|(<<-?{NAME_PATTERN}\r?\n)|(\Z)"
    r"|([=!<>]=|&&|\|\||=>|::|\.\.\.|~\}|/\*|.))"
)
_KINDS = ("", NAME, STRING, NUMBER, NEWLINE, HEREDOC, END, "")
_IN_LINE = re.compile(rf"[ \t]*+(?:(?:{_COMMENT})[ \t]*+)*+{_TOKEN}").match
_ACROSS_LINES = re.compile(rf"[ \t\n]*+(?:(?:\r\n|{_COMMENT})[ \t\n]*+)*+{_TOKEN}").match


def name_length(word: str) -> int:
    """The length of the identifier that `word` starts with."""
    if not word[0].isidentifier():
        return 0
    if word.replace("-", "_").isidentifier():
        return len(word)
    return next(index for index, letter in enumerate(word) if letter != "-" and not f"_{letter}".isidentifier())


class Scanner:
    """A position in a text, with the token there and the brackets that are open."""

    def __init__(self, text: str, max_depth: int = MAX_DEPTH) -> None:
        self.text = text
        self._max_depth = max_depth
        self.kind = END
        self.word = ""  # the token's text
        self.start = self.end = 0
        self.previous_end = 0
        self._match = _IN_LINE
        self._open: list[tuple[int, bool]] = []  # each bracket's offset, and whether line breaks count outside it

    def seek(self, offset: int) -> None:
        """Go to the first token from `offset` on."""
        self.end = offset
        self.advance()

    def advance(self) -> None:
        """Go to the next token."""
        self.previous_end = self.end
        match = self._match(self.text, self.end)
        assert match and match.lastindex
        group = match.lastindex
        self.word = word = match[group]
        self.kind = _KINDS[group] or word
        self.start, self.end = match.span(group)
        if group == 1 and not word.isascii():
            length = name_length(word)
            self.word = word[: length or 1]
            self.kind = NAME if length else self.word
            self.end = self.start + len(self.word)

    def skip_line_breaks(self) -> None:
        """Where line breaks count, go to the next token that is not one."""
        self._match = _ACROSS_LINES
        self.advance()
        self._match = _IN_LINE

    def take(self, word: str) -> bool:
        """Pass the token if it is `word`."""
        if self.word != word:
            return False
        self.advance()
        return True

    def take_name(self) -> str:
        """Pass a name, and return it."""
        if self.kind != NAME:
            raise self.error(tr("A name is expected here."))
        name = self.word
        self.advance()
        return name

    def expect(self, word: str) -> None:
        """Pass the token, which must be `word`."""
        if not self.take(word):
            raise self.missing(word)

    def enter(self, offset: int, *, sees_lines: bool = False) -> None:
        """Go one level deeper, for what opens at `offset`."""
        if len(self._open) == self._max_depth:
            raise too_deep(self.text, offset)
        self._open.append((offset, self._match is _IN_LINE))
        self.see_lines(sees_lines)

    def leave(self) -> None:
        """Go back one level."""
        self.see_lines(self._open.pop()[1])

    def close(self, bracket: str) -> None:
        """Go back one level, and pass its closing bracket."""
        if self.kind != bracket:
            raise self.missing(bracket)
        self.leave()
        self.advance()

    @property
    def sees_lines(self) -> bool:
        """Whether a line break is a token. Between most brackets it is only white space."""
        return self._match is _IN_LINE

    def see_lines(self, sees_lines: bool) -> None:
        self._match = _IN_LINE if sees_lines else _ACROSS_LINES

    def missing(self, word: str) -> ReadError:
        """The error for a token that is not `word`."""
        if word in ")]}" and self._is_past_bracket() and (error := self._unclosed()):
            return error
        return self.error(tr("{symbol} is expected here.", symbol=word))

    def error(self, cause: str) -> ReadError:
        """The error for an unexpected token. It has `cause`, unless the token tells more."""
        if self.kind == "/*":
            return unclosed(self.text, self.start)
        if self.kind == END and (error := self._unclosed()):
            return error
        if self.kind == "\r":
            return lone_carriage_return(self.text, self.start)
        if self.kind == ";":
            cause = tr("Terraform has no semicolons. Use a line break, or a comma between items.")
        elif self.text.startswith("<<", self.start) and self.kind != HEREDOC:
            cause = tr("A heredoc starts with <<, a marker such as EOT, and a line break right after it.")
        elif self.text.startswith("${", self.start):
            cause = tr("An interpolation works only inside a string. Write the expression alone, or add quotes.")
        return syntax_error(cause, self.text, self.start)

    def _is_past_bracket(self) -> bool:
        """Whether the token suggests that the innermost bracket should have been closed before it."""
        is_on_later_line = "\n" in self.text[self.previous_end : self.start]
        return self.kind in (")", "]", "}") or (self.kind == NAME and is_on_later_line)

    def _unclosed(self) -> ReadError | None:
        brackets = [offset for offset, _ in self._open if self.text[offset] in "([{$%"]
        return unclosed(self.text, brackets[-1]) if brackets else None
