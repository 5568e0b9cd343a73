"""The text pane."""

from functools import partial

from PySide6.QtWidgets import QInputDialog, QTabWidget, QWidget

from designer.i18n import tr
from designer.model.protocols import Splices
from designer.ui.document import Document
from designer.ui.editor.editor import TextEditor
from designer.ui.editor.find_bar import FindBar
from designer.ui.widgets import column, escape_mnemonics, flat_tabs


class TextPane(QWidget):
    """An editor for each file of a document, and the find bar. The tabs are hidden if there is only one file."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.editors = {file: TextEditor(document, file) for file in document.texts}
        self.tabs = flat_tabs(QTabWidget(tabBarAutoHide=True), tr("Files"))
        for file, editor in self.editors.items():
            self.tabs.addTab(editor, escape_mnemonics(file))
            editor.revealed.connect(partial(self.show_file, file))
        self.find_bar = FindBar(lambda: self.editor)
        self.setLayout(column(self.tabs, self.find_bar, spacing=0))
        self.setFocusProxy(self.editor)
        self.tabs.currentChanged.connect(self._follow_tab)
        document.text_changed.connect(self._show_changed_file)

    @property
    def editor(self) -> TextEditor:
        """The current file's editor."""
        editor = self.tabs.currentWidget()
        assert isinstance(editor, TextEditor)
        return editor

    def show_file(self, file: str) -> None:
        self.tabs.setCurrentWidget(self.editors[file])

    def ask_for_line(self) -> None:
        editor = self.editor
        current = editor.textCursor().blockNumber() + 1
        number, accepted = QInputDialog.getInt(self, tr("Go to line"), tr("Line:"), current, 1, editor.line_count)
        if accepted:
            editor.go_to_line(number)

    def _follow_tab(self) -> None:
        self.setFocusProxy(self.editor)

    def _show_changed_file(self, splices: Splices) -> None:
        """Shows a file that an edit has changed, unless the user is typing in another."""
        if self.editor.file not in splices and not self.editor.is_active:
            self.show_file(next(iter(splices)))
