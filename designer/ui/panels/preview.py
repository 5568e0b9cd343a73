"""What would this create? The inputs as at stack creation, and the elements in their waves."""

from collections.abc import Callable, Set
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSplitter, QTreeWidget, QTreeWidgetItem

from designer.i18n import tr
from designer.languages.aos.checks import check_plan
from designer.languages.aos.evaluation import InputError, Plan, plan
from designer.model.findings import Finding
from designer.text import KeyPath, as_list, to_text
from designer.ui.background import run_in_background
from designer.ui.document import Document
from designer.ui.icons import element_icon, severity_icon
from designer.ui.panels.panel import Panel
from designer.ui.panels.places import short_place
from designer.ui.panels.stack_form import StackForm
from designer.ui.theme import colours
from designer.ui.widgets import column, label, plain_tree, scroll_area, tip

_PAUSE = 200  # milliseconds
_MOST_LINES = 500  # of one script


class Preview(Panel):
    def __init__(self, document: Document, fade: Callable[[Set[str]], None]) -> None:
        super().__init__(document)
        self._fade = fade
        self.result: Plan | None = None
        self._leads: dict[QTreeWidgetItem, KeyPath] = {}
        self._unopened: dict[QTreeWidgetItem, Any] = {}
        self.form, self.tree, self.summary = (
            StackForm(),
            QTreeWidget(),
            label(wrap=True),
        )
        self.summary.setMargin(6)
        plain_tree(self.tree, tr("What would be created"), columns=2)
        self.tree.setColumnWidth(0, 170)
        scroll = scroll_area()
        scroll.setWidget(self.form)
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        split.addWidget(scroll)
        split.addWidget(self.tree)
        split.setSizes([260, 320])
        self.setLayout(column(split, self.summary, spacing=0))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._evaluate)
        self.form.edited.connect(self._pause.start)
        self.tree.itemExpanded.connect(self._open)
        self.tree.itemClicked.connect(self._go)

    def refresh(self) -> None:
        self.form.show_inputs(self.document.blueprint)
        self._pause.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause.stop()
        self._fade(set())

    def _evaluate(self) -> None:
        blueprint, given, region = self.document.blueprint, self.form.values(), self.form.region
        self.tree.clear()
        self._leads, self._unopened = {}, {}
        try:
            self.result, findings = run_in_background(
                lambda: (plan(blueprint, given, region), check_plan(blueprint, given, region)), len(blueprint.elements)
            )
        except InputError as error:
            self.result = None
            self.form.flag(error.name, str(error))
            self.summary.setText(str(error))
            self._fade(set())
            return
        self.form.flag("", "")
        self._list(self.result, [finding for finding in findings if finding.severity != "info"])
        self._fade(set(self.result.skipped))

    def _list(self, result: Plan, findings: list[Finding]) -> None:
        if findings:
            heading = self._heading(tr("Problems with these values"))
            for finding in findings[:200]:
                item = self._leaf(heading, short_place(finding.path), finding.message)
                item.setIcon(0, severity_icon(finding.severity))
                self._leads[item] = finding.path
        for number, wave in enumerate(result.waves, 1):
            heading = self._heading(tr("Wave {number}", number=number))
            for record in wave:
                self._defer(
                    self._element(heading, record["name"], record["name"] in result.undecided), record["properties"]
                )
        if result.skipped:
            heading = self._heading(tr("Skipped"))
            for key in result.skipped:
                self._element(heading, key, False)
        if result.outputs:
            self._fill(self._heading(tr("Outputs")), result.outputs)
        created = sum(map(len, result.waves))
        counts = tr("To create: {created}. Skipped: {skipped}.", created=created, skipped=len(result.skipped))
        self.summary.setText(f"{counts} {tr('Worked out offline; nothing is deployed.')}")

    def _heading(self, title: str) -> QTreeWidgetItem:
        item, font = QTreeWidgetItem(self.tree, [title]), self.font()
        font.setBold(True)
        item.setFont(0, font)
        item.setFirstColumnSpanned(True)
        item.setExpanded(True)
        return item

    def _element(self, heading: QTreeWidgetItem, key: str, is_undecided: bool) -> QTreeWidgetItem:
        element = self.document.blueprint.elements[key]
        detail = (
            tr("if {condition}", condition=element.condition) if is_undecided else element.type_key or element.type_name
        )
        item = self._leaf(heading, element.name, detail)
        item.setIcon(0, element_icon(element.type))
        item.setForeground(1, colours().tint(colours().muted, 1))
        self._leads[item] = element.path
        return item

    def _leaf(self, parent: QTreeWidgetItem, name: str, text: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [name, " ".join(text[:200].split())])
        item.setToolTip(1, tip(text[:2000]))
        return item

    def _defer(self, item: QTreeWidgetItem, value: Any) -> None:
        if value and isinstance(value, dict | list):
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            self._unopened[item] = value

    def _fill(self, parent: QTreeWidgetItem, value: Any) -> None:
        for step, part in value.items() if isinstance(value, dict) else enumerate(as_list(value), 1):
            item = self._leaf(parent, str(step), "" if isinstance(part, dict | list) else to_text(part))
            if isinstance(part, str) and "\n" in part:
                self._show_script(item, part)
            self._defer(item, part)
            item.setExpanded(item in self._unopened or item.childCount() > 0)

    def _show_script(self, item: QTreeWidgetItem, script: str) -> None:
        item.setText(1, "")
        lines = script.splitlines()
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = ["…"]
        for line in lines:
            row = QTreeWidgetItem(item, [line[:200]])
            row.setFirstColumnSpanned(True)
            row.setToolTip(0, tip(line[:2000]))

    def _open(self, item: QTreeWidgetItem) -> None:
        if item in self._unopened:
            self._fill(item, self._unopened.pop(item))

    def _go(self, item: QTreeWidgetItem) -> None:
        item.setExpanded(True)
        if element := self.document.blueprint.element_at(self._leads.get(item, ())):
            self.document.select([element.key])
