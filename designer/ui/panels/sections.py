"""Inputs, outputs, mappings and conditions: each a list of names, over the form of the chosen one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QSplitter,
    QTabWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from designer.i18n import tr, translatable
from designer.languages.aos import edits
from designer.languages.aos.blueprint import SECTION_OF, EntryKind
from designer.languages.aos.entry_schemas import entry_schema
from designer.model.schema import UNSET, Property
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.forms import parts
from designer.ui.forms.field import Group
from designer.ui.forms.form import Form
from designer.ui.forms.slot import Slot
from designer.ui.icons import severity_icon
from designer.ui.panels.mapping import MappingTable
from designer.ui.panels.panel import Panel
from designer.ui.widgets import ask_name, column, flat_tabs, plain_tree, row, tool_button

_KINDS: dict[EntryKind, tuple[str, Callable[[], Any]]] = {
    "input": (translatable("Inputs"), lambda: {"type": "string"}),
    "output": (translatable("Outputs"), lambda: {"value": UNSET}),
    "map": (translatable("Mappings"), lambda: {"row": {"key": UNSET}}),
    "condition": (translatable("Conditions"), lambda: {"cond_eq": [{"get_input": UNSET}, UNSET]}),
}


class Section(Panel):
    usages_wanted = Signal(tuple)

    def __init__(self, document: Document, kind: EntryKind) -> None:
        super().__init__(document)
        self.kind, self.chosen = kind, ""
        self.list = plain_tree(QTreeWidget(), tr(_KINDS[kind][0]))
        self.list.setRootIsDecorated(False)
        self.list.setHeaderHidden(False)
        self.list.setHeaderLabels([tr("Name")] if kind == "output" else [tr("Name"), tr("Uses")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.details = MappingTable(document) if kind == "map" else Form(document, above=[self.list])
        self.add_button = tool_button("plus", tr("Add"), self._add, with_text=True)
        self.rename_button = tool_button("rename-box", tr("Rename"), self._rename)
        self.delete_button = tool_button("delete-outline", tr("Delete"), self._delete)
        self._for_one = [self.rename_button, self.delete_button]
        if kind != "output":
            self._for_one.insert(
                0,
                tool_button(
                    "text-search", tr("Find usages"), lambda: self.usages_wanted.emit((SECTION_OF[kind], self.chosen))
                ),
            )
        top, split = QWidget(), QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        top.setLayout(column(row(self.add_button, None, *self._for_one), self.list, margin=6))
        split.addWidget(top)
        split.addWidget(self.details)
        split.setSizes([200, 380])
        self.setLayout(column(split))
        self.list.itemSelectionChanged.connect(self._follow_list)
        self.list.itemActivated.connect(self._rename)

    def choose(self, name: str) -> None:
        self.chosen = name
        self.invalidate()

    def refresh(self) -> None:
        blueprint = self.document.blueprint
        names = list(blueprint.section(self.kind))
        self.chosen = self.chosen if self.chosen in names else next(iter(names), "")
        self.list.blockSignals(True)
        while self.list.topLevelItemCount() > len(names):
            self.list.takeTopLevelItem(len(names))
        for index, name in enumerate(names):
            self._describe(self.list.topLevelItem(index) or QTreeWidgetItem(self.list), name)
        self.list.blockSignals(False)
        for button in self._for_one:
            button.setEnabled(bool(names))
        path = (SECTION_OF[self.kind], self.chosen)
        if isinstance(self.details, MappingTable):
            self.details.show_map(path if names else ())
        else:
            self.details.show_subject(names and path, lambda: [self._group(path)] if names else [])

    def _describe(self, item: QTreeWidgetItem, name: str) -> None:
        severities = {finding.severity for finding in self.document.findings_under((SECTION_OF[self.kind], name))}
        worst = next((each for each in ("error", "warning") if each in severities), "")
        item.setText(0, name)
        item.setData(0, Qt.ItemDataRole.DecorationRole, severity_icon(worst) if worst else None)
        item.setText(1, str(len(self.document.blueprint.usages(self.kind, name))))
        if name == self.chosen:
            self.list.setCurrentItem(item)

    def _group(self, path: KeyPath) -> Group:
        document = self.document

        def rows(slot: Slot) -> list[tuple[str, Slot]]:
            schema = entry_schema(document.blueprint, path)
            return (
                parts.all_properties(slot.child(spec=Property("", datatype=schema)))
                if schema
                else [(str(path[1]), slot)]
            )

        return Group(Slot(document, path), rows, is_nested=False)

    def _follow_list(self) -> None:
        if items := self.list.selectedItems():
            self.document.reveal((SECTION_OF[self.kind], items[0].text(0)))

    def _add(self) -> None:
        suggestion = edits.free_name(self.kind, self.document.blueprint.section(self.kind))
        name = ask_name(self, tr("Add"), suggestion)
        if name and self.document.edit(tr("Add {name}", name=name), lambda each: each.declare(self.kind, name)):
            self.choose(name)

    def _rename(self) -> None:
        old_name, name = self.chosen, ask_name(self, tr("Rename"), self.chosen)
        if name and self.document.edit(tr("Rename"), lambda each: each.rename((SECTION_OF[self.kind], old_name), name)):
            self.choose(name)

    def _delete(self) -> None:
        self.document.edit(tr("Delete"), lambda each: each.undeclare((SECTION_OF[self.kind], self.chosen)))


class Sections(QTabWidget):
    usages_wanted = Signal(tuple)

    def __init__(self, document: Document) -> None:
        super().__init__()
        flat_tabs(self, tr("Blueprint"))
        self.sections = {kind: Section(document, kind) for kind in _KINDS}
        for kind, section in self.sections.items():
            self.addTab(section, tr(_KINDS[kind][0]))
            section.usages_wanted.connect(self.usages_wanted)

    def can_show(self, path: KeyPath) -> bool:
        return len(path) > 1 and any(path[0] == SECTION_OF[kind] for kind in self.sections)

    def show_path(self, path: KeyPath) -> None:
        for kind, section in self.sections.items():
            if path[0] == SECTION_OF[kind]:
                section.choose(str(path[1]))
                self.setCurrentWidget(section)
                if isinstance(section.details, Form):
                    section.details.scroll_to(path)
