"""The contents of one document's tab."""

from functools import cached_property
from typing import Literal, TypeVar, get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from designer.ui.canvas.canvas import Canvas
from designer.ui.canvas.minimap import Minimap
from designer.ui.canvas.toast import Toast
from designer.ui.document import Storage
from designer.ui.editor.pane import TextPane
from designer.ui.panels.outline import Outline
from designer.ui.panels.preview import Preview
from designer.ui.panels.problems import Problems
from designer.ui.panels.properties import Properties
from designer.ui.panels.sections import Sections
from designer.ui.panels.usages import Usages
from designer.ui.window.banner import Banners

PanelName = Literal["text", "outline", "properties", "sections", "preview", "problems", "usages"]
PANELS: tuple[PanelName, ...] = get_args(PanelName)

_Panel = TypeVar("_Panel", bound=QWidget)


class Workspace(QWidget):
    """A document's canvas, and the panels that the docks show for it. A panel is created on first use."""

    usages_requested = Signal(tuple)  # the path of a declaration

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self.storage = storage
        self.document = storage.document
        self.canvas = Canvas(self.document)
        self.banners = Banners(storage, self)
        self.minimap = Minimap(self.canvas)
        self.toast = Toast(self.canvas)
        self.created_panels: list[QWidget] = []
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.canvas, 0, 0)
        layout.addWidget(self.banners, 0, 0, Qt.AlignmentFlag.AlignTop)  # over it, so that the drawing does not jump
        self.banners.raise_()
        self.setFocusProxy(self.canvas)

    @cached_property
    def text(self) -> TextPane:
        pane = TextPane(self.document)
        if self.document.is_tree:
            pane.mark_files(self.storage.unsaved_files())
            self.storage.changed.connect(self._mark_files)
        return self._register(pane)

    @cached_property
    def outline(self) -> Outline:
        return self._register(Outline(self.document))

    @cached_property
    def properties(self) -> Properties:
        return self._register(Properties(self.document))

    @cached_property
    def sections(self) -> Sections:
        sections = Sections(self.document)
        sections.usages_requested.connect(self.usages_requested)
        return self._register(sections)

    @cached_property
    def preview(self) -> Preview:
        return self._register(Preview(self.document, self.canvas.diagram_scene.fade))

    @cached_property
    def problems(self) -> Problems:
        return self._register(Problems(self.document))

    @cached_property
    def usages(self) -> Usages:
        return self._register(Usages(self.document))

    def panel(self, name: PanelName) -> QWidget:
        match name:
            case "text":
                return self.text
            case "outline":
                return self.outline
            case "properties":
                return self.properties
            case "sections":
                return self.sections
            case "preview":
                return self.preview
            case "problems":
                return self.problems
            case "usages":
                return self.usages

    def _mark_files(self) -> None:
        self.text.mark_files(self.storage.unsaved_files())

    def _register(self, panel: _Panel) -> _Panel:
        self.created_panels.append(panel)
        return panel
