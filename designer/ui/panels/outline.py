"""The Outline panel: the elements as a searchable tree."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from designer.i18n import tr
from designer.model.graph import Element, ElementGraph
from designer.ui.background import responsive
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.icons import element_icon
from designer.ui.panels.panel import Panel
from designer.ui.widgets import column, plain_tree, search_box, tooltip

_KEY = Qt.ItemDataRole.UserRole


class _Row(NamedTuple):
    """The data that the tree shows for one element."""

    key: str
    text: str
    type_name: str
    parent: str | None


class Outline(Panel):
    """The elements, nested as on the canvas. Its selection is the document's."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.search = search_box(tr("Search by name or type"))
        self.tree = plain_tree(QTreeWidget(), tr("Outline"))
        self.tree.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setLayout(column(column(self.search, margin=6), self.tree, spacing=0))
        self.setFocusProxy(self.search)
        self._graph: ElementGraph[Element] | None = None
        self._rows: list[_Row] = []
        self._items: dict[str, QTreeWidgetItem] = {}
        self._siblings: dict[str, tuple[str | None, int]] = {}  # each item's parent, and its index there
        self._is_refreshing = False
        self.search.textChanged.connect(self._apply_filter)
        self.search.returnPressed.connect(lambda: dispatch(document, self._select_first_match))
        self.tree.itemSelectionChanged.connect(self._follow_tree)
        document.selection_changed.connect(self.invalidate)

    def refresh(self) -> None:
        self._is_refreshing = True
        try:
            if self._graph is not self.document.model.graph:
                self._show_graph(self.document.model.graph)
            if set(self._selected_keys()) != set(self.document.selection):
                self._show_selection(self.document.selection)
        finally:
            self._is_refreshing = False

    def _show_graph(self, graph: ElementGraph[Element]) -> None:
        self._graph = graph
        names = Counter(each.name for each in graph.elements.values())
        rows = [
            _Row(key, _text_of(each, is_ambiguous=names[each.name] > 1), each.type_name, graph.parent(key))
            for key, each in graph.elements.items()
        ]
        if rows == self._rows:
            return
        items = {row.key: _new_item(graph.elements[row.key], row.text) for row in responsive(rows)}
        children: dict[str | None, list[QTreeWidgetItem]] = {None: []}
        self._siblings = {}
        for row in rows:
            siblings = children.setdefault(row.parent, [])
            self._siblings[row.key] = row.parent, len(siblings)
            siblings.append(items[row.key])
        for parent, siblings in children.items():
            if parent is not None:
                items[parent].addChildren(siblings)

        position = self.tree.verticalScrollBar().value()
        old_parents = {row.parent for row in self._rows if row.parent is not None}
        collapsed = {key for key in old_parents if not self._items[key].isExpanded()}
        self.tree.clear()
        self._rows, self._items = rows, items
        self.tree.addTopLevelItems(children[None])
        self.tree.expandAll()
        for key in collapsed & items.keys():
            items[key].setExpanded(False)
        if self.search.text():
            self._apply_filter()
        self.tree.verticalScrollBar().setValue(position)

    def _show_selection(self, keys: list[str]) -> None:
        """Selects runs of siblings, all at once. Selecting item by item is quadratic."""
        keys_at = {self._siblings[key]: key for key in keys}
        selection = QItemSelection()
        for (parent, index), first in keys_at.items():
            if (parent, index - 1) in keys_at:
                continue
            end = index
            while (parent, end + 1) in keys_at:
                end += 1
            top, bottom = self._items[first], self._items[keys_at[parent, end]]
            selection.select(self.tree.indexFromItem(top), self.tree.indexFromItem(bottom))
        self.tree.clearSelection()  # or Qt compares each old range with each new one
        self.tree.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        if keys:
            self.tree.scrollToItem(self._items[keys[-1]])

    def _matches(self) -> list[str]:
        query = self.search.text().casefold()
        return [key for key, each in self.document.model.graph.elements.items() if query in _search_text(each)]

    def _apply_filter(self) -> None:
        graph = self.document.model.graph
        shown = {each for key in self._matches() for each in (key, *graph.ancestors(key))}
        for key, item in self._items.items():
            if item.isHidden() == (key in shown):
                item.setHidden(key not in shown)

    def _selected_keys(self) -> list[str]:
        return [item.data(0, _KEY) for item in self.tree.selectedItems()]

    def _follow_tree(self) -> None:
        if not self._is_refreshing:
            dispatch(self.document, partial(self.document.select, self._selected_keys()))

    def _select_first_match(self) -> None:
        matches, elements = self._matches(), self.document.model.graph.elements
        exact = [key for key in matches if elements[key].name == self.search.text()]
        self.document.select((exact or matches)[:1])


def _text_of(element: Element, is_ambiguous: bool) -> str:
    """Its name, with its type if others have that name too, as `this` and `main` often are in Terraform."""
    if not is_ambiguous:
        return element.name
    return f"{element.name} · {element.type.title if element.type else element.type_name}"


def _new_item(element: Element, text: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([text])
    item.setData(0, _KEY, element.key)
    item.setIcon(0, element_icon(element.type))
    item.setToolTip(0, tooltip(element.type_name))
    return item


def _search_text(element: Element) -> str:
    if element.type:
        return f"{element.name} {element.type.key} {element.type.title}".casefold()
    return f"{element.name} {element.type_name}".casefold()
