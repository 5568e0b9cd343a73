"""The document tabs, with the docks around them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QTabBar, QTabWidget, QToolButton, QWidget

from designer.i18n import tr, translatable
from designer.text import KeyPath
from designer.ui.background import event_loop_paused
from designer.ui.dispatch import dispatch
from designer.ui.document import Storage
from designer.ui.panels.palette import Palette
from designer.ui.panels.problems import problems_title
from designer.ui.widgets import delete_later, escape_mnemonics, flat_tabs, row, set_tab_text, tool_button, tooltip
from designer.ui.window.dock_layout import DockLayout, DockName
from designer.ui.window.view_switch import ViewSwitch
from designer.ui.window.workspace import PanelName, ViewName, Workspace

PageName = Literal["palette"] | PanelName  # all documents share the palette

_Area = Qt.DockWidgetArea
_DOCKS: dict[DockName, tuple[Qt.DockWidgetArea, dict[PageName, str]]] = {
    "left": (_Area.LeftDockWidgetArea, {"palette": translatable("Palette"), "outline": translatable("Outline")}),
    "text": (_Area.BottomDockWidgetArea, {"text": translatable("Text")}),
    "findings": (
        _Area.BottomDockWidgetArea,
        {
            "problems": translatable("Problems"),
            "traffic": translatable("Traffic"),
            "changes": translatable("Changes"),
            "usages": translatable("Usages"),
        },
    ),
    "right": (
        _Area.RightDockWidgetArea,
        {
            "properties": translatable("Properties"),
            "sections": translatable("Template"),
            "preview": translatable("Preview"),
        },
    ),
}


def dock_title(name: DockName) -> str:
    _, titles = _DOCKS[name]
    return " / ".join(map(tr, titles.values()))


class PanelStack(QStackedWidget):
    """Shows one kind of panel, for whichever document is current. It asks for a panel only while it is visible."""

    def __init__(self, current_panel: Callable[[], QWidget | None]) -> None:
        super().__init__()
        self._current_panel = current_panel

    def show_current(self) -> None:
        if self.isVisible() and (panel := self._current_panel()):
            if self.indexOf(panel) < 0:
                self.addWidget(panel)
            self.setCurrentWidget(panel)
            self.setFocusProxy(panel)

    def showEvent(self, event: QShowEvent) -> None:
        with event_loop_paused():
            self.show_current()


class _Page(NamedTuple):
    """One tab of a dock."""

    dock: DockName
    tabs: QTabWidget
    widget: QWidget


class Workbench(QMainWindow):
    """A tab for each document, and docks that show the current document's panels."""

    changed = Signal()  # the current tab or its view, or a document's name or contents
    selection_changed = Signal()
    panels_changed = Signal()  # which of them show
    context_menu_requested = Signal(QPointF)
    command_requested = Signal(str)  # by its English title

    def __init__(self) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        self.tabs = flat_tabs(QTabWidget(movable=True), tr("Open templates"))
        self.setCentralWidget(self.tabs)
        self.view_switch = ViewSwitch()
        self.view_switch.chosen.connect(self.show_view)
        self.maximize_button = QToolButton(autoRaise=True)
        self.maximize_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        corner = QWidget()
        corner.setLayout(row(self.view_switch, self.maximize_button, spacing=0))
        self.tabs.setCornerWidget(corner)
        self.palette_panel = Palette(lambda: self.workspace.view)
        self.docks: dict[DockName, QDockWidget] = {}
        self.dock_layout = DockLayout(self, self.docks)
        self.dock_layout.changed.connect(self.panels_changed)
        self.dock_layout.focus_released.connect(self._focus_view)
        self._pages: dict[PageName, _Page] = {}
        for name, (area, titles) in _DOCKS.items():
            self._add_dock(name, area, titles)
        self.tabs.currentChanged.connect(self._follow_tab)
        for signal in self.dock_layout.maximizing, self.panels_changed, self.tabs.currentChanged:
            signal.connect(self._keep_marks)

    @property
    def workspaces(self) -> list[Workspace]:
        tabs = (self.tabs.widget(index) for index in range(self.tabs.count()))
        return [tab for tab in tabs if isinstance(tab, Workspace)]

    @property
    def workspace(self) -> Workspace:
        """The current tab."""
        return self.workspaces[self.tabs.currentIndex()]

    def add(self, storage: Storage) -> None:
        workspace = Workspace(storage)
        workspace.menu_requested.connect(self.context_menu_requested)
        workspace.view_changed.connect(self._update_titles)
        workspace.inputs_requested.connect(self._show_inputs)
        workspace.preview_requested.connect(self._show_preview)
        workspace.rename_requested.connect(self._edit_name)
        workspace.usages_requested.connect(self.find_usages)
        workspace.command_requested.connect(self.command_requested)
        workspace.old_text_changed.connect(self._show_old_text)
        workspace.changes.turned.connect(self._follow_tab)
        workspace.changes.rollout_changed.connect(self._show_rollouts)
        storage.changed.connect(self._update_titles)
        storage.document.findings_changed.connect(self._update_titles)
        storage.document.checks.status.changed.connect(self._update_titles)
        storage.document.revealed.connect(self._reveal)
        storage.document.text_requested.connect(self._show_text)
        storage.document.selection_changed.connect(self._follow_selection)
        index = self.tabs.addTab(workspace, "")
        close_button = tool_button(
            "close", tr("Close"), lambda: self.tabs.tabCloseRequested.emit(self.tabs.indexOf(workspace))
        )
        close_button.setFixedSize(18, 18)
        self.tabs.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close_button)
        self.tabs.setCurrentIndex(index)
        self._update_titles()

    def remove(self, workspace: Workspace) -> None:
        self.tabs.removeTab(self.tabs.indexOf(workspace))
        for widget in (*workspace.created_panels, workspace):
            delete_later(widget)
        if not self.tabs.count():
            self.dock_layout.set_canvas_maximized(False)

    def shows_panel(self, name: PageName) -> bool:
        page = self._pages[name]
        return self.dock_layout.is_open(page.dock) and page.tabs.currentWidget() is page.widget

    def show_panel(self, name: PageName, focus: bool = False) -> None:
        page = self._pages[name]
        page.tabs.setCurrentWidget(page.widget)
        self.dock_layout.set_open(page.dock, True)
        if focus:
            page.widget.setFocus()

    def show_panels_of(self, other: "Workbench") -> None:
        """Gives each dock the tab that it has in another window, and maximizes the canvas if that has."""
        for name, page in other._pages.items():
            if page.tabs.currentWidget() is page.widget:
                self._pages[name].tabs.setCurrentWidget(self._pages[name].widget)
        self.dock_layout.set_canvas_maximized(other.dock_layout.is_canvas_maximized)

    def toggle_panel(self, name: PageName) -> None:
        """Shows a panel, or closes its dock if it shows already."""
        if self.shows_panel(name):
            self.dock_layout.set_open(self._pages[name].dock, False)
        else:
            self.show_panel(name)

    def toggle_maximized_canvas(self) -> None:
        """Gives the view the whole window, or brings the panels back. A drawing that shows whole is fitted again."""
        self.workspace.view.keep_fitting_if_whole()
        self.dock_layout.set_canvas_maximized(not self.dock_layout.is_canvas_maximized)

    def show_view(self, name: ViewName) -> None:
        """Shows one of the current tab's views, with the focus."""
        dispatch(self.workspace.document, partial(self.workspace.show_view, name))
        self.workspace.setFocus()

    def find_usages(self, declaration: KeyPath) -> None:
        self.show_panel("usages")
        self.workspace.usages.show_usages(declaration)

    def _focus_view(self) -> None:
        if self.tabs.count():
            self.workspace.setFocus()

    def _keep_marks(self) -> None:
        """Keeps the marks of the changes in a maximized view, if their panel showed before."""
        page = self._pages["changes"]
        is_set_aside = self.dock_layout.is_set_aside(page.dock) and page.tabs.currentWidget() is page.widget
        for workspace in self.workspaces:
            workspace.changes.keep_marks(is_set_aside and workspace is self.tabs.currentWidget())

    def _show_text(self) -> None:
        self.show_panel("text")

    def _show_old_text(self, old_text: QWidget | None) -> None:
        """Shows a second tab beside the text, or removes it."""
        tabs = self._pages["text"].tabs
        if old_text is None or tabs.widget(1) is not old_text:
            tabs.removeTab(1)
        if old_text:
            if tabs.count() == 1:
                tabs.addTab(old_text, "")
            set_tab_text(tabs, 1, escape_mnemonics(old_text.windowTitle()))
            tabs.setCurrentIndex(1)
            self.dock_layout.set_open("text", True)

    def _show_inputs(self) -> None:
        self.show_panel("preview", focus=True)

    def _show_preview(self) -> None:
        self.show_panel("preview")

    def _edit_name(self) -> None:
        self.show_panel("properties", focus=True)
        self.workspace.properties.name.selectAll()

    def _add_dock(self, name: DockName, area: Qt.DockWidgetArea, titles: dict[PageName, str]) -> None:
        dock = self.docks[name] = QDockWidget(dock_title(name))
        dock.setObjectName(name)
        tabs = flat_tabs(QTabWidget(tabBarAutoHide=True), dock.windowTitle())
        for page, title in titles.items():
            widget = self.palette_panel if page == "palette" else PanelStack(partial(self._current_panel, page))
            tabs.addTab(widget, tr(title))
            self._pages[page] = _Page(name, tabs, widget)
        tabs.currentChanged.connect(self.panels_changed)
        if name == "findings":
            tabs.setCornerWidget(tool_button("close", tr("Close"), partial(self.dock_layout.set_open, name, False)))
        dock.setTitleBarWidget(QWidget())  # its tabs say what it is
        dock.setWidget(tabs)
        self.addDockWidget(area, dock)

    def _current_panel(self, name: PanelName) -> QWidget | None:
        return self.workspace.panel(name) if self.tabs.count() else None

    def _follow_tab(self) -> None:
        if self.tabs.count():
            self.palette_panel.show_language(self.workspace.document.language)
        for page in self._pages.values():
            if isinstance(page.widget, PanelStack):
                page.widget.show_current()
        self._update_titles()

    def _update_titles(self) -> None:
        for index, workspace in enumerate(self.workspaces):
            storage = workspace.storage
            title = escape_mnemonics(storage.name)
            set_tab_text(self.tabs, index, f"{title} •" if storage.is_modified else title)
            self.tabs.setTabToolTip(index, tooltip(str(storage.path or "")))
        title = problems_title(self.workspace.document) if self.tabs.count() else tr("Problems")
        set_tab_text(self._pages["problems"].tabs, 0, title)
        if self.tabs.count():
            self.view_switch.show_current(self.workspace.view_name)
        self.changed.emit()

    def _show_rollouts(self) -> None:
        """Gives the tab of each document with a plan or a deployment the icon of its state."""
        for index, workspace in enumerate(self.workspaces):
            panel = workspace.changes.rollout_panel
            state = panel.icon if panel else QIcon()
            if state.cacheKey() != self.tabs.tabIcon(index).cacheKey():
                self.tabs.setTabIcon(index, state)

    def _follow_selection(self) -> None:
        """Shows the properties in place of the sections. The preview stays, as selecting is part of reading it."""
        sections = self._pages["sections"]
        if self.workspace.document.selection and sections.tabs.currentWidget() is sections.widget:
            sections.tabs.setCurrentWidget(self._pages["properties"].widget)
        self.selection_changed.emit()

    def _reveal(self, path: KeyPath) -> None:
        if not self.workspace.document.selection and self.workspace.sections.can_show(path):
            self.show_panel("sections")
            self.workspace.sections.show_path(path)
        elif not path or not self.workspace.document.selection:  # only the text can show it
            self.show_panel("text", focus=not path)
            self.workspace.text.show_path(path)
        else:
            self._follow_selection()
