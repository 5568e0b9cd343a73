"""Spelling suggestions for unknown names."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches

from designer.i18n import tr

_NEIGHBOURS = 6  # on each side, in each sort order
_MAX_COMPARED = 4
_MAX_WORD_LENGTH = 100
_MIN_SIMILARITY = 0.72


class SpellChecker:
    """Finds the closest of a list of words.

    Only the words that begin or end most like the query are compared, so a long list costs no more than a short one.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word.lower(): word for word in words if len(word) <= _MAX_WORD_LENGTH}
        self._sorted = sorted(self._words)
        self._sorted_reversed = sorted(word[::-1] for word in self._words)
        self._cache: dict[str, str] = {}

    def closest(self, word: str) -> str:
        """The closest word, or '' if none is close."""
        word = word[: 2 * _MAX_WORD_LENGTH].lower()
        if word not in self._cache:
            candidates = set(_neighbours(word, self._sorted))
            candidates.update(other[::-1] for other in _neighbours(word[::-1], self._sorted_reversed))
            best = sorted(candidates, key=lambda other: (-_common_ends(word, other), other))[:_MAX_COMPARED]
            matches = get_close_matches(word, best, n=1, cutoff=_MIN_SIMILARITY)
            self._cache[word] = self._words[matches[0]] if matches else ""
        return self._cache[word]


def with_suggestion(message: str, suggestion: str, fallback: str = "") -> str:
    """The message, followed by "Did you mean ...?" if there is a suggestion, and otherwise by `fallback`."""
    advice = tr("Did you mean {word}?", word=suggestion) if suggestion else fallback
    return f"{message} {advice}" if advice else message


def with_closest(message: str, word: str, words: Iterable[str]) -> str:
    """The message, followed by "Did you mean ...?" if one of `words` is close to `word`."""
    return with_suggestion(message, SpellChecker(words).closest(word))


def _common_ends(a: str, b: str) -> int:
    """The length of the common prefix plus that of the common suffix."""
    return _common_prefix_length(a, b) + _common_prefix_length(a[::-1], b[::-1])


def _common_prefix_length(a: str, b: str) -> int:
    """The length of the common prefix. For short words this is faster than `splices.common_prefix_length`."""
    length = 0
    for left, right in zip(a, b, strict=False):
        if left != right:
            break
        length += 1
    return length


def _neighbours(word: str, ordered: list[str]) -> list[str]:
    middle = bisect(ordered, word)
    return ordered[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS]
