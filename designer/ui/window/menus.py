"""Turns the table of commands into menus, a toolbar and the command palette."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.ui import settings
from designer.ui.dispatch import dispatch
from designer.ui.icons import icon
from designer.ui.picker import Option, Picker
from designer.ui.widgets import no_mnemonic, passing_menu, tip
from designer.ui.window import file_actions
from designer.ui.window.commands import CANVAS_MENU, MENUS, TOOLBAR, Command, Menu
from designer.ui.window.text_dialog import show_text

if TYPE_CHECKING:
    from designer.ui.window.main_window import Window


class Menus(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.actions: dict[str, QAction] = {}  # by English title
        self._commands: dict[str, Command] = {}
        self._docks = QMenu(tr("Docks"), window)
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(tr(menu.title)), menu)

    def furnish(self) -> None:
        """Adds what belongs to the workbench, once there is one."""
        bench = self._window.bench
        bar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(20, 20))
        bar.setObjectName("toolbar")
        for title in TOOLBAR:
            if title is None:
                bar.addSeparator()
                continue
            bar.addAction(action := self.actions[title.lstrip("+")])
            if title.startswith("+") and isinstance(button := bar.widgetForAction(action), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bench.addToolBar(bar)
        bench.tabs.addActions([self.actions[title] for title, command in self._commands.items() if command.on_canvas])
        bench.menu_wanted.connect(self._offer_canvas_menu)
        self._docks.addActions([dock.toggleViewAction() for dock in bench.docks.values()])

    def follow(self) -> None:
        document = self._window.workspace.document if self._window.storages else None
        has = {"": True, "document": document is not None, "selection": bool(document and document.selection)}
        for title, action in self.actions.items():
            action.setEnabled(has[self._commands[title].needs])
        if document:
            self.actions["Undo"].setToolTip(tip(tr("Undo"), document.history.undoText()))
            self.actions["Redo"].setToolTip(tip(tr("Redo"), document.history.redoText()))
        self._docks.setEnabled(has["document"])

    def offer_commands(self) -> None:
        options = [
            Option(action.text(), _keys_of(action), action.trigger, action.icon(), title)
            for title, action in self.actions.items()
            if action.isEnabled()
        ]
        picker = Picker(self._window, tr("Commands…"), options)
        picker.open_at(self._window.mapToGlobal(QPoint((self._window.width() - picker.width()) // 2, 60)))

    def list_shortcuts(self) -> None:
        lead = tr(
            "On the canvas: type to add an element, and drag from a port to link it. Arrows move, Ctrl+arrows select "
            "and Alt+arrows resize. The wheel zooms, Space+drag pans, and Escape cancels."
        )
        lines = [f"{keys:<16}{action.text()}" for action in self.actions.values() if (keys := _keys_of(action))]
        show_text(self._window, tr("Shortcuts"), "\n".join(lines), lead)

    def _fill(self, menu: QMenu, table: Menu) -> None:
        for entry in table.entries:
            if isinstance(entry, Command):
                menu.addAction(self._action(entry))
            elif isinstance(entry, Menu):
                self._fill(menu.addMenu(tr(entry.title)), entry)
            elif entry is None:
                menu.addSeparator()
            else:
                menu.addMenu(self._part(entry))

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.title] = QAction(tr(command.title), self)
        self._commands[command.title] = command
        action.setShortcuts([QKeySequence(keys) for keys in command.keys.split()])
        action.setToolTip(f"{action.text()}  {_keys_of(action)}".strip())
        if command.icon:
            action.setIcon(icon(command.icon))
        if command.on_canvas:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        if self._window.storages:
            dispatch(self._window.workspace.document, lambda: command.run(self._window))
        else:
            command.run(self._window)

    def _part(self, name: str) -> QMenu:
        if name == "theme":
            return self._choice(name, tr("Theme"), {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")})
        if name == "language":
            return self._choice(name, "Language / 语言", {"": tr("As the system"), "en": "English", "zh": "简体中文"})
        if name == "docks":
            return self._docks
        menu = QMenu(tr("Open recent") if name == "recent" else tr("New from a starter"), self._window)
        menu.aboutToShow.connect(partial(self._list_recent if name == "recent" else self._list_starters, menu))
        return menu

    def _choice(self, setting: str, title: str, options: dict[str, str]) -> QMenu:
        menu, group = QMenu(title, self._window), QActionGroup(self)
        for value, text in options.items():
            action = group.addAction(menu.addAction(text, partial(self._window.prefer, setting, value)))
            action.setCheckable(True)
            action.setChecked(settings.preference(setting) == value)
        return menu

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in settings.recent_files():
            menu.addAction(no_mnemonic(str(path)), partial(file_actions.open_file, self._window, path))

    def _list_starters(self, menu: QMenu) -> None:
        menu.clear()
        for starter in DEFAULT_LANGUAGE.starters():
            menu.addAction(starter.title, partial(file_actions.new, self._window, starter))

    def _offer_canvas_menu(self, position: QPointF) -> None:
        menu = passing_menu(self._window)
        for title in CANVAS_MENU:
            if title is None:
                menu.addSeparator()
            elif self.actions[title].isEnabled():
                menu.addAction(self.actions[title])
        menu.popup(position.toPoint())


def _keys_of(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
