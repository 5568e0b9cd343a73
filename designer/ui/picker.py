"""A pop-up list that narrows as the user types: for adding, linking, and the command palette."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from designer.ui.theme import colours
from designer.ui.widgets import column, plain_tree, search_box

_SHOWN = 200
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Option(NamedTuple):
    title: str
    detail: str
    action: Callable[[], object]
    icon: QIcon | None = None
    keywords: str = ""


def closeness(query: str, title: str, detail: str, keywords: str) -> int | None:
    """Lower is closer. None unless every word of the query occurs. The first line of `keywords` is another title."""
    query, everything = query.casefold().strip(), f"{title}\n{detail}\n{keywords}".casefold()
    if not all(word in everything for word in query.split()):
        return None
    titles = title.casefold(), keywords.casefold().partition("\n")[0]
    tests = (
        query in (*titles, detail.casefold().rpartition(".")[2]),
        query in everything.replace(".", " ").split(),
        any(each.startswith(query) for each in titles),
        any(query in each for each in titles),
    )
    return next((rank for rank, passed in enumerate(tests) if passed), len(tests)) if query else 0


class Picker(QDialog):
    def __init__(self, parent: QWidget, purpose: str, options: Iterable[Option]) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(f"Picker {{ border: 1px solid {colours().blue} }}")
        self._options = list(options)
        self._matches: list[Option] = []
        self.search = search_box(purpose)
        self.list = plain_tree(QTreeWidget(), purpose, columns=2)
        self.list.setRootIsDecorated(False)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(column(self.search, self.list, margin=6))
        self.resize(440, 320)
        self.search.textChanged.connect(self._narrow)
        self.list.itemClicked.connect(self._choose)

    def open_at(self, corner: QPoint, typed: str = "") -> None:
        room = self.screen().availableGeometry()
        self.move(min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height()))
        self.search.setText(typed)
        self._narrow(typed)
        self.show()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self.list.keyPressEvent(event)  # not sendEvent, which would pass an unused key back to this parent
            event.accept()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _narrow(self, query: str) -> None:
        ranks = [(closeness(query, each.title, each.detail, each.keywords), i) for i, each in enumerate(self._options)]
        self._matches = [self._options[i] for _, i in sorted(rank for rank in ranks if rank[0] is not None)[:_SHOWN]]
        self.list.clear()
        for option in self._matches:
            item = QTreeWidgetItem(self.list, [option.title, option.detail])
            item.setIcon(0, option.icon or QIcon())
            item.setForeground(1, self.palette().placeholderText())
        if first := self.list.topLevelItem(0):
            self.list.setCurrentItem(first)

    def _choose(self) -> None:
        if self._matches:
            chosen = self._matches[self.list.currentIndex().row()]
            self.close()
            chosen.action()  # at once, because keys that were typed ahead are meant for its result
