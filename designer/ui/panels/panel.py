from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.ui.document import Document


class Panel(QWidget):
    """A view of one document, which does no work while it is hidden."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self.invalidate)

    def refresh(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
