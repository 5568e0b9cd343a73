"""Finds the mistakes in a catalog file."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

import regex

from designer.i18n import tr
from designer.model.schema import CATEGORIES
from designer.text import KeyPath, as_map

Mistakes = Iterator[tuple[KeyPath, str]]
_Rule = Callable[[Any, KeyPath], Mistakes]
SCALAR_TYPES = ("string", "integer", "float", "boolean", "dict", "ip", "password", "secret")
RENAMED_KEYS = {"fact": "subtitle"}  # the keys of an element in release 0.1.0, which still load


def _kind(*kinds: type, expected: Callable[[], str]) -> _Rule:
    def rule(value: Any, path: KeyPath) -> Mistakes:
        if not isinstance(value, kinds):
            yield path, expected()

    return rule


def _one_of(*choices: Any) -> _Rule:
    def rule(value: Any, path: KeyPath) -> Mistakes:
        if value not in choices:
            yield path, tr("This must be one of: {choices}.", choices=", ".join(map(str, choices)).lower())

    return rule


def _each(item_rule: _Rule, kind: type = list) -> _Rule:
    def rule(value: Any, path: KeyPath) -> Mistakes:
        if not isinstance(value, kind):
            yield path, tr("This must be a list.") if kind is list else tr("This must be a map.")
            return
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):  # type: ignore[arg-type]
            yield from item_rule(item, (*path, step))

    return rule


def _record(**rules: _Rule) -> _Rule:
    def rule(value: Any, path: KeyPath) -> Mistakes:
        if not isinstance(value, dict):
            yield path, tr("This must be a map.")
        for key, item in as_map(value).items():
            if key_rule := rules.get(RENAMED_KEYS.get(key, key)):
                yield from key_rule(item, (*path, key))
            else:
                yield (*path, key), tr("{key} is not a key here. Use: {keys}.", key=key, keys=", ".join(rules))

    return rule


def _anything(value: Any, path: KeyPath) -> Mistakes:
    return iter(())


def _range(value: Any, path: KeyPath) -> Mistakes:
    yield from _each(_NUMBER)(value, path)
    if isinstance(value, list) and len(value) != 2:
        yield path, tr("This must be a list of two numbers.")


def _pattern(value: Any, path: KeyPath) -> Mistakes:
    try:
        regex.compile(value)
    except (regex.error, TypeError):
        yield path, tr("This is not a valid regular expression.")


def _stem(value: Any, path: KeyPath) -> Mistakes:
    if not (isinstance(value, str) and regex.fullmatch("[a-z0-9-]+", value)):
        yield path, tr("A stem is made of a-z, 0-9 and -.")


def _subtitle(value: Any, path: KeyPath) -> Mistakes:
    return (_TEXTS if isinstance(value, list) else _TEXT)(value, path)


_TEXT = _kind(str, expected=lambda: tr("This must be text."))
_NUMBER = _kind(int, float, expected=lambda: tr("This must be a number."))
_FLAG = _one_of(True, False)
_TEXTS = _each(_TEXT)
_CONSTRAINTS = _record(
    valid_values=_each(_anything),
    invalid_values=_each(_anything),
    in_range=_range,
    regex=_pattern,
    **dict.fromkeys(("greater_or_equal", "min_length", "max_length", "list_min_length", "list_max_length"), _NUMBER),
)
_PROPERTIES = _each(
    _record(
        **dict.fromkeys(("type", "by", "requirement", "about", "about_zh", "note", "note_zh"), _TEXT),
        **dict.fromkeys(("list", "whole", "multiline", "secret"), _FLAG),
        required=_one_of(True, False, "likely", "unknown"),
        default=_anything,
        start=_anything,
        constraints=_CONSTRAINTS,
        link=_TEXTS,
        uncertain=_each(_one_of("property", "link")),
    ),
    dict,
)
_PARTIAL = _each(_one_of("properties", "outputs", "relations"))
_ELEMENT = _record(
    **dict.fromkeys(("name", "name_zh", "about", "about_zh", "icon", "keywords"), _TEXT),
    stem=_stem,
    **dict.fromkeys(("targets", "aliases", "outputs"), _TEXTS),
    shape=_one_of("element", "container", "policy"),
    subtitle=_subtitle,
    inside=_each(_kind(str, type(None), expected=lambda: tr("This must be text.")), dict),
    retiring=_FLAG,
    partial=_PARTIAL,
    properties=_PROPERTIES,
)
_FILE = _record(
    service=_record(name=_TEXT, name_zh=_TEXT, category=_one_of(*CATEGORIES)),
    elements=_each(_ELEMENT, dict),
    datatypes=_each(_record(partial=_PARTIAL, properties=_PROPERTIES), dict),
)


def shape_mistakes(data: Any) -> Mistakes:
    return _FILE(data, ())


def name_mistakes(data: dict[str, Any], elements: Collection[str], datatypes: Collection[str]) -> Mistakes:
    """The types that a well-shaped file names, and that no file defines."""
    for section in ("elements", "datatypes"):
        for key, record in data.get(section, {}).items():
            named: list[tuple[KeyPath, str]] = [(("inside", name), name) for name in record.get("inside", ())]
            named += [(("targets", index), name) for index, name in enumerate(record.get("targets", ()))]
            for name, spec in record.get("properties", {}).items():
                named += [(("properties", name, "link", i), target) for i, target in enumerate(spec.get("link", ()))]
                kind = spec.get("type", "string")
                if kind not in SCALAR_TYPES and kind not in datatypes and not kind.startswith("HuaweiCloud."):
                    yield (section, key, "properties", name, "type"), tr("There is no type {name}.", name=kind)
            for path, name in named:
                if name not in elements:
                    yield (section, key, *path), tr("There is no type {name}.", name=name)
