"""Finds the values that are known to be secrets, wherever else they are written."""

import re
from collections.abc import Iterable

from designer.model.secrets.spans import Span, merged
from designer.model.secrets.values import is_distinctive

_PREFIX_LENGTH = 6  # characters; no distinctive value is shorter
_WORD_START = re.compile(r"(?:(?<![A-Za-z0-9])|(?<=-p)|(?<=\\n))\S")


class KnownSecrets:
    """An index of secret values by their first characters, so that a search takes one pass however many there are."""

    def __init__(self, values: Iterable[str]) -> None:
        self.values = frozenset(filter(is_distinctive, map(str.strip, values)))
        self._lengths: dict[str, set[int]] = {}
        for value in self.values:
            self._lengths.setdefault(value[:_PREFIX_LENGTH], set()).add(len(value))

    def find(self, text: str) -> list[Span]:
        """The spans of the known secrets in `text`. A match must start at the start of a word."""
        if not self.values or len(text) < _PREFIX_LENGTH:
            return []
        found = []
        for word in _WORD_START.finditer(text):
            start = word.start()
            for length in self._lengths.get(text[start : start + _PREFIX_LENGTH], ()):
                if text[start : start + length] in self.values:
                    found.append((start, start + length))
        return merged(found)
