"""The values that are valid at a path. Forms offer them in lists, and the text editor as completions."""

from collections.abc import Sequence
from typing import Any

from designer.languages.aos.blueprint import PSEUDO_INPUTS, Blueprint
from designer.languages.aos.hints.schemas import property_at
from designer.model.schema import Property
from designer.text import KeyPath, as_map, to_text


def names_for(blueprint: Blueprint, role: str, earlier: Sequence[Any], path: KeyPath) -> list[str]:
    """The names that a function's argument at `path` can take. They may depend on the `earlier` arguments."""
    first = to_text(earlier[0]) if earlier else ""
    second = to_text(earlier[1]) if len(earlier) > 1 else ""
    match role:
        case "input":
            return [*blueprint.inputs, *(f"{blueprint.prefix}.{name}" for name in PSEUDO_INPUTS)]
        case "element":
            return _elements_for(blueprint, path)
        case "attribute":
            element = blueprint.node(first)
            return list(element.type.outputs) if element and element.type else ["refID", "refName"]
        case "map":
            return list(blueprint.mappings)
        case "row":
            return _keys_of(_candidates([blueprint.mappings], first))
        case "column":
            return _keys_of(_candidates(_candidates([blueprint.mappings], first), second))
        case "condition":
            return [name for name in blueprint.conditions if path[:2] != ("conditions", name)]
    return []


def listed_values(schema: Property) -> list[str]:
    """The values of a boolean or an enumeration."""
    if schema.type == "boolean":
        return ["true", "false"]
    return [to_text(value) for value in schema.constraints.get("valid_values", ())]


def _candidates(maps: Sequence[Any], key: str) -> list[Any]:
    """The entries of some maps that have a key. While none has, as when it is still unset, all their entries."""
    entries = [entry for each in maps for entry in as_map(each).items()]
    return [value for name, value in entries if name == key] or [value for _, value in entries]


def _keys_of(maps: Sequence[Any]) -> list[str]:
    return list(dict.fromkeys(key for each in maps for key in as_map(each)))


def _elements_for(blueprint: Blueprint, path: KeyPath) -> list[str]:
    """The elements that the value at `path` can link to, without making a cycle."""
    owner = blueprint.element_at(path)
    accepted: Sequence[str] = ()
    if schema := property_at(owner, path):
        accepted = schema.link
    elif owner and owner.type and "targets" in path:
        accepted = owner.type.targets
    dependants = blueprint.dependants(owner.key) if owner else set()
    nodes = (each for each in blueprint.elements.values() if not each.is_policy and each.key not in dependants)
    return [each.name for each in nodes if not accepted or each.type_key in accepted]
