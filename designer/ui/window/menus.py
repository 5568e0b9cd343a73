"""Builds the menus and the toolbar from the table of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from designer.i18n import tr
from designer.languages.registry import LANGUAGES
from designer.model.protocols import Language
from designer.ui import settings
from designer.ui.background import IdleTimer, is_busy
from designer.ui.dispatch import dispatch
from designer.ui.icons import icon
from designer.ui.widgets import escape_mnemonics, popup_menu, tooltip
from designer.ui.window import file_actions
from designer.ui.window.commands import CONTEXT_MENUS, MENUS, TOOLBAR, TOOLBAR_WITH_TEXT, Command, DynamicMenu, Menu
from designer.ui.window.document_window import DocumentWindow
from designer.ui.window.help_actions import shortcut_text
from designer.ui.window.panel_toggles import PanelToggles
from designer.ui.window.workspace import ViewName


class Menus(QObject):
    """A window's actions, with the menu bar, the toolbar and the views' context menus that show them."""

    def __init__(self, window: DocumentWindow) -> None:
        super().__init__(window)
        self._window = window
        self._actions = window.command_actions
        self._commands: list[Command] = []
        self._enabled_for: object = None  # the last arguments of `_enable`
        # Takes the Ctrl keys of the disabled commands. On Linux, a text widget would take Ctrl+D for Delete.
        self._disabled_keys = QShortcut(window)
        self._docks_menu = QMenu(tr("Docks"), window)
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(tr(menu.title)), menu)
        window.workbench_created.connect(self._add_workbench_actions)

    def update_actions(self) -> None:
        """Enables the commands that can run. It is called on every change and selection."""
        if not self._window.storages:
            self._enable(None, has_selection=False, view=None)
            return
        document = self._window.workspace.document
        self._enable(document.language, has_selection=bool(document.selection), view=self._window.workspace.view_name)
        for command in self._commands:
            if command.applies:
                self._actions[command.title].setEnabled(bool(document.selection) and command.applies(document))
        self._actions["Undo"].setToolTip(tooltip(tr("Undo"), document.history.undoText()))
        self._actions["Redo"].setToolTip(tooltip(tr("Redo"), document.history.redoText()))

    def _enable(self, language: Language | None, has_selection: bool, view: ViewName | None) -> None:
        if self._enabled_for == (language, has_selection, view):
            return
        self._enabled_for = language, has_selection, view
        disabled_keys = []
        for command in self._commands:
            action = self._actions[command.title]
            action.setEnabled(command.is_enabled(language, has_selection, view))
            if not action.isEnabled() and not command.on_canvas:
                disabled_keys += [QKeySequence(keys) for keys in command.keys.split() if keys.startswith("Ctrl+")]
        self._disabled_keys.setKeys(disabled_keys)
        self._docks_menu.setEnabled(language is not None)

    def _fill(self, menu: QMenu, table: Menu) -> None:
        for entry in table.entries:
            if isinstance(entry, Command):
                menu.addAction(self._add_action(entry))
            elif isinstance(entry, Menu):
                self._fill(menu.addMenu(tr(entry.title)), entry)
            elif isinstance(entry, DynamicMenu):
                menu.addMenu(self._dynamic_menu(entry))
            else:
                menu.addSeparator()

    def _add_action(self, command: Command) -> QAction:
        action = self._actions[command.title] = QAction(tr(command.title), self)
        self._commands.append(command)
        action.setShortcuts([QKeySequence(keys) for keys in command.keys.split()])
        action.setToolTip(f"{action.text()}  {shortcut_text(action)}".strip())
        if command.icon:
            action.setIcon(icon(command.icon))
        if command.on_canvas:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.triggered.connect(lambda: self._run(partial(command.run, self._window)))
        return action

    def _run(self, action: Callable[[], object]) -> None:
        if is_busy():  # a menu bar that the system draws is not held back like keys and clicks
            IdleTimer(self, 0, partial(self._run, action)).start()
        elif self._window.storages:
            dispatch(self._window.workspace.document, action)
        else:
            action()

    def _dynamic_menu(self, kind: DynamicMenu) -> QMenu:
        match kind:
            case DynamicMenu.RECENT_FILES:
                return self._filled_on_show(tr("Open recent"), self._list_recent_files)
            case DynamicMenu.STARTERS:
                return self._filled_on_show(tr("New from a starter"), self._list_starters)
            case DynamicMenu.DOCKS:
                return self._docks_menu
            case DynamicMenu.THEME:
                return self._preference_menu("theme", tr("Theme"), {"light": tr("Light"), "dark": tr("Dark")})
            case DynamicMenu.LANGUAGE:
                return self._preference_menu("language", "Language / 语言", {"en": "English", "zh": "简体中文"})

    def _preference_menu(self, name: settings.Preference, title: str, options: dict[str, str]) -> QMenu:
        menu, group = QMenu(title, self._window), QActionGroup(self)
        for value, text in {"": tr("System default"), **options}.items():
            action = group.addAction(menu.addAction(text, partial(self._window.set_preference, name, value)))
            action.setCheckable(True)
            action.setChecked(settings.preference(name) == value)
        return menu

    def _filled_on_show(self, title: str, fill: Callable[[QMenu], None]) -> QMenu:
        menu = QMenu(title, self._window)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(partial(fill, menu))
        return menu

    def _list_recent_files(self, menu: QMenu) -> None:
        for path in settings.recent_files():
            open_file = partial(file_actions.open_file, self._window, path)
            menu.addAction(escape_mnemonics(str(path)), partial(self._run, open_file))

    def _list_starters(self, menu: QMenu) -> None:
        for language in LANGUAGES.values():
            menu.addSection(language.title)
            for starter in language.starters():
                open_starter = partial(file_actions.new, self._window, language, starter)
                menu.addAction(starter.title, partial(self._run, open_starter))

    def _add_workbench_actions(self) -> None:
        workbench = self._window.workbench
        toolbar = self._toolbar()
        workbench.addToolBar(toolbar)
        PanelToggles(workbench, toolbar, self._docks_menu, self._actions, self._run)
        workbench.tabs.addActions([self._actions[command.title] for command in self._commands if command.on_canvas])
        workbench.context_menu_requested.connect(self._show_context_menu)

    def _toolbar(self) -> QToolBar:
        toolbar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(16, 16))
        toolbar.setObjectName("toolbar")
        if layout := toolbar.layout():
            layout.setContentsMargins(2, 0, 2, 0)  # a small screen has no height to spare
        for title in (*TOOLBAR, *TOOLBAR_WITH_TEXT):
            if title is None:
                toolbar.addSeparator()
                continue
            toolbar.addAction(self._actions[title])
            button = toolbar.widgetForAction(self._actions[title])
            if title in TOOLBAR_WITH_TEXT and isinstance(button, QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return toolbar

    def _show_context_menu(self, position: QPointF) -> None:
        menu = popup_menu(self._window)
        view = self._window.workspace.architecture_view
        for title in CONTEXT_MENUS[view.subject if view else None]:
            if title is None:
                menu.addSeparator()
            elif self._actions[title].isEnabled():
                menu.addAction(self._actions[title])
        menu.popup(position.toPoint())
