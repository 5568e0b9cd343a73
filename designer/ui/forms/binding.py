"""Bindings between an editor's text and the document's draft of it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from designer.model.drafts import FieldDraft
from designer.model.findings import Edit
from designer.model.forms import Choice, Field
from designer.model.graph import Element
from designer.model.shared_field import SharedField
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.plain_text import apply_widget_text, to_widget_text


class DraftBinding:
    """An editor's text: the draft at a path if there is one, and otherwise the `stored` value."""

    def __init__(
        self, document: Document, path: KeyPath, stored: str, make_draft: Callable[[str], FieldDraft | None]
    ) -> None:
        self._document, self._path, self._make_draft = document, path, make_draft
        self.stored = stored

    @property
    def shown(self) -> str:
        return to_widget_text(self._text)

    def show_in(self, line: QLineEdit) -> None:
        """Shows the text. A line that already has it keeps its cursor, and any unfinished pinyin."""
        if to_widget_text(line.text()) != self.shown:
            self.reset(line)

    def reset(self, line: QLineEdit) -> None:
        """Shows the text, and clears the line's selection and its own undo history."""
        with QSignalBlocker(line):
            line.setText(self.shown)
            if not line.hasFocus():
                line.setCursorPosition(0)

    def update(self, shown: str) -> None:
        """Takes the editor's text, after each key."""
        text = apply_widget_text(self._text, to_widget_text(shown))
        if text == self.stored:
            self.discard()
        elif text != self._text and (draft := self._make_draft(text)):
            self._document.put_draft(draft)

    def apply(self) -> None:
        self._document.apply_draft(self._path)

    def discard(self) -> None:
        self._document.discard_draft(self._path)

    @property
    def _text(self) -> str:
        draft = self._document.drafts.get(self._path)
        return draft.text if draft else self.stored


class FieldBinding(DraftBinding):
    """The binding of a field. It keeps the path and not the `Field`, since a link's choices change with the model."""

    def __init__(self, document: Document, field: Field) -> None:
        super().__init__(document, field.text_path, field.text, self._draft)
        self._field_path, self._is_code = field.path, field.editor == "code"
        self.is_secret = field.is_secret

    def is_for(self, field: Field) -> bool:
        return (self._field_path, self._path, self.is_secret) == (field.path, field.text_path, field.is_secret)

    def choices(self) -> list[Choice]:
        field = self._current_field()
        return field.choices() if field else []

    def replace_by(self, edit: Edit) -> None:
        """Applies a choice's edit in place of the text that was typed to find it."""
        self.discard()
        self._document.edit(edit.title, lambda transaction: transaction.apply(edit), self._field_path)

    def _current_field(self) -> Field | None:
        field = self._document.forms.field(self._field_path)
        return field.as_code() if field and self._is_code else field

    def _draft(self, text: str) -> FieldDraft | None:
        field = self._current_field()
        others = field.other_paths if isinstance(field, SharedField) else ()
        return FieldDraft(self._path, text, *field.parse(text), others=others) if field else None


def name_binding(document: Document, element: Element) -> DraftBinding:
    """The binding of an element's name."""
    return DraftBinding(document, element.path, element.name, lambda text: FieldDraft(element.path, text, "name"))
