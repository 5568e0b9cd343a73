"""The plan: which elements are created, in which order and with which values."""

from typing import Any

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.evaluation.inputs import given_values
from designer.model.plan import Plan, PlannedElement
from designer.model.schema import DataType, Property
from designer.model.secrets import decoded_base64, find_secrets, masked
from designer.model.values import Secret, Unknown, converted, shown
from designer.text import dig, to_text


def plan(blueprint: Blueprint, inputs: dict[str, str], region: str | None) -> Plan:
    """Raises InputError."""
    evaluator = Evaluator(blueprint, given_values(blueprint, inputs, region), secrets_of(blueprint))
    truths = {key: evaluator.holds(element.condition) for key, element in blueprint.elements.items()}
    records: dict[str, PlannedElement] = {
        key: {
            "name": key,
            "type": element.type_name,
            "properties": _plain(evaluator.value(element.properties, (*element.path, "properties")), element.type),
        }
        for key, element in blueprint.elements.items()
        if truths[key] is not False
    }
    return Plan(
        waves=[[records[key] for key in wave] for wave in _waves(blueprint, list(records))],
        skipped=[key for key, truth in truths.items() if truth is False],
        outputs={
            name: _plain(evaluator.value(dig(output, ("value",)), ("outputs", name, "value")))
            for name, output in blueprint.outputs.items()
        },
        undecided=[key for key, truth in truths.items() if truth is None],
    )


def _waves(blueprint: Blueprint, keys: list[str]) -> list[list[str]]:
    """Elements that wait for each other, which the checks report, share a wave."""
    import networkx

    numbers = {key: number for number, key in enumerate(keys)}
    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from(numbers.values())
    graph.add_edges_from(
        (numbers[link.target], numbers[link.source])
        for link in blueprint.links
        if link.source in numbers and link.target in numbers
    )
    groups = networkx.condensation(graph)
    return [
        [keys[number] for number in sorted(member for group in wave for member in groups.nodes[group]["members"])]
        for wave in networkx.topological_generations(groups)
    ]


def _plain(value: Any, holder: DataType | None = None, spec: Property | None = None) -> Any:
    """A scalar takes its property's type, where it converts. A script is shown as text, not as Base64."""
    if isinstance(value, Secret | Unknown):
        return _without_secrets(shown(value))
    if isinstance(value, list):
        return [_plain(item, holder, spec) for item in value]
    if isinstance(value, dict):
        specs = holder.properties if holder else {}
        return {
            key: _plain(child, specs[key].datatype, specs[key]) if key in specs else _plain(child)
            for key, child in value.items()
        }
    if isinstance(value, str):
        script = decoded_base64(value) if spec and spec.multiline else None
        value = _without_secrets(script or value)
    kind = spec.type if spec else ""
    if kind and (typed := converted(value, kind)) is not None:
        value = typed
    result = next((plain(value) for plain in (bool, int, float, str) if isinstance(value, plain)), None)
    if kind != "float" and to_text(result) != to_text(value):
        return to_text(value)  # as a number, 1.20 would be printed as 1.2
    return result


def _without_secrets(text: str) -> str:
    """Given inputs can put together a secret that no part of the blueprint shows."""
    return masked(text, find_secrets(text))
