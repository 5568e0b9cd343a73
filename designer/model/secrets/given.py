"""Hides the secrets that the user has given, in a text that comes back from elsewhere."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

from designer.model.secrets.spans import Span, masked, merged
from designer.text.hcl.escaping import escape_quoted, escape_template

_MIN_PART_LENGTH = 4  # a shorter secret counts only as a whole word, or no message would stay readable
_MIN_LINE_LENGTH = 8
_MIN_BASE64_LENGTH = 6
_BASE64_RUN = re.compile(r"[A-Za-z0-9+/]+={0,2}")
_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


class GivenSecrets:
    """Some secrets in all their spellings. Unlike `KnownSecrets`, it takes any value, however short or ordinary."""

    def __init__(self, values: Iterable[str]) -> None:
        texts = {part for value in values for part in _parts(value) if part.strip()}
        self._spellings = {spelling for text in texts for spelling in _spellings(text)}
        self._encoded = {part for text in texts for part in _base64_parts(text)}

    def find(self, text: str) -> list[Span]:
        """The spans of the secrets in `text`. Base64 that holds one is a secret as a whole."""
        spans = [span for spelling in self._spellings for span in _occurrences(spelling, text)]
        if encoded := [part for part in self._encoded if part in text]:
            spans += (run.span() for run in _BASE64_RUN.finditer(text) if any(part in run[0] for part in encoded))
        return merged(spans)

    def mask(self, text: str) -> str:
        return masked(text, self.find(text))


def _parts(value: str) -> Iterator[str]:
    """A message may quote a value trimmed, or indent its lines."""
    yield value
    yield value.strip()
    yield from (line for line in map(str.strip, value.splitlines()) if len(line) >= _MIN_LINE_LENGTH)


def _spellings(text: str) -> set[str]:
    content = text.encode(errors="replace")
    found = {text, escape_template(escape_quoted(text), before_expression=False), quote(content), quote_plus(content)}
    for _ in range(2):  # a value in JSON may itself be quoted
        found |= {escaped for each in found for escaped in _escaped(each)}
    return {*found, b64encode(content).decode()}


def _escaped(text: str) -> tuple[str, ...]:
    plain = json.dumps(text, ensure_ascii=False)[1:-1]
    return plain, plain.translate(_GO_ESCAPES), json.dumps(text)[1:-1], escape_quoted(text)


def _base64_parts(text: str) -> Iterator[str]:
    """The characters that only this text decides, for each of the three places that it can have in a group of bytes."""
    content = text.encode(errors="replace")
    for offset, start in enumerate((0, 2, 3)):
        part = b64encode(bytes(offset) + content).decode()[start : (offset + len(content)) * 4 // 3]
        if len(part) >= _MIN_BASE64_LENGTH:
            yield part


def _occurrences(spelling: str, text: str) -> Iterator[Span]:
    start = text.find(spelling)
    while start >= 0:
        end = start + len(spelling)
        neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
        if len(spelling) >= _MIN_PART_LENGTH or not any(each.isascii() and each.isalnum() for each in neighbours):
            yield start, end
        start = text.find(spelling, start + 1)
