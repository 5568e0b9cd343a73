"""Editors of one value. Each writes only what the user has changed, and is never reset while they are at it."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QSizePolicy

from designer.i18n import tr
from designer.languages.aos import edits
from designer.model.drafts import FieldDraft
from designer.model.schema import UNSET
from designer.text import to_text
from designer.text.yaml.limits import MAX_BYTES
from designer.ui.forms.binding import DraftBinding
from designer.ui.forms.slot import ABSENT, Slot
from designer.ui.icons import icon
from designer.ui.plain_text import PlainTextEdit
from designer.ui.widgets import SharedUndo, code_font


class Line(QLineEdit):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self._slot, self._binding = slot, DraftBinding(slot.document, slot.path, self._draft)
        self.setAccessibleName(slot.title)
        self.setMaxLength(MAX_BYTES)
        SharedUndo(self)
        self.textChanged.connect(self._update)
        self.editingFinished.connect(self.commit)
        if slot.is_secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)
            reveal = self.addAction(icon("eye-outline"), QLineEdit.ActionPosition.TrailingPosition)
            reveal.setText(tr("Show or hide"))
            reveal.triggered.connect(self._toggle_mask)

    def show_value(self, value: Any) -> None:
        spec, is_empty = None if self._slot.role else self._slot.spec, value is ABSENT or value == UNSET
        default = to_text(spec.default) if spec and not isinstance(spec.default, dict | list) else ""
        self.setPlaceholderText(default or (spec.summary if spec and value == UNSET else ""))
        self._binding.stored = "" if is_empty else to_text(value)
        self._binding.show_in(self)

    def commit(self) -> None:
        self._binding.apply()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() == Qt.Key.Key_Escape and not QApplication.activePopupWidget()
        ):  # a list of completions goes first
            self._binding.discard()
        else:
            super().keyPressEvent(event)

    def _update(self) -> None:
        self._binding.update(self.text())

    def _draft(self, text: str) -> FieldDraft:
        return self._slot.draft(text, self._slot.meaning(text) if text else ABSENT)

    def _toggle_mask(self) -> None:
        mode = QLineEdit.EchoMode
        self.setEchoMode(mode.Normal if self.echoMode() == mode.Password else mode.Password)


class Choice(QComboBox):
    """Offers what fits, and takes anything. The list is filled only when it is wanted, for it may be long."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._slot, self._line = slot, Line(slot)
        self.setLineEdit(self._line)
        self.setAccessibleName(slot.title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCompleter(None)  # type: ignore[arg-type]
        SharedUndo(self)
        self.activated.connect(self.commit)

    def show_value(self, value: Any) -> None:
        self._line.show_value(value)

    def commit(self) -> None:
        self._line.commit()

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
        text, position = self._line.text(), self._line.cursorPosition()
        with QSignalBlocker(self._line):  # refilling the list empties the line, which is not typing
            self.clear()
            self.addItems(self._slot.choices())
            self.setCurrentIndex(self.findText(text))
            self._line.setText(text)
            self._line.setCursorPosition(position)
        if self.completer() is None:
            completer = QCompleter(self.model(), self)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)


class Paragraph(PlainTextEdit):
    """A script, or other text of several lines."""

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self._slot, self._binding = slot, DraftBinding(slot.document, slot.path, self._draft)
        self.setAccessibleName(slot.title)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        SharedUndo(self)
        if slot.title != "description":
            self.setFont(code_font())
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.textChanged.connect(self._update)
        self.blockCountChanged.connect(self._fit)
        self._fit()

    def show_value(self, value: Any) -> None:
        self._binding.stored = "" if value is ABSENT or value == UNSET else self._as_text(value)
        if self.shown_text() != self._binding.shown:
            position = self.textCursor().position()
            with QSignalBlocker(self):
                self.setPlainText(self._binding.shown)
            cursor = self.textCursor()
            cursor.setPosition(min(position, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):  # Shift+Enter, which Qt makes U+2028
            self.insertPlainText("\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._binding.apply()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A private key shows only while it is being edited."""
        if self._slot.is_secret and not self.hasFocus() and not self.document().isEmpty():
            with QPainter(self.viewport()) as painter:
                painter.drawText(4, self.fontMetrics().height(), "●" * 12)
        else:
            super().paintEvent(event)

    def _as_text(self, value: Any) -> str:
        return to_text(value)

    def _update(self) -> None:
        self._binding.update(self.shown_text())

    def _draft(self, text: str) -> FieldDraft:
        return self._slot.draft(text, text if text.strip() else ABSENT)

    def _fit(self) -> None:
        self.setFixedHeight(self.fontMetrics().lineSpacing() * min(max(self.blockCount() + 1, 4), 18) + 14)


class Fragment(Paragraph):
    """A free-form value, such as a Kubernetes manifest, as its own YAML with its comments."""

    def _as_text(self, value: Any) -> str:
        return edits.fragment_at(self._slot.document.blueprint, self._slot.path)

    def _draft(self, text: str) -> FieldDraft:
        if text.strip():
            return FieldDraft(self._slot.path, text, "code")
        return super()._draft(text)
