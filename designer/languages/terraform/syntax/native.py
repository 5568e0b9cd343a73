"""The parser of files in the native syntax.

Regular expressions take the common lines and values. The rest, and so every error, goes to the general parser.
"""

import re
from collections import deque
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.syntax.diagnostics import duplicate_message, unclosed
from designer.languages.terraform.syntax.expression_parser import PRECEDENCE, ExpressionParser
from designer.languages.terraform.syntax.expressions import Expression, Literal, Traversal
from designer.languages.terraform.syntax.limits import too_many_values
from designer.languages.terraform.syntax.literals import KEYWORDS, unescaped
from designer.languages.terraform.syntax.scanner import (
    ASCII_NAME_PATTERN,
    END,
    NAME,
    NEWLINE,
    PLAIN_STRING_PATTERN,
    STRING,
)
from designer.languages.terraform.syntax.structure import Attribute, Block, Code, Entry
from designer.languages.terraform.syntax.template_parser import OPENERS, QUOTED_TEXT
from designer.languages.terraform.values import normalized
from designer.text import ReadError
from designer.text.limits import MAX_DEPTH, MAX_VALUES, too_deep
from designer.text.lines import skip

_MAX_SHARED_LENGTH, _MAX_SHARED_LENGTHS = 1000, 8
_NAME = ASCII_NAME_PATTERN
_LABEL = r'[ ]"([^"\\$%\r\n]*+)"'
_COMMON_LINE = re.compile(
    rf"""[ \t\n]*+ (?:(?:\r\n|\#[^\n]*+|//[^\n]*+)[ \t\n]*+)*+
    (?: ({_NAME}) (?: [ ]*+=(?![=>])[ ]*+([^\n]*+)\n | (?:{_LABEL}(?:{_LABEL})?)?([ ]\{{)\r?\n ) | (\}})\r?\n )""",
    re.VERBOSE,
)
_SIMPLE_VALUE = re.compile(
    rf"(?:({PLAIN_STRING_PATTERN})|([0-9]{{1,18}})|({_NAME}(?:\.{_NAME}){{0,20}}))[ ]*+(?:\#.*|\r)?"
)


