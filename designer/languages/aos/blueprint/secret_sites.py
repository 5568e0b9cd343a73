"""Finds the secret sites in one entry of a blueprint: the whole values, and the parts of texts, that are secrets."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.functions import CONCAT, COND_IF, FUNCTIONS, PLACEHOLDER, REPLACE, call_of
from designer.model.schema import DataType
from designer.model.secrets import UNKNOWN_PART, Span, find_secrets, is_secret_in_group, is_secret_name
from designer.text import KeyPath, as_map, dig, is_scalar, to_text

LONGEST_SEPARATOR = 3  # text this short between the parts of a secret is not itself a secret
_COLLECTIONS = (dict, list)
_KUBERNETES_SECRET_TYPES = ("CCE.Secret", "CCI.Secret")
_KUBERNETES_SECRET_DATA = (("data",), ("k8sManifest", "data"), ("k8sManifest", "stringData"))
_LOOKUP_FUNCTIONS = frozenset(name for name, function in FUNCTIONS.items() if function.takes_name)
_OPTION = re.compile(r"-[\w.-]+")


class SecretSite(NamedTuple):
    """A place that takes a secret, and the value written there."""

    path: KeyPath
    written: Any
    span: Span | None = None  # set if the secret is only a part of a literal text


class _Fragment(NamedTuple):
    """A part of a text that a call or a list joins."""

    text: str
    path: KeyPath = ()  # empty for the space between a list's items
    written: Any = None
    offset: int = 0  # of `text` in `written`


_cache: WeakKeyDictionary[Element, tuple[SecretSite, ...]] = WeakKeyDictionary()


def secret_sites(element: Element) -> tuple[SecretSite, ...]:
    """The secret sites in an element's properties, cached for as long as the element lives."""
    sites = _cache.get(element)
    if sites is None:
        path = (*element.path, "properties")
        found = sites_in(element.properties, path, element.type)
        if _is_kubernetes_secret(element):
            found += _kubernetes_secret_sites(element.properties, path)
        sites = tuple({(site.path, site.span): site for site in found}.values()) if found else ()
        _cache[element] = sites
    return sites


def output_sites(name: str, output: Any) -> list[SecretSite]:
    """The secret sites in an output. If its name is a secret's name, so is its whole value."""
    return sites_in({"name": name, "value": dig(output, ("value",))}, ("outputs", name), None)


def sites_in(data: dict[str, Any], path: KeyPath, datatype: DataType | None) -> list[SecretSite]:
    """The secret sites in a map, at any depth."""
    sites: list[SecretSite] = []
    _add_whole_values(data, path, datatype, sites)
    _add_embedded(data, path, sites)
    return sites


def _is_kubernetes_secret(element: Element) -> bool:
    manifest = as_map(element.properties.get("k8sManifest"))
    return element.type_key in _KUBERNETES_SECRET_TYPES or manifest.get("kind") == "Secret"


def _kubernetes_secret_sites(properties: dict[str, Any], path: KeyPath) -> Iterator[SecretSite]:
    if call_of(manifest := properties.get("k8sManifest")):
        yield SecretSite((*path, "k8sManifest"), manifest)
    for at in _KUBERNETES_SECRET_DATA:
        data = dig(properties, at)
        if isinstance(data, dict) and not call_of(data):
            yield from (SecretSite((*path, *at, key), value) for key, value in data.items())
        elif data is not None:
            yield SecretSite((*path, *at), data)


