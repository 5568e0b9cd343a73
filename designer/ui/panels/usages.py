"""Every use of one name."""

from PySide6.QtCore import QModelIndex

from designer.i18n import tr
from designer.languages.aos.blueprint import Reference
from designer.ui.document import Document
from designer.ui.panels.panel import Panel
from designer.ui.panels.places import Cell, PlaceList, short_place
from designer.ui.widgets import column, label


class Usages(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sought: tuple[str, str] | None = None
        self.found: list[Reference] = []
        self.list, self._summary = PlaceList(tr("Usages"), [0, 110], self._cell), label(wrap=True)
        self._summary.setMargin(6)
        self.setLayout(column(self._summary, self.list, spacing=0))
        self.setFocusProxy(self.list)
        self.list.clicked.connect(self._go)
        self.list.activated.connect(self._go)

    def seek(self, kind: str, name: str) -> None:
        self._sought = kind, name
        self.refresh()

    def refresh(self) -> None:
        uses = self.document.blueprint.usages(*self._sought) if self._sought else []
        self.found = [use for use in uses if use.path[0] != "metadata"]
        self.list.set_rows(len(self.found))
        if self._sought:
            self._summary.setText(tr("Uses of {name}: {count}", name=self._sought[1], count=len(self.found)))
        else:
            self._summary.setText(tr("Select an element or an input, and choose Find usages."))

    def _cell(self, index: int, across: int) -> Cell:
        use = self.found[index]
        return Cell(use.via if across else short_place(use.path[:5] if use.via == "requirement" else use.holder))

    def _go(self, index: QModelIndex) -> None:
        self.document.reveal(self.found[index.row()].path)