class NativeParser(ExpressionParser):
    """Parses the blocks and attributes of a file."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._codes: dict[str, Code] = {}  # by their text
        self._line_codes: dict[str, tuple[Code, int]] = {}  # with their number of values, by the rest of their line
        self._long_lengths: dict[str, deque[int]] = {}  # of values of several lines, by their first line
        self._blocks: list[tuple[Block, int]] = []  # those that are open, each with the offset of its brace
        self._entry_origin = 0

    def entries(self, position: int) -> Iterator[Entry]:
        """Parse the top-level entries from `position` on."""
        item: Block | Attribute | None
        while position < len(self.text):
            item, position = self._common_lines(position)
            if not item:
                item, position = self._line(position)
            if item:
                yield Entry(self._entry_origin, item)
        if self._blocks:
            raise unclosed(self.text, self._blocks[-1][1])

    def _common_lines(self, position: int) -> tuple[Block | None, int]:
        """Parse lines up to an uncommon one, or to the end of a top-level block. Returns that block, and the end."""
        text, blocks, line_codes, match = self.text, self._blocks, self._line_codes, _COMMON_LINE.match
        while line := match(text, position):
            name, rest, first_label, second_label, brace, _ = line.groups()
            if brace:
                labels: tuple[str, ...] = () if first_label is None else (first_label,)
                if second_label is not None:
                    labels = first_label, second_label
                self._open_block(name, labels, line.start(1), line.start(5), line.end(5) - 1)
            elif not blocks:
                break
            elif name:
                end = line.end()
                if rest in self._long_lengths:
                    rest = self._known_lines(rest, line.start(2))
                    end = line.start(2) + len(rest) + 1
                code, count = line_codes.get(rest) or self._simple_code(rest)
                attributes, origin = blocks[-1][0].attributes, self._entry_origin
                if not code or name in attributes or self.value_count + count > MAX_VALUES:
                    self.seek(line.start(2))
                    self._attribute_line(name, line.start(1))
                    position = self.end
                    continue
                self.value_count += count
                attributes[name] = Attribute(name, line.start(1) - origin, line.start(2) - origin, code)
                position = end
                continue
            elif block := self._close_block(line.end(6)):
                return block, line.end()
            position = line.end()
        return None, position

    def _known_lines(self, first_line: str, start: int) -> str:
        """The lines of the value at `start` if an earlier value had the same, or else only its first line."""
        for length in self._long_lengths[first_line]:
            lines = self.text[start : start + length]
            if lines in self._line_codes and self.text.startswith("\n", start + length):
                return lines
        return first_line

    def _simple_code(self, rest: str) -> tuple[Code | None, int]:
        """The code that the rest of a line holds, if it is a plain string, a whole number or names with dots."""
        match = _SIMPLE_VALUE.fullmatch(rest)
        if not match:
            return None, 0
        string, digits, names = match.groups()
        source = string or digits or names
        root: Expression
        if string:
            root = Literal(0, len(source), normalized(string[1:-1]))
        elif digits:
            root = Literal(0, len(source), int(digits))
        elif names in KEYWORDS:
            root = Literal(0, len(source), KEYWORDS[names])
        else:
            first, *steps = names.split(".")
            if first in KEYWORDS:
                return None, 0
            root = Traversal(0, len(source), first, tuple(steps))
        known = self._line_codes[rest] = self._codes.setdefault(source, Code(source, root)), 1
        return known

    def _line(self, position: int) -> tuple[Block | Attribute | None, int]:
        """Parse any line, with those that its value spans. Returns the top-level item that it ends, and its end."""
        self.end = position
        self.skip_line_breaks()
        item: Block | Attribute | None = None
        if self.kind == NAME:
            item = self._attribute_or_header()
        elif self.kind == "}" and self._blocks:
            item = self._block_end()
        elif self.kind == "}":
            raise self.error(tr("This brace closes nothing. Remove it, or look above it for a missing opening brace."))
        elif self.kind in PRECEDENCE or self.kind in ("?", ":", "."):
            raise self.error(tr("A value cannot go on in the next line, unless all of it is in parentheses."))
        elif self.kind in (STRING, '"'):
            raise self.error(tr("An argument or a block starts with a name that has no quotes."))
        elif self.kind != END:
            raise self.error(tr("An argument or a block is expected here."))
        return item, self.end

    def _attribute_or_header(self) -> Block | Attribute | None:
        start = self.start
        name = self.take_name()
        if not self.take("="):
            return self._header(name, start)
        attribute = self._attribute_line(name, start)
        return None if self._blocks else attribute

    def _attribute_line(self, name: str, start: int) -> Attribute:
        """Parse from an attribute's value to the end of its last line."""
        count_before = self.value_count
        attribute = self._attribute(name, start)
        if self.kind == ",":
            raise self.error(tr("Arguments are separated by line breaks. Remove this comma."))
        if self.kind == "}":
            raise self.error(tr("Put this closing brace on a line of its own."))
        if self.kind not in (NEWLINE, END):
            raise self.error(tr("The value ends before this. Put each argument on its own line, and text in quotes."))
        value_start = self._entry_origin + attribute.value_start
        if self.kind == NEWLINE and self.text[self.end - 1] == "\n":
            lines = self.text[value_start : self.end - 1]
            self._line_codes[lines] = attribute.code, self.value_count - count_before
            if "\n" in lines and len(lines) <= _MAX_SHARED_LENGTH:
                lengths = self._long_lengths.setdefault(lines.partition("\n")[0], deque(maxlen=_MAX_SHARED_LENGTHS))
                if len(lines) not in lengths:
                    lengths.append(len(lines))
        return attribute

    def _attribute(self, name: str, start: int) -> Attribute:
        """Parse an attribute's value, and add the attribute to the open block."""
        if not self._blocks:
            self._entry_origin = start
        self.origin = self.start
        root = self.checked(self.expression())
        source = self.text[self.origin : self.previous_end]
        code = self._codes.setdefault(source, Code(source, root))
        attribute = Attribute(name, start - self._entry_origin, self.origin - self._entry_origin, code)
        if self._blocks and self._blocks[-1][0].attributes.setdefault(name, attribute) is not attribute:
            raise ReadError(duplicate_message(name), self.text, start)
        return attribute

    def _header(self, name: str, start: int) -> Block | None:
        """Parse from a block's labels to the end of the line."""
        labels = []
        while self.kind in (NAME, STRING, '"'):
            labels.append(self.take_name() if self.kind == NAME else self._quoted_label())
        if self.kind == ":":
            raise self.error(tr("An argument is set with an equals sign. Replace this colon."))
        if self.kind == "=":
            raise self.error(tr("A block has no equals sign, and the name of an argument is one word."))
        if self.kind != "{":
            raise self.error(tr("An equals sign, or the opening brace of a block, is expected here, on this line."))
        self._open_block(name, tuple(labels), start, self.previous_end, self.start)
        self.advance()
        if self.kind in (NEWLINE, END):
            return None
        if self.kind == NAME:
            start = self.start
            name = self.take_name()
            if not self.take("="):
                raise self.error(_one_line_block())
            self._attribute(name, start)
        if self.kind != "}":
            raise self.error(_one_line_block())
        return self._block_end()

    def _quoted_label(self) -> str:
        end = skip(QUOTED_TEXT, self.text, self.start + 1)
        if self.text.startswith(OPENERS, end):
            raise ReadError(tr("The label of a block is plain text. It cannot hold an expression."), self.text, end)
        if not self.text.startswith('"', end):
            raise unclosed(self.text, self.start)
        label = unescaped(self.text, self.start + 1, end)
        self.seek(end + 1)
        return label

    def _block_end(self) -> Block | None:
        block = self._close_block(self.end)
        self.advance()
        if self.kind not in (NEWLINE, END):
            raise self.error(tr("A line break is expected here, after the closing brace of a block."))
        return block

    def _open_block(self, name: str, labels: tuple[str, ...], start: int, header_end: int, brace: int) -> None:
        if len(self._blocks) == MAX_DEPTH:
            raise too_deep(self.text, brace)
        self.value_count += 1
        if self.value_count > MAX_VALUES:
            raise too_many_values(self.text, start)
        if not self._blocks:
            self._entry_origin = start
        block = Block(name, labels, start - self._entry_origin, header_end - self._entry_origin, 0, {}, [])
        if self._blocks:
            self._blocks[-1][0].blocks.append(block)
        self._blocks.append((block, brace))

    def _close_block(self, end: int) -> Block | None:
        """Close the innermost block. Returns it if it is at the top level."""
        block, _ = self._blocks.pop()
        block.end = end - self._entry_origin
        return None if self._blocks else block


def _one_line_block() -> str:
    return tr("A block on one line holds at most one argument. Start a new line after its opening brace.")
