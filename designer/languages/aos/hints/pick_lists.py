"""The pick-lists of a blueprint's flavors, zones, regions, images, disk types and networks."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, Element
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.hints.choices import listed_values
from designer.languages.aos.hints.schemas import property_at
from designer.model.forms import Choice
from designer.model.pick_lists import (
    IPV4_SUBNET,
    SUBNET,
    VPC,
    Place,
    Subject,
    UsedValues,
    for_standby,
    has_account,
    input_subject,
    network_subject,
    pick_list,
    property_subject,
)
from designer.model.schema import UNSET, ElementType, Property
from designer.model.value_kinds import kind_of
from designer.text import KeyPath, as_map, dig, scalar_text

_NOT_TEXT = ("boolean", "integer", "float", "dict")


def subject_at(blueprint: Blueprint, path: KeyPath) -> Subject | None:
    """What the value at a path is: a property, also from inside a function, or an input's default."""
    if path[:1] == ("inputs",) and path[2:] in (("default",), ("constraints", "valid_values", path[-1])):
        return subject_of_input(blueprint, str(path[1]))
    element = blueprint.element_at(path)
    if element is None or element.type is None or path[2:3] != ("properties",):
        return None
    return _subjects(element.type).get(_names(path))


def network_at(blueprint: Blueprint, path: KeyPath) -> Subject | None:
    """Which id of a VPC or a subnet the value at a path is, if it is one."""
    if path[:1] == ("inputs",) and path[2:] == ("default",):
        name = str(path[1])
        named = network_of_input(blueprint, name)
        return next(network_uses(blueprint, name), named) if named else None
    return _network_of(property_at(blueprint.element_at(path), path))


def network_of_input(blueprint: Blueprint, name: str) -> Subject | None:
    kind, default = scalar_text(as_map(blueprint.inputs.get(name)).get("type")), default_of(blueprint, name)
    if kind in _NOT_TEXT or name in secrets_of(blueprint).inputs:
        return None
    return network_subject(name, default) or network_subject(kind, default)


def network_uses(blueprint: Blueprint, name: str) -> Iterator[Subject]:
    """The ids that the properties take that read an input."""
    for usage in blueprint.usages("input", name):
        if subject := _network_of(property_at(blueprint.element_at(usage.path), usage.path)):
            yield subject


def subject_of_input(blueprint: Blueprint, name: str) -> Subject | None:
    declaration = as_map(blueprint.inputs.get(name))
    if declaration.get("type") in _NOT_TEXT or name in secrets_of(blueprint).inputs:
        return None
    return input_subject(name, default_of(blueprint, name))


def default_of(blueprint: Blueprint, name: str) -> str:
    return scalar_text(as_map(blueprint.inputs.get(name)).get("default"))


def value_choices(blueprint: Blueprint, path: KeyPath, schema: Property | None) -> list[Choice]:
    """The literal values to suggest at a path."""
    allowed = listed_values(schema) if schema else []
    subject, element = subject_at(blueprint, path), blueprint.element_at(path)
    if subject is None and has_account():
        subject = network_at(blueprint, path)
    if subject is None:
        return [Choice(value) for value in allowed]
    engine = element.type_key.removeprefix("RDS.") if element else ""
    place = _place(blueprint, element, path) if element and has_account() else None
    choices = pick_list(subject, used_values(blueprint), engine, allowed, place)
    if element and schema and kind_of(schema.key) == "standby zone":
        return for_standby(choices, _primary_zone(blueprint, element))
    return choices


def used_values(blueprint: Blueprint) -> UsedValues:
    found = [pair for element in blueprint.elements.values() for pair in _literals_of(element)]
    for name in blueprint.inputs:
        if subject := subject_of_input(blueprint, name):
            found.append((subject, default_of(blueprint, name)))
    for rows in blueprint.mappings.values():
        for column, value in (cell for row in as_map(rows).values() for cell in as_map(row).items()):
            if isinstance(value, str) and (subject := input_subject(column, value)):
                found.append((subject, value))
    return UsedValues(found, is_secret=secrets_of(blueprint).contains_secret)


def _primary_zone(blueprint: Blueprint, element: Element) -> str:
    name = next((name for name in element.properties if kind_of(name) == "zone"), "")
    return _text_at(blueprint, (*element.path, "properties", name))


def _place(blueprint: Blueprint, element: Element, path: KeyPath) -> Place:
    """A subnet's VPC is beside it, or among the element's own properties."""
    names = _names(path)
    vpcs = (_text_at(blueprint, (*element.path, "properties", *outer, "vpcId")) for outer in (names[:-1], ()))
    zone = _primary_zone(blueprint, element)
    return Place(f"{element.type_key}:{'.'.join(names)}", zone=zone, vpc=next(filter(None, vpcs), ""))


def _text_at(blueprint: Blueprint, path: KeyPath) -> str:
    """The value at a path with the inputs' defaults, if that is text."""
    value = Evaluator(blueprint, {}, secrets_of(blueprint)).value(dig(blueprint.data, path), path)
    return value if isinstance(value, str) else ""


def _names(path: KeyPath) -> tuple[str, ...]:
    return tuple(step for step in path[3:] if isinstance(step, str) and step not in FUNCTIONS)


def _network_of(schema: Property | None) -> Subject | None:
    if schema is None or schema.by not in ("", "refID", "neutron_subnet_id"):
        return None
    if "VPC.Subnet" in schema.link:
        return IPV4_SUBNET if schema.by == "neutron_subnet_id" else SUBNET
    return VPC if "VPC.VPC" in schema.link else None


def _literals_of(element: Element) -> Iterator[tuple[Subject, str]]:
    for names, subject in _subjects(element.type).items() if element.type else ():
        if names[0] in element.properties:
            yield from ((subject, text) for text in _texts_at(element.properties, names))


def _texts_at(value: Any, names: Sequence[str]) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _texts_at(item, names)]
    if names:
        return _texts_at(value.get(names[0]), names[1:]) if isinstance(value, dict) else []
    return [value] if isinstance(value, str) and value != UNSET else []


@cache
def _subjects(element_type: ElementType) -> dict[tuple[str, ...], Subject]:
    """The properties that have a pick-list, by the names that lead to them."""
    found = {}
    for chain in element_type.chains():
        names, leaf = tuple(each.key for each in chain), chain[-1]
        is_text = leaf.type not in _NOT_TEXT and not leaf.datatype and not leaf.is_secret
        if is_text and (subject := property_subject(element_type.key, ".".join(names))):
            found[names] = subject
    return found
