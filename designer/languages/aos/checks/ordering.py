"""Sorts findings into file order, using their paths rather than text offsets."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

from designer.model.findings import Finding
from designer.text import KeyPath


class FileOrder:
    """The order of the paths in one blueprint's data."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._key_indexes: dict[int, dict[str, int]] = {}  # by the id of a map

    def sort(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings in file order, without duplicates."""
        unique = {(finding.rule, finding.message, finding.path): finding for finding in findings}
        return sorted(unique.values(), key=self._sort_key)

    def merge(self, ordered: list[Finding], others: Iterable[Finding]) -> list[Finding]:
        """Inserts `others` into findings that are already in file order."""
        merged: list[Finding] = []
        start = 0
        for finding in self.sort(others):
            end = bisect_right(ordered, self._sort_key(finding), lo=start, key=self._sort_key)
            merged += ordered[start:end]
            merged.append(finding)
            start = end
        return merged + ordered[start:]

    def position(self, path: KeyPath) -> list[int]:
        """The index of each step of a path. A path that does not exist has the position of its nearest ancestor."""
        position: list[int] = []
        value: Any = self._data
        for step in path:
            if isinstance(value, dict) and step in value:
                if id(value) not in self._key_indexes:
                    self._key_indexes[id(value)] = {key: index for index, key in enumerate(value)}
                position.append(self._key_indexes[id(value)][str(step)])
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                position.append(step)
            else:
                break
            value = value[step]
        return position

    def _sort_key(self, finding: Finding) -> list[int]:
        return self.position(finding.path)
