"""The entries of the submenus that are not in the table of commands. The menus and the command palette list them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.registry import LANGUAGES
from designer.ui import settings
from designer.ui.window import file_actions
from designer.ui.window.commands import DynamicMenu
from designer.ui.window.document_window import DocumentWindow
from designer.ui.window.workbench import dock_title


class Entry(NamedTuple):
    """An item of a dynamic menu."""

    title: str
    run: Callable[[], object]
    is_checked: bool | None = None  # None if it has no check mark
    section: str = ""


def title_of(menu: DynamicMenu) -> str:
    return {
        DynamicMenu.RECENT_FILES: tr("Open recent"),
        DynamicMenu.STARTERS: tr("New from a starter"),
        DynamicMenu.DOCKS: tr("Docks"),
        DynamicMenu.THEME: tr("Theme"),
        DynamicMenu.LANGUAGE: "Language / 语言",
    }[menu]


def entries_of(menu: DynamicMenu, window: DocumentWindow) -> list[Entry]:
    match menu:
        case DynamicMenu.RECENT_FILES:
            return [Entry(str(path), partial(file_actions.open_file, window, path)) for path in settings.recent_files()]
        case DynamicMenu.STARTERS:
            return [
                Entry(starter.title, partial(file_actions.new, window, language, starter), section=language.title)
                for language in LANGUAGES.values()
                for starter in language.starters()
            ]
        case DynamicMenu.DOCKS:
            return _docks(window) if window.storages else []
        case DynamicMenu.THEME:
            return _choices(window, "theme", {"light": tr("Light"), "dark": tr("Dark")})
        case DynamicMenu.LANGUAGE:
            return _choices(window, "language", {"en": "English", "zh": "简体中文 (Chinese)"})


def _docks(window: DocumentWindow) -> list[Entry]:
    layout, entries = window.workbench.dock_layout, []
    for name in window.workbench.docks:
        is_open = layout.is_open(name)
        entries.append(Entry(dock_title(name), partial(layout.set_open, name, not is_open), is_open))
    return entries


def _choices(window: DocumentWindow, name: settings.Preference, titles: dict[str, str]) -> list[Entry]:
    return [
        Entry(title, partial(window.set_preference, name, value), settings.preference(name) == value)
        for value, title in {"": tr("System default"), **titles}.items()
    ]
