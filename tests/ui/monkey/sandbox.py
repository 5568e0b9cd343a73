"""Keeps the monkey inside its own folder, and away from other programs."""

import os
import re
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from designer.text.files import git_commands

_FOLDERS = ("HOME", "AOS_DESIGNER_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
_PROGRAMS = ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.startfile", "webbrowser.open")


def confine(folder):
    """Python may write only under `folder`, and start nothing. Qt keeps its own files there, and finds no program."""
    (folder / "files").mkdir()
    os.chdir(folder)  # not "files", because a file dialog at "Computer" claims to show the current folder
    os.environ.update(dict.fromkeys(_FOLDERS, str(folder / "home")), QT_QPA_PLATFORM="offscreen", PATH="")
    for name in ("QT_QPA_PLATFORMTHEME", "BROWSER", "DEFAULT_BROWSER"):
        os.environ.pop(name, None)
    sys.dont_write_bytecode = True
    git_commands._start = _without_git

    def audit(event, arguments):
        assert event not in _PROGRAMS, f"{event} {arguments}"
        if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            assert Path(os.fsdecode(arguments[0])).resolve().is_relative_to(folder), arguments[0]

    sys.addaudithook(audit)


def _without_git(*_):
    raise git_commands.GitError("The monkey has no git.")


def confine_file_dialogs(folder):
    """Before each input: a file dialog shows `folder`, names no other, and can delete or rename nothing."""
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, QFileDialog) and dialog.isVisible():
            dialog.setOption(QFileDialog.Option.ReadOnly)
            if Path(dialog.directory().absolutePath()) != folder:
                dialog.setDirectory(str(folder))
            name = dialog.findChild(QLineEdit, "fileNameEdit")
            if re.search(r"[/\\~$%:]|\.\.", name.text()):
                name.clear()
