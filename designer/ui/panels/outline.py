"""The elements as a tree that can be searched."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QTreeWidget, QTreeWidgetItem

from designer.i18n import tr
from designer.ui.document import Document
from designer.ui.icons import element_icon
from designer.ui.panels.panel import Panel
from designer.ui.widgets import column, plain_tree, search_box, tip

_KEY = Qt.ItemDataRole.UserRole


class Outline(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.search = search_box(tr("Search by name or type"))
        self.tree = plain_tree(QTreeWidget(), tr("Outline"))
        self.tree.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setLayout(column(column(self.search, margin=6), self.tree, spacing=0))
        self.setFocusProxy(self.search)
        self._items: dict[str, QTreeWidgetItem] = {}
        self._graph: object = None
        self._is_following = False
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._choose_first)
        self.tree.itemSelectionChanged.connect(self._choose)
        document.selection_changed.connect(self.invalidate)

    def refresh(self) -> None:
        self._is_following = True
        if self._graph is not self.document.drawing.diagram.graph:
            self._graph = self.document.drawing.diagram.graph
            self._follow_elements()
        if set(self._chosen()) != set(self.document.selection):
            self.tree.clearSelection()
            for key in self.document.selection:
                self._items[key].setSelected(True)
            for key in self.document.selection[-1:]:
                self.tree.scrollToItem(self._items[key])
        self._is_following = False

    def _follow_elements(self) -> None:
        blueprint, position = self.document.blueprint, self.tree.verticalScrollBar().value()
        closed = {key for key, item in self._items.items() if item.childCount() and not item.isExpanded()}
        self.tree.clear()
        self._items = {key: QTreeWidgetItem([element.name]) for key, element in blueprint.elements.items()}
        tops = []
        for key, item in self._items.items():
            element, parent = blueprint.elements[key], blueprint.parent(key)
            item.setData(0, _KEY, key)
            item.setIcon(0, element_icon(element.type))
            item.setToolTip(0, tip(element.type_name))
            if parent:
                self._items[parent].addChild(item)
            else:
                tops.append(item)
        self.tree.addTopLevelItems(tops)
        self.tree.expandAll()
        for key in closed & self._items.keys():
            self._items[key].setExpanded(False)
        if self.search.text():
            self._narrow()
        self.tree.verticalScrollBar().setValue(position)

    def _matches(self) -> list[str]:
        query = self.search.text().casefold()
        return [
            key
            for key, each in self.document.blueprint.elements.items()
            if query
            in f"{each.name} {each.type_key or each.type_name} {each.type.title if each.type else ''}".casefold()
        ]

    def _narrow(self) -> None:
        shown = {each for key in self._matches() for each in (key, *self.document.blueprint.ancestors(key))}
        for key, item in self._items.items():
            item.setHidden(key not in shown)

    def _chosen(self) -> list[str]:
        return [item.data(0, _KEY) for item in self.tree.selectedItems()]

    def _choose(self) -> None:
        if not self._is_following:
            self.document.select(self._chosen())

    def _choose_first(self) -> None:
        self.document.select(self._matches()[:1])
