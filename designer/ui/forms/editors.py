"""The editors of single values.

`show_field` leaves an editor alone while it shows the same value, so that it never disturbs typing. For another
value, and after `unbind`, it is reset: nothing of the previous value may carry over.
"""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from designer.i18n import tr
from designer.model.forms import Field
from designer.text.limits import MAX_BYTES
from designer.ui.document import Document
from designer.ui.forms.binding import FieldBinding
from designer.ui.icons import icon
from designer.ui.plain_text import PlainTextEdit
from designer.ui.theme import colours
from designer.ui.widgets import UndoKeyFilter, code_font

_MIN_LINES, _MAX_LINES = 4, 18


def cancel_composition(editor: QWidget) -> None:
    """Drops the text that an input method has not committed yet, such as unfinished pinyin."""
    if editor.hasFocus():
        with QSignalBlocker(editor):
            QApplication.inputMethod().reset()
            QApplication.sendEvent(editor, QInputMethodEvent())


class _CompositionFilter(QObject):
    """Drops an input method's text, which Qt inserts even in a read-only editor."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.InputMethod


def show_read_only(editor: QWidget) -> None:
    """Gives an editor the colour of its panel, so that it does not invite typing, and turns its input method off."""
    editor.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
    editor.installEventFilter(_CompositionFilter(editor))
    palette = editor.palette()
    palette.setColor(QPalette.ColorRole.Base, QColor(colours().window))
    editor.setPalette(palette)


class LineEditor(QLineEdit):
    """One line of text. A secret is masked, and has a button that reveals it."""

    clicked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.binding: FieldBinding | None = None
        self._reveal: QAction | None = None
        self.setMaxLength(MAX_BYTES)
        UndoKeyFilter(self)
        self.textChanged.connect(self._update)
        self.editingFinished.connect(self.commit)

    def show_field(self, field: Field) -> None:
        if self.binding and self.binding.is_for(field):
            self.binding.stored = field.text
            self.binding.show_in(self)
        else:
            self.unbind()
            self.binding = FieldBinding(self._document, field)
            self.setAccessibleName(field.name)
            self._set_secret(self.binding.is_secret)
            self.binding.reset(self)
        self.setPlaceholderText(field.placeholder)

    def unbind(self) -> None:
        if self.binding:
            self.binding = None
            cancel_composition(self)

    def commit(self) -> None:
        if self.binding:
            self.binding.apply()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape closes a list of completions first.
        if event.key() == Qt.Key.Key_Escape and self.binding and not QApplication.activePopupWidget():
            self.binding.discard()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.clicked.emit()

    def _update(self) -> None:
        if self.binding:
            self.binding.update(self.text())

    def _set_secret(self, is_secret: bool) -> None:
        if is_secret and self._reveal is None:
            self._reveal = self.addAction(icon("eye-outline"), QLineEdit.ActionPosition.TrailingPosition)
            self._reveal.setText(tr("Show or hide"))
            self._reveal.triggered.connect(lambda: self._set_masked(self.echoMode() == QLineEdit.EchoMode.Normal))
        if self._reveal:
            self._reveal.setVisible(is_secret)
            self._set_masked(is_secret)

    def _set_masked(self, is_masked: bool) -> None:
        self.setEchoMode(QLineEdit.EchoMode.Password if is_masked else QLineEdit.EchoMode.Normal)


class ChoiceEditor(QComboBox):
    """A line with suggestions, which accepts any text. The list may be long, so it is filled only on focus."""

    def __init__(self, document: Document) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._line = LineEditor(document)
        self.setLineEdit(self._line)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCompleter(None)  # type: ignore[arg-type]
        UndoKeyFilter(self)
        self.activated.connect(self._line.commit)

    def show_field(self, field: Field) -> None:
        if self._line.binding and self._line.binding.is_for(field):
            self._line.show_field(field)
            return
        self.unbind()
        self.setAccessibleName(field.name)
        self._line.show_field(field)
        if self.hasFocus():
            self._fill()

    def unbind(self) -> None:
        self._line.unbind()
        if self.count():
            self.hidePopup()
            if (completer := self.completer()) and (popup := completer.popup()):
                popup.hide()
            self.clear()

    def showPopup(self) -> None:
        self._fill()
        super().showPopup()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._fill()
        super().focusInEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it

    def _fill(self) -> None:
        if self._line.binding is None:
            return
        text, position = self._line.text(), self._line.cursorPosition()
        with QSignalBlocker(self._line):  # refilling the list empties the line, which is not typing
            self.clear()
            self.addItems(self._line.binding.choices())
            self.setCurrentIndex(self.findText(text))
            self._line.setText(text)
            self._line.setCursorPosition(position)
        if self.completer() is None:
            completer = QCompleter(self.model(), self)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)


class MultilineEditor(PlainTextEdit):
    """Text of several lines. It grows with its content."""

    clicked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._binding: FieldBinding | None = None
        self._is_secret = False
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        UndoKeyFilter(self)
        self.textChanged.connect(self._update)
        self.blockCountChanged.connect(self._fit)

    def show_field(self, field: Field) -> None:
        if self._binding and self._binding.is_for(field):
            self._binding.stored = field.text
            if self.shown_text() != self._binding.shown:
                self._set_text(self._binding.shown, self.textCursor().position())
            return
        self.unbind()
        self._binding = FieldBinding(self._document, field)
        self._is_secret = self._binding.is_secret
        self.setAccessibleName(field.name)
        self._set_text(self._binding.shown, 0)

    def unbind(self) -> None:
        if self._binding:
            self._binding = None
            cancel_composition(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):  # Shift+Enter, which Qt makes U+2028
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.clicked.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._binding:
            self._binding.apply()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Masks a secret, such as a private key, unless it is being edited."""
        if self._is_secret and not self.hasFocus() and not self.document().isEmpty():
            with QPainter(self.viewport()) as painter:
                painter.drawText(4, self.fontMetrics().height(), "●" * 12)
        else:
            super().paintEvent(event)

    def _set_text(self, text: str, position: int) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        self._fit()

    def _update(self) -> None:
        if self._binding:
            self._binding.update(self.shown_text())

    def _fit(self) -> None:
        lines = max(self.blockCount() + 1, _MIN_LINES)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * min(lines, _MAX_LINES) + 14)


class CodeEditor(MultilineEditor):
    """A script, or a free-form value such as a Kubernetes manifest: a fixed font, and no wrapping."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setFont(code_font())
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
