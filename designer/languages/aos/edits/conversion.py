"""Converts a blueprint between YAML and JSON, keeping its data."""

import json
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits.declared_types import DeclaredTypes, is_text
from designer.languages.aos.edits.writing import written
from designer.text import Ambiguous, KeyPath, ReadError, to_bool, to_text, walk
from designer.text.lines import BOM
from designer.text.yaml import Emitter, Source, Style
from designer.text.yaml.tree import MERGE_KEY


def convert(blueprint: Blueprint, to_json: bool) -> str:
    """The text as JSON or YAML; unchanged if it already is. Raises ReadError if a value would be lost or guessed."""
    blueprint = written(blueprint)
    source = blueprint.source
    is_converted = _is_json(source.text) if to_json else not source.style.json
    if is_converted:
        return source.text
    _refuse_repeated_keys(source)
    name_paths = {use.path for use in blueprint.references()}
    types = DeclaredTypes(blueprint)
    replacements: dict[KeyPath, Any] = {}
    for path, value in walk(source.data):
        if type(value) is Ambiguous:
            replacements[path] = (
                str(value) if path in name_paths else _disambiguated(source, path, value, types.at(path))
            )
        elif _prints_differently(value) and (path in name_paths or is_text(types.at(path))):
            replacements[path] = to_text(value)
    style = Style(json=to_json, newline=source.style.newline)
    return Emitter(style).document(_replaced(blueprint.data, (), replacements))


def _refuse_repeated_keys(source: Source) -> None:
    for path in source.repeated_keys:
        if path[-1] != MERGE_KEY:  # both are merged, so nothing is lost
            cause = tr("Duplicate key {name}: only the last value is used. Remove or rename one.", name=path[-1])
            raise ReadError(cause, source.text, source.entry(path).start)


def _prints_differently(value: Any) -> bool:
    """Whether a value is a number that other programs print differently, such as 1.10, 5.0 or a long id."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return to_text(value) != f"{value:.15g}"


def _is_json(text: str) -> bool:
    """Whether a text is strict JSON. YAML also reads JSON with comments, bare words or a trailing comma."""
    try:
        json.loads(text.removeprefix(BOM), parse_int=str, parse_constant=int)
    except ValueError:
        return False
    return True


def _disambiguated(source: Source, path: KeyPath, word: str, kind: str) -> Any:
    """The value of a word such as `on` or `0755`, which YAML versions read differently. Its declared type decides."""
    if kind == "boolean" and (truth := to_bool(word)) is not None:
        return truth
    if not is_text(kind):
        cause = tr("YAML 1.1 and 1.2 read this value differently. Quote it, or write a plain number, true or false.")
        raise ReadError(cause, source.text, source.entry(path).value_start)
    return str(word)


def _replaced(value: Any, path: KeyPath, replacements: dict[KeyPath, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(child, (*path, key), replacements) for key, child in value.items()}
    if isinstance(value, list):
        return [_replaced(child, (*path, index), replacements) for index, child in enumerate(value)]
    return replacements.get(path, value)
