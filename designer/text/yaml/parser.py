"""Events from the C parser, helped over the valid text that it refuses. The Python parser is 20 times slower."""

import re
from collections.abc import Iterator
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import ScalarEvent

_PROBLEMS = ("found unexpected ':'", "found invalid Unicode character escape code")
# The punctuation of `{url: http://x/?y}`, and the backslash of each half of an emoji as JSON escapes it.
_REFUSED = re.compile(r"""\\\\|\\(?=u[dD][89a-fA-F][0-9a-fA-F]{2})|(?<=[^\s"'\]}]):(?![\s,\[\]{}]|\Z)|(?<=[\w/])\?""")
_STAND_INS = {":": "\ufdd0", "?": "\ufdd1", "\\": "\ufdd2"}  # Unicode reserves these for a program's own use
_STAND_IN = re.compile(r"[\ufdd0-\ufdd2]|\\u[fF][dD][dD][0-2]")
_ORIGINALS = str.maketrans({stand_in: original for original, stand_in in _STAND_INS.items()})
_HALF = re.compile("\ufdd2u(....)")


def events_of(text: str) -> Iterator[Any]:
    return iter(CParser(text).get_event, None)


def needs_help(error: MarkedYAMLError, text: str) -> bool:
    at_question = error.problem_mark is not None and text.startswith("?", error.problem_mark.index)
    return (error.problem in _PROBLEMS or at_question) and not _STAND_IN.search(text)


def helped_events_of(text: str) -> Iterator[Any]:
    """One character stands in for one, so that every offset holds."""
    for event in events_of(_REFUSED.sub(lambda found: _STAND_INS.get(found[0], found[0]), text)):
        if type(event) is ScalarEvent and not event.value.isascii():
            value = _HALF.sub(lambda half: chr(int(half[1], 16)), event.value) if event.style == '"' else event.value
            event.value = value.translate(_ORIGINALS)
        yield event
