"""YAML to JSON and back, with the same data."""

import json
from typing import Any

from designer.blueprint import Blueprint
from designer.syntax import Ambiguous, Emitter, Path, ReadError, Style, dig, truth_of, walk
from designer.wording import tr


def convert(blueprint: Blueprint, to_json: bool) -> str:
    """Text already in that format stays as it is. Raises ReadError where JSON would have to guess a meaning."""
    source = blueprint.source
    if _is_json(source.text) if to_json else not source.style.json:
        return source.text
    style = Style(json=to_json, newline=source.style.newline)
    names = {use.path for use in blueprint.references()}
    words = ((path, value) for path, value in walk(source.data) if type(value) is Ambiguous)
    settled = {path: str(word) if path in names else _meaning(blueprint, path, word) for path, word in words}
    return Emitter(style).document(_replaced(blueprint.data, (), settled))


def _is_json(text: str) -> bool:
    """YAML also reads JSON that has comments, bare words or a last comma, which is JSON to no one else."""
    try:
        json.loads(text.removeprefix("\ufeff"), parse_int=str, parse_constant=int)
    except ValueError:
        return False
    return True


def _meaning(blueprint: Blueprint, path: Path, word: str) -> Any:
    """`on` or `0755` is text or not according to the YAML version, so the type that it feeds decides."""
    element = blueprint.element_at(path)
    spec = element.type.property_at(path[3:]) if element and element.type and path[2:3] == ("properties",) else None
    kind = spec.type if spec else None
    if path[0] == "inputs" and path[2:3] == ("default",):
        kind = dig(blueprint.inputs, (path[1], "type"))
    elif path[0] == "inputs" and path[2:] == ("invisible",):
        kind = "boolean"
    elif path[-1] in ("description", "label"):
        kind = "string"
    if kind == "boolean" and (truth := truth_of(word)) is not None:
        return truth
    if kind in (None, "boolean", "integer", "float", "dict"):
        cause = tr("Without quotes, this value is text in one version of YAML and not in another. Quote or respell it.")
        raise ReadError(cause, blueprint.text, blueprint.source.entry(path).value_start)
    return str(word)


def _replaced(value: Any, path: Path, settled: dict[Path, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(child, (*path, key), settled) for key, child in value.items()}
    if isinstance(value, list):
        return [_replaced(child, (*path, index), settled) for index, child in enumerate(value)]
    return settled.get(path, value)
