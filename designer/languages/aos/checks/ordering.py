"""Puts findings in the order of the file, by their paths alone."""

from collections.abc import Iterable
from typing import Any

from designer.model.findings import Finding


class FileOrder:
    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._positions: dict[int, dict[str, int]] = {}

    def sorted(self, findings: Iterable[Finding]) -> list[Finding]:
        """Without repeats."""
        return sorted(
            {(finding.rule, finding.message, finding.path): finding for finding in findings}.values(), key=self.place
        )

    def place(self, finding: Finding) -> list[int]:
        """A path that leads to nothing stands where the nearest entry round it does."""
        place: list[int] = []
        value: Any = self._data
        for step in finding.path:
            if isinstance(value, dict) and step in value:
                if id(value) not in self._positions:
                    self._positions[id(value)] = {key: number for number, key in enumerate(value)}
                place.append(self._positions[id(value)][str(step)])
            elif isinstance(value, list) and isinstance(step, int) and step < len(value):
                place.append(step)
            else:
                break
            value = value[step]
        return place
