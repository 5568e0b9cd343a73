"""What the pages of the Changes panel share: the list, and the way from a row to its text and its shape."""

from functools import partial

from PySide6.QtCore import Signal

from designer.review.changes.records import Review
from designer.ui.changes.change_list import ChangeList
from designer.ui.changes.old_text import OldText
from designer.ui.changes.places import Place
from designer.ui.changes.rows import RowKey
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.panels.panel import Panel


class ReviewPanel(Panel):
    """A list of changes, which the views mark."""

    command_requested = Signal(str)  # by its English title
    marks_changed = Signal()
    old_text_changed = Signal(object)  # the widget to show beside the text, or None
    removed_chosen = Signal(str)  # the old key of an element
    entry_chosen = Signal()  # the text's cursor is on it

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.marked: Review | None = None  # the review that the views should mark
        self.old_text = OldText()
        self.list = ChangeList()
        self.list.chosen.connect(lambda key: dispatch(self.document, partial(self._go_to, key)))
        self.setFocusProxy(self.list)

    def _go_to(self, key: RowKey) -> None:
        raise NotImplementedError

    def _mark(self, review: Review | None) -> None:
        if review is not self.marked:
            self.marked = review
            self.marks_changed.emit()

    def _show_place(self, review: Review, place: Place) -> None:
        if place.is_old:
            self.old_text.show_path(review.old.model, place.path)
            self.old_text_changed.emit(self.old_text)
            element = review.old.model.element_at(place.path)
            self.document.select([element.key] if element else [])
            if element:
                self.removed_chosen.emit(element.key)
        else:
            self.old_text_changed.emit(None)
            self.document.text_requested.emit()
            self.document.reveal(place.path)
            self.entry_chosen.emit()
