"""New elements, with the properties that they need."""

from typing import Any

from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.edits.change import Change, free_name
from designer.model.schema import UNSET, DataType, ElementType, Property


def add_element(blueprint: Blueprint, kind: ElementType) -> tuple[Blueprint, str]:
    """Also gives the new element's name."""
    name = free_name(kind.stem, _names_in_use(blueprint))
    entry: dict[str, Any] = {"type": f"{blueprint.prefix}.{kind.key}"}
    if properties := _expected_values(kind, name):
        entry["properties"] = properties
    if kind.shape == "policy":
        entry["targets"] = []
    change = Change(blueprint)
    change.set((SECTION_OF["policy" if kind.shape == "policy" else "element"], name), entry)
    return change.done(), name


def first_value(spec: Property, name: str, as_item: bool = False) -> Any:
    """What a property of the element `name` starts as; with `as_item`, a new item of its list."""
    given = spec.default if spec.start is None else spec.start
    if given is not None and not as_item:
        return _named(given, name)
    item = _expected_values(spec.datatype, name) if spec.datatype else UNSET
    return [item] if spec.list and not (as_item or spec.whole) else item


def _expected_values(holder: DataType, name: str) -> dict[str, Any]:
    wanted = (spec for spec in holder.properties.values() if spec.expected or spec.start is not None)
    return {spec.key: first_value(spec, name) for spec in wanted}


def _named(value: Any, name: str) -> Any:
    if isinstance(value, dict):
        return {key: _named(child, name) for key, child in value.items()}
    if isinstance(value, list):
        return [_named(child, name) for child in value]
    return value.replace("$name", name) if isinstance(value, str) and "$name" in value else value


def _names_in_use(blueprint: Blueprint) -> set[str]:
    """A new element must not catch a dangling reference, nor give its resource the name of another's."""
    elements = blueprint.elements.values()
    resource_names = (name for element in elements if isinstance(name := element.properties.get("name"), str))
    return {*blueprint.elements, *resource_names, *(link.target for element in elements for link in element.links)}
