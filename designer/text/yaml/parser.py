"""Events from ruamel's C parser, with a workaround for valid text that it rejects.

The pure Python parser accepts that text, but is 20 times slower.
"""

import re
from collections.abc import Iterator
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import ScalarEvent

_FALSE_PROBLEMS = ("found unexpected ':'", "found invalid Unicode character escape code")
# The punctuation in `{url: http://x/?y}`, and the backslash of a surrogate escape, as JSON writes an emoji.
_REJECTED = re.compile(r"""\\\\|\\(?=u[dD][89a-fA-F][0-9a-fA-F]{2})|(?<=[^\s"'\]}]):(?![\s,\[\]{}]|\Z)|(?<=[\w/])\?""")
_PLACEHOLDERS = {":": "\ufdd0", "?": "\ufdd1", "\\": "\ufdd2"}  # Unicode reserves these for a program's internal use
_ORIGINALS = str.maketrans({placeholder: original for original, placeholder in _PLACEHOLDERS.items()})
_SURROGATE_ESCAPE = re.compile("\ufdd2u(....)")
PLACEHOLDER = re.compile(r"[\ufdd0-\ufdd2]|\\u[fF][dD][dD][0-2]")  # a text that has one cannot use the workaround


def parse_events(text: str) -> Iterator[Any]:
    return iter(CParser(text).get_event, None)


def needs_placeholders(error: MarkedYAMLError, text: str) -> bool:
    """Whether `parse_events_with_placeholders` may get past `error`."""
    at_question_mark = error.problem_mark is not None and text.startswith("?", error.problem_mark.index)
    return (error.problem in _FALSE_PROBLEMS or at_question_mark) and not PLACEHOLDER.search(text)


def parse_events_with_placeholders(text: str) -> Iterator[Any]:
    """Parse with each rejected character replaced by one placeholder character, which keeps every offset."""
    for event in parse_events(_REJECTED.sub(lambda match: _PLACEHOLDERS.get(match[0], match[0]), text)):
        if type(event) is ScalarEvent and not event.value.isascii():
            value = event.value
            if event.style == '"':
                value = _SURROGATE_ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
            event.value = value.translate(_ORIGINALS)
        yield event
