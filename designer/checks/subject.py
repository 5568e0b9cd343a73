"""An element, or a data type's value inside one, as a rule sees it: evaluated, with defaults, and across links."""

from typing import Any, NamedTuple

from designer.blueprint import Element, call_of
from designer.catalog import UNSET, DataType
from designer.checks.finding import Fix
from designer.checks.scope import Scope
from designer.plan.values import MASK, Secret, Unknown, is_scalar
from designer.syntax import Path, spell

_STILL_UNSET = Unknown(UNSET)


class TypeRule(NamedTuple):
    """An entry of resources/rules.yaml, which describes the fields."""

    form: str
    names: list[str]
    trigger: str  # a property without which there is nothing to check
    to: Any = None
    when: dict[str, Any] | None = None
    unless: dict[str, Any] | None = None
    rule: str = ""
    certain: bool = True
    among: str = ""
    ignore_case: bool = False


class Spot(NamedTuple):
    path: Path  # in this element, also where the value is a linked element's
    value: Any
    is_secret: bool

    def __str__(self) -> str:
        if isinstance(self.value, Unknown):
            return self.value.element
        return MASK if self.is_secret else spell(self.value)


class Subject:
    def __init__(self, scope: Scope, element: Element, holder: DataType, data: dict[str, Any], path: Path) -> None:
        self.scope, self.element, self.holder, self.data, self.path = scope, element, holder, data, path
        self.is_computed = False  # whether anything that was looked at comes from an input or a map

    def spots(self, name: str) -> list[Spot]:
        """The values that are set at a dotted path, which goes through every item of a list and along links.

        With `/` in front, it starts from the element.
        """
        spots: list[Spot] = []
        element = self.element
        if name[0] == "/":
            path = (*element.path, "properties")
            self._descend(element.properties, element.type, name[1:].split("."), path, (), False, spots)
        else:
            self._descend(self.data, self.holder, name.split("."), self.path, (), False, spots)
        return spots

    def known(self, name: str) -> list[Spot]:
        return [spot for spot in self.spots(name) if is_scalar(spot.value)]

    def value(self, name: str) -> Any:
        """The first, or None."""
        spots = self.spots(name)
        return spots[0].value if spots else None

    def report(self, rule: str, message: str, path: Path, certain: bool, fix: Fix | None = None) -> None:
        self.scope.report(rule, message, path, fix, certain and not (self.scope.dormant and self.is_computed))

    def _descend(
        self,
        value: Any,
        holder: DataType | None,
        steps: list[str],
        path: Path,
        link: Path,
        secret: bool,
        spots: list[Spot],
    ) -> None:
        """`link` is the place at which the path left this element, if it did."""
        if isinstance(value, dict) and call_of(value):
            value = self.scope.value(value, path)
            self.is_computed = self.is_computed or type(value) is not Unknown
        if type(value) is Secret:
            value, secret = value.value, True
        if isinstance(value, list):
            for index, item in enumerate(value):
                self._descend(item, holder, steps, (*path, index), link, secret, spots)
        elif not steps:
            if value is not None and value != "":
                secret = secret or self.scope.secrets.is_alias(value)
                spots.append(Spot(link or path, _STILL_UNSET if value == UNSET else value, secret))
        elif isinstance(value, dict):
            spec = holder.properties.get(steps[0]) if holder else None
            child = value.get(steps[0])
            if child is None and spec and not spec.datatype:
                child = spec.default
            self._descend(child, spec.datatype if spec else None, steps[1:], (*path, steps[0]), link, secret, spots)
        elif type(value) is Unknown and (target := self.scope.node(value.element)):
            if steps == ["$type"]:
                spots.append(Spot(link or path, target.type_key, secret))
            elif target.type and steps[0] in target.type.properties:
                self.scope.verdict.facts.add(("property", target.name, steps[0]))
                at = (*target.path, "properties")
                self._descend(target.properties, target.type, steps, at, link or path, secret, spots)
