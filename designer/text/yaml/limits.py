"""The checks of a YAML text against the limits, before it is parsed."""

import re
from collections import Counter
from itertools import islice

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from designer.i18n import tr
from designer.text.errors import LimitError
from designer.text.limits import MAX_DEPTH, MAX_VALUES, check_bytes
from designer.text.lines import BOM
from designer.text.yaml.parser import parse_events

_QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_NON_EMPTY_BRACKET = re.compile(r"[\[{](?!\s*+[\]}])")


def check_size(text: str, checked_length: int) -> None:
    """Raise LimitError, before parsing, for a text that is too large or clearly has too many values.

    `checked_length` is the length of an earlier version of the text that was within the limits.
    """
    check_bytes(text)
    if len(text) - checked_length > MAX_VALUES and sum(map(text.count, (",", "\n", "- ", "[", "{"))) >= MAX_VALUES:
        if _min_value_count(text) > MAX_VALUES:
            raise too_many_values(text, 0)
        _check_event_count(text)


def too_many_values(text: str, offset: int) -> LimitError:
    cause = tr("The file contains more than a million values with its aliases expanded, which is the limit.")
    return LimitError(cause, text, offset)


def _min_value_count(text: str) -> int:
    """A lower bound on the number of values, from punctuation. 0 if comments or other strings could distort it."""
    unquoted = _QUOTED.sub("q", text).lstrip(BOM + " \r\n")
    if any(mark in unquoted for mark in "'#|>"):
        return 0
    if unquoted.startswith("{"):
        return unquoted.count(",") + len(_NON_EMPTY_BRACKET.findall(unquoted))
    return unquoted.count(": ")


def _check_event_count(text: str) -> None:
    """Raise LimitError if the parser's events show too many values. This takes a third of the time of a parse."""
    counts: Counter[type] = Counter()
    max_keys = text.count(":")
    try:
        stream = map(type, parse_events(text))
        while batch := list(islice(stream, 5000)):
            counts.update(batch)
            opened = counts[events.MappingStartEvent] + counts[events.SequenceStartEvent]
            closed = counts[events.MappingEndEvent] + counts[events.SequenceEndEvent]
            if opened - closed > MAX_DEPTH:
                return
            if counts[events.ScalarEvent] + opened - max_keys > MAX_VALUES:
                raise too_many_values(text, 0)
    except (YAMLError, UnicodeError):
        return  # the full parse reports it
