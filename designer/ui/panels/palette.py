"""The Palette panel: the element types, by category and service."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QTreeWidget, QTreeWidgetItem, QWidget

from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.model.schema import CATEGORIES, ElementType
from designer.ui.canvas import prompts
from designer.ui.canvas.canvas import Canvas
from designer.ui.canvas.gestures import Drop
from designer.ui.icons import element_icon
from designer.ui.picker import match_rank
from designer.ui.theme import colours
from designer.ui.widgets import column, label, plain_tree, search_box, tooltip

_KEY = Qt.ItemDataRole.UserRole


class TypeTree(QTreeWidget):
    """A tree of types. It tracks a drag itself, without QDrag, so that the canvas previews the drop as a gesture."""

    def __init__(self, canvas: Callable[[], Canvas], types: list[ElementType]) -> None:
        super().__init__()
        plain_tree(self, tr("Palette"))
        self._types = {each.key: each for each in types}
        self._canvas = canvas
        self._dragged: ElementType | None = None
        self._pressed_at = QPointF()

    def add_current(self) -> None:
        if element_type := self._type_of(self.currentItem()):
            prompts.add_here(self._canvas(), element_type)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        self._dragged = self._type_of(item) if event.button() == Qt.MouseButton.LeftButton else None
        self._pressed_at = event.position()
        if item and item.childCount() and event.position().x() >= self.visualItemRect(item).left():
            item.setExpanded(not item.isExpanded())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._type_of(self.itemAt(event.position().toPoint())):
            self.add_current()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        canvas = self._canvas()
        if (
            self._dragged
            and (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            position = canvas.viewport().mapFromGlobal(event.globalPosition())
            if canvas.gesture is None:
                self.viewport().setCursor(QCursor(element_icon(self._dragged).pixmap(20)))
                canvas.begin(Drop(canvas, canvas.to_scene(position), self._dragged))
            canvas.advance(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        viewport = self._canvas().viewport()
        self._end_drag(finish=viewport.rect().contains(viewport.mapFromGlobal(event.globalPosition().toPoint())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._end_drag(finish=False)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add_current()
        else:
            super().keyPressEvent(event)

    def _type_of(self, item: QTreeWidgetItem | None) -> ElementType | None:
        return self._types.get(item.data(0, _KEY)) if item else None

    def _end_drag(self, finish: bool) -> None:
        canvas, self._dragged = self._canvas(), None
        self.viewport().unsetCursor()
        if canvas.gesture and finish:
            canvas.setFocus()
        canvas.end(finish)


class Palette(QWidget):
    """A search box above the types. It serves every tab, and adds to the current `canvas`."""

    def __init__(self, canvas: Callable[[], Canvas]) -> None:
        super().__init__()
        self._types = DEFAULT_LANGUAGE.element_types()
        self.search, self.tree = search_box(tr("Search elements")), TypeTree(canvas, self._types)
        self._notice = label(colour=colours().muted, wrap=True)
        self._notice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._notice.setMargin(8)
        self._notice.hide()
        layout = column(column(self.search, margin=6), self.tree, self._notice, spacing=0)
        layout.setStretchFactor(self._notice, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self.tree.add_current)
        self._fill("")

    def show_refusal(self, reason: str) -> None:
        """Shows why nothing can be added, in place of the types. '' brings them back."""
        self._notice.setText(reason)
        self._notice.setVisible(bool(reason))
        self.tree.setVisible(not reason)
        self.search.setEnabled(not reason)

    def _fill(self, query: str) -> None:
        self.tree.clear()
        if query.strip():
            self._add_matches(query)
            return
        for category, title in CATEGORIES.items():
            self._add_category(tr(title), [each for each in self._types if each.service.category == category])

    def _add_matches(self, query: str) -> None:
        ranks: dict[ElementType, int] = {}
        for each in self._types:
            rank = match_rank(query, each.title, each.key, prompts.search_words(each))
            if rank is not None:
                ranks[each] = rank
        for each in sorted(ranks, key=ranks.__getitem__):
            _add_type(self.tree.invisibleRootItem(), each)
        self.tree.setCurrentIndex(self.tree.model().index(0, 0))

    def _add_category(self, title: str, types: list[ElementType]) -> None:
        heading = QTreeWidgetItem(self.tree, [title])
        font = heading.font(0)
        font.setBold(True)
        heading.setFont(0, font)
        services: dict[str, QTreeWidgetItem] = {}
        for element_type in sorted(types, key=lambda each: each.key not in DEFAULT_LANGUAGE.common_types):
            service = element_type.service.title
            if service not in services:
                item = services[service] = QTreeWidgetItem(heading, [service])
                item.setForeground(0, self.palette().placeholderText())
                item.setToolTip(0, tooltip(service))
                item.setExpanded(element_type.key in DEFAULT_LANGUAGE.common_types)
            _add_type(services[service], element_type)
        heading.setExpanded(True)


def _add_type(parent: QTreeWidgetItem, element_type: ElementType) -> None:
    item = QTreeWidgetItem(parent, [element_type.title])
    item.setIcon(0, element_icon(element_type))
    item.setToolTip(0, tooltip(element_type.key, element_type.summary))
    item.setData(0, _KEY, element_type.key)
