"""A place for a value in a blueprint, and what the schema says about it."""

from typing import Any, Literal

from designer.languages.aos import edits
from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, Role, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.hints.choices import listed_values, names_for
from designer.languages.aos.hints.pick_lists import network_at, subject_at
from designer.languages.aos.hints.typed_values import typed_value
from designer.model.pick_lists import Subject
from designer.model.schema import UNSET, Property
from designer.text import KeyPath, dig, resolve

ABSENT: Any = object()
OptionalRole = Role | Literal[""]

_NAMING_ROLES = ("input", "element", "attribute", "map", "row", "column", "condition")
_TEXT_ROLES = (*_NAMING_ROLES, "delimiter", "text")
_RESULT_ROLES = ("", "then", "else")  # a value in one of these has the property's own type


class ValueSite:
    """A path with its value and its schema. An argument has a `role`, and the `schema` of its whole call."""

    def __init__(
        self,
        blueprint: Blueprint,
        path: KeyPath,
        schema: Property | None = None,
        role: OptionalRole = "",
        is_item: bool = False,
    ) -> None:
        self.blueprint, self.path, self.schema = blueprint, path, schema
        self.role = role
        self.is_item = is_item  # one item of the list that `schema` describes
        self.value: Any = dig(blueprint.data, path, ABSENT)

    def child(
        self, *steps: str | int, schema: Property | None = None, role: OptionalRole = "", is_item: bool = False
    ) -> "ValueSite":
        return ValueSite(self.blueprint, (*self.path, *steps), schema, role, is_item)

    @property
    def own_schema(self) -> Property | None:
        """The schema of this very value. An argument has none."""
        return None if self.role else self.schema

    @property
    def is_empty(self) -> bool:
        return self.value in (ABSENT, None, UNSET)

    @property
    def is_collection(self) -> bool:
        return isinstance(self.value, dict | list)

    @property
    def is_secret(self) -> bool:
        if self.takes_name:
            return False
        return bool(self.schema and self.schema.is_secret) or secrets_of(self.blueprint).is_within(self.path)

    @property
    def is_needed(self) -> bool:
        """Whether clearing it leaves `unset`, rather than nothing."""
        return (
            isinstance(self.path[-1], int) or self.path[-1] in FUNCTIONS or bool(self.schema and self.schema.expected)
        )

    @property
    def takes_list(self) -> bool:
        return self.role == "list" or bool(self.own_schema and self.own_schema.list and not self.is_item)

    @property
    def takes_name(self) -> bool:
        return self.role in _NAMING_ROLES

    @property
    def takes_functions(self) -> bool:
        return self.path[2:3] in (("properties",), ("value",)) or self.path[0] == "conditions"

    @property
    def takes_link(self) -> bool:
        schema = self.own_schema
        return bool(schema and schema.link and (schema.whole or not self.takes_list))

    @property
    def subject(self) -> Subject | None:
        """What its pick-list is of, if it has one."""
        return subject_at(self.blueprint, self.path) if self.schema and self.role in _RESULT_ROLES else None

    @property
    def network(self) -> Subject | None:
        """Which id of a VPC or a subnet it takes, if it takes one."""
        is_one = self.schema and self.role in _RESULT_ROLES and not self.takes_list
        return network_at(self.blueprint, self.path) if is_one else None

    def choices(self) -> list[str]:
        if self.takes_name:
            call = call_of(dig(self.blueprint.data, self.path[:-2]))
            arguments = call.arguments if call and isinstance(self.path[-1], int) else ()
            return names_for(self.blueprint, self.role, arguments, self.path)
        if self.takes_link:
            return names_for(self.blueprint, "element", (), self.path)
        return listed_values(self.schema) if self.schema and self.role in _RESULT_ROLES else []

    def value_of(self, text: str) -> Any:
        """The value of a typed line. Text that does not fit the type stays text, for the checks to flag."""
        if self.schema and self.takes_link and text in self.choices():
            return edits.link_value(self.schema, text)
        kind = self.schema.type if self.schema and self.role in _RESULT_ROLES else "any"
        if self.role in _TEXT_ROLES or kind not in ("any", "integer", "float", "boolean", "dict"):
            return text
        if kind == "float" and isinstance(number := resolve(text), float):
            return number
        return typed_value(text)

    def initial_value(self, as_item: bool) -> Any:
        """What the value, or a new item of it, starts as."""
        if self.own_schema is None:
            return UNSET
        return edits.initial_value(self.own_schema, str(self.path[1]), as_item=as_item)
