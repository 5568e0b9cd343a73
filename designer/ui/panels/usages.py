"""The Usages panel: every use of one declared name."""

from functools import partial

from PySide6.QtCore import QModelIndex

from designer.i18n import tr
from designer.model.protocols import Usage
from designer.text import KeyPath
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.panels.lazy_table import Cell, LazyTable
from designer.ui.panels.panel import Panel
from designer.ui.widgets import column, label


class Usages(Panel):
    """A list of uses, each of which leads to its place."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._declaration: KeyPath | None = None
        self.found: list[Usage] = []
        self.list, self._summary = LazyTable(tr("Usages"), [0, 0], self._cell), label(wrap=True)
        self._summary.setMargin(6)
        self.setLayout(column(self._summary, self.list, spacing=0))
        self.setFocusProxy(self.list)
        self.list.clicked.connect(self._activate)
        self.list.activated.connect(self._activate)

    def show_usages(self, declaration: KeyPath) -> None:
        """Lists the uses of a declaration."""
        self._declaration = declaration
        self.refresh()

    def refresh(self) -> None:
        self.found = self.document.model.usages(self._declaration) if self._declaration else []
        self.list.set_row_count(len(self.found))
        if self._declaration:
            name = self.document.model.forms.name_of(self._declaration)
            self._summary.setText(tr("Uses of {name}: {count}", name=name, count=len(self.found)))
        else:
            self._summary.setText(tr("Select an element or an input, and choose Find usages."))

    def _cell(self, row_index: int, column_index: int) -> Cell:
        use = self.found[row_index]
        return Cell(use.label if column_index == 0 else use.via)

    def _activate(self, index: QModelIndex) -> None:
        dispatch(self.document, partial(self.document.reveal, self.found[index.row()].path))
