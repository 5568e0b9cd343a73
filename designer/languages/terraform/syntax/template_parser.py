"""The parser of quoted strings, heredocs and bare templates."""

import re
from abc import ABC, abstractmethod

from designer.i18n import tr
from designer.languages.terraform.syntax.diagnostics import lone_carriage_return, unclosed
from designer.languages.terraform.syntax.expressions import Expression
from designer.languages.terraform.syntax.literals import unescaped
from designer.languages.terraform.syntax.scanner import Scanner, name_length
from designer.languages.terraform.syntax.templates import (
    Directive,
    Piece,
    Text,
    remove_indentation,
    template_of,
)
from designer.languages.terraform.values import WHITE_SPACE
from designer.text import ReadError
from designer.text.lines import skip

_MARKS = r"\$\$\{|%%\{|[$%](?!\{)"  # a dollar or percent sign that opens nothing
QUOTED_TEXT = re.compile(rf'(?:[^"\\$%\r\n]++|\\[^\r\n]|{_MARKS})*+')
LINE_TEXT = re.compile(rf"(?:[^$%\n]++|{_MARKS})*+\n?")
OPENERS = ("${", "%{")
# Terraform reads a $ or % sign together with the character after it, so `~` does not strip that character.
_KEPT_SPACE = re.compile(r"[$%][ \t]\r?\n\Z|(?<![$%])[$%]\r\n\Z")
_LONE_CARRIAGE_RETURN = re.compile(r"\r(?!\n)")


class TemplateParser(Scanner, ABC):
    """Parses templates. The offsets in its trees count from `origin`."""

    origin = 0

    @abstractmethod
    def expression(self) -> Expression:
        """Parse the expression that starts at the token."""

    def quoted(self) -> Expression:
        """Parse the string whose opening quote is the token."""
        text, origin, start, position = self.text, self.origin, self.start, self.end
        pieces: list[Piece] = []
        strips = False
        while True:
            end = skip(QUOTED_TEXT, text, position)
            if end > position:
                value = unescaped(text, position, end)
                pieces.append(Text(position - origin, end - origin, [value.lstrip(WHITE_SPACE) if strips else value]))
            if text.startswith('"', end):
                self.seek(end + 1)
                return template_of(pieces, start - origin, end + 1 - origin, text, origin)
            if not text.startswith(OPENERS, end):
                raise unclosed(text, start)
            position, strips = self._sequence(end, pieces)

    def heredoc(self) -> Expression:
        """Parse the heredoc whose first line is the token."""
        start = self.start
        marker = self.word.lstrip("<-").rstrip("\r\n")
        if name_length(marker) < len(marker):
            raise self.error(tr("A heredoc starts with <<, a marker such as EOT, and a line break right after it."))
        pieces, last_line = self._lines(self.end, marker)
        if last_line == len(self.text):
            raise unclosed(self.text, start)
        if self.text[start + 2] == "-":
            remove_indentation(pieces)
        end = self.text.index(marker, last_line) + len(marker)
        self.seek(self.text.index("\n", end))
        self.previous_end = end
        return template_of(pieces, start - self.origin, end - self.origin, self.text, self.origin)

    def bare_template(self, start: int) -> Expression:
        """Parse the rest of the text as a template."""
        pieces, end = self._lines(start, None)
        return template_of(pieces, start - self.origin, end - self.origin, self.text, self.origin)

    def loop_head(self) -> tuple[str, str, Expression]:
        """Parse `key, value in collection`. The key's name is '' if there is none."""
        key_name, value_name = "", self.take_name()
        if self.take(","):
            key_name, value_name = value_name, self.take_name()
        self.expect("in")
        return key_name, value_name, self.expression()

    def _lines(self, position: int, marker: str | None) -> tuple[list[Piece], int]:
        """The pieces up to the line that holds only `marker`, or the end of the text, and where that is."""
        text = self.text
        pieces: list[Piece] = []
        starts_line, strips = True, False
        while True:
            start, lines = position, []
            while (end := skip(LINE_TEXT, text, position)) > position:
                line = text[position:end]
                if starts_line and line[-1] == "\n" and line.strip(WHITE_SPACE) == marker:
                    break
                lines.append(line.replace("$${", "${").replace("%%{", "%{"))
                position, starts_line = end, line[-1] == "\n"
            if marker and (stray := _LONE_CARRIAGE_RETURN.search(text, start, position)):
                raise lone_carriage_return(text, stray.start())
            if lines:
                if strips:
                    lines[0] = lines[0].lstrip(WHITE_SPACE)
                pieces.append(Text(start - self.origin, position - self.origin, lines))
            if not text.startswith(OPENERS, position):
                return pieces, position
            position, strips = self._sequence(position, pieces)
            starts_line = False

    def _sequence(self, start: int, pieces: list[Piece]) -> tuple[int, bool]:
        """Add the interpolation or directive at `start`. Returns its end, and whether it strips the text after it."""
        strips = self.text.startswith("~", start + 2)
        if strips and pieces and isinstance(before := pieces[-1], Text):
            kept = _KEPT_SPACE.search(self.text, max(0, start - 4), start)
            before.lines[-1] = before.lines[-1].rstrip(WHITE_SPACE) + (kept[0][1] if kept else "")
        self.enter(start)
        self.seek(start + 2 + strips)
        pieces.append(self.expression() if self.text[start] == "$" else self._directive(start))
        if self.kind not in ("}", "~}"):
            if self.word.startswith('"'):
                raise unclosed(self.text, start)
            raise self.error(
                tr("A closing brace is expected here. If this is not Terraform's own code, double the $ or % sign.")
            )
        self.leave()
        return self.end, self.kind == "~}"

    def _directive(self, start: int) -> Directive:
        directive = Directive(start - self.origin, 0, self.word)
        if self.take("if"):
            directive.operand = self.expression()
        elif self.take("for"):
            key_name, value_name, directive.operand = self.loop_head()
            directive.names = key_name, value_name
        elif self.word in ("else", "endif", "endfor"):
            self.advance()
        else:
            cause = tr("A directive starts with if, else, endif, for or endfor. For plain text, double the % sign.")
            raise ReadError(cause, self.text, start)
        directive.end = self.end - self.origin
        return directive
