"""Finds the places in one entry of a blueprint that hold secrets: whole values, and parts of text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.functions import PLACEHOLDER, call_of
from designer.model.schema import DataType
from designer.model.secrets import Span, find_secrets, is_secret_in_group, is_secret_name
from designer.text import KeyPath, as_map, dig, is_scalar, to_text

LONGEST_SEPARATOR = 3  # text this short between the parts of a secret is no secret
_COLLECTIONS = (dict, list)
_SECRET_TYPES = ("CCE.Secret", "CCI.Secret")
_NAMING_CALLS = ("get_input", "get_reference", "get_attribute")
_HOLE = "\ue000"  # stands in a text for the result of a call


class Site(NamedTuple):
    """A place that takes a secret, and what is written there."""

    path: KeyPath
    written: Any
    span: Span | None = None  # where the secret is only a part of a literal text


class _Piece(NamedTuple):
    """A part of a text that a call or a list puts together."""

    text: str
    path: KeyPath = ()  # none for the space between a list's items
    written: Any = None
    offset: int = 0  # of `text` in what is written


_sites: WeakKeyDictionary[Element, tuple[Site, ...]] = WeakKeyDictionary()


def secret_sites(element: Element) -> tuple[Site, ...]:
    sites = _sites.get(element)
    if sites is None:
        path = (*element.path, "properties")
        found = sites_in(element.properties, path, element.type)
        if element.type_key in _SECRET_TYPES or as_map(element.properties.get("k8sManifest")).get("kind") == "Secret":
            found += _of_kubernetes_secret(element.properties, path)
        sites = _sites[element] = tuple({(site.path, site.span): site for site in found}.values())
    return sites


def output_sites(name: str, output: Any) -> list[Site]:
    return sites_in({"name": name, "value": dig(output, ("value",))}, ("outputs", name), None)


def sites_in(data: dict[str, Any], path: KeyPath, holder: DataType | None) -> list[Site]:
    sites: list[Site] = []
    _add_named(data, path, holder, sites)
    _add_embedded(data, path, sites)
    return sites


def _of_kubernetes_secret(properties: dict[str, Any], path: KeyPath) -> Iterator[Site]:
    if call_of(manifest := properties.get("k8sManifest")):
        yield Site((*path, "k8sManifest"), manifest)
    for at in ("data",), ("k8sManifest", "data"), ("k8sManifest", "stringData"):
        data = dig(properties, at)
        if isinstance(data, dict) and not call_of(data):
            yield from (Site((*path, *at, key), value) for key, value in data.items())
        elif data is not None:
            yield Site((*path, *at), data)


def _add_named(value: Any, path: KeyPath, holder: DataType | None, sites: list[Site]) -> None:
    """Where the catalog does not know a key, its name decides, as it does in `{name: DB_PASSWORD, value: ...}`."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            if isinstance(item, _COLLECTIONS):
                _add_named(item, (*path, index), holder, sites)
        return
    specs = holder.properties if holder else {}
    for key, child in value.items():
        spec = specs.get(key)
        if key == "value" or spec is None:
            name = value.get("name", value.get("key")) if key == "value" else key
            is_named = isinstance(name, str) and is_secret_name(name)
            in_group = isinstance(path[-1], str) and len(path) > 3 and is_secret_in_group(path[-1], key)
            if (is_named or in_group) and _may_be_secret(child):
                sites.append(Site((*path, key), child))
                continue
        if spec and spec.is_secret:
            sites.append(Site((*path, key), child))
        elif isinstance(child, _COLLECTIONS) and not _only_names(child):
            _add_named(child, (*path, key), spec.datatype if spec else holder if key == "cond_if" else None, sites)


def _may_be_secret(value: Any) -> bool:
    """A switch is none, and nor is a structure such as a volume's `secret: {secretName: ...}`."""
    if isinstance(value, list):
        return all(map(_may_be_secret, value))
    return not isinstance(value, bool | dict) or call_of(value) is not None


def _only_names(value: Any) -> bool:
    return len(value) == 1 and isinstance(value, dict) and next(iter(value)) in _NAMING_CALLS


def _add_embedded(value: Any, path: KeyPath, sites: list[Site]) -> None:
    """Text is searched on its own, and again as `concat`, `replace` or a list of arguments puts it together."""
    for step, child in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(child, str):
            sites += [Site((*path, step), child, span) for span in find_secrets(child)]
        elif isinstance(child, _COLLECTIONS) and not _only_names(child):
            at = (*path, step)
            if isinstance(child, list):
                if call_of(value) is None and len(child) > 1 and any(isinstance(item, str) for item in child):
                    sites += _among(_arguments(child, at))
            elif ("concat" in child or "replace" in child) and path[-1] != "concat":
                sites += _among(list(_pieces(child, at)))
            _add_embedded(child, at, sites)


def _arguments(items: list[Any], path: KeyPath) -> list[_Piece]:
    """A list as a command line. An item after an option is in quotes, as it is one word whatever it holds."""
    pieces: list[_Piece] = []
    for index, item in enumerate(items):
        follows_option = (
            index > 0 and is_scalar(items[index - 1]) and re.fullmatch(r"-[\w.-]+", to_text(items[index - 1]))
        )
        quote = "'" if follows_option and isinstance(item, str) and " " in item and "'" not in item else ""
        pieces += [_Piece(" " + quote), *_pieces(item, (*path, index)), _Piece(quote)]
    return pieces


def _pieces(written: Any, path: KeyPath) -> Iterator[_Piece]:
    call = call_of(written)
    arguments = call.arguments if call else []
    if is_scalar(written):
        yield _Piece(to_text(written), path, written)
    elif call and call.name == "concat":
        for index, argument in enumerate(arguments):
            yield from _pieces(argument, (*path, *call.path_of(index)))
    elif call and call.name == "replace" and len(arguments) == 2 and isinstance(arguments[0], str):
        text, variables, position = arguments[0], as_map(arguments[1]), 0
        for found in PLACEHOLDER.finditer(text):
            if found[1] in variables:
                yield _Piece(text[position : found.start()], (*path, "replace", 0), text, position)
                yield _Piece(_HOLE, (*path, "replace", 1, found[1]), variables[found[1]])
                position = found.end()
        yield _Piece(text[position:], (*path, "replace", 0), text, position)
    else:
        yield _Piece(_HOLE, path if call else (), written)


def _among(pieces: list[_Piece]) -> Iterator[Site]:
    """The secrets in the joined text, each traced back to the pieces that it comes from."""
    starts = list(accumulate((len(piece.text) for piece in pieces), initial=0))
    for start, end in find_secrets("".join(piece.text for piece in pieces)):
        covered = range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
        has_call = any(pieces[index].text == _HOLE for index in covered)
        for index in covered:
            piece = pieces[index]
            first, last = max(start - starts[index], 0), min(end - starts[index], len(piece.text))
            if not piece.path:
                continue
            if piece.text == _HOLE:
                yield Site(piece.path, piece.written)
            elif last - first > (LONGEST_SEPARATOR if has_call else 0):
                yield Site(piece.path, piece.written, (piece.offset + first, piece.offset + last))
