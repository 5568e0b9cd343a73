"""Strips above the canvas, for when the text is broken or the file has changed under us."""

import difflib

from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from designer.i18n import tr
from designer.ui.document import Storage
from designer.ui.icons import severity_icon
from designer.ui.theme import colours
from designer.ui.widgets import column, label, push_button, row
from designer.ui.window.text_dialog import show_text


class Strip(QFrame):
    def __init__(self, severity: str, *buttons: QPushButton) -> None:
        super().__init__()
        theme, mark, self.message = colours(), QLabel(), label(wrap=True)
        mark.setPixmap(severity_icon(severity).pixmap(20))
        self.setStyleSheet(f"Strip {{ background: {theme.tint(theme.severity(severity), 0.16).name()} }}")
        layout = row(mark, self.message, *buttons, margin=6, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def say(self, message: str) -> None:
        self.message.setText(message)
        self.setVisible(bool(message))


class Banners(QWidget):
    def __init__(self, storage: Storage, parent: QWidget) -> None:
        super().__init__(parent)
        self._storage = storage
        self.compare, self.reload = push_button(tr("Compare"), self._compare), push_button(tr("Reload"), storage.reload)
        self.keep = push_button(tr("Keep mine"), storage.keep)
        self.external_text = Strip("warning", self.compare, self.reload, self.keep)
        self.stale = Strip("error", push_button(tr("Show"), lambda: storage.document.revealed.emit(())))
        self.setLayout(column(self.external_text, self.stale, spacing=0))
        storage.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        storage, error = self._storage, self._storage.document.error
        self.external_text.say(
            "" if storage.external_text is None else tr("Another program has changed {name}.", name=storage.name)
        )
        self.compare.setEnabled(storage.can_reload)
        self.reload.setEnabled(storage.can_reload)
        stale = (
            tr(
                "The drawing is out of date. Line {line}, column {column}: {cause}",
                line=error.line,
                column=error.column,
                cause=error.cause,
            )
            if error
            else ""
        )
        self.stale.say(stale)
        self.setVisible(bool(stale) or storage.external_text is not None)

    def _compare(self) -> None:
        theirs, ours = (self._storage.external_text or "").splitlines(), self._storage.document.text.splitlines()
        lines = difflib.unified_diff(theirs, ours, tr("on disk"), tr("in this window"), lineterm="")
        show_text(self, tr("Compare"), "\n".join(lines) or tr("Only the line ends differ."))
