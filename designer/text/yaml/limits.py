"""The limits that keep a reading within bounds of time and memory."""

import re
from collections import Counter
from itertools import islice

from ruamel.yaml import events
from ruamel.yaml.error import YAMLError

from designer.i18n import tr
from designer.text.errors import LimitError
from designer.text.lines import BOM
from designer.text.yaml.parser import events_of

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 100
MAX_VALUES = 1_000_000
_QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_FILLED = re.compile(r"[\[{](?!\s*+[\]}])")


def refuse_large_text(text: str, known: int) -> None:
    """`known` is the length of an earlier text that was within the limits."""
    if len(text) > MAX_BYTES // 4 and len(text if text.isascii() else text.encode(errors="replace")) > MAX_BYTES:
        raise LimitError(too_large())
    if len(text) - known > MAX_VALUES and sum(map(text.count, (",", "\n", "- ", "[", "{"))) >= MAX_VALUES:
        if _least_values(text) > MAX_VALUES:
            raise too_many_values(text, 0)
        _refuse_too_many_values(text)


def too_large() -> str:
    return tr("The file is larger than 10 MB (unpacked), which is the limit.")


def too_deep(text: str, offset: int) -> LimitError:
    cause = tr("The file is nested more than {limit} levels deep, which is the limit.", limit=MAX_DEPTH)
    return LimitError(cause, text, offset)


def too_many_values(text: str, offset: int) -> LimitError:
    cause = tr("The file holds more than a million values, aliases expanded, which is the limit.")
    return LimitError(cause, text, offset)


def _least_values(text: str) -> int:
    """Judged from the punctuation alone, where no comment or other kind of string can hide any."""
    bare = _QUOTED.sub("q", text).lstrip(BOM + " \r\n")
    if any(mark in bare for mark in "'#|>"):
        return 0
    if bare.startswith("{"):
        return bare.count(",") + len(_FILLED.findall(bare))
    return bare.count(": ")


def _refuse_too_many_values(text: str) -> None:
    """Counting events takes a third of the time of building the tree."""
    kinds: Counter[type] = Counter()
    most_keys = text.count(":")
    try:
        stream = map(type, events_of(text))
        while batch := list(islice(stream, 5000)):
            kinds.update(batch)
            opened = kinds[events.MappingStartEvent] + kinds[events.SequenceStartEvent]
            closed = kinds[events.MappingEndEvent] + kinds[events.SequenceEndEvent]
            if opened - closed > MAX_DEPTH:
                return
            if kinds[events.ScalarEvent] + opened - most_keys > MAX_VALUES:
                raise too_many_values(text, 0)
    except (YAMLError, UnicodeError):
        return  # the real reading reports it
