"""The resolver, through which a type rule reads one element and reports on it. Each language implements it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from designer.i18n import tr
from designer.model.secrets import MASK
from designer.model.values import Unknown
from designer.rules.conflicts import Created, Reservation
from designer.rules.type_rules.records import TypeRule
from designer.text import KeyPath, is_scalar, to_text


@dataclass(slots=True)
class ResolvedValue:
    """One evaluated value of a property."""

    path: KeyPath  # in the element that is being checked, even if the value is a linked element's
    value: Any  # a scalar, a map or an Unknown. Every identifier of a created element is given as its `id_of`.
    is_from_secret: bool = False  # the evaluator marked it; see Resolver.is_secret
    is_default: bool = False  # the file omits the property, and this is the schema's default


class Resolver(Protocol):
    """Resolves property names in an element, or in a structure inside it. Subclass it to get the last three methods."""

    element_name: str
    type_key: str  # of the element or the structure
    path: KeyPath
    data: Mapping[str, Any]  # has a key for each property that the template sets

    def values(self, name: str) -> list[ResolvedValue]:
        """The values that are set at a dotted path, which goes through every item of a list and along links.

        With a leading `/`, the path starts from the element. `/` alone gives the element's own id.
        """

    def label(self, path: KeyPath) -> str:
        """A property's path as a message names it."""

    def is_secret(self, resolved: ResolvedValue) -> bool:
        """Whether a message must not reveal the value."""

    def created(self) -> Created | str:
        """When the element is created. A string names a condition that is false or unknown."""

    def report(self, rule: str, message: str, path: KeyPath, certain: bool) -> None:
        """Adds a finding. One that is not `certain` is a warning at most."""

    def report_correction(self, rule: str, message: str, resolved: ResolvedValue, correct: str, certain: bool) -> None:
        """Adds a finding about a value that should be `correct`, with a quick fix if the language has one."""

    def reserve(self, reservation: Reservation) -> None:
        """Records a reservation, to be compared with those of the other elements."""

    def scalars(self, name: str) -> list[ResolvedValue]:
        """The values at a dotted path that are known scalars."""
        return [resolved for resolved in self.values(name) if is_scalar(resolved.value)]

    def first(self, name: str) -> Any:
        """The first value at a dotted path, or None."""
        values = self.values(name)
        return values[0].value if values else None

    def describe(self, resolved: ResolvedValue) -> str:
        """A value as a message quotes it. A secret is masked."""
        if isinstance(resolved.value, Unknown):
            return resolved.value.element
        text = MASK if self.is_secret(resolved) else to_text(resolved.value)
        return tr("{value} (the default)", value=text) if resolved.is_default else text


RuleCheck = Callable[[Resolver, TypeRule], None]
