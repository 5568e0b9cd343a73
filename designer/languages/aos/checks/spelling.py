"""Did you mean ...?"""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import takewhile
from operator import eq

from designer.i18n import tr

_NEIGHBOURS, _COMPARED, _LONGEST = 6, 4, 100


class Speller:
    """Compares a word with those that begin or end most like it, so that a long list costs no more than a short one."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word.lower(): word for word in words if len(word) <= _LONGEST}
        self._forwards = sorted(self._words)
        self._backwards = sorted(word[::-1] for word in self._words)
        self._answers: dict[str, str] = {}

    def closest(self, word: str) -> str:
        """'' if none is close."""
        word = word[: 2 * _LONGEST].lower()
        if word not in self._answers:
            near = {*_around(word, self._forwards), *(other[::-1] for other in _around(word[::-1], self._backwards))}
            likeliest = sorted(near, key=lambda other: (-_shared_ends(word, other), other))[:_COMPARED]
            matches = get_close_matches(word, likeliest, n=1, cutoff=0.72)
            self._answers[word] = self._words[matches[0]] if matches else ""
        return self._answers[word]


def advised(statement: str, guess: str, otherwise: str) -> str:
    return f"{statement} {tr('Did you mean {word}?', word=guess) if guess else otherwise}"


def _shared_ends(a: str, b: str) -> int:
    return sum(takewhile(bool, map(eq, a, b))) + sum(takewhile(bool, map(eq, a[::-1], b[::-1])))


def _around(word: str, ordered: list[str]) -> list[str]:
    middle = bisect(ordered, word)
    return ordered[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS]
