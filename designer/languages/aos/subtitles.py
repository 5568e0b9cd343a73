"""A shape's subtitle: the one detail of an element that the catalog picks to show."""

import re

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.blueprint.functions import GET_INPUT
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.model.schema import UNSET
from designer.text import dig, scalar_text, to_text

_PLACEHOLDER = re.compile(r"\{([^{}>]+)(>1)?\}")
_SINGLE_PORT_RANGE = re.compile(r"\b([0-9]+)–\1\b")  # such as 22–22


def subtitle_of(element: Element, blueprint: Blueprint) -> str:
    """The first of the type's subtitle patterns whose values are all known. An input stands for its default."""
    patterns = element.type.subtitle if element.type else ()
    if isinstance(patterns, str):
        patterns = [patterns]
    for pattern in patterns:
        if text := _filled(pattern, element, blueprint):
            return _SINGLE_PORT_RANGE.sub(r"\1", text)
    return ""


def same_subtitle_inputs(old: Blueprint, new: Blueprint) -> bool:
    """Whether an unchanged element has the same subtitle in both blueprints."""
    before, after = secrets_of(old), secrets_of(new)
    return old.inputs == new.inputs and before.inputs == after.inputs and before.agrees_with(after)


def _filled(pattern: str, element: Element, blueprint: Blueprint) -> str:
    values = {match[0]: _value(element, blueprint, match) for match in _PLACEHOLDER.finditer(pattern)}
    if not all(values.values()):
        return ""
    return _PLACEHOLDER.sub(lambda match: values[match[0]], pattern)


def _value(element: Element, blueprint: Blueprint, placeholder: re.Match[str]) -> str:
    path = tuple(int(step) if step.isdigit() else step for step in placeholder[1].split("."))
    value, secrets = dig(element.properties, path), secrets_of(blueprint)
    call = call_of(value)
    if call and call.name == GET_INPUT:
        name = to_text(dig(call.arguments, (0,)))
        value = None if name in secrets.inputs else dig(blueprint.inputs, (name, "default"))
    text = "" if value == UNSET else scalar_text(value)
    schema = element.type.property_at(path) if element.type else None
    if schema and schema.type == "integer":
        text = text.removesuffix(".0")
    if not text or (placeholder[2] and text in ("0", "1")):
        return ""
    if secrets.is_within((*element.path, "properties", *path)) or secrets.holds_any(value):
        return ""
    return text
