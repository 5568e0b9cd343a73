"""The values that a property can be given in any language, besides plain data and lists.

A property is named by its dotted path, which goes through the first item of each list or block.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

Assignments = Mapping[str, Any]  # by property. None removes one


class Reference(NamedTuple):
    """A link to an element. The property's schema says which attribute it reads, unless `attribute` does."""

    key: str
    instance: str = ""  # as a deployment names it
    attribute: str = ""


class SameAs(NamedTuple):
    """A property of another element, as it is written. Where one value is wanted, `position` picks it from a list."""

    key: str
    name: str
    position: int = 0
    instance: str = ""


class Input(NamedTuple):
    """The value of an input. With `about`, the input is new, and `name` is only the name that is wanted."""

    name: str
    about: str = ""
    position: int | None = None  # of the item that is wanted, if the input is a list


class FirstZone(NamedTuple):
    """A zone for a design that names none."""


class OtherZone(NamedTuple):
    """Another zone than the one in an element's property, which is `zone` in the deployment that matters."""

    key: str
    name: str
    zone: str = ""
    suggestion: str = ""  # for a literal zone, if the design has no other


class InTurn(NamedTuple):
    """Values that the instances of a counted element take in turn."""

    values: tuple[Any, ...]


class Added(NamedTuple):
    """One more item of a list, or with a mapping, one more block."""

    value: Any


class Expression(NamedTuple):
    """Stands for a written value that is not plain data."""

    is_per_instance: bool = False
    is_by_index: bool = False  # it only picks an item by its instance's number, so `SameAs` can give one instance's
