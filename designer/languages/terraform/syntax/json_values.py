"""The parser of JSON values, as expressions."""

import json
import re
import typing
from bisect import bisect_left
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.syntax.diagnostics import bad_escape, syntax_error, unclosed
from designer.languages.terraform.syntax.expression_parser import ExpressionParser
from designer.languages.terraform.syntax.expressions import (
    Expression,
    Invalid,
    Literal,
    ObjectConstructor,
    Traversal,
    TupleConstructor,
)
from designer.languages.terraform.syntax.limits import too_many_values
from designer.languages.terraform.syntax.literals import KEYWORDS, number_at
from designer.languages.terraform.syntax.references import all_nodes
from designer.languages.terraform.syntax.scanner import ASCII_NAME_PATTERN
from designer.languages.terraform.values import normalized
from designer.text import ReadError, pasted
from designer.text.limits import MAX_DEPTH, MAX_VALUES, too_deep
from designer.text.lines import position_in, skip

SPACE = re.compile(r"[ \t\r\n]*+")
STRING_TEXT = r'(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+'
_STRING_START = re.compile(f'"{STRING_TEXT}')
_SCALAR = re.compile(rf'("{STRING_TEXT}")|(-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?)|true|false|null')
_KEY = re.compile(rf'("{STRING_TEXT}"){SPACE.pattern}:{SPACE.pattern}')
_SEPARATOR = re.compile(rf"{SPACE.pattern}(,{SPACE.pattern})?")
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")
_SURROGATE = re.compile("[\ud800-\udfff]")
_REFERENCE = re.compile(rf'"\$\{{({ASCII_NAME_PATTERN})((?:\.{ASCII_NAME_PATTERN}){{0,20}})\}}"')

StringMode = typing.Literal["template", "literal", "expression"]  # what the strings are taken as


