"""Carries sensitivity from the operands of an operation to its result."""

from collections.abc import Callable

from designer.languages.terraform.values.values import (
    Dictionary,
    List,
    Map,
    Object,
    Sensitive,
    Sequence,
    Set,
    Tuple,
    Value,
    summary_of,
)


class Marks:
    """Collects the marks that are taken off some values, in order to put them on a result."""

    __slots__ = ("is_declared", "is_released", "is_sensitive")

    def __init__(self) -> None:
        self.is_sensitive = self.is_declared = False
        self.is_released = True

    def take(self, value: Value) -> Value:
        """The value without its own mark. Its parts keep theirs."""
        if type(value) is not Sensitive:
            return value
        self.is_sensitive = True
        self.is_declared |= value.is_declared
        self.is_released &= value.is_released
        return value.value

    def take_declared(self, value: Value) -> Value:
        """The value without its own mark. Its parts keep theirs, unless Terraform would move one to the result."""
        value = self.take(value)
        return self.take_all(value) if summary_of(value).has_declared else value

    def take_all(self, value: Value) -> Value:
        """The value with no mark at any depth."""
        value = self.take(value)
        return mapped(value, self.take_all) if summary_of(value).has_sensitive else value

    def put(self, value: Value) -> Value:
        """The value, marked if a mark has been taken."""
        if not self.is_sensitive:
            return value
        inner = self.take(value)
        return Sensitive(inner, self.is_declared, self.is_released)


def unmarked(value: Value) -> Value:
    """The value without its own mark."""
    return value.value if type(value) is Sensitive else value


def mapped(value: Sequence | Dictionary, change: Callable[[Value], Value]) -> Value:
    """A structure with each of its parts changed. The change must keep their types."""
    if isinstance(value, Dictionary):
        items = {key: change(part) for key, part in value.items()}
        return Map(items, value.type.element) if type(value) is Map else Object(items)
    if isinstance(value, List | Set):
        return type(value)(map(change, value), value.type.element)
    return Tuple(map(change, value))
