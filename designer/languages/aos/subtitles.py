"""A shape's subtitle: the one detail of an element that the catalog picks to show."""

import re
from functools import cache
from typing import NamedTuple

from designer.languages.aos.blueprint import GET_INPUT, Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.model.schema import UNSET, ElementType
from designer.text import KeyPath, dig, scalar_text, to_text

_PLACEHOLDER = re.compile(r"\{([^{}>]+)(>1)?\}")
_SINGLE_PORT_RANGE = re.compile(r"\b([0-9]+)–\1\b")  # such as 22–22


class _Placeholder(NamedTuple):
    """A property that a subtitle pattern shows."""

    path: KeyPath
    is_integer: bool
    only_above_one: bool


def subtitle_of(element: Element, blueprint: Blueprint) -> str:
    """The first of the type's subtitle patterns whose values are all known. An input shows its default."""
    if element.type is None:
        return ""
    for parts in _patterns(element.type):
        text = ""
        for part in parts:
            value = part if isinstance(part, str) else _value(element, blueprint, part)
            if not value:
                break
            text += value
        else:
            return _SINGLE_PORT_RANGE.sub(r"\1", text) if "–" in text else text
    return ""


def same_subtitle_inputs(old: Blueprint, new: Blueprint) -> bool:
    """Whether an unchanged element has the same subtitle in both blueprints."""
    before, after = secrets_of(old), secrets_of(new)
    return old.inputs == new.inputs and before.inputs == after.inputs and before.hides_same_values(after)


@cache
def _patterns(element_type: ElementType) -> list[list[str | _Placeholder]]:
    """A type's patterns, each split into literal text and placeholders."""
    patterns = []
    written = [element_type.subtitle] if isinstance(element_type.subtitle, str) else element_type.subtitle
    for pattern in written:
        parts: list[str | _Placeholder] = []
        position = 0
        for match in _PLACEHOLDER.finditer(pattern):
            path = tuple(int(step) if step.isdigit() else step for step in match[1].split("."))
            schema = element_type.property_at(path)
            is_integer = schema is not None and schema.type == "integer"
            parts += pattern[position : match.start()], _Placeholder(path, is_integer, bool(match[2]))
            position = match.end()
        patterns.append([part for part in (*parts, pattern[position:]) if part])
    return patterns


def _value(element: Element, blueprint: Blueprint, placeholder: _Placeholder) -> str:
    value = dig(element.properties, placeholder.path)
    call = call_of(value)
    if call and call.name == GET_INPUT:
        name = to_text(dig(call.arguments, (0,)))
        value = None if name in secrets_of(blueprint).inputs else dig(blueprint.inputs, (name, "default"))
    text = "" if value == UNSET else scalar_text(value)
    if placeholder.is_integer:
        text = text.removesuffix(".0")
    if not text or (placeholder.only_above_one and text in ("0", "1")):
        return ""
    secrets = secrets_of(blueprint)
    if secrets.is_within((*element.path, "properties", *placeholder.path)) or secrets.contains_secret(value):
        return ""
    return text
