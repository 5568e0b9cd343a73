"""A real designer process for the recovery tests to kill: `python -m tests.ui.victim FILE`."""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.ui.application import Designer
from designer.ui.window import file_actions


def type_a_comment(words):
    editor = window.workspace.text.editor
    QTest.keyClicks(editor, f"# {words}")
    QTest.keyClick(editor, Qt.Key.Key_Return)


def stall(descriptor):
    """Stands in for a slow disk: the new bytes are written, and the save is not yet over."""
    print("saving", flush=True)
    time.sleep(600)


def save_when_told():
    if path.with_name("go").exists():
        os.fsync = stall
        storage.save()


application, path = QApplication([]), Path(sys.argv[1])
window = (designer := Designer()).window
file_actions.open_file(window, path)
storage = window.workspace.storage
type_a_comment("in the file")
file_actions.new(window)
type_a_comment("untitled")
(timer := QTimer(interval=50, timeout=save_when_told)).start()
application.exec()
