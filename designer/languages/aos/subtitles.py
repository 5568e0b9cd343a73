"""A shape's subtitle: the one detail of an element that the catalog picks to show."""

from functools import partial

from designer.languages.aos.blueprint import GET_INPUT, Blueprint, Element, call_of
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.model.schema import UNSET
from designer.model.subtitles import subtitle_from
from designer.text import KeyPath, dig, scalar_text, to_text


def subtitle_of(element: Element, blueprint: Blueprint) -> str:
    """An element's subtitle. An input shows its default."""
    return subtitle_from(element.type, partial(_text_at, element, blueprint)) if element.type else ""


def same_subtitle_inputs(old: Blueprint, new: Blueprint) -> bool:
    """Whether an unchanged element has the same subtitle in both blueprints."""
    before, after = secrets_of(old), secrets_of(new)
    return old.inputs == new.inputs and before.inputs == after.inputs and before.hides_same_values(after)


def _text_at(element: Element, blueprint: Blueprint, path: KeyPath) -> str:
    value = dig(element.properties, path)
    call = call_of(value)
    if call and call.name == GET_INPUT:
        name = to_text(dig(call.arguments, (0,)))
        value = None if name in secrets_of(blueprint).inputs else dig(blueprint.inputs, (name, "default"))
    text = "" if value == UNSET else scalar_text(value)
    if not text:
        return ""
    if text.endswith(".0") and element.type and (schema := element.type.property_at(path)) and schema.type == "integer":
        text = text.removesuffix(".0")
    secrets = secrets_of(blueprint)
    if secrets.is_within((*element.path, "properties", *path)) or secrets.contains_secret(value):
        return ""
    return text
