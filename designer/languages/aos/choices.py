"""The values that fit at a place. Forms offer them in pickers, and the text editor as completions."""

from collections.abc import Sequence
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS, PSEUDO_INPUTS, Blueprint, Element
from designer.model.schema import Property
from designer.text import KeyPath, as_map, resolve, to_text


def names_for(blueprint: Blueprint, role: str, earlier: Sequence[Any], path: KeyPath) -> list[str]:
    """For a function's argument at `path`, which follows the `earlier` ones."""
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
            fitting = [rows[second]] if second in rows else rows.values()
            return list(dict.fromkeys(key for each in fitting for key in as_map(each)))
        case "condition":
            return [name for name in blueprint.conditions if path[:2] != ("conditions", name)]
    return []


def listed_values(spec: Property) -> list[str]:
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
    """What it is, what it takes, and its limits."""
    kind = tr("list of {type}", type=spec.type) if spec.list else spec.type
    facts = [kind, tr("required") if spec.required is True else ""]
    if spec.default not in (None, ""):
        facts.append(tr("default: {value}", value=to_text(spec.default)))
    limits = [f"{name}: {_listed(limit)}" for name, limit in spec.constraints.items()]
    links = tr("Links to {types}.", types=", ".join(spec.link)) if spec.link else ""
    return [line for line in (spec.summary, " · ".join(filter(None, facts)), *limits, links, spec.advice) if line]


def _listed(limit: Any) -> str:
    return ", ".join(map(to_text, limit)) if isinstance(limit, list) else to_text(limit)


def _elements_for(blueprint: Blueprint, path: KeyPath) -> list[str]:
    owner = blueprint.element_at(path)
    spec = property_at(owner, path)
    accepted = spec.link if spec else owner.type.targets if owner and owner.type and "targets" in path else ()
    waiting = blueprint.dependants(owner.key) if owner else set()
    nodes = (each for each in blueprint.elements.values() if not each.is_policy and each.key not in waiting)
    return [each.name for each in nodes if not accepted or each.type_key in accepted]


def typed_value(text: str) -> Any:
    """A number or a boolean where the text is plainly one. `8.10` is not: as a number it would lose its 0."""
    value = resolve(text.strip()) if text.strip() else text
    if isinstance(value, bool):
        return value
    plain = float(value) if isinstance(value, float) else int(value) if isinstance(value, int) else text
    return plain if str(plain) == text.strip() else text
