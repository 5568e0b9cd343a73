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
        self._dismissed_problem = ""
        self.compare, self.reload = push_button(tr("Compare"), self._compare), push_button(tr("Reload"), storage.reload)
        self.keep = push_button(tr("Keep mine"), storage.keep)
        self.conflict = Strip("warning", self.compare, self.reload, self.keep)
        self.stale = Strip("error", push_button(tr("Show"), lambda: storage.document.revealed.emit(())))
        self.bad_layout = Strip("warning", push_button(tr("Close"), self._dismiss))
        self.setLayout(column(self.conflict, self.stale, self.bad_layout, spacing=0))
        storage.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        storage = self._storage
        conflict = stale = bad_layout = ""
        if conflicts := storage.conflicts:
            conflict = tr("Another program has changed {name}.", name=", ".join(each.name for each in conflicts))
            self.compare.setEnabled(storage.can_reload)
            self.reload.setEnabled(storage.can_reload)
        if error := storage.document.error:
            stale = tr(
                "The drawing is out of date. Line {line}, column {column}: {cause}",
                line=error.line,
                column=error.column,
                cause=error.cause,
            )
        if storage.layout.problem not in ("", self._dismissed_problem) and storage.layout.file.path:
            bad_layout = tr(
                "{name} is ignored. {cause} It is replaced if you change the layout and save.",
                name=storage.layout.file.path.name,
                cause=storage.layout.problem,
            )
        self.conflict.say(conflict)
        self.stale.say(stale)
        self.bad_layout.say(bad_layout)
        self.setVisible(bool(conflict or stale or bad_layout))

    def _dismiss(self) -> None:
        self._dismissed_problem = self._storage.layout.problem
        self._follow()

    def _compare(self) -> None:
        lines: list[str] = []
        for name, theirs, ours in self._storage.conflicts:
            labels = f"{name}, {tr('on disk')}", f"{name}, {tr('in this window')}"
            lines += difflib.unified_diff(theirs.splitlines(), ours.splitlines(), *labels, lineterm="")
        show_text(self, tr("Compare"), "\n".join(lines) or tr("Only the line ends differ."))
