"""The findings, each leading to its place, and to its fix where that is clear."""

from PySide6.QtCore import QModelIndex

from designer.i18n import tr
from designer.model.findings import Finding, Severity
from designer.ui.document import Document
from designer.ui.icons import icon, severity_icon
from designer.ui.panels.panel import Panel
from designer.ui.panels.places import Cell, PlaceList, short_place
from designer.ui.theme import colours
from designer.ui.widgets import column, label, no_mnemonic, push_button, row

_FIX_COLUMN = 2


def problems_of(document: Document) -> list[Finding]:
    """While the text does not parse, that is the one problem."""
    if error := document.error:
        return [Finding("syntax", Severity.ERROR, tr("Line {line}: {cause}", line=error.line, cause=error.cause), ())]
    return document.snapshot.findings


class Problems(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._findings: list[Finding] = []
        self.list = PlaceList(tr("Problems"), [104, 0, 24], self._cell, lines=2)
        self.detail, self.fix_button = label(wrap=True), push_button("", self.fix)
        self.detail.setMargin(6)
        self.setLayout(column(self.list, self.detail, row(self.fix_button, None), spacing=0))
        self.setFocusProxy(self.list)
        self.list.selectionModel().currentRowChanged.connect(self._describe)
        self.list.clicked.connect(self._go)
        self.list.activated.connect(self._go)

    @property
    def current(self) -> Finding | None:
        index = self.list.currentIndex().row()
        return self._findings[index] if 0 <= index < len(self._findings) else None

    def refresh(self) -> None:
        self._findings = problems_of(self.document)
        self.list.set_rows(len(self._findings))
        self._describe()

    def step(self, by: int) -> None:
        self.document.flush()
        if self._findings:
            now = self.list.currentIndex().row()
            index = self.list.model().index((now + by if now >= 0 else min(by, 0)) % len(self._findings), 0)
            self.list.setCurrentIndex(index)
            self._go(index)

    def fix(self) -> None:
        self.document.flush()
        if (finding := self.current) and finding.fix:
            fix = finding.fix
            self.document.edit(fix.title, lambda transaction: transaction.apply(fix))

    def _go(self, index: QModelIndex) -> None:
        finding = self._findings[index.row()]
        if index.column() == _FIX_COLUMN and finding.fix:
            self.fix()
        else:
            self.document.reveal(finding.path)

    def _describe(self) -> None:
        finding = self.current
        self.detail.setText(f"{finding.message}  [{finding.rule}]" if finding else tr("No problems found."))
        self.detail.setVisible(finding is not None or not self._findings)
        self.fix_button.setVisible(bool(finding and finding.fix))
        self.fix_button.setText(no_mnemonic(finding.fix.title) if finding and finding.fix else "")

    def _cell(self, index: int, across: int) -> Cell:
        finding = self._findings[index]
        if across == 0:
            return Cell(short_place(finding.path[:2]), severity_icon(finding.severity), short_place(finding.path))
        if across == _FIX_COLUMN:
            return Cell("", icon("auto-fix", colours().blue), finding.fix.title) if finding.fix else Cell()
        return Cell(finding.message)
