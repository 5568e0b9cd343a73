"""The editors of single values.

`show_field` leaves an editor alone while it shows the same value, so that it never disturbs typing. For another
value, and after `unbind`, it is reset: nothing of the previous value may carry over.
"""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from designer.i18n import tr
from designer.model.editor import Completions
from designer.model.forms import Choice, Field
from designer.text import KeyPath
from designer.text.limits import MAX_BYTES
from designer.ui.account_lists import account_lists
from designer.ui.document import Document
from designer.ui.editor.completion import TextCompleter, asks_for_completions
from designer.ui.editor.positions import utf16_prefix
from designer.ui.forms.binding import FieldBinding
from designer.ui.forms.completion import LineCompleter
from designer.ui.forms.pick_list import PickList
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


class ChoiceEditor(PickList):
    """A field's line with its choices."""

    def __init__(self, document: Document) -> None:
        super().__init__(self._find_choices)
        self._line = LineEditor(document, self)
        self.set_line(self._line)
        UndoKeyFilter(self)
        self.chosen.connect(self._apply)

    def show_field(self, field: Field) -> None:
        binding = self._line.binding
        if not (binding and binding.is_for(field)):
            self.unbind()
            self.setAccessibleName(field.name)
        elif binding.stored != field.text:
            self.forget_choices()
        self._line.show_field(field)

    def unbind(self) -> None:
        self._line.unbind()
        self.hidePopup()
        self.forget_choices()

    def search(self, text: str) -> None:
        """Keeps the choices away while the language completes the text, so that only one list opens."""
        completions, _ = account_lists().read(self._line.completions)
        if completions.prefix and completions.items:
            self.hidePopup()
        else:
            super().search(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if asks_for_completions(event):
            self.hidePopup()
            if self._line.suggestions.suggest():
                return
        super().keyPressEvent(event)

    def _find_choices(self) -> list[Choice]:
        return self._line.binding.choices() if self._line.binding else []

    def _apply(self, choice: Choice) -> None:
        if self._line.binding is None:
            return
        if choice.edit:
            self._line.binding.replace_by(choice.edit)
        else:
            self._line.setText(choice.text)
            self._line.commit()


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
