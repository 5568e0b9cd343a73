"""The tabs, with the docks round them."""

from PySide6.QtCore import QByteArray, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QTabBar, QTabWidget, QWidget

from designer.i18n import tr, translatable
from designer.text import KeyPath
from designer.ui.document import Storage
from designer.ui.panels.palette import Palette
from designer.ui.panels.problems import problems_of
from designer.ui.panels.sections import Sections
from designer.ui.widgets import discard, flat_tabs, no_mnemonic, tip, tool_button
from designer.ui.window.workspace import Workspace

_Area = Qt.DockWidgetArea
_DOCKS = {
    "left": (_Area.LeftDockWidgetArea, {"palette": translatable("Palette"), "outline": translatable("Outline")}),
    "text": (_Area.BottomDockWidgetArea, {"text": translatable("Text")}),
    "findings": (_Area.BottomDockWidgetArea, {"problems": translatable("Problems"), "usages": translatable("Usages")}),
    "right": (
        _Area.RightDockWidgetArea,
        {
            "properties": translatable("Properties"),
            "sections": translatable("Blueprint"),
            "preview": translatable("Preview"),
        },
    ),
}


class Page(QStackedWidget):
    """Shows one kind of panel, for whichever tab is current."""

    def __init__(self, bench: "Workbench", name: str) -> None:
        super().__init__()
        self._bench, self._name = bench, name

    def follow(self) -> None:
        if self.isVisible() and self._bench.tabs.count():
            panel = getattr(self._bench.workspace, self._name)
            if self.indexOf(panel) < 0:
                self.addWidget(panel)
                if isinstance(panel, Sections):
                    panel.usages_wanted.connect(self._bench.find_usages)
            self.setCurrentWidget(panel)
            self.setFocusProxy(panel)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow()


class Workbench(QMainWindow):
    changed = Signal()  # the current tab, or its state
    menu_wanted = Signal(QPointF)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        self.tabs = flat_tabs(QTabWidget(movable=True), tr("Open blueprints"))
        self.setCentralWidget(self.tabs)
        self.palette_panel = Palette(lambda: self.workspace.canvas)
        self.docks: dict[str, QDockWidget] = {}
        self._pages: dict[str, tuple[QDockWidget, QTabWidget, QWidget]] = {}
        for name, (area, pages) in _DOCKS.items():
            self._add_dock(name, area, pages)
        self.tabs.currentChanged.connect(self._follow_tab)

    def share_out(self, size: QSize, remembered: QByteArray) -> None:
        self.resize(size)
        if self.restoreState(remembered):
            return
        docks, right = self.docks, max(330, size.width() // 4)
        self.resizeDocks([docks["left"], docks["right"]], [230, right], Qt.Orientation.Horizontal)
        below = [(size.width() - right) * share // 100 for share in (58, 42)]
        self.resizeDocks([docks["text"], docks["findings"]], below, Qt.Orientation.Horizontal)
        self.resizeDocks([docks["text"]], [size.height() * 28 // 100], Qt.Orientation.Vertical)

    @property
    def workspaces(self) -> list[Workspace]:
        return [tab for index in range(self.tabs.count()) if isinstance(tab := self.tabs.widget(index), Workspace)]

    @property
    def workspace(self) -> Workspace:
        return self.workspaces[self.tabs.currentIndex()]

    def add(self, storage: Storage) -> None:
        workspace = Workspace(storage)
        workspace.canvas.menu_wanted.connect(self.menu_wanted)
        storage.changed.connect(self._retitle)
        storage.document.revealed.connect(self._reveal)
        storage.document.selection_changed.connect(self._follow_selection)
        index = self.tabs.addTab(workspace, "")
        closer = tool_button(
            "close", tr("Close"), lambda: self.tabs.tabCloseRequested.emit(self.tabs.indexOf(workspace))
        )
        closer.setFixedSize(18, 18)
        self.tabs.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, closer)
        self.tabs.setCurrentIndex(index)
        self._retitle()

    def remove(self, workspace: Workspace) -> None:
        self.tabs.removeTab(self.tabs.indexOf(workspace))
        for widget in (*workspace.panels(), workspace):
            discard(widget)

    def show_panel(self, name: str, focus: bool = False) -> None:
        dock, tabs, page = self._pages[name]
        dock.show()
        tabs.setCurrentWidget(page)
        if focus:
            page.setFocus()

    def find_usages(self, declaration: KeyPath) -> None:
        self.show_panel("usages")
        self.workspace.usages.seek(declaration)

    def _add_dock(self, name: str, area: Qt.DockWidgetArea, pages: dict[str, str]) -> None:
        dock = self.docks[name] = QDockWidget(" / ".join(map(tr, pages.values())))
        dock.setObjectName(name)
        tabs = flat_tabs(QTabWidget(tabBarAutoHide=True), dock.windowTitle())
        for key, title in pages.items():
            page = self.palette_panel if key == "palette" else Page(self, key)
            tabs.addTab(page, tr(title))
            self._pages[key] = dock, tabs, page
        dock.setTitleBarWidget(QWidget())  # its tabs say what it is
        dock.setWidget(tabs)
        self.addDockWidget(area, dock)

    def _follow_tab(self) -> None:
        for _, _, page in self._pages.values():
            if isinstance(page, Page):
                page.follow()
        self._retitle()

    def _retitle(self) -> None:
        for index, workspace in enumerate(self.workspaces):
            storage = workspace.storage
            self.tabs.setTabText(index, no_mnemonic(storage.name) + " •" * storage.is_modified)
            self.tabs.setTabToolTip(index, tip(str(storage.path or "")))
        count = len(problems_of(self.workspace.document)) if self.tabs.count() else 0
        self._pages["problems"][1].setTabText(0, tr("Problems ({count})", count=count) if count else tr("Problems"))
        self.changed.emit()

    def _follow_selection(self) -> None:
        """The preview stays, since choosing an element is part of reading it."""
        _, tabs, sections = self._pages["sections"]
        if self.workspace.document.selection and tabs.currentWidget() is sections:
            tabs.setCurrentIndex(0)
        self.changed.emit()

    def _reveal(self, path: KeyPath) -> None:
        if not self.workspace.document.selection and self.workspace.sections.can_show(path):
            self.show_panel("sections")
            self.workspace.sections.show_path(path)
        elif not path:
            self.show_panel("text", focus=True)
        else:
            self._follow_selection()
