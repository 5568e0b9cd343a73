"""Fills in a type's subtitle patterns, such as `{protocol} {port}`."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from designer.model.schema import ElementType
from designer.text import KeyPath

_PLACEHOLDER = re.compile(r"\{([^{}>]+)(>1)?\}")
_SINGLE_PORT_RANGE = re.compile(r"\b([0-9]+)–\1\b")  # such as 22–22


class _Placeholder(NamedTuple):
    """A property that a subtitle pattern shows."""

    path: KeyPath
    only_above_one: bool


def subtitle_from(element_type: ElementType, text_at: Callable[[KeyPath], str]) -> str:
    """The first pattern whose values are all known. `text_at` gives a property's text, or '' if it may not be shown."""
    for parts in _patterns(element_type):
        text = ""
        for part in parts:
            value = part if isinstance(part, str) else text_at(part.path)
            if not value or (not isinstance(part, str) and part.only_above_one and value in ("0", "1")):
                break
            text += value
        else:
            return _SINGLE_PORT_RANGE.sub(r"\1", text) if "–" in text else text
    return ""


@cache
def _patterns(element_type: ElementType) -> list[list[str | _Placeholder]]:
    """A type's patterns, each split into literal text and placeholders."""
    patterns = []
    written = [element_type.subtitle] if isinstance(element_type.subtitle, str) else element_type.subtitle
    for pattern in written:
        parts: list[str | _Placeholder] = []
        position = 0
        for match in _PLACEHOLDER.finditer(pattern):
            path = tuple(int(step) if step.isdigit() else step for step in match[1].split("."))
            parts += pattern[position : match.start()], _Placeholder(path, bool(match[2]))
            position = match.end()
        patterns.append([part for part in (*parts, pattern[position:]) if part])
    return patterns
