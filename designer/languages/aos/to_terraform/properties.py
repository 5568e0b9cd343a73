"""An element's translated properties. Remembers which were read, so that none of the others goes unreported."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.catalog import catalog
from designer.languages.aos.to_terraform.functions import Site, Translator
from designer.languages.aos.to_terraform.hcl import Choice, Value
from designer.languages.aos.to_terraform.mappings import mappings
from designer.languages.aos.to_terraform.members import members_in
from designer.languages.aos.to_terraform.operations import (
    Untranslatable,
    all_of,
    choice,
    in_each_case,
    negation,
    or_else,
)
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.selection import Part
from designer.model.schema import UNSET, DataType, Property
from designer.model.values import alike
from designer.text import KeyPath, is_scalar, to_text

_EMPTY: tuple[Value, ...] = (None, "", [], {})
_MEMBER = "member"  # the start of the dotted names of a member's properties


class Field(NamedTuple):
    value: Value
    path: KeyPath  # in the blueprint
    name: str  # dotted, as the mapping has it
    spec: Property | None

    def child(self, key: str, with_default: bool = True) -> "Field":
        spec = self.spec.datatype.properties.get(key) if self.spec and self.spec.datatype else None

        def within(case: Value) -> Value:
            if not isinstance(case, dict):
                return None
            found = in_each_case(case.get(key), lambda item: None if item in (None, "", UNSET) else item)
            return or_else(found, lambda: _default(spec)) if with_default else found

        return Field(in_each_case(self.value, within), (*self.path, key), f"{self.name}.{key}".lstrip("."), spec)

    def items(self, guard: Value = True) -> Iterator[tuple[Value, "Field"]]:
        """Each item of a list, with the condition on which it is there."""
        if isinstance(self.value, Choice):
            condition, yes, no = self.value.operands
            for index, holds, case in (1, condition, yes), (2, negation(condition), no):
                yield from self._replace(value=case, path=(*self.path, "cond_if", index)).items(all_of([guard, holds]))
        elif isinstance(self.value, list):
            for index, item in enumerate(self.value):
                yield from self._replace(value=item, path=(*self.path, index)).items(guard)
        elif self.value is not None and not isinstance(self.value, Untranslatable):
            yield guard, self


class Properties:
    def __init__(self, element: Element, parts: dict[str, Part], translator: Translator) -> None:
        self._mapping = mappings()[element.type_key]
        self.root = _field_of(element, "", translator)
        self._parts = {alias: _field_of(part.element, alias, translator) for alias, part in parts.items()}
        self._guards = {alias: translator.conditions.get(part.element.condition, True) for alias, part in parts.items()}
        self._read = {*self._mapping.needless, *(part.link for part in parts.values())}
        self._members: dict[str, list[tuple[Value, Field]]] = {}  # by the list's dotted name
        self._unresolved: list[KeyPath] = []
        for alias, part in parts.items():
            for key in self._mapping.members:
                self._members[f"{alias}.{key}"] = list(self._members_of(alias, part, key, translator))
        self._read.update(self._members)

    def _members_of(self, alias: str, part: Part, key: str, translator: Translator) -> Iterator[tuple[Value, Field]]:
        """An item that is no exported element becomes one with only defaults: for an ACL, a rule that denies all."""
        written, path = part.element.properties.get(key), (*part.element.path, "properties", key)
        for member in members_in(written, path, part.members, translator):
            if member.element:
                field = _field_of(member.element, _MEMBER, translator)
            else:
                self._unresolved.append(member.path)
                kind = catalog().elements[self._mapping.members[key]]
                field = Field({}, member.path, _MEMBER, Property("properties", datatype=kind))
            yield all_of([self._guards[alias], member.guard]), field

    def items(self, field: Field, guard: Value) -> Iterator[tuple[Value, Field]]:
        """The items of a list. For a list of members, these are the properties of each."""
        if field.name not in self._members:
            return field.items(guard)
        return ((all_of([guard, there]), member) for there, member in self._members[field.name])

    def find(self, scope: Field, dotted: str, with_default: bool = True) -> Field:
        """A path that starts with / is the element's own, wherever `scope` is."""
        field, steps = self.root if dotted.startswith("/") else scope, dotted.lstrip("/").split(".")
        if field is self.root and steps[0] in self._parts:
            alias = steps.pop(0)
            field = self._parts[alias]._replace(value=choice(self._guards[alias], self._parts[alias].value, None))
        for step in steps:
            field = field.child(step, with_default)
        return field

    def read(self, scope: Field, dotted: str) -> Field:
        field = self.find(scope, dotted)
        self._read.add(field.name)
        return field

    def report_unread(self, report: Report) -> None:
        for path in self._unresolved:
            reason = tr(
                "The provider takes only rules of this blueprint, by a plain reference. "
                "A partial export denies all traffic in this rule's place."
            )
            report.omit(path, reason)
        members = [field for found in self._members.values() for _, field in found]
        for field in (self.root, *self._parts.values(), *members):
            for path, reason in self._unread(field):
                report.omit(path, reason)

    def _unread(self, whole: Field) -> Iterator[tuple[KeyPath, str]]:
        allowed = self._mapping.only.get(whole.name)
        if allowed is None and whole.name in self._read:
            return
        if lost := next((part for part in _cases(whole.value) if isinstance(part, Untranslatable)), None):
            yield whole.path, str(lost)
        for _, field in whole.items():
            if field.value in _EMPTY:
                continue
            if allowed is not None:
                is_known = is_scalar(field.value)
                if not (any(alike(field.value, item) for item in allowed) if is_known else field.name in self._read):
                    words = ", ".join(map(to_text, allowed))
                    yield (
                        field.path,
                        tr("The provider supports only these values here: {values}.", values=words),
                    )
            elif isinstance(field.value, dict) and self._is_entered(field):
                for key in field.value:
                    yield from self._unread(field.child(key, with_default=False))
            elif field.spec is None:
                yield whole.path, tr("The export does not know this property.")
            else:
                yield whole.path, tr("The provider has no argument for it.")

    def _is_entered(self, field: Field) -> bool:
        """Whether its keys are judged one by one."""
        is_structure = field.spec and field.spec.datatype and field.spec.datatype.properties
        return bool(is_structure) or any(name.startswith(f"{field.name}.") for name in self._read)


def _cases(value: Value) -> Iterator[Value]:
    """What `items` goes through, and the Lost ones that it passes over."""
    for part in value.operands[1:] if isinstance(value, Choice) else value if isinstance(value, list) else ():
        yield from _cases(part)
    yield value


def _field_of(element: Element, name: str, translator: Translator) -> Field:
    spec = Property("properties", datatype=element.type or DataType(""))
    site = Site((*element.path, "properties"), spec, element.condition)
    return Field(translator.value(element.properties, site), site.path, name, spec)


def _default(spec: Property | None) -> Value:
    return None if spec is None or spec.default in _EMPTY else spec.default
