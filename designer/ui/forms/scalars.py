"""Editors of one value. Each writes only what the user has changed, and is never reset while they are at it."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QSizePolicy

from designer import edits
from designer.catalog import UNSET
from designer.syntax import ReadError, spell
from designer.ui.forms.slot import ABSENT, Slot
from designer.ui.icons import icon
from designer.ui.widgets import SharedUndo, code_font
from designer.wording import tr


class Line(QLineEdit):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self._slot, self._shown = slot, ""
        self.setAccessibleName(slot.title)
        self.setMaxLength(10**7)
        SharedUndo(self)
        self.editingFinished.connect(self.commit)
        if slot.is_secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)
            reveal = self.addAction(icon("eye-outline"), QLineEdit.ActionPosition.TrailingPosition)
            reveal.setText(tr("Show or hide"))
            reveal.triggered.connect(self._toggle_mask)

    def show_value(self, value: Any) -> None:
        spec, is_empty = None if self._slot.role else self._slot.spec, value is ABSENT or value == UNSET
        default = spell(spec.default) if spec and not isinstance(spec.default, dict | list) else ""
        self.setPlaceholderText(default or (spec.summary if spec and value == UNSET else ""))
        text = "" if is_empty else spell(value)
        if text != self._shown:
            self._shown = text
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)

    def commit(self) -> None:
        before, text = self._shown, self.text()
        if text != before:
            self._shown = text
            if not self._slot.write(self._slot.meaning(text) if text else ABSENT):
                self._shown = before

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._shown)
        else:
            super().keyPressEvent(event)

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
        text = self._line.text()
        self.clear()
        self.addItems(self._slot.choices())
        self.setCurrentIndex(self.findText(text))
        self._line.setText(text)
        if self.completer() is None:
            completer = QCompleter(self.model(), self)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self.setCompleter(completer)


class Paragraph(QPlainTextEdit):
    """A script, or other text of several lines."""

    objected = Signal(str)

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self._slot, self._shown = slot, ""
        self.setAccessibleName(slot.title)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        SharedUndo(self)
        if slot.title != "description":
            self.setFont(code_font())
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.blockCountChanged.connect(self._fit)
        self._fit()

    def show_value(self, value: Any) -> None:
        text = "" if value is ABSENT or value == UNSET else self._as_text(value)
        if text != self._shown:
            self.setPlainText(text)
            self._shown = self._typed()

    def commit(self) -> None:
        before, text = self._shown, self._typed()
        if text != before:
            self._shown = text
            if not (self._write(text) if text.strip() else self._slot.write(ABSENT)):
                self._shown = before

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A private key shows only while it is being edited."""
        if self._slot.is_secret and not self.hasFocus() and not self.document().isEmpty():
            with QPainter(self.viewport()) as painter:
                painter.drawText(4, self.fontMetrics().height(), "●" * 12)
        else:
            super().paintEvent(event)

    def _as_text(self, value: Any) -> str:
        return spell(value)

    def _write(self, text: str) -> bool:
        return self._slot.write(text)

    def _typed(self) -> str:
        return self.document().toRawText().replace("\u2029", "\n")

    def _fit(self) -> None:
        self.setFixedHeight(self.fontMetrics().lineSpacing() * min(max(self.blockCount() + 1, 4), 18) + 14)


class Fragment(Paragraph):
    """A free-form value, such as a Kubernetes manifest, as its own YAML with its comments."""

    def show_value(self, value: Any) -> None:
        is_first = self.document().isEmpty() and not self._shown
        super().show_value(value)
        if is_first and (draft := self._slot.document.drafts.get(self._slot.path)):
            self.setPlainText(draft[0])
            self.objected.emit(draft[1])

    def commit(self) -> None:
        if self._slot.document.drafts.pop(self._slot.path, None):
            self.objected.emit("")
        super().commit()

    def _as_text(self, value: Any) -> str:
        return edits.fragment_at(self._slot.document.blueprint, self._slot.path)

    def _write(self, text: str) -> bool:
        slot, title = self._slot, tr("Set {name}", name=self._slot.title)
        try:
            return slot.document.edit(title, lambda old: edits.set_fragment(old, slot.path, text))
        except ReadError as error:
            objection = tr("Not applied. Line {line}: {cause}", line=error.line, cause=error.cause)
            slot.document.drafts[slot.path] = text, objection
            self.objected.emit(objection)
            return False
