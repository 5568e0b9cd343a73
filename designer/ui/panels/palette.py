"""The Palette panel: the element types, by category and service."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from designer.i18n import tr
from designer.model.protocols import Language
from designer.model.schema import CATEGORIES, ElementType, TypeMark
from designer.ui.background import IdleTimer
from designer.ui.canvas import prompts
from designer.ui.canvas.document_view import DocumentView
from designer.ui.icons import element_icon
from designer.ui.picker import match_rank
from designer.ui.widgets import column, plain_tree, search_box, tooltip

_KEY = Qt.ItemDataRole.UserRole
_MAX_MATCHES = 200
_FILL_DELAY = 50  # milliseconds; a document is drawn before its types load


class TypeTree(QTreeWidget):
    """A tree of types. It tracks a drag itself, without QDrag, so that the canvas previews the drop as a gesture."""

    def __init__(self, canvas: Callable[[], DocumentView]) -> None:
        super().__init__()
        plain_tree(self, tr("Palette"), columns=2)
        self.setIndentation(9)  # the dock is narrow
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._types: dict[str, ElementType] = {}
        self._canvas = canvas
        self._dragged: ElementType | None = None
        self._target: DocumentView | None = None  # once the drag has begun
        self._pressed_at = QPointF()

    def add_row(self, parent: QTreeWidgetItem, element_type: ElementType, mark: TypeMark | None) -> None:
        self._types[element_type.key] = element_type
        item = QTreeWidgetItem(parent, [element_type.title])
        item.setIcon(0, element_icon(element_type))
        item.setData(0, _KEY, element_type.key)
        item.setToolTip(0, tooltip(element_type.key, element_type.summary, mark.reason if mark else ""))
        if mark:
            item.setText(1, mark.text)
            item.setToolTip(1, item.toolTip(0))
            item.setForeground(1, self.palette().placeholderText())
        else:
            item.setFirstColumnSpanned(True)

    def add_current(self) -> None:
        if element_type := self._type_of(self.currentItem()):
            self._canvas().add_element(element_type)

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
        if (
            self._dragged
            and (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            canvas = self._target = self._canvas()
            position = canvas.viewport().mapFromGlobal(event.globalPosition())
            if canvas.gesture is None:
                self.viewport().setCursor(QCursor(element_icon(self._dragged).pixmap(20)))
                canvas.begin(canvas.drop_of(self._dragged, canvas.to_scene(position)))
            canvas.advance(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._target is None:  # or the row that is level with the drop would be selected
            super().mouseReleaseEvent(event)
        viewport, point = self._target and self._target.viewport(), event.globalPosition().toPoint()
        self._end_drag(finish=viewport is not None and viewport.rect().contains(viewport.mapFromGlobal(point)))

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
        canvas, self._target, self._dragged = self._target, None, None
        self.viewport().unsetCursor()
        if canvas is None:
            return
        if canvas.gesture and finish:
            canvas.setFocus()
        canvas.end(finish)


class Palette(QWidget):
    """A search box above the types of the current language. It serves every tab.

    `canvas` returns the view that the current tab shows.
    """

    def __init__(self, canvas: Callable[[], DocumentView]) -> None:
        super().__init__()
        self._language: Language | None = None
        self._search_words: dict[ElementType, str] = {}  # of all types, from the first search on
        self._fill_timer = IdleTimer(self, _FILL_DELAY, self._fill)
        self._index_timer = IdleTimer(self, 0, self._index_if_searching)
        self.search, self.tree = search_box(tr("Search elements")), TypeTree(canvas)
        self.setLayout(column(column(self.search, margin=6), self.tree, spacing=0))
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self._add_current)

    def show_language(self, language: Language) -> None:
        if language is not self._language:
            self._language, self._search_words = language, {}
            self.tree.clear()
            self._fill_timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._index_timer.start()  # thousands of types load before the first key
        return False

    def _index(self) -> None:
        if self._language and not self._search_words:
            self._search_words = {each: prompts.search_words(each) for each in self._language.element_types()}

    def _index_if_searching(self) -> None:
        if self.search.hasFocus():
            self._index()

    def _add_current(self) -> None:
        if self._fill_timer.isActive():
            self._fill()
        self.tree.add_current()

    def _fill(self) -> None:
        self._fill_timer.stop()
        self.tree.clear()
        if self._language is None:
            return
        if query := self.search.text().strip():
            self._add_matches(self._language, query)
            return
        types = self._language.palette_types()
        self._add_common(self._language, types)
        for category, title in CATEGORIES.items():
            if members := [each for each in types if each.service.category == category]:
                self._add_category(self._language, tr(title), members)

    def _add_matches(self, language: Language, query: str) -> None:
        """Lists the types that match: first those that the palette lists by category, and the best first."""
        self._index()
        listed = set(language.palette_types())
        ranks: dict[ElementType, tuple[bool, int, bool]] = {}
        for each, words in self._search_words.items():
            rank = match_rank(query, each.title, each.key, words)
            if rank is not None:
                ranks[each] = each not in listed and each.key != query, rank, each.key not in language.common_types
        for each in sorted(ranks, key=ranks.__getitem__)[:_MAX_MATCHES]:
            self.tree.add_row(self.tree.invisibleRootItem(), each, language.mark_of(each))
        self.tree.setCurrentIndex(self.tree.model().index(0, 0))

    def _add_common(self, language: Language, types: list[ElementType]) -> None:
        by_key = {each.key: each for each in types}
        if common := [by_key[key] for key in language.common_types if key in by_key]:
            heading = self._add_heading(tr("Common"))
            for element_type in common:
                self.tree.add_row(heading, element_type, language.mark_of(element_type))

    def _add_category(self, language: Language, title: str, types: list[ElementType]) -> None:
        heading = self._add_heading(title)
        services: dict[str, QTreeWidgetItem] = {}
        for element_type in sorted(types, key=lambda each: each.key not in language.common_types):
            service = element_type.service.title
            if service not in services:
                item = services[service] = QTreeWidgetItem(heading, [service])
                item.setForeground(0, self.palette().placeholderText())
                item.setToolTip(0, tooltip(service))
                item.setFirstColumnSpanned(True)
            self.tree.add_row(services[service], element_type, language.mark_of(element_type))

    def _add_heading(self, title: str) -> QTreeWidgetItem:
        heading = QTreeWidgetItem(self.tree, [title])
        font = heading.font(0)
        font.setBold(True)
        heading.setFont(0, font)
        heading.setExpanded(True)
        return heading
