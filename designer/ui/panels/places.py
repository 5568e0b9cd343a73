"""A list of places in the blueprint. Rows are made only when they are in view, for there may be thousands."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from designer.text import KeyPath
from designer.ui.widgets import tip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str = ""
    icon: QIcon | None = None
    tip: str = ""


class _Model(QAbstractTableModel):
    def __init__(self, view: QTableView, columns: int, cell: Callable[[int, int], Cell]) -> None:
        super().__init__(view)
        self.rows, self._columns, self._cell = 0, columns, cell

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return self.rows

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return self._columns

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cell(index.row(), index.column()).text
        if role == Qt.ItemDataRole.DecorationRole:
            return self._cell(index.row(), index.column()).icon
        if role == Qt.ItemDataRole.ToolTipRole:
            cell = self._cell(index.row(), index.column())
            return tip(cell.tip or cell.text)
        return None


class PlaceList(QTableView):
    def __init__(self, name: str, widths: list[int], cell: Callable[[int, int], Cell], lines: int = 1) -> None:
        """A width of 0 takes the room that is left."""
        super().__init__(showGrid=False, wordWrap=lines > 1)
        self.setTabKeyNavigation(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._model = _Model(self, len(widths), cell)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(20)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().lineSpacing() + 6)
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width)
            if not width:
                self.horizontalHeader().setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)

    def set_rows(self, count: int) -> None:
        if count != self._model.rows:
            self._model.beginResetModel()
            self._model.rows = count
            self._model.endResetModel()
        self.viewport().update()


def short_place(path: KeyPath) -> str:
    """`web.nics.subnetId`, or `inputs.flavor`."""
    steps = path[1:] if path[:1] in (("node_templates",), ("policies",)) and len(path) > 1 else path
    return ".".join(step for step in steps if isinstance(step, str) and step != "properties")
