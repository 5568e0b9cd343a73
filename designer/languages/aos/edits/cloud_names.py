"""The names in the cloud that an element starts with, and that follow it when it is renamed."""

import re
from collections.abc import Iterator

from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.edits.change import Change
from designer.languages.aos.evaluation.constraints import first_violation
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.cloud_names import followed, is_named_after, with_name
from designer.model.free_names import free_name
from designer.model.schema import ElementType
from designer.text import KeyPath, dig, walk

_KUBERNETES_NAME = re.compile(r"[a-z]([-a-z0-9]{0,61}[a-z0-9])?")


def cloud_name(element_type: ElementType, name: str) -> str | None:
    """The `name` property that goes with an element's name: the nearest that its constraints allow, if any."""
    schema = element_type.properties.get("name")
    if schema is None or schema.type != "string" or schema.link:
        return None
    host = with_name("$host", name)
    spellings = (name, host, host.replace("-", "_"), f"{host}-{element_type.stem}")
    patterns = TimedMatcher()
    return next((each for each in spellings if not first_violation(each, schema.constraints, patterns)), None)


def follow_rename(blueprint: Blueprint, key: str, old: str) -> Blueprint:
    """Changes the values that were made from an element's `old` name."""
    element, change = blueprint.elements[key], Change(blueprint)
    if element.type is None:
        return blueprint
    name = element.name
    if element.is_kubernetes_object:
        name = with_name("$host", name)
        if not _KUBERNETES_NAME.fullmatch(name) or _is_in_another_manifest(blueprint, element, old):
            return blueprint
    for steps, start in _named_starts(element.type):
        if value := followed(dig(element.properties, steps), start, old, name):
            change.set((*element.path, "properties", *steps), value)
    written = element.properties.get("name")
    if isinstance(written, str) and written in (old, cloud_name(element.type, old), with_name("$host", old)):
        others = [each for each in blueprint.elements.values() if each.type is element.type and each is not element]
        taken = {text for each in others if isinstance(text := each.properties.get("name"), str)}
        if value := cloud_name(element.type, free_name(name, taken)):
            change.set((*element.path, "properties", "name"), value)
    return change.done()


def _named_starts(element_type: ElementType) -> Iterator[tuple[KeyPath, str]]:
    """The start values that are made from the element's name, apart from `name` itself."""
    for chain in element_type.chains():
        for steps, start in walk(chain[-1].start, tuple(each.key for each in chain)):
            if steps != ("name",) and is_named_after(start):
                yield steps, start


def _is_in_another_manifest(blueprint: Blueprint, element: Element, name: str) -> bool:
    """Whether another Kubernetes object may select or read this one, which it does by a plain name or label."""
    others = (each for each in blueprint.elements.values() if each.is_kubernetes_object and each is not element)
    host = with_name("$host", name)
    return any(value == host for each in others for _, value in walk(each.properties))
