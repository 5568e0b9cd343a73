"""Adding elements, with the properties that they need."""

from typing import Any

from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.free_names import free_name
from designer.model.schema import UNSET, DataType, ElementType, Property


def add_element(blueprint: Blueprint, kind: ElementType) -> tuple[Blueprint, str]:
    """Adds an element of a type. Returns the blueprint and the new element's name."""
    name = free_name(kind.stem, _names_in_use(blueprint))
    entry: dict[str, Any] = {"type": f"{blueprint.prefix}.{kind.key}"}
    if properties := _expected_values(kind, name):
        entry["properties"] = properties
    if kind.shape == "policy":
        entry["targets"] = []
    change = Change(blueprint)
    change.set((SECTION_OF["policy" if kind.shape == "policy" else "element"], name), entry)
    return change.done(), name


def initial_value(spec: Property, name: str, as_item: bool = False) -> Any:
    """The initial value of a property of the element `name`; with `as_item`, that of a new item of its list."""
    given = spec.default if spec.start is None else spec.start
    if given is not None and not as_item:
        return _with_name(given, name)
    item = _expected_values(spec.datatype, name) if spec.datatype else UNSET
    return [item] if spec.list and not (as_item or spec.whole) else item


def _expected_values(datatype: DataType, name: str) -> dict[str, Any]:
    wanted = (spec for spec in datatype.properties.values() if spec.expected or spec.start is not None)
    return {spec.key: initial_value(spec, name) for spec in wanted}


def _with_name(value: Any, name: str) -> Any:
    """`value` with `$name` replaced by `name`."""
    if isinstance(value, dict):
        return {key: _with_name(child, name) for key, child in value.items()}
    if isinstance(value, list):
        return [_with_name(child, name) for child in value]
    return value.replace("$name", name) if isinstance(value, str) and "$name" in value else value


def _names_in_use(blueprint: Blueprint) -> set[str]:
    """The names that a new element must avoid: also those of dangling references and of cloud resources."""
    names = [element.properties.get("name") for element in blueprint.elements.values()]
    resource_names = [name for name in names if isinstance(name, str)]
    return {*blueprint.elements, *resource_names, *blueprint.link_targets}
