"""The list of the types in a selection, which says whose shared form Properties shows."""

from collections.abc import Sequence

from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy

from designer.i18n import tr
from designer.model.graph import Element
from designer.model.shared_forms import type_of
from designer.ui.widgets import tooltip


class TypeList(QComboBox):
    """Each type with its number of selected elements. It starts at the most numerous, and keeps the user's choice."""

    def __init__(self) -> None:
        super().__init__()
        self._types: list[str] = []
        self._titles: list[str] = []
        self.setAccessibleName(tr("Selected types"))
        self.setToolTip(tooltip(tr("What you set below goes to all the selected elements of this type.")))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def choose_from(self, by_type: Sequence[list[Element]]) -> list[Element]:
        """Lists the types, and returns the elements of the current one."""
        types, titles = [type_of(each[0]) for each in by_type], [_title(each) for each in by_type]
        if (types, titles) != (self._types, self._titles):
            chosen = self._types[self.currentIndex()] if self._types and self.currentIndex() > 0 else ""
            self._types, self._titles = types, titles
            self.clear()
            self.addItems(titles)
            self.setCurrentIndex(types.index(chosen) if chosen in types else 0)
        return by_type[self.currentIndex()]

    def forget(self) -> None:
        """Starts the next selection at its most numerous type."""
        self._types = []

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _title(elements: Sequence[Element]) -> str:
    first = elements[0]
    title = first.type.title if first.type else first.type_name
    return f"{len(elements)} × {title}" if len(elements) > 1 else f"{title}: {first.name}"
