"""Every use of one name."""

from PySide6.QtCore import QModelIndex

from designer.i18n import tr
from designer.model.protocols import Usage
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.panels.panel import Panel
from designer.ui.panels.places import Cell, PlaceList
from designer.ui.widgets import column, label


class Usages(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sought: KeyPath | None = None
        self.found: list[Usage] = []
        self.list, self._summary = PlaceList(tr("Usages"), [0, 110], self._cell), label(wrap=True)
        self._summary.setMargin(6)
        self.setLayout(column(self._summary, self.list, spacing=0))
        self.setFocusProxy(self.list)
        self.list.clicked.connect(self._go)
        self.list.activated.connect(self._go)

    def seek(self, declaration: KeyPath) -> None:
        self._sought = declaration
        self.refresh()

    def refresh(self) -> None:
        self.found = self.document.model.usages(self._sought) if self._sought else []
        self.list.set_rows(len(self.found))
        if self._sought:
            self._summary.setText(tr("Uses of {name}: {count}", name=self._sought[1], count=len(self.found)))
        else:
            self._summary.setText(tr("Select an element or an input, and choose Find usages."))

    def _cell(self, index: int, across: int) -> Cell:
        use = self.found[index]
        return Cell(use.via if across else use.label)

    def _go(self, index: QModelIndex) -> None:
        self.document.reveal(self.found[index.row()].path)
