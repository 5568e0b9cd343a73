"""Adding elements, with the properties that they need."""

import re
from typing import Any

from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.edits.change import Change
from designer.languages.aos.edits.cloud_names import cloud_name
from designer.model.cloud_names import is_named_after, with_name
from designer.model.free_names import free_name
from designer.model.schema import UNSET, DataType, ElementType, Property

_MAX_NAME_LENGTH = 44  # which leaves room for a number


def add_element(blueprint: Blueprint, element_type: ElementType, wanted: str = "") -> tuple[Blueprint, str]:
    """Adds an element of a type. Returns the blueprint and the new element's name."""
    name = free_name(entry_name(wanted) or element_type.stem, _names_in_use(blueprint))
    entry: dict[str, Any] = {"type": f"{blueprint.prefix}.{element_type.key}"}
    if properties := _expected_values(element_type, name):
        if properties.get("name") in (UNSET, ""):
            properties["name"] = cloud_name(element_type, name) or properties["name"]
        entry["properties"] = properties
    if element_type.shape == "policy":
        entry["targets"] = []
    change = Change(blueprint)
    change.set((SECTION_OF["policy" if element_type.shape == "policy" else "element"], name), entry)
    return change.done(), name


def entry_name(text: str) -> str:
    """Some words as a name that AOS accepts, or '' if none of them fits in one."""
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))[-_MAX_NAME_LENGTH:].lstrip("-")


def initial_value(schema: Property, name: str, as_item: bool = False) -> Any:
    """The initial value of a property of the element `name`; with `as_item`, that of a new item of its list."""
    given = schema.default if schema.start is None else schema.start
    if given is not None and not as_item:
        return _with_name(given, name)
    item = _expected_values(schema.datatype, name) if schema.datatype else UNSET
    return [item] if schema.list and not (as_item or schema.whole) else item


def _expected_values(datatype: DataType, name: str) -> dict[str, Any]:
    wanted = (schema for schema in datatype.properties.values() if schema.expected or schema.start is not None)
    return {schema.key: initial_value(schema, name) for schema in wanted}


def _with_name(value: Any, name: str) -> Any:
    """`value` with `$name` replaced by `name`."""
    if isinstance(value, dict):
        return {key: _with_name(child, name) for key, child in value.items()}
    if isinstance(value, list):
        return [_with_name(child, name) for child in value]
    return with_name(value, name) if is_named_after(value) else value


def _names_in_use(blueprint: Blueprint) -> set[str]:
    """The names that a new element must avoid: also those of dangling references and of cloud resources."""
    names = [element.properties.get("name") for element in blueprint.elements.values()]
    resource_names = [name for name in names if isinstance(name, str)]
    return {*blueprint.elements, *resource_names, *blueprint.link_targets}
