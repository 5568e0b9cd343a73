"""A layout: where the nodes of a diagram are, and which are folded."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from designer.layout import Box, Boxes


class Layout(NamedTuple):
    """The part of a drawing that is not in the template's text. Undo restores it."""

    # Of all nodes, hidden ones too. A folded container has its full box here.
    boxes: Boxes = {}  # noqa: RUF012
    folded: frozenset[str] = frozenset()
    is_manual: bool = False  # whether the user has placed shapes, so that the positions are worth saving
    # Relative boxes and folds of nodes that are not in the diagram: lines that are commented out may come back.
    absent: Mapping[str, Box] = {}
    absent_folds: frozenset[str] = frozenset()

    @property
    def absent_keys(self) -> Set[str]:
        return self.absent.keys() | self.absent_folds

    def with_absent(self, keys: Set[str]) -> "Layout":
        """The layout with only these of its absent nodes."""
        absent = {key: box for key, box in self.absent.items() if key in keys}
        return self._replace(absent=absent, absent_folds=self.absent_folds.intersection(keys))

    def renamed(self, keys: Mapping[str, str]) -> "Layout":
        """The layout with new keys for some nodes."""
        if not keys:
            return self
        folded = frozenset(keys.get(key, key) for key in self.folded)
        absent_folds = frozenset(keys.get(key, key) for key in self.absent_folds)
        return Layout(_rekeyed(self.boxes, keys), folded, self.is_manual, _rekeyed(self.absent, keys), absent_folds)

    def is_saved_as(self, other: "Layout") -> bool:
        """Whether the two have the same layout file."""
        if (self.is_manual, self.folded) != (other.is_manual, other.folded):
            return False
        return not self.is_manual or self.boxes == other.boxes


def _rekeyed(boxes: Mapping[str, Box], renamed: Mapping[str, str]) -> Boxes:
    stay = {key: box for key, box in boxes.items() if key not in renamed}
    return stay | {new: boxes[old] for old, new in renamed.items() if old in boxes}
