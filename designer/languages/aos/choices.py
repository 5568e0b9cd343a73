"""The values that are valid at a path. Forms offer them in lists, and the text editor as completions."""

from collections.abc import Sequence
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, PSEUDO_INPUTS, Blueprint, Element
from designer.model.schema import Property
from designer.text import KeyPath, as_map, resolve, to_text


def names_for(blueprint: Blueprint, role: str, earlier: Sequence[Any], path: KeyPath) -> list[str]:
    """The names that a function's argument at `path` can take. They may depend on the `earlier` arguments."""
    first, second = (to_text(argument) for argument in (*earlier, None, None)[:2])
    rows = as_map(blueprint.mappings.get(first))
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
            return list(rows)
        case "column":
            candidates = [rows[second]] if second in rows else rows.values()
            return list(dict.fromkeys(key for each in candidates for key in as_map(each)))
        case "condition":
            return [name for name in blueprint.conditions if path[:2] != ("conditions", name)]
    return []


def listed_values(spec: Property) -> list[str]:
    """The values of a boolean or an enumeration."""
    if spec.type == "boolean":
        return ["true", "false"]
    return [to_text(value) for value in spec.constraints.get("valid_values", ())]


def property_at(element: Element | None, path: KeyPath) -> Property | None:
    """The property that `path` is in, also from inside a function."""
    if element is None or element.type is None or path[2:3] != ("properties",):
        return None
    end = next((index for index, step in enumerate(path) if index > 3 and step in FUNCTIONS), len(path))
    return element.type.property_at(path[3:end])


def help_for(spec: Property) -> list[str]:
    """The lines of a property's help: its description, its type and its constraints."""
    kind = tr("list of {type}", type=spec.type) if spec.list else spec.type
    details = [kind, tr("required") if spec.required is True else ""]
    if spec.default not in (None, ""):
        details.append(tr("default: {value}", value=to_text(spec.default)))
    limits = [f"{name}: {_limit_text(limit)}" for name, limit in spec.constraints.items()]
    links = tr("Links to {types}.", types=", ".join(spec.link)) if spec.link else ""
    return [line for line in (spec.summary, " · ".join(filter(None, details)), *limits, links, spec.advice) if line]


def _limit_text(limit: Any) -> str:
    return ", ".join(map(to_text, limit)) if isinstance(limit, list) else to_text(limit)


def _elements_for(blueprint: Blueprint, path: KeyPath) -> list[str]:
    """The elements that the value at `path` can link to, without making a cycle."""
    owner = blueprint.element_at(path)
    accepted: Sequence[str] = ()
    if spec := property_at(owner, path):
        accepted = spec.link
    elif owner and owner.type and "targets" in path:
        accepted = owner.type.targets
    dependants = blueprint.dependants(owner.key) if owner else set()
    nodes = (each for each in blueprint.elements.values() if not each.is_policy and each.key not in dependants)
    return [each.name for each in nodes if not accepted or each.type_key in accepted]


def typed_value(text: str) -> Any:
    """The text as a number or a boolean, if that loses nothing. `8.10` stays text, as a number would lose its 0."""
    value = resolve(text.strip()) if text.strip() else text
    if isinstance(value, bool):
        return value
    if not isinstance(value, int | float):
        return text
    number = float(value) if isinstance(value, float) else int(value)
    return number if str(number) == text.strip() else text
