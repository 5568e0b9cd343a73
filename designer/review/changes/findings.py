"""Finds the findings that only one of two versions has."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence

from designer.i18n import tr
from designer.model.findings import Finding, Severity
from designer.review.changes.records import Side

_Key = Callable[[Finding], Hashable]
_WORD = re.compile(r"[\w-]+")
_INDEX = re.compile(r'\[(?:\d+|\*|"[^"]*")\]')
_ANY = "\0"


def changed_findings(old: Side, new: Side, renames: Mapping[str, str]) -> tuple[list[Finding], list[Finding]]:
    """Those that appear and those that go, the worst first. A new name, line or place in a list is no change."""
    if old.findings == new.findings:
        return [], []
    keys = {
        old.deployment.resources[name].key: new.deployment.resources[renames[name]].key
        for name in _both(old, new, renames)
    }
    gist = _Gist(_renamed_words(old, new, renames))

    def exactly(finding: Finding) -> Hashable:
        return finding.rule, finding.severity, finding.path, finding.message

    def by_owner(side: Side, other: Side, keys: Mapping[str, str]) -> _Key:
        return lambda finding: (finding.rule, finding.severity, _owner(finding, side, other, keys), gist.of(finding))

    appeared, gone = _unmatched(new.findings, exactly, old.findings, exactly)
    appeared, gone = _unmatched(appeared, by_owner(new, old, {}), gone, by_owner(old, new, keys))
    return _shown(appeared, old), _shown(gone, new)


class _Gist:
    """Reduces a message to what it would still say after a rename, or for another number of instances."""

    def __init__(self, renamed: set[str]) -> None:
        self._renamed = renamed
        self._counts = [
            _pattern(tr("{message} (and {count} more like it)", message="", count=_ANY)),
            _pattern(tr("{message} ({address} and {count} more)", message="", address=_ANY, count=_ANY)),
        ]

    def of(self, finding: Finding) -> str:
        message = _INDEX.sub("", finding.message)
        for count in self._counts:
            message = count.sub("", message)
        if finding.rule == "literal-password":  # it may name a line of a script
            message = re.sub(r"\b\d+\b", "", message)
        return _WORD.sub(lambda word: _ANY if word[0] in self._renamed else word[0], message)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile("[^()（）]+".join(map(re.escape, text.split(_ANY))))


def _both(old: Side, new: Side, renames: Mapping[str, str]) -> list[str]:
    return [name for name in renames if name in old.deployment.resources and renames[name] in new.deployment.resources]


def _renamed_words(old: Side, new: Side, renames: Mapping[str, str]) -> set[str]:
    """The words that only one version has in the name or the label of some resource."""
    words: set[str] = set()
    for name, before in old.deployment.resources.items():
        after = new.deployment.resources.get(renames.get(name, name))
        if after and (before.name, before.label) != (after.name, after.label):
            one, other = (set(_WORD.findall(f"{each.name} {each.label}")) for each in (before, after))
            words |= one ^ other
    return {word for word in words if not word.isdecimal()}


def _owner(finding: Finding, side: Side, other: Side, keys: Mapping[str, str]) -> Hashable:
    """The element or other declaration that it is about. None for one that may have been renamed with its module."""
    declaration = side.model.declaration_of(finding.path)
    element = side.model.element_at(finding.path)
    if element and side.model.declaration_named(element.key) == declaration:
        return keys.get(element.key, element.key)
    return declaration if other.model.has(declaration) else None


def _unmatched(
    ones: Sequence[Finding], key_of_one: _Key, others: Sequence[Finding], key_of_other: _Key
) -> tuple[list[Finding], list[Finding]]:
    """What is left of each list after those with equal keys are paired."""
    waiting: dict[Hashable, deque[int]] = {}
    for index, finding in enumerate(others):
        waiting.setdefault(key_of_other(finding), deque()).append(index)
    left, paired = [], set()
    for finding in ones:
        if indexes := waiting.get(key_of_one(finding)):
            paired.add(indexes.popleft())
        else:
            left.append(finding)
    return left, [finding for index, finding in enumerate(others) if index not in paired]


def _shown(findings: list[Finding], other: Side) -> list[Finding]:
    """The worst first, and without what only the other version knows to be a secret."""
    masked = [each._replace(message=other.deployment.mask(each.message)) for each in findings]
    return sorted(masked, key=lambda finding: list(Severity).index(finding.severity))
