"""Tries a blueprint's own regular expressions, which may be slow to compile or to match, within a time allowance."""

import re
from functools import lru_cache
from math import prod
from time import process_time

import regex

_SECONDS_EACH, _SECONDS_IN_ALL = 0.05, 0.5
_LONGEST, _LARGEST_UNROLLED = 2_000, 100_000
_REPEAT = re.compile(r"(\)?)(?:\+|\{([0-9]+))")
# Comments and free spacing can hide a repeat, full case folding multiplies each set, and recursion copies groups.
_UNBOUNDED = re.compile(r"\(\?(?:[#&R0-9+]|-[0-9]|P[>&]|[a-zA-Z0-9-]*[xfV])")


class TooSlow(Exception):
    """A pattern that was given up on."""


class BadPattern(Exception):
    """Text that is not a regular expression."""


class Patterns:
    def __init__(self) -> None:
        self._seconds_left = _SECONDS_IN_ALL

    def finds(self, pattern: str, text: str, whole: bool = False) -> bool:
        """Raises TooSlow or BadPattern."""
        if self._seconds_left <= 0:
            raise TooSlow
        started = process_time()
        try:
            compiled = _compiled(pattern)
            return bool((compiled.fullmatch if whole else compiled.search)(text, timeout=_SECONDS_EACH))
        except (TimeoutError, MemoryError, RecursionError):
            raise TooSlow from None
        finally:
            self._seconds_left -= process_time() - started


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> "regex.Pattern[str]":
    if not _compiles_quickly(pattern):
        raise TooSlow
    try:
        return regex.compile(pattern)
    except Exception:  # besides its own error, the library lets ValueError, KeyError and others out
        raise BadPattern from None


def _compiles_quickly(pattern: str) -> bool:
    """Compiling has no timeout, and writes out each repeat its least number of times. This bounds that from above."""
    if len(pattern) > _LONGEST or _UNBOUNDED.search(pattern):
        return False
    repeats = [(bool(group), int(least or 1)) for group, least in _REPEAT.findall(pattern)]
    flat = len(pattern) * (1 + sum(least - 1 for of_group, least in repeats if least and not of_group))
    return flat * prod(least + 1 for of_group, least in repeats if of_group) <= _LARGEST_UNROLLED
