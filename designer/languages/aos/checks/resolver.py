"""Reads properties for the rules: evaluates calls, fills in the catalog's defaults, and follows links."""

from collections.abc import Mapping
from typing import Any

from designer.languages.aos.blueprint import Element, call_of
from designer.languages.aos.blueprint.functions import GET_REFERENCE
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.model.findings import Edit
from designer.model.schema import UNSET, DataType
from designer.model.values import Secret, Unknown, id_of
from designer.rules.conflicts import Created, Reservation
from designer.rules.type_rules.resolver import ResolvedValue, Resolver
from designer.text import KeyPath, dig, is_scalar

_UNSET_VALUE = Unknown(UNSET)
_ID_ATTRIBUTES = ("refID", "refName", "neutron_subnet_id")


def unify_id(value: Any) -> Any:
    """The element's id in place of an attribute that identifies it. Any other value is returned as it is."""
    if type(value) is Unknown and value.element and value.attribute in _ID_ATTRIBUTES:
        return id_of(value.element)
    return value


class PropertyResolver(Resolver):
    """Resolves property names in `data`: an element's properties, or a value of a data type inside them."""

    def __init__(
        self, context: CheckContext, element: Element, data_type: DataType, data: dict[str, Any], path: KeyPath
    ) -> None:
        self.context = context
        self.element = element
        self.element_name = element.name
        self.data_type = data_type
        self.type_key = data_type.key
        self.data = data
        self.path = path
        self.has_evaluated = False  # whether a value that was read comes from a call, such as one of an input

    def values(self, name: str) -> list[ResolvedValue]:
        if name[0] == "/":
            element = self.element
            if name == "/":
                return [ResolvedValue(element.path, id_of(element.key))]
            return self._read(element.properties, element.type, name[1:], (*element.path, "properties"))
        return self._read(self.data, self.data_type, name, self.path)

    def label(self, path: KeyPath) -> str:
        return short_label(path)

    def created(self) -> Created | str:
        condition = self.element.condition
        if not condition:
            return Created.ALWAYS
        return Created.BY_DEFAULT if self.context.evaluator.holds(condition) else condition

    def is_secret(self, resolved: ResolvedValue) -> bool:
        return resolved.is_from_secret or self.context.secrets.contains_secret(resolved.value)

    def report(self, rule: str, message: str, path: KeyPath, certain: bool, fix: Edit | None = None) -> None:
        """Adds a finding. In a branch that may not be taken it is not certain, if it depends on inputs."""
        if self.context.is_undecided and self.has_evaluated:
            certain = False
        if rule == "subnet-outside-vpc" and is_scalar(self.data.get("cidr")):
            fix = fixes.renumber(self.element.key)
        self.context.report(rule, message, path, fix, certain)

    def report_correction(self, rule: str, message: str, resolved: ResolvedValue, correct: str, certain: bool) -> None:
        if self.is_secret(resolved):  # the fix would reveal it
            return
        is_literal = is_scalar(dig(self.context.blueprint.data, resolved.path))
        fix = fixes.change_value(resolved.path, correct) if is_literal else None
        self.report(rule, message, resolved.path, certain, fix)

    def reserve(self, reservation: Reservation) -> None:
        self.context.result.reservations.append(reservation)

    def _read(
        self, data: Mapping[str, Any], data_type: DataType | None, name: str, path: KeyPath
    ) -> list[ResolvedValue]:
        key, _, rest = name.partition(".")
        schema = data_type.properties.get(key) if data_type else None
        value = data.get(key)
        if value is not None:
            return self._resolve(value, schema.datatype if schema else None, rest, (*path, key))
        if schema is None or schema.datatype or schema.default is None:
            return []
        values = self._resolve(schema.default, None, rest, (*path, key))
        for resolved in values:
            resolved.is_default = True
        return values

    def _resolve(self, value: Any, data_type: DataType | None, rest: str, path: KeyPath) -> list[ResolvedValue]:
        """The values at the dotted path `rest` inside `value`."""
        if type(value) is dict and len(value) == 1:
            target = value.get(GET_REFERENCE)
            if type(target) is str:
                value = id_of(target)
            elif call_of(value):
                value = self.context.evaluate(value, path)
                self.has_evaluated = True
        values = []
        if type(value) is Secret:
            values = self._resolve(value.value, data_type, rest, path)
            for resolved in values:
                resolved.is_from_secret = True
        elif type(value) is list:
            for index, item in enumerate(value):
                values += self._resolve(item, data_type, rest, (*path, index))
        elif not rest:
            if isinstance(value, str) and value in ("", UNSET):
                if value == UNSET:
                    values.append(ResolvedValue(path, _UNSET_VALUE))
            elif value is not None:
                values.append(ResolvedValue(path, unify_id(value) if type(value) is Unknown else value))
        elif type(value) is Unknown:
            values = self._read_linked(value.element, rest)
            for resolved in values:
                resolved.path = path
        elif type(value) is dict:
            values = self._read(value, data_type, rest, path)
        return values

    def _read_linked(self, element_name: str, name: str) -> list[ResolvedValue]:
        target = self.context.element(element_name)
        if target is None or target.type is None:
            return []
        key = name.partition(".")[0]
        if key == "$type":
            return [ResolvedValue((), target.type.key)]
        self.context.depend_on(("property", element_name, key))
        if key not in target.type.properties:
            return []
        return self._read(target.properties, target.type, name, (*target.path, "properties"))