class JsonParser:
    """A position in a JSON text. Each method starts at a value, and stops right after it."""

    def __init__(self, text: str, position: int = 0, strings: StringMode = "template") -> None:
        self.text = text
        self.position = position
        self._strings = strings
        self._value_count = 0
        self._brackets: list[int] = []  # those that are open

    def value(self, origin: int) -> Expression:
        """Parse a value. The offsets in its tree count from `origin`."""
        start = self.position
        if scalar := _SCALAR.match(self.text, start):
            self.position = end = scalar.end()
            if scalar[1]:
                return self._string(scalar[1], start - origin)
            value = number_at(self.text, start, end) if scalar[2] else KEYWORDS[scalar[0]]
            return Literal(start - origin, end - origin, value)
        if self.is_at("["):
            items = [self.value(origin) for _ in self.items("]")]
            return TupleConstructor(start - origin, self.position - origin, tuple(items))
        if not self.is_at("{"):
            raise self.error(tr("A value is expected here."))
        pairs = []
        names = set()
        for source, key_start in self.keys():
            key = self._string(source, key_start - origin)
            if isinstance(key, Literal):
                if key.value in names:
                    key = Invalid(key.start, key.end, tr("This key is in the object twice. Remove one of them."))
                else:
                    names.add(key.value)
            pairs.append((key, self.value(origin)))
        return ObjectConstructor(start - origin, self.position - origin, tuple(pairs))

    def is_at(self, word: str) -> bool:
        return self.text.startswith(word, self.position)

    def keys(self) -> Iterator[tuple[str, int]]:
        """The source and offset of each key of an object. The caller parses its value before it takes the next."""
        for start in self.items("}"):
            key = _KEY.match(self.text, start)
            if not key:
                raise self._bad_key()
            self.position = key.end()
            yield key[1], start

    def items(self, closer: str) -> Iterator[int]:
        """The offset of each item in brackets. The caller parses it before it takes the next."""
        text = self.text
        if len(self._brackets) == MAX_DEPTH:
            raise too_deep(text, self.position)
        self._brackets.append(self.position)
        self.position = skip(SPACE, text, self.position + 1)
        while not text.startswith(closer, self.position):
            self._value_count += 1
            if self._value_count > MAX_VALUES:
                raise too_many_values(text, self.position)
            yield self.position
            separator = _SEPARATOR.match(text, self.position)
            assert separator
            self.position = separator.end()
            if text.startswith(closer, self.position):
                if separator[1]:
                    cause = tr("JSON allows no comma after the last item. Remove this one.")
                    raise ReadError(cause, text, separator.start(1))
            elif not separator[1]:
                line, _ = position_in(text, self._brackets[-1])
                raise self.error(
                    tr("A comma or a closing bracket is missing, in the brackets opened on line {line}.", line=line)
                )
        self._brackets.pop()
        self.position += 1

    def error(self, cause: str) -> ReadError:
        """The error at the position. It has `cause`, unless the text there tells more."""
        text, position = self.text, self.position
        if position == len(text) and self._brackets:
            return unclosed(text, self._brackets[-1])
        if text.startswith(("//", "/*", "#"), position):
            return ReadError(pasted.json_comment_message(), text, position)
        end = skip(_STRING_START, text, position)
        if end == position or text.startswith('"', end):
            return syntax_error(cause, text, position)
        if text.startswith("\\", end):
            return bad_escape(text, end)
        if text[end : end + 1] in "\r\n":
            return unclosed(text, position)
        return ReadError(pasted.control_character_message(text[end]), text, end)

    def _string(self, source: str, start: int) -> Expression:
        """The tree of the string that is written as `source` at `start`."""
        content, end = decoded(source), start + len(source)
        if self._strings == "expression":
            return self._parsed(source, content, start)
        if self._strings == "literal" or ("${" not in content and "%{" not in content):
            return Literal(start, end, normalized(content))
        if (reference := _REFERENCE.fullmatch(source)) and reference[1] not in KEYWORDS:
            return Traversal(start + 3, end - 2, reference[1], tuple(reference[2].split(".")[1:]))
        root = self._parsed(source, content, start)
        if root.start == start + 1:  # it is the whole string, so it has the quotes too
            root.start, root.end = start, end
        return root

    def _parsed(self, source: str, content: str, start: int) -> Expression:
        """The tree of a string that holds native syntax. It counts towards the limits of the file."""
        parser = ExpressionParser(content, MAX_DEPTH - len(self._brackets))
        parser.origin, parser.value_count = -start - 1, self._value_count
        try:
            root = parser.whole_template(0) if self._strings == "template" else parser.whole_expression(0)
        except ReadError as error:
            if parser.value_count > MAX_VALUES:
                raise too_many_values(self.text, self.position) from None
            root = Invalid(start + 1 + error.offset, start + 1 + len(content), error.cause)
        self._value_count = parser.value_count
        if "\\" in source:
            _move_past_escapes(root, source, start)
        return root

    def _bad_key(self) -> ReadError:
        if self.is_at('"') and (key := _SCALAR.match(self.text, self.position)):
            self.position = skip(SPACE, self.text, key.end())
            return self.error(tr("{symbol} is expected here.", symbol=":"))
        return self.error(tr("A key in double quotes is expected here."))


def decoded(source: str) -> str:
    """The value of a JSON string."""
    if "\\" not in source:
        return source[1:-1]
    return _SURROGATE.sub("\ufffd", json.loads(source))


def _move_past_escapes(root: Expression, source: str, start: int) -> None:
    """Turn offsets in the value of the string at `start` into offsets in its source."""
    offsets, shifts = [], [0]
    for escape in _ESCAPE.finditer(source):
        offsets.append(start + escape.start() - shifts[-1])
        shifts.append(shifts[-1] + len(escape[0]) - 1)
    for node in all_nodes(root):
        node.start += shifts[bisect_left(offsets, node.start)]
        node.end += shifts[bisect_left(offsets, node.end)]
