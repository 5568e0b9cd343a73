"""The names in the cloud that an element starts with, that follow it when it is renamed, and that a copy gets."""

import json
import re
from collections.abc import Hashable, Iterator
from typing import Any

from designer.languages.aos.blueprint import CONCAT, Blueprint, Element, call_of
from designer.languages.aos.edits.change import Change
from designer.languages.aos.evaluation.constraints import first_violation
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.cloud_names import TakenNames, followed, is_named_after, with_name
from designer.model.free_names import free_name
from designer.model.schema import UNSET, ElementType, Property
from designer.text import KeyPath, dig, walk
from designer.text.yaml import unstyled

_NAMED_IN_CONTAINER = (".Subnet", ".DataBase", ".User")  # a copy of their container has its own names
_KUBERNETES_NAME = re.compile(r"[a-z]([-a-z0-9]{0,61}[a-z0-9])?")


def cloud_name(element_type: ElementType, name: str) -> str | None:
    """The `name` property that goes with an element's name: the nearest that its constraints allow, if any."""
    schema = element_type.properties.get("name")
    if schema is None or schema.type != "string" or schema.link:
        return None
    host = with_name("$host", name)
    spellings = (name, host, host.replace("-", "_"), f"{host}-{element_type.stem}")
    return next((each for each in spellings if not _violates(each, schema)), None)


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


def with_distinct_names(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """The clip, with a number after each name in the cloud that the blueprint has too."""
    change, taken = Change(clip), TakenNames()
    for source in blueprint, clip:
        for _, _, stem, ending in _cloud_names(source):
            taken.add(stem, ending, is_copy=source is clip)
    for element, path, stem, ending in _cloud_names(clip):
        if element.type_key.endswith(_NAMED_IN_CONTAINER) and clip.parent(element.key):
            continue
        schema = clip.property_at(path)
        has_no_hyphens = schema is not None and _violates("a" * 8 + "-2", schema)
        distinct = taken.distinct(stem, ending, "_" if has_no_hyphens else "-")
        if distinct == ending:
            continue
        parts = _parts(change.get(path))
        if not call_of(change.get(path)):
            change.set(path, distinct)
        else:
            change.set(path, {CONCAT: [*(parts[:-1] if ending else parts), distinct]})
    return change.done()


def _cloud_names(blueprint: Blueprint) -> Iterator[tuple[Element, KeyPath, Hashable, str]]:
    """The name of each element and of its bandwidth, as `TakenNames` takes it."""
    for element in blueprint.elements.values():
        for steps, value in () if element.is_kubernetes_object else walk(element.properties):
            is_name = steps == ("name",) or steps[-2:] == ("bandwidth", "name")
            if is_name and value not in ("", UNSET) and (isinstance(value, str) or call_of(value)):
                parts = _parts(value)
                *computed, ending = parts if isinstance(parts[-1], str) else [*parts, ""]
                stem = element.type_key if len(steps) == 1 else "bandwidth", json.dumps(computed, default=str)
                yield element, (*element.path, "properties", *steps), stem, ending


def _parts(name: Any) -> list[Any]:
    call = call_of(name)
    return list(map(unstyled, call.arguments if call and call.name == CONCAT and call.arguments else [name]))


def _violates(text: str, schema: Property) -> bool:
    return bool(first_violation(text, schema.constraints, TimedMatcher()))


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
