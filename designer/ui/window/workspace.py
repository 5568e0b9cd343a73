"""One tab: a document's canvas, and the panels that the docks show for it."""

from functools import cached_property

from PySide6.QtCore import Qt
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

PANELS = ("text", "outline", "properties", "sections", "preview", "problems", "usages")


class Workspace(QWidget):
    """A panel is made when it is first shown."""

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self.storage, self.document = storage, storage.document
        self.canvas, self.banners = Canvas(self.document), Banners(storage, self)
        self.minimap, self.toast = Minimap(self.canvas), Toast(self.canvas)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.canvas, 0, 0)
        layout.addWidget(self.banners, 0, 0, Qt.AlignmentFlag.AlignTop)  # over it, so that the drawing does not jump
        self.banners.raise_()
        self.setFocusProxy(self.canvas)

    @cached_property
    def text(self) -> TextPane:
        return TextPane(self.document)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.document)

    @cached_property
    def properties(self) -> Properties:
        return Properties(self.document)

    @cached_property
    def sections(self) -> Sections:
        return Sections(self.document)

    @cached_property
    def preview(self) -> Preview:
        return Preview(self.document, self.canvas.diagram_scene.fade)

    @cached_property
    def problems(self) -> Problems:
        return Problems(self.document)

    @cached_property
    def usages(self) -> Usages:
        return Usages(self.document)

    def panels(self) -> list[QWidget]:
        """Those made so far."""
        return [vars(self)[name] for name in PANELS if name in vars(self)]
