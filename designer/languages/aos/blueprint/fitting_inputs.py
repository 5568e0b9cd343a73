"""A blueprint's inputs and properties, as `FittingInputs` compares them."""

from designer.languages.aos.blueprint.blueprint import Blueprint
from designer.languages.aos.blueprint.references import dotted
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.model.fitting_inputs import FittingInputs, Input, Shape, Slot
from designer.text import KeyPath, as_map, scalar_text

_PREFIXES = ("HuaweiCloud.", "Cloud.")
_TEXT_TYPES = ("", "string", "enum", "ip")


def fitting_inputs(blueprint: Blueprint) -> FittingInputs:
    inputs = []
    for name, written in blueprint.inputs.items():
        declaration = as_map(written)
        declared, default = scalar_text(declaration.get("type")), declaration.get("default")
        is_text = declared in _TEXT_TYPES or declared.startswith(_PREFIXES)
        if not is_text or default == "" or isinstance(default, dict) or name in secrets_of(blueprint).inputs:
            continue
        shape: Shape | None = None
        if isinstance(default, list):
            shape = "list"
        elif declared or default is not None:
            shape = "text"
        sites = [use.site for use in blueprint.usages("input", name) if use.site == use.holder]
        feeds = [slot for site in sites if (slot := slot_at(blueprint, site))]
        inputs.append(Input(name, shape, _cloud_type(declared), feeds))
    return FittingInputs(inputs)


def slot_at(blueprint: Blueprint, path: KeyPath) -> Slot | None:
    """The property at `path`, if it takes a text or a list of texts."""
    element, schema = blueprint.element_at(path), blueprint.property_at(path)
    if element is None or schema is None or schema.datatype or schema.is_secret:
        return None
    if schema.type not in _TEXT_TYPES and not schema.type.startswith(_PREFIXES):
        return None
    shape: Shape = "list" if schema.list and not isinstance(path[-1], int) else "text"
    return Slot(element.name, element.type_key, dotted(path[3:]), shape, _cloud_type(schema.type))


def _cloud_type(declared: str) -> str:
    return declared.partition(".")[2] if declared.startswith(_PREFIXES) else ""
