"""The editor with its bar for finding and replacing."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QCheckBox, QInputDialog, QLineEdit, QWidget

from designer.i18n import tr
from designer.ui.document import Document
from designer.ui.editor import folding
from designer.ui.editor.editor import TextEditor
from designer.ui.widgets import column, label, push_button, row, search_box, tool_button


class FindBar(QWidget):
    def __init__(self, editor: TextEditor) -> None:
        super().__init__()
        self._editor = editor
        self.sought, self._count, self._exact = search_box(tr("Find")), label(), QCheckBox(tr("Match case"))
        self.replacement = QLineEdit(placeholderText=tr("Replace with"))
        self.replacement.setAccessibleName(tr("Replace with"))
        previous = tool_button("chevron-up", tr("Find previous"), lambda: self.seek(backwards=True))
        steps = (
            previous,
            tool_button("chevron-down", tr("Find next"), self.seek),
            tool_button("close", tr("Close"), self._close),
        )
        replacing = push_button(tr("Replace"), self.replace), push_button(tr("Replace all"), self.replace_all)
        self.setLayout(
            column(row(self.sought, self._count, self._exact, *steps), row(self.replacement, *replacing), margin=4)
        )
        QWidget.setTabOrder(self.sought, self.replacement)
        self.sought.textEdited.connect(self._seek_again)
        self._exact.toggled.connect(self._seek_again)
        self.sought.returnPressed.connect(self.seek)
        self.replacement.returnPressed.connect(self.replace)
        self.hide()

    def open(self) -> None:
        selected = self._editor.textCursor().selectedText()
        if selected and "\u2029" not in selected:
            self.sought.setText(selected)
        self.show()
        self.sought.selectAll()
        self.sought.setFocus()

    def seek(self, backwards: bool = False) -> None:
        flag, text = QTextDocument.FindFlag, self._editor.document()
        flags = flag(flag.FindBackward.value * backwards | flag.FindCaseSensitively.value * self._exact.isChecked())
        found = text.find(self.sought.text(), self._editor.textCursor(), flags)
        if found.isNull():
            found = text.find(self.sought.text(), text.characterCount() - 1 if backwards else 0, flags)
        if not found.isNull():
            folding.uncover(found.block())
            self._editor.setTextCursor(found)
        count = len(self._pattern().findall(self._editor.owner.text))
        self._count.setText(tr("{count} found", count=count) if self.sought.text() else "")

    def replace(self) -> None:
        if self.sought.text() and self._pattern().fullmatch(self._editor.textCursor().selectedText()):
            self._editor.insertPlainText(self.replacement.text())
        self.seek()

    def replace_all(self) -> None:
        if self.sought.text():
            text, count = self._pattern().subn(lambda _: self.replacement.text(), self._editor.owner.text)
            self._editor.owner.replace(tr("Replace all"), {self._editor.owner.main_file: text})
            self._count.setText(tr("{count} replaced", count=count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()

    def _pattern(self) -> re.Pattern[str]:
        return re.compile(re.escape(self.sought.text()), re.NOFLAG if self._exact.isChecked() else re.IGNORECASE)

    def _seek_again(self) -> None:
        cursor = QTextCursor(self._editor.textCursor())
        cursor.setPosition(cursor.selectionStart())
        self._editor.setTextCursor(cursor)
        self.seek()

    def _close(self) -> None:
        self._editor.setFocus()
        self.hide()


class TextPane(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.editor = TextEditor(document)
        self.find_bar = FindBar(self.editor)
        self.setLayout(column(self.editor, self.find_bar, spacing=0))
        self.setFocusProxy(self.editor)

    def ask_for_line(self) -> None:
        editor = self.editor
        now = editor.textCursor().blockNumber() + 1
        number, accepted = QInputDialog.getInt(self, tr("Go to line"), tr("Line:"), now, 1, editor.blockCount())
        if accepted:
            editor.go_to_line(number)
