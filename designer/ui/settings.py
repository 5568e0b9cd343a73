"""What is remembered from one start to the next."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize

from designer.paths import config_folder

FIRST_SIZE = QSize(1440, 900)
FRAME = QSize(8, 40)  # about what the system draws round a window
_RECENT = 8


def preference(name: str) -> str:
    """'' follows the system."""
    return str(_store().value(name, ""))


def prefer(name: str, value: str) -> None:
    _store().setValue(name, value)


def state(name: str) -> QByteArray:
    value = _store().value(f"window/{name}")
    return value if isinstance(value, QByteArray) else QByteArray()


def keep_state(name: str, value: QByteArray) -> None:
    _store().setValue(f"window/{name}", value)


def recent_files() -> list[Path]:
    names = _store().value("recent", [], list)
    return [path for name in names if (path := Path(name)).is_file()] if isinstance(names, list) else []


def remember(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    _store().setValue("recent", [str(each) for each in paths][:_RECENT])


def last_folder() -> Path:
    return next((path.parent for path in recent_files()), Path.cwd())


def _store() -> QSettings:
    return QSettings(str(config_folder() / "settings.ini"), QSettings.Format.IniFormat)
