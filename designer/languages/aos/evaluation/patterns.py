"""Matches a blueprint's own regular expressions under a time limit, because they may be slow to compile or match."""

import re
from functools import lru_cache
from math import prod
from time import process_time

import regex

_SECONDS_PER_MATCH = 0.05
_TOTAL_SECONDS = 0.5
_MAX_LENGTH = 2_000
_MAX_UNROLLED_LENGTH = 100_000
_REPEAT = re.compile(r"(\)?)(?:\+|\{([0-9]+))")
# Comments and free spacing can hide a repeat, full case folding multiplies each set, and recursion copies groups.
_UNBOUNDED = re.compile(r"\(\?(?:[#&R0-9+]|-[0-9]|P[>&]|[a-zA-Z0-9-]*[xfV])")


class PatternTimeout(Exception):
    """A pattern that would exceed the time limit."""


class InvalidPattern(Exception):
    """Text that is not a regular expression."""


class TimedMatcher:
    """A matcher with one time limit for all its matches."""

    def __init__(self) -> None:
        self._seconds_left = _TOTAL_SECONDS

    def matches(self, pattern: str, text: str, whole: bool = False) -> bool:
        """Whether the pattern is found in `text`, or matches all of it. Raises PatternTimeout or InvalidPattern."""
        if self._seconds_left <= 0:
            raise PatternTimeout
        started = process_time()
        try:
            compiled = _compile(pattern)
            match = compiled.fullmatch if whole else compiled.search
            return match(text, timeout=_SECONDS_PER_MATCH) is not None
        except (TimeoutError, MemoryError, RecursionError):
            raise PatternTimeout from None
        finally:
            self._seconds_left -= process_time() - started


@lru_cache(maxsize=256)
def _compile(pattern: str) -> "regex.Pattern[str]":
    if not _compiles_quickly(pattern):
        raise PatternTimeout
    try:
        return regex.compile(pattern)
    except Exception:  # besides its own error, the library raises ValueError, KeyError and others
        raise InvalidPattern from None


def _compiles_quickly(pattern: str) -> bool:
    """Whether the pattern is safe to compile. Compiling has no timeout, and unrolls each repeat's minimum count."""
    if len(pattern) > _MAX_LENGTH or _UNBOUNDED.search(pattern):
        return False
    repeats = [(bool(group), int(minimum or 1)) for group, minimum in _REPEAT.findall(pattern)]
    flat = len(pattern) * (1 + sum(minimum - 1 for of_group, minimum in repeats if minimum and not of_group))
    return flat * prod(minimum + 1 for of_group, minimum in repeats if of_group) <= _MAX_UNROLLED_LENGTH
