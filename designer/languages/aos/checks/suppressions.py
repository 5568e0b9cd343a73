"""Comments that silence a rule on one entry: `# aos-designer: ignore open-port`."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.aos.checks.finding import found
from designer.languages.aos.checks.rules import RULES
from designer.languages.aos.checks.spelling import Speller, advised
from designer.model.findings import Finding
from designer.text import KeyPath
from designer.text.lines import line_end, line_start, skip
from designer.text.yaml import Entry, Source
from designer.text.yaml.tree import Collection

_MARK = re.compile(r"aos-designer:[ \t]*ignore[ \t]+([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)")
_BLANKS = re.compile(r"(?:\s+|#[^\r\n]*)*+")
_RULE_NAMES = Speller(RULES)


def without_silenced(source: Source, findings: list[Finding]) -> tuple[list[Finding], list[Finding]]:
    """Also gives the findings about the comments themselves."""
    silenced = dict.fromkeys(_silenced(source))
    if not silenced:
        return findings, []
    mistakes = []
    for path, rule in silenced:
        if rule not in RULES:
            statement = tr("A comment here silences {name}, which is not a rule.", name=rule)
            mistakes.append(
                found("unknown-rule", advised(statement, _RULE_NAMES.closest(rule), tr("Remove it.")), path)
            )
    return [finding for finding in findings if (finding.path[:2], finding.rule) not in silenced], mistakes


def _silenced(source: Source) -> Iterator[tuple[KeyPath, str]]:
    text, entries = source.text, _Entries(source.root)
    comment_end = next_token = 0
    for mark in _MARK.finditer(text):
        sign = text.rfind("#", max(0, mark.start() - 20), mark.start())
        if sign < comment_end or text[sign + 1 : mark.start()].strip(" \t") or entries.is_in_scalar(sign):
            continue
        before = text[line_start(text, sign) : sign]
        comment_end = line_end(text, sign)
        next_token = next_token if sign < next_token else skip(_BLANKS, text, sign)
        # On a line of its own it is about what follows, unless it is indented under what came before.
        leads = (
            not before.strip() and len(before) <= next_token - line_start(text, next_token) and next_token < len(text)
        )
        path = tuple(entry.key for entry in entries.round(next_token if leads else sign)[:2])
        for rule in mark[1].split(","):
            yield path, rule.strip()


class _Entries:
    def __init__(self, root: Entry) -> None:
        self._root = root
        self._children: dict[tuple[int, int], list[Entry]] = {}

    def round(self, offset: int) -> list[Entry]:
        """At each level, the last entry that starts at or before `offset`."""
        chain = [self._root]
        while isinstance(chain[-1].node, Collection):
            entry = chain[-1]
            key = id(entry.node), entry.shift
            children = self._children.get(key) or self._children.setdefault(key, entry.entries())
            index = bisect_right(children, offset, key=lambda child: child.start)
            if index == 0:
                break
            chain.append(children[index - 1])
        return chain[1:]

    def is_in_scalar(self, offset: int) -> bool:
        last = self.round(offset)[-1:]
        return any(not isinstance(one.node, Collection) and one.value_start <= offset < one.end for one in last)
