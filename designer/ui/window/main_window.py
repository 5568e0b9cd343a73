"""The main window: the welcome view, or the workbench."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from designer import VERSION
from designer.i18n import tr
from designer.ui import settings
from designer.ui.document import Storage
from designer.ui.widgets import tell
from designer.ui.window import file_actions
from designer.ui.window.menus import Menus
from designer.ui.window.welcome import Welcome
from designer.ui.window.workbench import Workbench
from designer.ui.window.workspace import Workspace


class Window(QMainWindow):
    preference_changed = Signal()

    def __init__(self, storages: Sequence[Storage] = ()) -> None:
        super().__init__()
        self.storages: list[Storage] = []
        self.welcome, self._views = Welcome(self), QStackedWidget()
        self._views.addWidget(self.welcome)
        self.setCentralWidget(self._views)
        self.setAcceptDrops(True)
        self.menus: Menus = Menus(self)
        self.resize((self.screen().availableSize() - settings.FRAME).boundedTo(settings.FIRST_SIZE))
        self.restoreGeometry(settings.state("geometry"))
        for storage in storages:
            self.add(storage)
        self._follow()

    @cached_property
    def bench(self) -> Workbench:
        bench = vars(self)["bench"] = Workbench()
        self.menus.furnish()
        bench.share_out(self.size(), settings.state("docks"))
        bench.changed.connect(self._follow)
        bench.tabs.tabCloseRequested.connect(self.close_tab)
        self._views.addWidget(bench)
        return bench

    @property
    def workspace(self) -> Workspace:
        return self.bench.workspace

    def add(self, storage: Storage) -> None:
        self.storages.append(storage)
        self.bench.add(storage)
        self.workspace.setFocus()

    def show_storage(self, storage: Storage) -> None:
        self.bench.tabs.setCurrentWidget(next(each for each in self.bench.workspaces if each.storage is storage))

    def show_if_open(self, path: Path) -> bool:
        found = [each for each in self.storages if each.path and each.path.resolve() == path.resolve()]
        if found:
            self.show_storage(found[0])
        return bool(found)

    def close_tab(self, index: int) -> None:
        workspace = self.bench.workspaces[index]
        if file_actions.may_close(self, workspace.storage):
            self.storages.remove(workspace.storage)
            self.bench.remove(workspace)
            workspace.storage.close()

    def prefer(self, setting: str, value: str) -> None:
        settings.prefer(setting, value)
        QTimer.singleShot(0, self, self.preference_changed.emit)

    def remember_layout(self) -> None:
        settings.keep_state("geometry", self.saveGeometry())
        if "bench" in vars(self):
            settings.keep_state("docks", self.bench.saveState())

    def about(self) -> None:
        detail = tr("An unofficial designer for Huawei Cloud AOS blueprints, built from the vendor's documents.")
        tell(
            self,
            f"AOS Designer {VERSION}",
            f"{detail}\n\n{tr('The Chinese translation is model-made. The icons are Material Design Icons.')}",
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        if all(file_actions.may_close(self, storage) for storage in self.storages):
            self.remember_layout()
            for storage in self.storages:
                storage.close()
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                file_actions.open_file(self, Path(url.toLocalFile()))

    def _follow(self) -> None:
        storage = self.workspace.storage if self.storages else None
        self._views.setCurrentWidget(self.bench if storage else self.welcome)
        self.setWindowTitle(f"{storage.name}[*] – AOS Designer" if storage else "AOS Designer[*]")
        self.setWindowModified(bool(storage and storage.is_modified))
        self.menus.follow()
