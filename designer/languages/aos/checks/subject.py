"""An element, or a data type's value inside one, as a rule sees it: evaluated, with defaults, and across links."""

from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.checks.context import Scope
from designer.model.findings import Edit
from designer.model.schema import UNSET, DataType
from designer.model.secrets import MASK
from designer.model.values import Secret, Unknown, id_of
from designer.text import KeyPath, is_scalar, to_text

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
    path: KeyPath  # in this element, also where the value is a linked element's
    value: Any
    is_secret: bool
    is_default: bool = False  # the catalog's, as the file leaves the property out

    def __str__(self) -> str:
        if isinstance(self.value, Unknown):
            return self.value.element
        text = MASK if self.is_secret else to_text(self.value)
        return tr("{value} (the default)", value=text) if self.is_default else text


class Subject:
    def __init__(self, scope: Scope, element: Element, holder: DataType, data: dict[str, Any], path: KeyPath) -> None:
        self.scope, self.element, self.holder, self.data, self.path = scope, element, holder, data, path
        self.is_computed = False  # whether anything that was looked at comes from an input or a map

    def spots(self, name: str) -> list[Spot]:
        """The values that are set at a dotted path, which goes through every item of a list and along links.

        With `/` in front, it starts from the element.
        """
        if name[0] == "/":
            return self._at(self.element.properties, self.element.type, name[1:], (*self.element.path, "properties"))
        return self._at(self.data, self.holder, name, self.path)

    def known(self, name: str) -> list[Spot]:
        return [spot for spot in self.spots(name) if is_scalar(spot.value)]

    def value(self, name: str) -> Any:
        """The first, or None."""
        spots = self.spots(name)
        return spots[0].value if spots else None

    def report(self, rule: str, message: str, path: KeyPath, certain: bool, fix: Edit | None = None) -> None:
        self.scope.report(rule, message, path, fix, certain and not (self.scope.dormant and self.is_computed))

    def _at(self, data: dict[str, Any], holder: DataType | None, name: str, path: KeyPath) -> list[Spot]:
        key, _, rest = name.partition(".")
        spec, value = holder.properties.get(key) if holder else None, data.get(key)
        if value is None and spec and not spec.datatype and spec.default is not None:
            return [spot._replace(is_default=True) for spot in self._in(spec.default, None, rest, (*path, key))]
        return [] if value is None else self._in(value, spec.datatype if spec else None, rest, (*path, key))

    def _in(self, value: Any, holder: DataType | None, rest: str, path: KeyPath) -> list[Spot]:
        if type(value) is dict and len(value) == 1:
            if type(target := value.get("get_reference")) is str:
                value = id_of(target)
            elif call_of(value):
                value, self.is_computed = self.scope.value(value, path), True
        if type(value) is Secret:
            return [spot._replace(is_secret=True) for spot in self._in(value.value, holder, rest, path)]
        if type(value) is list:
            return [spot for index, item in enumerate(value) for spot in self._in(item, holder, rest, (*path, index))]
        if not rest:
            if value is None or (isinstance(value, str) and value in ("", UNSET)):
                return [Spot(path, _STILL_UNSET, False)] if value else []
            return [Spot(path, value, self.scope.secrets.holds_any(value))]
        if type(value) is Unknown:
            return [spot._replace(path=path) for spot in self._across(value.element, rest)]
        return self._at(value, holder, rest, path) if type(value) is dict else []

    def _across(self, name: str, rest: str) -> list[Spot]:
        target, key = self.scope.node(name), rest.partition(".")[0]
        if target is None or target.type is None:
            return []
        if key == "$type":
            return [Spot((), target.type.key, False)]
        self.scope.verdict.facts.add(("property", name, key))
        is_known = key in target.type.properties
        return self._at(target.properties, target.type, rest, (*target.path, "properties")) if is_known else []
