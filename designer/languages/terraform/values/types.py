"""Terraform's types."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Kind = Literal["string", "number", "bool", "any", "list", "set", "map", "tuple", "object"]
PRIMITIVE_KINDS = ("string", "number", "bool")
COLLECTION_KINDS = ("list", "set", "map")


class Type(NamedTuple):
    """A type, or a variable's type constraint."""

    kind: Kind
    items: tuple["Type", ...] = ()  # a tuple's item types, or a collection's one element type
    attributes: Mapping[str, "Type"] = {}
    optional: Mapping[str, Any] = {}  # in a constraint: the default value of each optional attribute

    @property
    def element(self) -> "Type":
        return self.items[0]

    @property
    def has_any(self) -> bool:
        """Whether some part of it is `any`."""
        return self.kind == "any" or any(part.has_any for part in (*self.items, *self.attributes.values()))

    def without_optional(self) -> "Type":
        """The type of the values that a constraint produces."""
        if not self.items and not self.attributes:
            return self
        attributes = {name: part.without_optional() for name, part in self.attributes.items()}
        return Type(self.kind, tuple(item.without_optional() for item in self.items), attributes)

    def __str__(self) -> str:
        if self.kind in COLLECTION_KINDS:
            return f"{self.kind}({self.element})"
        return self.kind


STRING, NUMBER, BOOL, ANY = Type("string"), Type("number"), Type("bool"), Type("any")


def list_of(element: Type) -> Type:
    return Type("list", (element,))


def set_of(element: Type) -> Type:
    return Type("set", (element,))


def map_of(element: Type) -> Type:
    return Type("map", (element,))


def object_of(attributes: Mapping[str, Type]) -> Type:
    return Type("object", attributes=attributes)
