"""YAML to JSON and back, with the same data."""

import json
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.edits.declared_types import DeclaredTypes, is_text
from designer.text import Ambiguous, KeyPath, ReadError, to_text, truth_of, walk
from designer.text.yaml import Emitter, Source, Style
from designer.text.yaml.tree import MERGE_KEY


def convert(blueprint: Blueprint, to_json: bool) -> str:
    """Text already in that format stays as it is. Raises ReadError where a value would be lost or guessed."""
    source = blueprint.source
    if _is_json(source.text) if to_json else not source.style.json:
        return source.text
    _refuse_repeated_keys(source)
    names = {use.path for use in blueprint.references()}
    types = DeclaredTypes(blueprint)
    settled: dict[KeyPath, Any] = {}
    for path, value in walk(source.data):
        if type(value) is Ambiguous:
            settled[path] = str(value) if path in names else _meaning(source, path, value, types.at(path))
        elif _loses_its_spelling(value) and (path in names or is_text(types.at(path))):
            settled[path] = to_text(value)
    style = Style(json=to_json, newline=source.style.newline)
    return Emitter(style).document(_replaced(blueprint.data, (), settled))


def _refuse_repeated_keys(source: Source) -> None:
    for path in source.repeated_keys:
        if path[-1] != MERGE_KEY:  # both are merged, so nothing is lost
            cause = tr("{name} is written twice, and only the last counts. Remove or rename one.", name=path[-1])
            raise ReadError(cause, source.text, source.entry(path).start)


def _loses_its_spelling(value: Any) -> bool:
    """Whether it is a number that other programs would print otherwise, such as 1.10, 5.0 or a long id."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return to_text(value) != f"{value:.15g}"


def _is_json(text: str) -> bool:
    """YAML also reads JSON that has comments, bare words or a last comma, which is JSON to no one else."""
    try:
        json.loads(text.removeprefix("\ufeff"), parse_int=str, parse_constant=int)
    except ValueError:
        return False
    return True


def _meaning(source: Source, path: KeyPath, word: str, kind: str) -> Any:
    """`on` or `0755` is text or not according to the YAML version, so the type that it feeds decides."""
    if kind == "boolean" and (truth := truth_of(word)) is not None:
        return truth
    if not is_text(kind):
        cause = tr("Without quotes, this value is text in one version of YAML and not in another. Quote or respell it.")
        raise ReadError(cause, source.text, source.entry(path).value_start)
    return str(word)


def _replaced(value: Any, path: KeyPath, settled: dict[KeyPath, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(child, (*path, key), settled) for key, child in value.items()}
    if isinstance(value, list):
        return [_replaced(child, (*path, index), settled) for index, child in enumerate(value)]
    return settled.get(path, value)
