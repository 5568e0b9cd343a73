"""Starts the window, and builds it anew when the language or the theme changes."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from designer.ui import settings
from designer.ui.background import is_busy
from designer.ui.document import Storage
from designer.ui.excepthook import Reporter, log_native_crashes
from designer.ui.garbage_collector import GarbageCollector
from designer.ui.icons import application_icon
from designer.ui.theme import apply_theme
from designer.ui.translator import apply_language
from designer.ui.widgets import discard
from designer.ui.window import file_actions
from designer.ui.window.main_window import Window


class Designer(QObject):
    def __init__(self) -> None:
        super().__init__()
        GarbageCollector(self)
        QApplication.setStyle("Fusion")
        font = QApplication.font()
        font.setFamilies([QFontInfo(font).family(), "Noto Sans CJK SC"])  # or Linux may fall back on the Japanese forms
        QApplication.setFont(font)
        QApplication.setWindowIcon(application_icon())
        self.window = self._build(())
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    def start(self, paths: Sequence[Path]) -> None:
        file_actions.offer_recovery(self.window)
        for path in paths:
            file_actions.open_file(self.window, path)

    def _build(self, storages: Sequence[Storage]) -> Window:
        apply_language(settings.preference("language"))
        apply_theme(settings.preference("theme"))
        for storage in storages:
            storage.document.retranslate()
        window = Window(storages)
        window.preference_changed.connect(self._rebuild)
        window.show()
        return window

    def _follow_system_theme(self) -> None:
        """Waits while the user may be typing, because the new window gives the focus to the canvas."""
        is_typing = isinstance(QApplication.focusWidget(), QLineEdit | QPlainTextEdit | QComboBox)
        if is_typing or QApplication.activePopupWidget():
            QTimer.singleShot(500, self, self._follow_system_theme)
        else:
            self._rebuild()

    def _rebuild(self) -> None:
        """The documents, with their histories, move over to the new window."""
        if QApplication.activeModalWidget() or is_busy():
            QTimer.singleShot(500, self, self._rebuild)
            return
        old = self.window
        old.remember_layout()
        for storage in old.storages:
            storage.document.flush()
        self.window = self._build([each.storage for each in old.bench.workspaces] if old.storages else [])
        if old.storages:
            self.window.show_storage(old.workspace.storage)
        discard(old)


def run_window(paths: Sequence[Path]) -> int:
    log_native_crashes()
    application = QApplication(sys.argv[:1])
    application.setApplicationName("aos-designer")
    sys.excepthook = Reporter()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would never run inside Qt's loop
    designer = Designer()
    QTimer.singleShot(0, lambda: designer.start(paths))
    return application.exec()
