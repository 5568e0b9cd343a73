"""The link between a field's text and the document's draft of it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from designer.model.drafts import FieldDraft
from designer.model.graph import Element
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.plain_text import as_shown, retyped


class DraftBinding:
    """A field shows its draft if it has one, and otherwise the `stored` value. Every key updates the draft."""

    def __init__(self, document: Document, path: KeyPath, make_draft: Callable[[str], FieldDraft]) -> None:
        self._document, self._path, self._make_draft = document, path, make_draft
        self.stored = ""

    @property
    def shown(self) -> str:
        return as_shown(self._text)

    def show_in(self, line: QLineEdit) -> None:
        """Leaves a line alone that already has the text, with its cursor and any unfinished pinyin."""
        if as_shown(line.text()) != self.shown:
            with QSignalBlocker(line):
                line.setText(self.shown)
                line.setCursorPosition(len(self.shown) if line.hasFocus() else 0)

    def update(self, shown: str) -> None:
        text = retyped(self._text, as_shown(shown))
        if text == self.stored:
            self.discard()
        elif text != self._text:
            self._document.put_draft(self._make_draft(text))

    def apply(self) -> None:
        self._document.apply_draft(self._path)

    def discard(self) -> None:
        self._document.discard_draft(self._path)

    @property
    def _text(self) -> str:
        draft = self._document.drafts.get(self._path)
        return draft.text if draft else self.stored


def name_binding(document: Document, element: Element) -> DraftBinding:
    """The binding of an element's name."""
    path = element.path
    binding = DraftBinding(document, path, lambda text: FieldDraft(path, text, "name"))
    binding.stored = element.name
    return binding