def _add_whole_values(value: Any, path: KeyPath, datatype: DataType | None, sites: list[SecretSite]) -> None:
    """Adds the values that the catalog marks as secret. For a key that the catalog lacks, its name decides."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            if isinstance(item, _COLLECTIONS):
                _add_whole_values(item, (*path, index), datatype, sites)
        return
    schemas = datatype.properties if datatype else {}
    for key, child in value.items():
        schema = schemas.get(key)
        by_name = (schema is None or key == "value") and _has_secret_name(value, path, key) and _may_be_secret(child)
        if by_name or (schema and schema.is_secret):
            sites.append(SecretSite((*path, key), child))
        elif isinstance(child, _COLLECTIONS) and not _is_lookup(child):
            if schema:
                _add_whole_values(child, (*path, key), schema.datatype, sites)
            else:  # the branches of a cond_if have the type of the property that holds it
                _add_whole_values(child, (*path, key), datatype if key == COND_IF else None, sites)


def _has_secret_name(parent: dict[str, Any], path: KeyPath, key: str) -> bool:
    """Whether a key is named like a secret. In `{name: DB_PASSWORD, value: ...}`, the key beside it names it."""
    name = parent.get("name", parent.get("key")) if key == "value" else key
    if isinstance(name, str) and is_secret_name(name):
        return True
    return isinstance(path[-1], str) and len(path) > 3 and is_secret_in_group(path[-1], key)


def _may_be_secret(value: Any) -> bool:
    """Whether a value can be a secret. A boolean cannot, nor a map such as `secret: {secretName: ...}`."""
    if isinstance(value, list):
        return all(map(_may_be_secret, value))
    return not isinstance(value, bool | dict) or call_of(value) is not None


def _is_lookup(value: Any) -> bool:
    """Whether a collection is a call such as get_input, whose arguments are only names."""
    return len(value) == 1 and isinstance(value, dict) and not _LOOKUP_FUNCTIONS.isdisjoint(value)


def _add_embedded(value: Any, path: KeyPath, sites: list[SecretSite]) -> None:
    """Adds the secrets inside texts. A text is searched alone, and as `concat`, `replace` or a list joins it."""
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for step, child in children:
        if isinstance(child, str):
            for span in find_secrets(child):
                sites.append(SecretSite((*path, step), child, span))
        elif isinstance(child, _COLLECTIONS) and not _is_lookup(child):
            at = (*path, step)
            if isinstance(child, list):
                if len(child) > 1 and call_of(value) is None and any(isinstance(item, str) for item in child):
                    sites += _sites_in_joined(_command_line(child, at))
            elif (CONCAT in child or REPLACE in child) and path[-1] != CONCAT:
                sites += _sites_in_joined(list(_fragments(child, at)))
            _add_embedded(child, at, sites)


def _command_line(items: list[Any], path: KeyPath) -> list[_Fragment]:
    """A list as a command line. An item after an option is quoted, because it is one word whatever it contains."""
    fragments: list[_Fragment] = []
    follows_option = False
    for index, item in enumerate(items):
        quote = "'" if follows_option and isinstance(item, str) and " " in item and "'" not in item else ""
        fragments += [_Fragment(" " + quote), *_fragments(item, (*path, index)), _Fragment(quote)]
        follows_option = is_scalar(item) and _OPTION.fullmatch(to_text(item)) is not None
    return fragments


def _fragments(written: Any, path: KeyPath) -> Iterator[_Fragment]:
    """The parts of the text that a value evaluates to, in order."""
    call = call_of(written)
    if call is None:
        if is_scalar(written):
            yield _Fragment(to_text(written), path, written)
        else:
            yield _Fragment(UNKNOWN_PART)
        return
    arguments = call.arguments
    if call.name == CONCAT:
        for index, argument in enumerate(arguments):
            yield from _fragments(argument, (*path, *call.path_of(index)))
    elif call.name == REPLACE and len(arguments) == 2 and isinstance(arguments[0], str):
        yield from _template_fragments(arguments[0], as_map(arguments[1]), (*path, REPLACE))
    else:
        yield _Fragment(UNKNOWN_PART, path, written)


def _template_fragments(text: str, variables: dict[str, Any], path: KeyPath) -> Iterator[_Fragment]:
    position = 0
    for placeholder in PLACEHOLDER.finditer(text):
        name = placeholder[1]
        if name in variables:
            yield _Fragment(text[position : placeholder.start()], (*path, 0), text, position)
            yield _Fragment(UNKNOWN_PART, (*path, 1, name), variables[name])
            position = placeholder.end()
    yield _Fragment(text[position:], (*path, 0), text, position)


def _sites_in_joined(fragments: list[_Fragment]) -> Iterator[SecretSite]:
    """The secrets in the joined text, each traced back to the fragments that it comes from."""
    starts = list(accumulate((len(fragment.text) for fragment in fragments), initial=0))
    for start, end in find_secrets("".join(fragment.text for fragment in fragments)):
        covered = range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
        has_call = any(fragments[index].text == UNKNOWN_PART for index in covered)
        longest_ignored = LONGEST_SEPARATOR if has_call else 0
        for index in covered:
            fragment = fragments[index]
            if not fragment.path:
                continue
            first = max(start - starts[index], 0)
            last = min(end - starts[index], len(fragment.text))
            if fragment.text == UNKNOWN_PART:
                yield SecretSite(fragment.path, fragment.written)
            elif last - first > longest_ignored:
                yield SecretSite(fragment.path, fragment.written, (fragment.offset + first, fragment.offset + last))
