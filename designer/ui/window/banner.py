"""Banners over the canvas: for a file changed on disk, a syntax error, a damaged layout file, and a notice."""

import difflib

from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from designer.i18n import tr
from designer.model.findings import Severity
from designer.ui.document import Storage
from designer.ui.icons import severity_icon
from designer.ui.theme import colours
from designer.ui.widgets import column, label, push_button, row
from designer.ui.window.text_dialog import show_text


class Banner(QFrame):
    """An icon, a message and buttons. It is hidden while it has no message."""

    def __init__(self, severity: Severity, *buttons: QPushButton) -> None:
        super().__init__()
        theme = colours()
        self.message = label(wrap=True)
        icon = QLabel()
        icon.setPixmap(severity_icon(severity).pixmap(20))
        self.setStyleSheet(f"Banner {{ background: {theme.tint(theme.severity(severity), 0.16).name()} }}")
        layout = row(icon, self.message, *buttons, margin=6, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def set_message(self, message: str) -> None:
        self.message.setText(message)
        self.setVisible(bool(message))


class Banners(QWidget):
    """The banners of one document."""

    def __init__(self, storage: Storage, parent: QWidget) -> None:
        super().__init__(parent)
        self._storage = storage
        self._dismissed_problem = ""
        self._dismissed_notice = ""
        self.compare = push_button(tr("Compare"), self._compare)
        self.reload = push_button(tr("Reload"), storage.reload)
        self.keep = push_button(tr("Keep mine"), storage.keep_ours)
        self.conflict = Banner(Severity.WARNING, self.compare, self.reload, self.keep)
        self.stale = Banner(Severity.ERROR, push_button(tr("Show"), lambda: storage.document.revealed.emit(())))
        self.bad_layout = Banner(Severity.WARNING, push_button(tr("Close"), self._dismiss_layout_problem))
        self.close_notice = push_button(tr("Close"), self._dismiss_notice)
        self.notice = Banner(Severity.INFO, self.close_notice)
        self.setLayout(column(self.conflict, self.stale, self.bad_layout, self.notice, spacing=0))
        storage.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        messages = {
            self.conflict: conflict_message(self._storage),
            self.stale: self._syntax_error_message(),
            self.bad_layout: self._layout_message(),
            self.notice: "" if self._storage.notice == self._dismissed_notice else self._storage.notice,
        }
        for banner, message in messages.items():
            banner.set_message(message)
        if messages[self.conflict]:
            self.compare.setEnabled(self._storage.can_reload)
            self.reload.setEnabled(self._storage.can_reload)
        self.setVisible(any(messages.values()))

    def _syntax_error_message(self) -> str:
        document = self._storage.document
        error = document.error
        if error is None:
            return ""
        if not document.is_tree:
            return tr(
                "The drawing is out of date. Line {line}, column {column}: {cause}",
                line=error.line,
                column=error.column,
                cause=error.cause,
            )
        if document.has_parsed:
            message = tr("The drawing is out of date. {file}, line {line}, column {column}: {cause}")
        else:
            message = tr("The drawing is incomplete. {file}, line {line}, column {column}: {cause}")
        return message.format(file=document.error_file, line=error.line, column=error.column, cause=error.cause)

    def _layout_message(self) -> str:
        layout = self._storage.layout
        if layout.problem in ("", self._dismissed_problem) or layout.file.path is None:
            return ""
        return tr(
            "{name} is ignored. {cause} It is replaced if you change the layout and save.",
            name=layout.file.path.name,
            cause=layout.problem,
        )

    def _dismiss_layout_problem(self) -> None:
        self._dismissed_problem = self._storage.layout.problem
        self._refresh()

    def _dismiss_notice(self) -> None:
        self._dismissed_notice = self._storage.notice
        self._refresh()

    def _compare(self) -> None:
        lines: list[str] = []
        for name, theirs, ours in self._storage.conflicts:
            labels = f"{name}, {tr('on disk')}", f"{name}, {tr('in this window')}"
            lines += difflib.unified_diff(theirs.splitlines(), ours.splitlines(), *labels, lineterm="")
        show_text(self, tr("Compare"), "\n".join(lines) or tr("Only the line endings differ."))


def conflict_message(storage: Storage) -> str:
    """The message that names the files changed both on disk and in the window, or '' if there are none."""
    names = ", ".join(conflict.name for conflict in storage.conflicts)
    return tr("Another program has changed {name}.", name=names) if names else ""
