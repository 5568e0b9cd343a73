"""A place in the blueprint that a field edits, and what the schema says of it."""

from dataclasses import dataclass
from typing import Any

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import FUNCTIONS, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.choices import listed_values, names_for, typed_value
from designer.model.drafts import FieldDraft
from designer.model.findings import Edit
from designer.model.schema import UNSET, Property
from designer.text import KeyPath, dig, resolve
from designer.ui.document import Document

ABSENT: Any = object()
NAMING_ROLES = ("input", "element", "attribute", "map", "row", "column", "condition")
_TEXT_ROLES = (*NAMING_ROLES, "delimiter", "text")


@dataclass(frozen=True)
class Slot:
    document: Document
    path: KeyPath
    spec: Property | None = None
    role: str = ""  # for a function's argument
    is_item: bool = False  # one item of `spec`'s list

    @property
    def value(self) -> Any:
        return dig(self.document.blueprint.data, self.path, ABSENT)

    @property
    def is_list(self) -> bool:
        return self.role == "list" or bool(self.spec and self.spec.list and not self.is_item and not self.role)

    @property
    def is_secret(self) -> bool:
        is_secret = bool(self.spec and self.spec.is_secret) or secrets_of(self.document.blueprint).is_within(self.path)
        return is_secret and self.role not in NAMING_ROLES

    @property
    def is_needed(self) -> bool:
        """Whether clearing it leaves `unset`, rather than nothing."""
        return isinstance(self.path[-1], int) or self.path[-1] in FUNCTIONS or bool(self.spec and self.spec.expected)

    @property
    def takes_functions(self) -> bool:
        return self.path[2:3] in (("properties",), ("value",)) or self.path[0] == "conditions"

    @property
    def takes_link(self) -> bool:
        return bool(self.spec and self.spec.link and not self.role and (self.spec.whole or not self.is_list))

    def child(self, *steps: str | int, spec: Property | None = None, role: str = "", is_item: bool = False) -> "Slot":
        return Slot(self.document, (*self.path, *steps), spec, role, is_item)

    def choices(self) -> list[str]:
        if self.role in NAMING_ROLES:
            call = call_of(dig(self.document.blueprint.data, self.path[:-2]))
            earlier = call.arguments if call and isinstance(self.path[-1], int) else ()
            return names_for(self.document.blueprint, self.role, earlier, self.path)
        if self.takes_link:
            return names_for(self.document.blueprint, "element", (), self.path)
        return listed_values(self.spec) if self.spec and self.role in ("", "then", "else") else []

    def meaning(self, text: str) -> Any:
        """What typed text stands for here. Text that does not fit the type stays text, for the checks to flag."""
        if self.spec and self.takes_link and text in self.choices():
            return edits.link_value(self.spec, text)
        kind = self.spec.type if self.spec and self.role in ("", "then", "else") else "any"
        if self.role in _TEXT_ROLES or kind not in ("any", "integer", "float", "boolean", "dict"):
            return text
        return number if kind == "float" and isinstance(number := resolve(text), float) else typed_value(text)

    def draft(self, text: str, value: Any) -> FieldDraft:
        """A draft of `text` that writes `value`."""
        if value is ABSENT and not self.is_needed:
            return FieldDraft(self.path, text, "removal")
        return FieldDraft(self.path, text, "value", UNSET if value is ABSENT else value)

    def write(self, value: Any) -> bool:
        draft = self.draft("", value)
        return self.document.edit(draft.title(self.document.model), draft.apply, replaces=self.path) is not None

    def make_input(self) -> bool:
        edit = Edit(tr("Make it an input"), edits.make_input, (self.path,))
        return self.document.edit(edit.title, lambda each: each.apply(edit), replaces=self.path) is not None

    def remove(self) -> bool:
        draft = FieldDraft(self.path, "", "removal")
        return self.document.edit(draft.title(self.document.model), draft.apply, replaces=self.path) is not None

    @property
    def title(self) -> str:
        return next(step for step in reversed(self.path) if isinstance(step, str))
