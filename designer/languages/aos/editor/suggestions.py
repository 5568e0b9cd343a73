"""The keys and values that fit at the cursor, from the catalog and the blueprint."""

from collections.abc import Sequence

from designer.languages.aos.blueprint import FUNCTIONS, SECTION_OF, VERSIONS, Blueprint
from designer.languages.aos.blueprint.placement import functions_for
from designer.languages.aos.catalog import catalog
from designer.languages.aos.editor.context import CursorContext
from designer.languages.aos.hints.choices import names_for
from designer.languages.aos.hints.pick_lists import network_at, subject_at, value_choices
from designer.languages.aos.hints.schemas import entry_schema, property_at
from designer.model.forms import Choice
from designer.model.pick_lists import has_account
from designer.model.schema import DataType
from designer.text import KeyPath

_RELATIONSHIPS = ("DependsOn", "ContainedIn", "HostedOn", "PackageConsistsOf")


def suggestions(blueprint: Blueprint, context: CursorContext) -> list[str | Choice]:
    """The labels to offer: the values, and then the keys, each with its colon. A choice is text from elsewhere."""
    keys = _keys(blueprint, context.path) if context.may_be_key else []
    if not context.may_be_value:  # otherwise this is a new list item, which has no keys yet
        keys = [key for key in keys if key not in context.siblings]
    values = _values(blueprint, context) if context.may_be_value else []
    return [*values, *(f"{key}: " for key in keys)]


def _keys(blueprint: Blueprint, path: KeyPath) -> list[str]:
    element = blueprint.element_at(path)
    match path:
        case ():
            return ["tosca_definitions_version", "description", *SECTION_OF.values()]
        case ("node_templates", _):
            return ["type", "properties", "requirements", "condition"]
        case ("policies", _):
            return ["type", "properties", "targets"]
        case (_, _, "requirements", int()):
            ports = element.type.ports.values() if element and element.type else ()
            return [*(port.requirement for port in ports), "dependency"]
        case (_, _, "requirements", int(), _):
            return ["node", "relationship"]
        case ("node_templates" | "policies", _, "properties"):
            return list(element.type.properties) if element and element.type else []
        case ("node_templates" | "policies", _, "properties", *_):
            schema = property_at(element, path)
            if schema and schema.datatype and not any(step in FUNCTIONS for step in path[3:]):
                return list(schema.datatype.properties)
            return functions_for(path)
        case ("conditions", _, *_) | ("outputs", _, "value", *_):
            return functions_for(path)
        case ("inputs" | "outputs", _, *inner):
            datatype: DataType | None = entry_schema(blueprint, path[:2])
            if datatype and inner:
                schema = datatype.property_at(tuple(inner))
                datatype = schema.datatype if schema else None
            return list(datatype.properties) if datatype else []
    return []


def _values(blueprint: Blueprint, context: CursorContext) -> Sequence[str | Choice]:
    path = context.path
    match path:
        case ("tosca_definitions_version",):
            return list(VERSIONS)
        case ("node_templates" | "policies" as section, _, "type"):
            types = (each for each in catalog().palette() if (each.shape == "policy") == (section == "policies"))
            return [f"{blueprint.prefix}.{each.key}" for each in types]
        case (_, _, "condition"):
            return list(blueprint.conditions)
        case (_, _, "targets", int()):
            return names_for(blueprint, "element", (), path)
        case (_, _, "requirements", int(), str(name), "node"):
            return names_for(blueprint, "element", (), (*path[:2], "properties", *name.split(".")))
        case (_, _, "requirements", int(), _, "relationship"):
            return [f"{blueprint.prefix}.Relationships.{name}" for name in _RELATIONSHIPS]
        case (*_, str(name)) if name in FUNCTIONS and FUNCTIONS[name].bare:
            return names_for(blueprint, FUNCTIONS[name].role(0), (), path)
        case (*_, str(name), int(index)) if name in FUNCTIONS:
            return names_for(blueprint, FUNCTIONS[name].role(index), context.siblings, path)
    return _listed_values_and_calls(blueprint, path)


def _listed_values_and_calls(blueprint: Blueprint, path: KeyPath) -> list[str | Choice]:
    datatype = entry_schema(blueprint, path[:2])
    schema = property_at(blueprint.element_at(path), path)
    if schema is None and datatype:
        schema = datatype.property_at(path[2:])
    choices = value_choices(blueprint, path, schema) if schema else []
    is_foreign = has_account() and (subject_at(blueprint, path) or network_at(blueprint, path))
    labels: list[str | Choice] = [each if is_foreign else each.text for each in choices]
    takes_calls = path[2:3] in (("properties",), ("value",)) or path[:1] == ("conditions",)
    if takes_calls and len(path) > 1:
        labels += [f"{{{name}: }}" for name in functions_for(path)]
    return labels
