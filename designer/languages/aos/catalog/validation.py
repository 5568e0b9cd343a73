"""Validates a user's type file: first its format, then its consistency with the whole catalog."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

import regex

from designer.i18n import tr, translatable
from designer.model.schema import CATEGORIES, DataType, ElementType, ShapeKind
from designer.text import KeyPath

Errors = Iterator[tuple[KeyPath, str]]  # each with the path of the wrong value
_Validator = Callable[[Any, KeyPath], Errors]
SCALAR_TYPES = ("string", "integer", "float", "boolean", "dict", "ip", "password", "secret")
RENAMED_KEYS = {"fact": "subtitle"}  # the keys of an element type in release 0.1.0, which still load


def _instance_of(*types: type, message: str) -> _Validator:
    def validate(value: Any, path: KeyPath) -> Errors:
        if not isinstance(value, types):
            yield path, tr(message)

    return validate


def _one_of(*choices: Any) -> _Validator:
    def validate(value: Any, path: KeyPath) -> Errors:
        if value not in choices:
            yield path, tr("This must be one of: {choices}.", choices=", ".join(map(str, choices)).lower())

    return validate


def _list_of(item_validator: _Validator) -> _Validator:
    def validate(value: Any, path: KeyPath) -> Errors:
        if not isinstance(value, list):
            yield path, tr("This must be a list.")
            return
        for index, item in enumerate(value):
            yield from item_validator(item, (*path, index))

    return validate


def _map_of(item_validator: _Validator) -> _Validator:
    def validate(value: Any, path: KeyPath) -> Errors:
        if not isinstance(value, dict):
            yield path, tr("This must be a map.")
            return
        for key, item in value.items():
            yield from item_validator(item, (*path, key))

    return validate


def _record(**validators: _Validator) -> _Validator:
    """A map with these keys, all optional."""

    def validate(value: Any, path: KeyPath) -> Errors:
        if not isinstance(value, dict):
            yield path, tr("This must be a map.")
            return
        for key, item in value.items():
            if validator := validators.get(RENAMED_KEYS.get(key) or key):
                yield from validator(item, (*path, key))
            else:
                message = tr("Unknown key {key}. The valid keys are: {keys}.", key=key, keys=", ".join(validators))
                yield (*path, key), message

    return validate


def _anything(value: Any, path: KeyPath) -> Errors:
    return iter(())


def _range(value: Any, path: KeyPath) -> Errors:
    yield from _list_of(_NUMBER)(value, path)
    if isinstance(value, list) and len(value) != 2:
        yield path, tr("This must be a list of two numbers.")


def _pattern(value: Any, path: KeyPath) -> Errors:
    try:
        regex.compile(value)
    except (regex.error, TypeError):
        yield path, tr("This is not a valid regular expression.")


def _stem(value: Any, path: KeyPath) -> Errors:
    if not (isinstance(value, str) and regex.fullmatch("[a-z0-9-]+", value)):
        yield path, tr("A stem may contain only a-z, 0-9 and -.")


def _text_or_texts(value: Any, path: KeyPath) -> Errors:
    validator = _TEXTS if isinstance(value, list) else _TEXT
    return validator(value, path)


_TEXT = _instance_of(str, message=translatable("This must be text."))
_TEXT_OR_NULL = _instance_of(str, type(None), message=translatable("This must be text."))
_NUMBER = _instance_of(int, float, message=translatable("This must be a number."))
_FLAG = _one_of(True, False)
_TEXTS = _list_of(_TEXT)
_CONSTRAINTS = _record(
    valid_values=_list_of(_anything),
    invalid_values=_list_of(_anything),
    in_range=_range,
    regex=_pattern,
    **dict.fromkeys(("greater_or_equal", "min_length", "max_length", "list_min_length", "list_max_length"), _NUMBER),
)
_PROPERTY = _record(
    **dict.fromkeys(("type", "by", "requirement", "about", "about_zh", "note", "note_zh"), _TEXT),
    **dict.fromkeys(("list", "whole", "multiline", "secret"), _FLAG),
    required=_one_of(True, False, "likely", "unknown"),
    default=_anything,
    start=_anything,
    constraints=_CONSTRAINTS,
    link=_TEXTS,
    uncertain=_list_of(_one_of("property", "link")),
)
_PARTIAL = _list_of(_one_of("properties", "outputs", "relations"))
_ELEMENT = _record(
    **dict.fromkeys(("name", "name_zh", "about", "about_zh", "icon", "keywords"), _TEXT),
    stem=_stem,
    **dict.fromkeys(("targets", "aliases", "outputs"), _TEXTS),
    shape=_one_of(*get_args(ShapeKind)),
    subtitle=_text_or_texts,
    inside=_map_of(_TEXT_OR_NULL),
    retiring=_FLAG,
    partial=_PARTIAL,
    properties=_map_of(_PROPERTY),
)
_FILE = _record(
    service=_record(name=_TEXT, name_zh=_TEXT, category=_one_of(*CATEGORIES)),
    elements=_map_of(_ELEMENT),
    datatypes=_map_of(_record(partial=_PARTIAL, properties=_map_of(_PROPERTY))),
)


def format_errors(data: Any) -> Errors:
    """The unknown keys in a file, and the values of the wrong type."""
    return _FILE(data, ())


def consistency_errors(
    data: dict[str, Any], elements: dict[str, ElementType], datatypes: dict[str, DataType]
) -> Errors:
    """The errors in a well-formed file that show only once all files are merged."""
    yield from _unknown_types(data, elements, datatypes)
    yield from _containment_errors(data, elements)
    yield from _recursive_required_properties(data, datatypes)


def _unknown_types(data: dict[str, Any], elements: dict[str, ElementType], datatypes: dict[str, DataType]) -> Errors:
    for section in ("elements", "datatypes"):
        for key, spec in data.get(section, {}).items():
            for name, property_spec in spec.get("properties", {}).items():
                kind = property_spec.get("type", "string")
                if kind not in SCALAR_TYPES and kind not in datatypes and not kind.startswith("HuaweiCloud."):
                    yield (section, key, "properties", name, "type"), tr("There is no type {name}.", name=kind)
            for path, name in _element_types_named_in(spec):
                if name not in elements:
                    yield (section, key, *path), tr("There is no type {name}.", name=name)


def _element_types_named_in(spec: dict[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    for container in spec.get("inside", ()):
        yield ("inside", container), container
    for index, target in enumerate(spec.get("targets", ())):
        yield ("targets", index), target
    for name, property_spec in spec.get("properties", {}).items():
        for index, target in enumerate(property_spec.get("link", ())):
            yield ("properties", name, "link", index), target


def _containment_errors(data: dict[str, Any], elements: dict[str, ElementType]) -> Errors:
    for key in data.get("elements", ()):
        for container, name in elements[key].inside.items():
            port = elements[key].ports.get(name or "")
            if name and not (port and container in port.leaf.link):
                message = tr("{name} must be a property that links to {type}.", name=name, type=container)
                yield ("elements", key, "inside", container), message


def _recursive_required_properties(data: dict[str, Any], datatypes: dict[str, DataType]) -> Errors:
    """The required properties that contain their own type. A new element would get them without end."""
    for key in data.get("datatypes", ()):
        for chain in datatypes[key].chains():
            if chain[-1].datatype is datatypes[key] and all(step.expected for step in chain):
                message = tr("{name} is required and contains its own type. Make it optional.", name=chain[0].key)
                yield ("datatypes", key, "properties", chain[0].key), message
