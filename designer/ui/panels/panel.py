"""The base class of the panels that show a document."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.ui.background import event_loop_paused, keep_responsive
from designer.ui.document import Document


class Panel(QWidget):
    """A view of one document, which does no work while it is hidden."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self.invalidate)

    def refresh(self) -> None:
        """Brings the panel up to date with the document."""
        raise NotImplementedError

    def invalidate(self) -> None:
        """Refreshes now if it is visible, and otherwise when it is next shown."""
        if self.isVisible():
            self.refresh()
            keep_responsive()

    def showEvent(self, event: QShowEvent) -> None:
        with event_loop_paused():
            self.refresh()
