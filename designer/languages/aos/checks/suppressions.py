"""Finds the suppression comments of a blueprint, and the entry that each applies to."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from designer.languages.aos.checks.rules import RULES
from designer.rules.suppressions import DIRECTIVE, Suppressions
from designer.text import KeyPath
from designer.text.lines import line_end, line_start, skip
from designer.text.yaml import Entry, Source
from designer.text.yaml.tree import Collection

_MAX_GAP = 20  # between the # and the directive
_BLANKS_AND_COMMENTS = re.compile(r"(?:\s+|#[^\r\n]*)*+")


def suppressions_in(source: Source) -> Suppressions:
    return Suppressions(_parse(source), RULES, lambda path: path[:2])


def _parse(source: Source) -> Iterator[tuple[KeyPath, str]]:
    """Each rule id in a suppression comment, with the path of the entry that the comment applies to."""
    text = source.text
    index = _EntryIndex(source.root)
    comment_end = 0
    next_token = 0
    for directive in DIRECTIVE.finditer(text):
        comment_start = text.rfind("#", max(0, directive.start() - _MAX_GAP), directive.start())
        if comment_start < comment_end or text[comment_start + 1 : directive.start()].strip(" \t"):
            continue
        if index.is_in_scalar(comment_start):
            continue
        comment_end = line_end(text, comment_start)
        if next_token <= comment_start:  # consecutive comments share one scan
            next_token = skip(_BLANKS_AND_COMMENTS, text, comment_start)
        offset = next_token if _applies_to_next(text, comment_start, next_token) else comment_start
        path = tuple(entry.key for entry in index.entries_at(offset)[:2])
        for rule in directive[1].split(","):
            yield path, rule.strip()


def _applies_to_next(text: str, comment_start: int, next_token: int) -> bool:
    """Whether a comment is on a line of its own, and is not indented under the previous entry."""
    before = text[line_start(text, comment_start) : comment_start]
    if before.strip() or next_token >= len(text):
        return False
    return len(before) <= next_token - line_start(text, next_token)


class _EntryIndex:
    """Finds the entries of the syntax tree at a text offset."""

    def __init__(self, root: Entry) -> None:
        self._root = root
        self._children: dict[tuple[int, int], list[Entry]] = {}

    def entries_at(self, offset: int) -> list[Entry]:
        """At each level, the last entry that starts at or before `offset`."""
        entries = []
        entry = self._root
        while isinstance(entry.node, Collection):
            key = id(entry.node), entry.shift
            if key not in self._children:
                self._children[key] = entry.entries()
            children = self._children[key]
            count = bisect_right(children, offset, key=lambda child: child.start)
            if count == 0:
                break
            entry = children[count - 1]
            entries.append(entry)
        return entries

    def is_in_scalar(self, offset: int) -> bool:
        entries = self.entries_at(offset)
        if not entries or isinstance(entries[-1].node, Collection):
            return False
        return entries[-1].value_start <= offset < entries[-1].end
