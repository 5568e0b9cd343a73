"""The one undo command: splices and their inverse. Typing, forms and the canvas all push it."""

import time
from typing import TYPE_CHECKING

from PySide6.QtGui import QUndoCommand

from designer.layout import Boxes
from designer.text import difference, inverse, spliced

if TYPE_CHECKING:
    from designer.ui.document.document import Document

_PAUSE = 1.0  # seconds without a key that end a typing step


class Step(QUndoCommand):
    """Made before the document takes `text`. It restores the drawing too, since a file need not store a layout."""

    def __init__(self, document: "Document", title: str, text: str, typed: bool = False) -> None:
        super().__init__(title)
        self._document, self._typed, self._when = document, typed, time.monotonic()
        self._boxes = document.drawing.boxes
        self._is_pushed = False
        self._record(document.text, text)

    def id(self) -> int:
        return 1 if self._typed else -1

    def redo(self) -> None:
        if self._is_pushed:
            self._document.restore(spliced(self._document.text, self._forward), self._swap_boxes())
        self._is_pushed = True

    def undo(self) -> None:
        self._document.restore(spliced(self._document.text, self._back), self._swap_boxes())

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Step) or other._when - self._when > _PAUSE:
            return False
        now = self._document.text
        self._record(spliced(spliced(now, other._back), self._back), now)
        self._when = other._when
        self.setObsolete(not self._forward)
        return True

    def _record(self, before: str, after: str) -> None:
        self._forward = difference(before, after)
        self._back = inverse(before, self._forward)

    def _swap_boxes(self) -> Boxes:
        boxes, self._boxes = self._boxes, self._document.drawing.boxes
        return boxes
