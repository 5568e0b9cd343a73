"""The list above an element's properties: all that one shape or arrow of the architecture view stands for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.i18n import tr
from designer.model.graph import Element
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.icons import element_icon
from designer.ui.panels.groups import has_rule_table
from designer.ui.panels.lazy_table import Cell, LazyTable
from designer.ui.theme import colours
from designer.ui.widgets import column, label

_MAX_ROWS = 5.5  # in view; the half row shows that it scrolls


class PartList(QWidget):
    """A heading and a few rows of elements. Choosing one selects it. It is hidden while it has none."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._is_filling = False
        self.elements: Sequence[Element] = ()
        self.heading = label(colour=colours().muted)
        self.list = LazyTable(tr("Parts"), [0, 0], self._cell)
        layout = column(self.heading, self.list)
        layout.setContentsMargins(8, 8, 8, 0)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.list.selectionModel().currentRowChanged.connect(self._select)
        self.hide()

    def show_parts(self, heading: str, elements: Sequence[Element]) -> None:
        """Lists the security groups right after the first element, so that their rules are one click away."""
        elements = [*elements[:1], *sorted(elements[1:], key=lambda each: not has_rule_table(self._document, each))]
        self.elements, selection = elements, self._document.selection
        self.heading.setText(heading)
        self.list.setFixedHeight(round(min(len(elements), _MAX_ROWS) * self.list.verticalHeader().defaultSectionSize()))
        self.setVisible(bool(elements))
        current = next((row for row, element in enumerate(elements) if [element.key] == selection), -1)
        self._is_filling = True
        try:
            self.list.set_row_count(len(elements))
            self.list.setCurrentIndex(self.list.model().index(current, 0))
        finally:
            self._is_filling = False

    def _select(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_filling:
            dispatch(self._document, partial(self._select_row, index.row()))

    def _select_row(self, row: int) -> None:
        if row < len(self.elements):  # typed input may have changed the list
            self._document.select([self.elements[row].key])

    def _cell(self, row_index: int, column_index: int) -> Cell:
        element = self.elements[row_index]
        if column_index == 0:
            return Cell(element.name, element_icon(element.type), element.key)
        return Cell(element.type.title if element.type else element.type_name, tooltip=element.type_name)
