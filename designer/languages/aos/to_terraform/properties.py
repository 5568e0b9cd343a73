"""An element's translated properties, as the mapping rules read them."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.languages.aos.blueprint import Element
from designer.languages.aos.blueprint.functions import COND_IF
from designer.languages.aos.catalog import catalog
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.tree import Conditional, Untranslatable, Value
from designer.languages.aos.to_terraform.mappings.records import TypeMapping
from designer.languages.aos.to_terraform.members import members_in
from designer.languages.aos.to_terraform.selection import Part
from designer.languages.aos.to_terraform.translator import Context, Translator
from designer.model.schema import UNSET, DataType, Property
from designer.text import KeyPath

EMPTY_VALUES: tuple[Value, ...] = (None, "", [], {})
_MEMBER = "member"  # the first step in the names of a member's properties


class PropertyValue(NamedTuple):
    """The translated value of a property, with its location and schema."""

    value: Value
    path: KeyPath  # in the blueprint
    name: str  # the dotted path that a mapping uses, without list indexes
    schema: Property | None

    def child(self, key: str, with_default: bool = True) -> "PropertyValue":
        schema = self.schema.datatype.properties.get(key) if self.schema and self.schema.datatype else None

        def look_up(parent: Value) -> Value:
            if not isinstance(parent, dict):
                return None
            value = op.map_branches(parent.get(key), lambda branch: None if branch in (None, "", UNSET) else branch)
            return op.or_else(value, lambda: _default(schema)) if with_default else value

        name = f"{self.name}.{key}".lstrip(".")
        return PropertyValue(op.map_branches(self.value, look_up), (*self.path, key), name, schema)

    def items(self, condition: Value = True) -> Iterator[tuple[Value, "PropertyValue"]]:
        """Each list item, with the condition on which it exists. A single value counts as one item."""
        if isinstance(self.value, Conditional):
            test, if_true, if_false = self.value.operands
            yield from self._at(if_true, COND_IF, 1).items(op.all_of([condition, test]))
            yield from self._at(if_false, COND_IF, 2).items(op.all_of([condition, op.negate(test)]))
        elif isinstance(self.value, list):
            for index, item in enumerate(self.value):
                yield from self._at(item, index).items(condition)
        elif self.value is not None and not isinstance(self.value, Untranslatable):
            yield condition, self

    def _at(self, value: Value, *steps: str | int) -> "PropertyValue":
        return self._replace(value=value, path=(*self.path, *steps))


class Properties:
    """The properties of an element, its parts and their members. Records which of them the rules read."""

    def __init__(self, element: Element, mapping: TypeMapping, parts: dict[str, Part], translator: Translator) -> None:
        self.mapping = mapping
        self.root = _translate_properties(element, "", translator)
        self.read_names = {*self.mapping.ignored, *(part.link for part in parts.values())}
        self.sources: list[KeyPath] = []  # of the properties that have become arguments, in that order
        self.unresolved_members: list[KeyPath] = []
        self._parts = {alias: _translate_properties(part.element, alias, translator) for alias, part in parts.items()}
        self._part_conditions = {
            alias: translator.conditions.get(part.element.condition, True) for alias, part in parts.items()
        }
        self._members: dict[str, list[tuple[Value, PropertyValue]]] = {}  # by the dotted name of their list
        for alias, part in parts.items():
            for key in self.mapping.members:
                self._members[f"{alias}.{key}"] = list(self._translate_members(alias, part, key, translator))
        self.read_names.update(self._members)

    def roots(self) -> list[PropertyValue]:
        """The `properties` of the element, of each part and of each member."""
        members = [member for items in self._members.values() for _, member in items]
        return [self.root, *self._parts.values(), *members]

    def find(self, scope: PropertyValue, path: str, with_default: bool = True) -> PropertyValue:
        """The property at a dotted path. The path starts at `scope`, or at the element if it begins with `/`."""
        prop = self.root if path.startswith("/") else scope
        steps = path.lstrip("/").split(".")
        if prop is self.root and steps[0] in self._parts:
            alias = steps.pop(0)
            part = self._parts[alias]
            prop = part._replace(value=op.conditional(self._part_conditions[alias], part.value, None))
        for step in steps:
            prop = prop.child(step, with_default)
        return prop

    def read(self, scope: PropertyValue, path: str) -> PropertyValue:
        """Find a property, and record that a rule has used it."""
        prop = self.find(scope, path)
        self.read_names.add(prop.name)
        return prop

    def each(self, paths: tuple[str, ...], scope: PropertyValue) -> list[tuple[Value, PropertyValue]]:
        """The items of the first list in `paths` that is set, each with its condition. Without paths, just `scope`."""
        if not paths:
            return [(True, scope)]
        items: list[tuple[Value, PropertyValue]] = []
        none_set_so_far: Value = True
        for path in paths:
            prop = self.find(scope, path)
            items += [(exists, item) for exists, item in self._items(prop, none_set_so_far) if exists is not False]
            none_set_so_far = op.all_of([none_set_so_far, op.negate(op.is_set(prop.value))])
        return items

    def _items(self, prop: PropertyValue, condition: Value) -> Iterator[tuple[Value, PropertyValue]]:
        """The items of a list. In a list of members, each item is that member's properties."""
        if prop.name not in self._members:
            return prop.items(condition)
        return ((op.all_of([condition, exists]), member) for exists, member in self._members[prop.name])

    def _translate_members(
        self, alias: str, part: Part, key: str, translator: Translator
    ) -> Iterator[tuple[Value, PropertyValue]]:
        """The members in a part's list. An unresolved one gets only defaults: in an ACL, a rule that denies all."""
        path = (*part.element.path, "properties", key)
        for member in members_in(part.element.properties.get(key), path, part.members, translator):
            if member.element:
                prop = _translate_properties(member.element, _MEMBER, translator)
            else:
                self.unresolved_members.append(member.path)
                member_type = catalog().elements[self.mapping.members[key]]
                prop = PropertyValue({}, member.path, _MEMBER, Property("properties", datatype=member_type))
            yield op.all_of([self._part_conditions[alias], member.condition]), prop


def _translate_properties(element: Element, name: str, translator: Translator) -> PropertyValue:
    schema = Property("properties", datatype=element.type or DataType(""))
    context = Context((*element.path, "properties"), schema, element.condition)
    return PropertyValue(translator.translate(element.properties, context), context.path, name, schema)


def _default(schema: Property | None) -> Value:
    return None if schema is None or schema.default in EMPTY_VALUES else schema.default
