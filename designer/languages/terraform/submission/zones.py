"""Finds the zones that belong to another region than their resource's. The cloud would fail only half-way."""

from collections.abc import Iterator, Mapping
from typing import Any

from designer.languages.terraform.checks.providers import configuration_of
from designer.languages.terraform.comparison.providers import provider_configuration
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.dependencies import postorder
from designer.languages.terraform.config.flow import Place
from designer.languages.terraform.config.references import Use, dotted
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.forms.pick_lists import argument_subject
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.values import Dictionary, Sequence, Value, unmarked
from designer.model.deployment import Deployment, Resource
from designer.model.pick_lists import Subject
from designer.model.pick_lists.cloud_values import cloud_values
from designer.model.submission import ForeignZone
from designer.model.value_kinds import kind_of


def foreign_zones(evaluation: Evaluation, deployment: Deployment, default_region: str) -> list[ForeignZone]:
    """One for each variable, or else each argument, that gives such a zone. Only listed zones and regions count."""
    regions = cloud_values().regions
    homes = {zone: name for name, region in regions.items() for zone in region.zones}
    found: dict[object, ForeignZone] = {}
    seen = set()
    for resource in deployment.resources.values():
        if resource.is_existing or not resource.is_certain:
            continue
        item = evaluation.configuration.items[resource.key]
        for argument, zone in _zones(resource, item, homes):
            region = _region(resource, item, evaluation, default_region)
            if region in regions and region != homes[zone] and (item.key, argument, zone) not in seen:
                seen.add((item.key, argument, zone))
                uses = [use for use in item.node.module.uses(item.declaration) if dotted(use.path) == argument]
                name = next((name for use in uses for name in _variables(evaluation, item, use, zone)), "")
                path = (f"var.{name}",) if name else (item.key, *(uses[0].path if len(uses) == 1 else ()))
                found.setdefault(path, ForeignZone(path, zone, homes[zone], region, name))
    return list(found.values())


def _zones(resource: Resource, item: Item, homes: Mapping[str, str]) -> list[tuple[str, str]]:
    """Its listed zones, with their dotted arguments. One that names a second region may well use that one's."""
    own_type, texts = item.declaration.type, list(_texts(resource.values, ""))
    if not own_type or any(argument != "region" and kind_of(argument) == "region" for argument, _ in texts):
        return []
    return [
        (name, text) for name, text in texts if text in homes and argument_subject(own_type, name) == Subject("zone")
    ]


def _texts(value: Any, argument: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield argument, value
    elif isinstance(value, list):
        for part in value:
            yield from _texts(part, argument)
    elif isinstance(value, Mapping):
        for name, part in value.items():
            yield from _texts(part, f"{argument}.{name}" if argument else name)


def _region(resource: Resource, item: Item, evaluation: Evaluation, default_region: str) -> str:
    """Its own region, or else its provider's. '' if that is not known."""
    if own := resource.values.get("region"):
        return own if isinstance(own, str) else ""
    key = configuration_of(item)
    if key in ("", f"provider.{PROVIDER_NAME}"):
        return default_region if provider_configuration(item) == PROVIDER_NAME else ""
    provider = evaluation.configuration.items[key]
    region = next((scope.values.get(provider.declaration.address) for scope in evaluation.scopes_of(provider)), None)
    return region if type(region) is str else ""


def _variables(evaluation: Evaluation, item: Item, use: Use, zone: str) -> Iterator[str]:
    """The root's variables that an argument is made of, and that hold the zone."""
    flow = evaluation.analysis.flow
    seen: set[Place] = set()
    for start in flow.places(item.node, use, ()):
        for key, _ in postorder(start, flow.before, seen):
            if key.startswith("var.") and _holds(evaluation.root.values[key], zone):
                yield key.removeprefix("var.")


def _holds(value: Value, text: str) -> bool:
    value = unmarked(value)
    if isinstance(value, Dictionary):
        return text in value or any(_holds(part, text) for part in value.values())
    if isinstance(value, Sequence):
        return any(_holds(part, text) for part in value)
    return type(value) is str and value == text
