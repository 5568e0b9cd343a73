"""A line of text with a searchable list of choices."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from designer.model.forms import Choice
from designer.model.pick_lists.search import matching, stands_for
from designer.ui.editor.completion import asks_for_completions
from designer.ui.theme import colours

_Key = Qt.Key
_CHOOSING_KEYS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Tab)
_OPENING_KEYS = (_Key.Key_Up, _Key.Key_Down, _Key.Key_F4)
_ROWS = 12
_GAP = 16  # between a choice's text and its detail
_MAX_WIDTH = 520


class PickList(QComboBox):
    """A combo box that takes any text. Typing searches its one list, which `find` fills only when it is needed."""

    chosen = Signal(object)  # a Choice

    def __init__(self, find: Callable[[], Sequence[Choice]]) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._find = find
        self._found: Sequence[Choice] | None = None
        self._completer: QCompleter | None = None  # made on first use, as a form has many fields
        self._texts = QStringListModel(self)
        self.listed: Sequence[Choice] = ()  # the rows of the list
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def popup(self) -> QAbstractItemView | None:
        """The list, if it is open."""
        view = self._completer.popup() if self._completer else None
        return view if view and view.isVisible() else None

    def set_line(self, line: QLineEdit) -> None:
        self.setLineEdit(line)
        self.setCompleter(None)  # type: ignore[arg-type]
        line.textEdited.connect(self.search)

    def choices(self) -> Sequence[Choice]:
        if self._found is None:
            self._found = self._find()
        return self._found

    def forget_choices(self) -> None:
        self._found = None

    def search(self, text: str) -> None:
        """Lists the matches, and selects the first if the text stands for it. Otherwise Enter keeps the text."""
        matches = matching(self.choices(), text)
        if matches and stands_for(text, matches[0]):
            self._list(matches, 0)
        elif [each.text for each in matches] == [text]:
            self.hidePopup()
        else:
            self._list(matches, -1)

    def showPopup(self) -> None:
        """Lists every choice. The text is selected, so that typing starts a search."""
        choices, text = self.choices(), self.currentText()
        if choices and (line := self.lineEdit()):
            line.selectAll()
        self._list(choices, next((row for row, each in enumerate(choices) if each.text == text), -1))

    def hidePopup(self) -> None:
        if popup := self.popup:
            popup.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS or asks_for_completions(event):
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.showPopup()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.forget_choices()
        super().focusInEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes the list's own keys, which Qt would offer to the line first."""
        popup = self.popup
        if popup is None or watched is not popup:
            return False
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            is_own = self.rect().contains(self.mapFromGlobal(event.globalPosition().toPoint()))
            popup.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay, is_own)  # or the arrow would open it again
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (_Key.Key_Escape, _Key.Key_F4):
            popup.hide()
            return True
        if event.key() not in _CHOOSING_KEYS:
            return False
        popup.hide()
        if not popup.selectionModel().hasSelection():
            self.event(event)
            return True
        self._choose(popup.currentIndex())
        if event.key() == _Key.Key_Tab:
            self.focusNextChild()
        return True

    def _list(self, choices: Sequence[Choice], current: int) -> None:
        if not choices or not self.isVisible():
            self.hidePopup()
            return
        completer = self._completer = self._completer or self._new_completer()
        self.listed = choices
        self._texts.setStringList([each.text for each in choices])
        rectangle = self.rect()
        rectangle.setWidth(max(self.width(), min(self._width_of(choices), _MAX_WIDTH)))
        completer.complete(rectangle)
        if popup := self.popup:
            popup.setCurrentIndex(completer.completionModel().index(current, 0))

    def _width_of(self, choices: Sequence[Choice]) -> int:
        longest = sorted(choices, key=lambda each: len(each.text) + len(each.detail.encode()))[-_ROWS:]
        widths = (self.fontMetrics().horizontalAdvance(each.text + each.detail) for each in longest)
        return max(widths) + 2 * _GAP + self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)

    def _new_completer(self) -> QCompleter:
        completer = QCompleter(self._texts, self, maxVisibleItems=_ROWS)
        completer.setWidget(self)
        view = completer.popup()
        assert view is not None
        view.setProperty("uniformItemSizes", True)  # or it measures each of thousands of rows
        view.setItemDelegate(_DetailDelegate(self))
        view.clicked.connect(self._choose)
        view.installEventFilter(self)
        return completer

    def _choose(self, index: QModelIndex) -> None:
        self.hidePopup()
        if index.isValid():
            self.chosen.emit(self.listed[index.row()])


class _DetailDelegate(QStyledItemDelegate):
    """Paints a choice's detail, muted, at the end of its row."""

    def __init__(self, owner: PickList) -> None:
        super().__init__(owner)
        self._owner = owner

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        choice, metrics = self._owner.listed[index.row()], option.fontMetrics
        room = option.rect.adjusted(metrics.horizontalAdvance(choice.text) + _GAP, 0, -4, 0)
        is_selected = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setPen(option.palette.highlightedText().color() if is_selected else QColor(colours().muted))
        detail = metrics.elidedText(choice.detail, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, detail)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 6)
