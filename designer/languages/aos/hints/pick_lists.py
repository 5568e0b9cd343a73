"""The pick-lists of a blueprint's flavors, zones, regions, images and disk types."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from designer.languages.aos.blueprint import FUNCTIONS, Blueprint, Element
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.evaluator import Evaluator
from designer.languages.aos.hints.choices import listed_values
from designer.model.forms import Choice
from designer.model.pick_lists import Subject, UsedValues, for_standby, input_subject, pick_list, property_subject
from designer.model.schema import UNSET, ElementType, Property
from designer.model.value_kinds import kind_of
from designer.text import KeyPath, as_map, scalar_text

_NOT_TEXT = ("boolean", "integer", "float", "dict")


def subject_at(blueprint: Blueprint, path: KeyPath) -> Subject | None:
    """What the value at a path is: a property, also from inside a function, or an input's default."""
    if path[:1] == ("inputs",) and path[2:] in (("default",), ("constraints", "valid_values", path[-1])):
        return subject_of_input(blueprint, str(path[1]))
    element = blueprint.element_at(path)
    if element is None or element.type is None or path[2:3] != ("properties",):
        return None
    names = tuple(step for step in path[3:] if isinstance(step, str) and step not in FUNCTIONS)
    return _subjects(element.type).get(names)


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
    if subject is None:
        return [Choice(value) for value in allowed]
    engine = element.type_key.removeprefix("RDS.") if element else ""
    choices = pick_list(subject, used_values(blueprint), engine, allowed)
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
    evaluator = Evaluator(blueprint, {}, secrets_of(blueprint))
    zone = evaluator.value(element.properties.get(name), (*element.path, "properties", name))
    return zone if isinstance(zone, str) else ""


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
