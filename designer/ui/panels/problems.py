"""The Problems panel: the findings, with their quick fixes."""

from functools import partial

from PySide6.QtCore import QModelIndex

from designer.i18n import tr
from designer.model.findings import Finding, Severity
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.icons import icon, severity_icon
from designer.ui.panels.lazy_table import Cell, LazyTable
from designer.ui.panels.panel import Panel
from designer.ui.theme import colours
from designer.ui.widgets import column, escape_mnemonics, label, push_button, row

_FIX_COLUMN = 2


def problems_of(document: Document) -> list[Finding]:
    """The document's findings, or only its syntax error if it has one."""
    error = document.error
    if error is None:
        return document.snapshot.findings
    if document.is_tree:
        message = tr("{file}, line {line}: {cause}", file=document.error_file, line=error.line, cause=error.cause)
    else:
        message = tr("Line {line}: {cause}", line=error.line, cause=error.cause)
    return [Finding("syntax", Severity.ERROR, message, ())]


class Problems(Panel):
    """A list of findings, each of which leads to its place."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._findings: list[Finding] = []
        self.list = LazyTable(tr("Problems"), [104, 0, 24], self._cell, lines=2)
        self.detail, self.fix_button = label(wrap=True), push_button("", self.fix)
        self.detail.setMargin(6)
        self._layout = column(self.list, self.detail, row(self.fix_button, None), spacing=0)
        self.setLayout(self._layout)
        self.setFocusProxy(self.list)
        self.list.selectionModel().currentRowChanged.connect(self._show_details)
        self.list.clicked.connect(self._activate)
        self.list.activated.connect(self._activate)

    @property
    def current(self) -> Finding | None:
        index = self.list.currentIndex().row()
        return self._findings[index] if 0 <= index < len(self._findings) else None

    def refresh(self) -> None:
        self._findings = problems_of(self.document)
        self.list.set_row_count(len(self._findings))
        self._show_details()
        self._layout.activate()  # now, or the list would be painted at its old size first

    def step(self, by: int) -> None:
        """Goes to the next problem (1) or the previous one (-1), wrapping around."""
        dispatch(self.document, partial(self._step, by))

    def fix(self) -> None:
        """Applies the current problem's quick fix."""
        dispatch(self.document, self._fix)

    def _step(self, by: int) -> None:
        if not self._findings:
            return
        current = self.list.currentIndex().row()
        if current >= 0:
            wanted = current + by
        else:
            wanted = 0 if by > 0 else -1
        index = self.list.model().index(wanted % len(self._findings), 0)
        self.list.setCurrentIndex(index)
        self.document.reveal(self._findings[index.row()].path)

    def _fix(self) -> None:
        if self.current and (fix := self.current.fix):
            self.document.edit(fix.title, lambda transaction: transaction.apply(fix))

    def _activate(self, index: QModelIndex) -> None:
        finding = self._findings[index.row()]
        if index.column() == _FIX_COLUMN and finding.fix:
            self.fix()
        else:
            dispatch(self.document, partial(self.document.reveal, finding.path))

    def _show_details(self) -> None:
        finding = self.current
        self.detail.setText(self._description(finding) if finding else tr("No problems found."))
        self.detail.setVisible(finding is not None or not self._findings)
        self.fix_button.setVisible(bool(finding and finding.fix))
        self.fix_button.setText(escape_mnemonics(finding.fix.title) if finding and finding.fix else "")

    def _description(self, finding: Finding) -> str:
        message = finding.message
        if self.document.is_tree and not self.document.error:
            file, line, _ = self.document.model.position_of(finding.path)
            message = tr("{file}, line {line}: {cause}", file=file, line=line, cause=message)
        return f"{message}  [{finding.rule}]"

    def _cell(self, row_index: int, column_index: int) -> Cell:
        finding, model = self._findings[row_index], self.document.model
        if column_index == 0:
            declaration = model.label_of(model.declaration_of(finding.path))
            return Cell(declaration, severity_icon(finding.severity), model.label_of(finding.path))
        if column_index == _FIX_COLUMN:
            return Cell("", icon("auto-fix", colours().blue), finding.fix.title) if finding.fix else Cell()
        return Cell(finding.message)
