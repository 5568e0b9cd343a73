"""Compares values that may not be known until deployment."""

from collections.abc import Hashable
from typing import Any

from designer.model.values import Unknown
from designer.text import is_scalar, to_text


def identity_of(value: Any) -> Hashable:
    """A key that two values share if they are certain to be equal, or None if nothing is certain."""
    if not isinstance(value, Unknown):
        return to_text(value) if is_scalar(value) else None
    return value if value.element or value.is_input else None


def is_element_id(value: Any) -> bool:
    """Whether the value identifies an element that the template creates."""
    return isinstance(value, Unknown) and bool(value.element) and not value.attribute


def is_input_without_value(value: Any) -> bool:
    """Whether the value is that of an input with no default, which the user may leave blank."""
    return isinstance(value, Unknown) and value.is_input
