"""Builds the plan: which elements are created, in which order and with which values."""

from typing import Any

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.evaluation.inputs import parse_inputs
from designer.model.plan import Plan, PlannedElement
from designer.model.schema import DataType, Property
from designer.model.secrets import decode_base64, find_secrets, masked
from designer.model.values import Secret, Unknown, convert_scalar, display_text
from designer.text import dig, to_text


def plan(blueprint: Blueprint, inputs: dict[str, str], region: str | None) -> Plan:
    """The plan for the given inputs and region. Raises InputError."""
    evaluator = Evaluator(blueprint, parse_inputs(blueprint, inputs, region), secrets_of(blueprint))
    truths = {key: evaluator.holds(element.condition) for key, element in blueprint.elements.items()}
    planned: dict[str, PlannedElement] = {}
    for key, element in blueprint.elements.items():
        if truths[key] is not False:
            properties = evaluator.value(element.properties, (*element.path, "properties"))
            planned[key] = PlannedElement(
                name=key, type=element.type_name, properties=_to_json(properties, element.type)
            )
    outputs = {
        name: _to_json(evaluator.value(dig(output, ("value",)), ("outputs", name, "value")))
        for name, output in blueprint.outputs.items()
    }
    return Plan(
        waves=[[planned[key] for key in wave] for wave in _waves(blueprint, list(planned))],
        skipped=[key for key, truth in truths.items() if truth is False],
        outputs=outputs,
        undecided=[key for key, truth in truths.items() if truth is None],
    )


def _waves(blueprint: Blueprint, keys: list[str]) -> list[list[str]]:
    """The keys in waves of creation order. Elements in a dependency cycle, which the checks report, share a wave."""
    import networkx  # slow to import, and only a plan needs it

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


def _to_json(value: Any, datatype: DataType | None = None, schema: Property | None = None) -> Any:
    """An evaluated value as JSON data, with unknown and secret values as their placeholders."""
    if isinstance(value, Secret | Unknown):
        return _without_secrets(display_text(value))
    if isinstance(value, list):
        return [_to_json(item, datatype, schema) for item in value]
    if isinstance(value, dict):
        schemas = datatype.properties if datatype else {}
        return {
            key: _to_json(child, schemas[key].datatype, schemas[key]) if key in schemas else _to_json(child)
            for key, child in value.items()
        }
    return _scalar_to_json(value, schema)


def _scalar_to_json(value: Any, schema: Property | None) -> Any:
    """A scalar in its property's type, if it converts. A script is shown as text, not as Base64."""
    if isinstance(value, str):
        script = decode_base64(value) if schema and schema.multiline else None
        value = _without_secrets(script or value)
    kind = schema.type if schema else ""
    if kind and (typed := convert_scalar(value, kind)) is not None:
        value = typed
    for builtin in bool, int, float, str:
        if isinstance(value, builtin):
            result = builtin(value)  # drops the subclass that keeps a scalar's spelling
            if kind != "float" and to_text(result) != to_text(value):
                return to_text(value)  # as a number, 1.20 would be printed as 1.2
            return result
    return None


def _without_secrets(text: str) -> str:
    """The text with its secrets masked. Given inputs can form a secret that no part of the blueprint shows."""
    return masked(text, find_secrets(text))
