"""A mapping as a table: a line for each row, and a column for each key."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QToolButton,
    QWidget,
)

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.choices import typed_value
from designer.languages.aos.edits import tables
from designer.model.drafts import FieldDraft
from designer.model.findings import Edit
from designer.text import KeyPath, as_map, dig, to_text
from designer.text.yaml.limits import MAX_BYTES
from designer.ui.document import Document
from designer.ui.forms.binding import DraftBinding
from designer.ui.widgets import ask_name, column, open_under, row, tool_button

_Index = QModelIndex | QPersistentModelIndex


class CellEditor(QLineEdit):
    def __init__(self, parent: QWidget, binding: DraftBinding) -> None:
        super().__init__(parent, frame=False, maxLength=MAX_BYTES)
        self.binding = binding
        self.textEdited.connect(binding.update)


class CellDelegate(QStyledItemDelegate):
    """Edits a cell through the document's draft of it. The table's own items only show the result."""

    def __init__(self, table: QTableWidget, binding_at: Callable[[_Index], DraftBinding]) -> None:
        super().__init__(table)
        self._binding_at = binding_at
        self.closeEditor.connect(self._discard_if_cancelled)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        return CellEditor(parent, self._binding_at(index))

    def setEditorData(self, editor: QWidget, index: _Index) -> None:
        if isinstance(editor, CellEditor):
            editor.binding.show_in(editor)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        if isinstance(editor, CellEditor):
            editor.binding.apply()

    def _discard_if_cancelled(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        if isinstance(editor, CellEditor) and hint == QStyledItemDelegate.EndEditHint.RevertModelCache:
            editor.binding.discard()


class MappingTable(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._path: KeyPath = ()
        self._names: dict[str, list[str]] = {"row": [], "column": []}
        self.table = QTableWidget()
        self.table.setWordWrap(False)
        self.table.setAccessibleName(tr("Mapping"))
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().sectionDoubleClicked.connect(lambda index: self._rename("column", index))
        self.table.verticalHeader().sectionDoubleClicked.connect(lambda index: self._rename("row", index))
        self.table.setItemDelegate(CellDelegate(self.table, self._binding_at))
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
        clearing = QShortcut(QKeySequence.StandardKey.Delete, self.table, self._clear)
        clearing.setContext(Qt.ShortcutContext.WidgetShortcut)  # PySide ignores this as a keyword argument
        document.flushing.connect(self._commit)

    def show_map(self, path: KeyPath) -> None:
        self._path = path
        rows = as_map(dig(self._document.blueprint.data, path)) if path else {}
        columns = tables.columns_of(rows)
        self._names = {"row": list(rows), "column": columns}
        self.setEnabled(bool(path) and self._document.error is None)
        self.table.setRowCount(len(rows))
        self.table.setColumnCount(len(columns))
        self.table.setVerticalHeaderLabels(list(rows))
        self.table.setHorizontalHeaderLabels(columns)
        model = self.table.model()
        for down in range(len(rows)):
            for across in range(len(columns)):
                if self.table.item(down, across) is None:
                    self.table.setItem(down, across, QTableWidgetItem())
                index = model.index(down, across)
                model.setData(index, self._binding_at(index).shown)

    def _commit(self) -> None:
        if self.table.state() == QTableWidget.State.EditingState and self.table.isAncestorOf(self.focusWidget()):
            self.table.setFocus(Qt.FocusReason.OtherFocusReason)

    def _edit(self, mapping: str, change: Callable[..., Blueprint], *arguments: str) -> None:
        self._document.edit(
            tr("Change {name}", name=mapping), lambda each: each.apply(Edit("", change, (mapping, *arguments)))
        )

    def _binding_at(self, index: _Index) -> DraftBinding:
        path = (*self._path, self._names["row"][index.row()], self._names["column"][index.column()])

        def draft(text: str) -> FieldDraft:
            return FieldDraft(path, text, "value", typed_value(text)) if text else FieldDraft(path, text, "removal")

        binding = DraftBinding(self._document, path, draft)
        binding.stored = to_text(dig(self._document.blueprint.data, path))
        return binding

    def _clear(self) -> None:
        if self.table.currentIndex().isValid():
            binding = self._binding_at(self.table.currentIndex())
            binding.update("")
            binding.apply()

    def _add(self, axis: str) -> None:
        mapping = str(self._path[1])  # the table may show another by the time that the dialog closes
        if name := ask_name(self, tr("Add a row") if axis == "row" else tr("Add a column")):
            self._edit(mapping, tables.add_line, axis, name)

    def _rename(self, axis: str, index: int) -> None:
        if index < 0:
            return
        mapping, old_name = str(self._path[1]), self._names[axis][index]
        if name := ask_name(self, tr("Rename"), old_name):
            self._edit(mapping, tables.rename_line, axis, old_name, name)

    def _delete(self, axis: str, index: int) -> None:
        if index >= 0:
            self._edit(str(self._path[1]), tables.delete_line, axis, self._names[axis][index])
