"""The forms of a selection. Selected elements of one type share a form."""

from collections.abc import Sequence
from functools import cached_property

from designer.model.forms import Field
from designer.model.graph import Element
from designer.model.key_paths import is_under
from designer.model.protocols import Model
from designer.model.shared_field import Members, SharedField
from designer.text import KeyPath


class SharedForms:
    """A model's forms, in which that of the first selected element of each type stands for all of that type."""

    def __init__(self, model: Model, selection: Sequence[str]) -> None:
        self.model, self.selection = model, selection
        self._forms: dict[KeyPath, list[Field]] = {}

    @cached_property
    def by_type(self) -> list[list[Element]]:
        """The selected elements of each type, the most numerous first."""
        elements: dict[str, list[Element]] = {}
        for key in self.selection:
            element = self.model.graph.elements[key]
            elements.setdefault(type_of(element), []).append(element)
        return sorted(elements.values(), key=len, reverse=True)

    def is_shared(self, declaration: KeyPath) -> bool:
        return declaration in self._shared

    def form(self, declaration: KeyPath) -> list[Field]:
        if not self.is_shared(declaration):
            return self.model.forms.form(declaration)
        if declaration not in self._forms:
            members = Members(self.model, self._shared[declaration])
            groups = self.model.forms.form(declaration)
            self._forms[declaration] = [SharedField(members, group, is_root=True) for group in groups]
        return self._forms[declaration]

    def field(self, path: KeyPath) -> Field | None:
        declaration = self.model.declaration_of(path)
        if not self.is_shared(declaration):
            return self.model.forms.field(path)
        found, candidates = None, self.form(declaration)
        while holders := [field for field in candidates if is_under(path, field.path)]:
            found = next((field for field in holders if field.path == path), found)
            candidates = [child for field in holders for child in field.children()]
        return found

    @cached_property
    def _shared(self) -> dict[KeyPath, list[Element]]:
        return {elements[0].path: elements for elements in self.by_type if len(elements) > 1}


def type_of(element: Element) -> str:
    """What the elements of one type have in common, however each spells it."""
    return element.type.key if element.type else element.type_name
