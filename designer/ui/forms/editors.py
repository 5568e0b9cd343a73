"""The editors of single values.

`show_field` leaves an editor alone while it shows the same value, so that it never disturbs typing. For another
value, and after `unbind`, it is reset: nothing of the previous value may carry over.
"""

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from designer.i18n import tr
from designer.model.editor import Completions
from designer.model.forms import Field
from designer.text import KeyPath
from designer.text.limits import MAX_BYTES
from designer.ui.document import Document
from designer.ui.editor.completion import TextCompleter, asks_for_completions
from designer.ui.editor.positions import utf16_prefix
from designer.ui.forms.binding import FieldBinding
from designer.ui.forms.completion import LineCompleter
from designer.ui.icons import icon
from designer.ui.plain_text import PlainTextEdit
from designer.ui.widgets import UndoKeyFilter, code_font

_MIN_LINES, _MAX_LINES = 4, 18


def cancel_composition(editor: QWidget) -> None:
    """Drops the text that an input method has not committed yet, such as unfinished pinyin."""
    if editor.hasFocus():
        with QSignalBlocker(editor):
            QApplication.inputMethod().reset()
            QApplication.sendEvent(editor, QInputMethodEvent())


class LineEditor(QLineEdit):
    """One line of text. A secret is masked, and has a button that reveals it."""

    def __init__(self, document: Document, holder: QWidget | None = None) -> None:
        """`holder` is the combo box that it lies in, if any."""
        super().__init__()
        self._document = document
        self.binding: FieldBinding | None = None
        self._path: KeyPath = ()
        self.suggestions = LineCompleter(self, holder or self, self.completions)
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
            self.binding, self._path = FieldBinding(self._document, field), field.text_path
            self.setAccessibleName(field.name)
            self._set_secret(self.binding.is_secret)
            self.binding.reset(self)
        self.setPlaceholderText(field.placeholder)

    def unbind(self) -> None:
        if self.binding:
            self.binding = None
            self.suggestions.close()
            cancel_composition(self)

    def commit(self) -> None:
        if self.binding:
            self.binding.apply()

    def completions(self) -> Completions:
        cursor = len(utf16_prefix(self.text(), self.cursorPosition()))
        return self._document.model.editor.complete_value(self._path, self.text(), cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape closes a list of completions first.
        if event.key() == Qt.Key.Key_Escape and self.binding and not QApplication.activePopupWidget():
            self.binding.discard()
        elif asks_for_completions(event):
            self.suggestions.suggest()
        else:
            super().keyPressEvent(event)
            self.suggestions.follow(event)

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
        self._line = LineEditor(document, self)
        self._choices: list[str] = []
        self._matches = QStringListModel(self)  # the choices that typing filters
        self.setLineEdit(self._line)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCompleter(None)  # type: ignore[arg-type]
        UndoKeyFilter(self)
        self.activated.connect(self._line.commit)
        self._line.textEdited.connect(self._offer_choices)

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
            self._hide_matches()
            self.clear()

    def showPopup(self) -> None:
        self._fill()
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not asks_for_completions(event):
            super().keyPressEvent(event)
            return
        self._hide_matches()
        if not self._line.suggestions.suggest():
            self.showPopup()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._fill()
        super().focusInEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it

    def _fill(self) -> None:
        if self._line.binding is None:
            return
        self._choices = [choice.text for choice in self._line.binding.choices()]
        text, position = self._line.text(), self._line.cursorPosition()
        with QSignalBlocker(self._line):  # refilling the list empties the line, which is not typing
            self.clear()
            self.addItems(self._choices)
            self.setCurrentIndex(self.findText(text))
            self._line.setText(text)
            self._line.setCursorPosition(position)
        if self.completer() is None:
            completer = QCompleter(self._matches, self)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)
        self._matches.setStringList(self._choices)

    def _hide_matches(self) -> None:
        if (completer := self.completer()) and (popup := completer.popup()):
            popup.hide()

    def _offer_choices(self) -> None:
        """Keeps the choices away while the language completes the text, so that only one list opens."""
        completions = self._line.completions()
        choices = [] if completions.prefix and completions.items else self._choices
        if len(choices) != self._matches.rowCount():
            self._matches.setStringList(choices)


class MultilineEditor(PlainTextEdit):
    """Text of several lines. It grows with its content."""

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
        self._code_path: KeyPath | None = None  # None for a script, which is plain text
        self.suggestions = TextCompleter(self, self._completions)

    def show_field(self, field: Field) -> None:
        super().show_field(field)
        self._code_path = field.text_path if field.editor == "code" else None

    def unbind(self) -> None:
        self.suggestions.close()
        super().unbind()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if asks_for_completions(event):
            self.suggestions.suggest()
        else:
            super().keyPressEvent(event)
            self.suggestions.follow(event)

    def _completions(self) -> Completions:
        if self._code_path is None:
            return Completions()
        text = self.shown_text()
        cursor = len(utf16_prefix(text, self.textCursor().position()))
        return self._document.model.editor.complete_value(self._code_path, text, cursor, is_code=True)
