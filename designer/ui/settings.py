"""The user's settings: preferences, the window's state and the recent files."""

import os
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QByteArray, QSettings, QSize

from designer.paths import config_folder

Preference = Literal["language", "theme", "region"]
WindowState = Literal["geometry", "docks"]

DEFAULT_SIZE = QSize(2200, 1300)  # where the screen is larger
FRAME_SIZE = QSize(8, 40)  # about what the system draws around a window
_MAX_RECENT_FILES = 8


def preference(name: Preference) -> str:
    """The user's choice, or '' to follow the system."""
    return str(_settings().value(name, ""))


def set_preference(name: Preference, value: str) -> None:
    _settings().setValue(name, value)


def window_state(name: WindowState) -> QByteArray:
    value = _settings().value(f"window/{name}")
    return value if isinstance(value, QByteArray) else QByteArray()


def set_window_state(name: WindowState, value: QByteArray) -> None:
    _settings().setValue(f"window/{name}", value)


def recent_files() -> list[Path]:
    """The recent files and folders that still exist, the latest first."""
    names = _settings().value("recent", [], list)
    if not isinstance(names, list):
        return []
    return [path for path in map(Path, names) if os.path.exists(path)]


def add_recent_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    _settings().setValue("recent", [str(each) for each in paths][:_MAX_RECENT_FILES])


def last_folder() -> Path:
    """The folder in which file dialogs start."""
    return next((path.parent for path in recent_files()), Path.cwd())


def _settings() -> QSettings:
    return QSettings(str(config_folder() / "settings.ini"), QSettings.Format.IniFormat)
