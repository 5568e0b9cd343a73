"""The element types, by category and service."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QTreeWidget, QTreeWidgetItem, QWidget

from designer.i18n import tr
from designer.languages.aos.catalog import catalog
from designer.model.schema import CATEGORIES, ElementType
from designer.ui.canvas import prompts
from designer.ui.canvas.canvas import Canvas
from designer.ui.canvas.gestures import Drop
from designer.ui.icons import element_icon
from designer.ui.picker import closeness
from designer.ui.widgets import column, plain_tree, search_box, tip

_KEY = Qt.ItemDataRole.UserRole
_OPEN_AT_FIRST = ("ECS.CloudServer", "VPC.VPC")


class TypeTree(QTreeWidget):
    """Dragging is done here and not by the system, so that the canvas previews the drop as it does any gesture."""

    def __init__(self, canvas: Callable[[], Canvas]) -> None:
        super().__init__()
        plain_tree(self, tr("Palette"))
        self._canvas = canvas
        self._held: ElementType | None = None
        self._pressed_at = QPointF()

    def add_current(self) -> None:
        if kind := _type_of(self.currentItem()):
            prompts.add_here(self._canvas(), kind)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        self._held = _type_of(item) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed_at = event.position()
        if item and item.childCount() and event.position().x() >= self.visualItemRect(item).left():
            item.setExpanded(not item.isExpanded())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if _type_of(self.itemAt(event.position().toPoint())):
            self.add_current()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        canvas = self._canvas()
        if self._held and (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            position = canvas.viewport().mapFromGlobal(event.globalPosition())
            if canvas.gesture is None:
                self.viewport().setCursor(QCursor(element_icon(self._held).pixmap(20)))
                canvas.begin(Drop(canvas, canvas.to_scene(position), self._held))
            canvas.advance(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        sheet = self._canvas().viewport()
        self._let_go(finish=sheet.rect().contains(sheet.mapFromGlobal(event.globalPosition().toPoint())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._let_go(finish=False)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add_current()
        else:
            super().keyPressEvent(event)

    def _let_go(self, finish: bool) -> None:
        canvas, self._held = self._canvas(), None
        self.viewport().unsetCursor()
        if canvas.gesture and finish:
            canvas.setFocus()
        canvas.end(finish)


class Palette(QWidget):
    def __init__(self, canvas: Callable[[], Canvas]) -> None:
        super().__init__()
        self.search, self.tree = search_box(tr("Search elements")), TypeTree(canvas)
        self.setLayout(column(column(self.search, margin=6), self.tree, spacing=0))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self.tree.add_current)
        self._fill("")

    def _fill(self, query: str) -> None:
        self.tree.clear()
        if query.strip():
            ranks = {
                kind: closeness(query, kind.title, kind.key, prompts.search_words(kind)) for kind in catalog().palette()
            }
            for kind in sorted((kind for kind, rank in ranks.items() if rank is not None), key=lambda k: ranks[k] or 0):
                _type_item(self.tree.invisibleRootItem(), kind)
            self.tree.setCurrentIndex(self.tree.model().index(0, 0))
            return
        for category, title in CATEGORIES.items():
            heading = QTreeWidgetItem(self.tree, [tr(title)])
            font = heading.font(0)
            font.setBold(True)
            heading.setFont(0, font)
            self._fill_category(heading, [kind for kind in catalog().palette() if kind.service.category == category])

    def _fill_category(self, heading: QTreeWidgetItem, kinds: list[ElementType]) -> None:
        services: dict[str, QTreeWidgetItem] = {}
        for kind in sorted(kinds, key=lambda kind: kind.key not in _OPEN_AT_FIRST):
            if kind.service.title not in services:
                services[kind.service.title] = QTreeWidgetItem(heading, [kind.service.title])
                services[kind.service.title].setForeground(0, self.palette().placeholderText())
                services[kind.service.title].setToolTip(0, tip(kind.service.title))
                services[kind.service.title].setExpanded(kind.key in _OPEN_AT_FIRST)
            _type_item(services[kind.service.title], kind)
        heading.setExpanded(True)


def _type_item(parent: QTreeWidgetItem, kind: ElementType) -> None:
    item = QTreeWidgetItem(parent, [kind.title])
    item.setIcon(0, element_icon(kind))
    item.setToolTip(0, tip(kind.key, kind.summary))
    item.setData(0, _KEY, kind.key)


def _type_of(item: QTreeWidgetItem | None) -> ElementType | None:
    return catalog().elements.get(item.data(0, _KEY)) if item else None
