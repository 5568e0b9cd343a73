"""A mapping as a table: a line for each row, and a column for each key."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QTableWidget, QTableWidgetItem, QToolButton, QWidget

from designer import edits
from designer.blueprint import Blueprint
from designer.edits import tables
from designer.syntax import Path, as_map, dig, spell
from designer.ui.document import Document
from designer.ui.forms.slot import typed_value
from designer.ui.widgets import ask_name, column, open_under, row, tool_button
from designer.wording import tr


class MappingTable(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._path: Path = ()
        self._names: dict[str, list[str]] = {"row": [], "column": []}
        self.table = QTableWidget()
        self.table.setWordWrap(False)
        self.table.setAccessibleName(tr("Mapping"))
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().sectionDoubleClicked.connect(lambda index: self._rename("column", index))
        self.table.verticalHeader().sectionDoubleClicked.connect(lambda index: self._rename("row", index))
        self.table.itemChanged.connect(self._set_cell)
        self.add_row = tool_button("table-row-plus-after", tr("Add a row"), lambda: self._add("row"), with_text=True)
        self.add_column = tool_button(
            "table-column-plus-after", tr("Add a column"), lambda: self._add("column"), with_text=True
        )
        menu = QMenu(self)
        self.more: QToolButton = tool_button("dots-horizontal", tr("More"), lambda: open_under(menu, self.more))
        menu.addAction(tr("Rename the row"), lambda: self._rename("row", self.table.currentRow()))
        menu.addAction(tr("Rename the column"), lambda: self._rename("column", self.table.currentColumn()))
        menu.addAction(tr("Delete the row"), lambda: self._delete("row", self.table.currentRow()))
        menu.addAction(tr("Delete the column"), lambda: self._delete("column", self.table.currentColumn()))
        self.setLayout(column(row(self.add_row, self.add_column, None, self.more), self.table, margin=6))
        QShortcut(QKeySequence.StandardKey.Delete, self.table, self._clear, context=Qt.ShortcutContext.WidgetShortcut)
        document.flushing.connect(self._commit)

    def show_map(self, path: Path) -> None:
        self._path = path
        rows = as_map(dig(self._document.blueprint.data, path)) if path else {}
        columns = tables.columns_of(rows)
        self._names = {"row": list(rows), "column": columns}
        self.setEnabled(bool(path) and self._document.error is None)
        self.table.blockSignals(True)
        self.table.setRowCount(len(rows))
        self.table.setColumnCount(len(columns))
        self.table.setVerticalHeaderLabels(list(rows))
        self.table.setHorizontalHeaderLabels(columns)
        for down, values in enumerate(rows.values()):
            for across, key in enumerate(columns):
                if self.table.item(down, across) is None:
                    self.table.setItem(down, across, QTableWidgetItem())
                self.table.model().setData(self.table.model().index(down, across), spell(as_map(values).get(key)))
        self.table.blockSignals(False)

    def _commit(self) -> None:
        if self.table.state() == QTableWidget.State.EditingState and self.table.isAncestorOf(self.focusWidget()):
            self.table.setFocus(Qt.FocusReason.OtherFocusReason)

    def _edit(self, change: Callable[[Blueprint], Blueprint]) -> None:
        self._document.edit(tr("Change {name}", name=self._path[1]), change)

    def _set_cell(self, item: QTableWidgetItem) -> None:
        path, text = (*self._path, self._names["row"][item.row()], self._names["column"][item.column()]), item.text()
        self._edit(lambda old: edits.set_value(old, path, typed_value(text)) if text else edits.remove_value(old, path))

    def _clear(self) -> None:
        if item := self.table.currentItem():
            item.setText("")

    def _add(self, axis: str) -> None:
        if name := ask_name(self, tr("Add a row") if axis == "row" else tr("Add a column")):
            self._edit(lambda old: tables.add_line(old, str(self._path[1]), axis, name))

    def _rename(self, axis: str, index: int) -> None:
        if index >= 0 and (name := ask_name(self, tr("Rename"), self._names[axis][index])):
            self._edit(lambda old: tables.rename_line(old, str(self._path[1]), axis, self._names[axis][index], name))

    def _delete(self, axis: str, index: int) -> None:
        if index >= 0:
            self._edit(lambda old: tables.delete_line(old, str(self._path[1]), axis, self._names[axis][index]))
