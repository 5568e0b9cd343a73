"""Which places of a blueprint hold secrets, and which inputs and mapping values flow into them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from designer.blueprint.elements import Element
from designer.blueprint.functions import call_of
from designer.blueprint.model import Blueprint
from designer.catalog import DataType
from designer.syntax import Path, as_map, dig, is_scalar, spell, truth_of, walk

_SECRET_NAME = re.compile(
    r"passw|passphrase|pwd|(?:secret|tokens?|credentials?|(?:\b|_)pass|(?:private|secret|access|api)[-_]?key)[-_0-9]*$"
)
_ABOUT_A_SECRET = re.compile(r"(?:file|path|length|name|policy|enabled?|authentication)$")
_COLLECTIONS = (dict, list)
_SECRET_TYPES = ("CCE.Secret", "CCI.Secret")


class Site(NamedTuple):
    """A place that takes a secret, and what is written there."""

    path: Path
    written: Any


_sites: WeakKeyDictionary[Element, tuple[Site, ...]] = WeakKeyDictionary()


class Secrets:
    def __init__(self, blueprint: Blueprint) -> None:
        sites = [site for element in blueprint.elements.values() for site in secret_sites(element)]
        for name, output in blueprint.outputs.items():
            _add_sites({"name": name, "value": dig(output, ("value",))}, ("outputs", name), None, sites)
        self.paths = {site.path for site in sites}
        self.inputs = {name for name, written in blueprint.inputs.items() if _is_declared_secret(name, as_map(written))}
        self.passwords = set(self.inputs)  # those that are a secret in themselves, not a part of one or just hidden
        self.inputs |= {name for name, written in blueprint.inputs.items() if truth_of(dig(written, ("invisible",)))}
        self._cells: set[tuple[str | None, ...]] = set()  # map, row and key; None stands for any
        self._aliased: set[int] = set()
        for site in sites:
            self._trace(site.written, whole=True)
        self.inputs &= blueprint.inputs.keys()
        if blueprint.source.has_aliases:
            written = [site.written for site in sites]
            written += [dig(blueprint.inputs, (name, "default")) for name in self.inputs]
            self._aliased = {id(value) for _, value in walk(written) if _has_own_identity(value)}

    def has_cell(self, name: str, row: str, key: str) -> bool:
        cells = ((m, r, k) for m in (name, None) for r in (row, None) for k in (key, None))
        return sounds_secret(key) or sounds_secret(name) or not self._cells.isdisjoint(cells)

    def is_alias(self, scalar: Any) -> bool:
        """Whether a YAML alias has copied it from or to a secret place."""
        return id(scalar) in self._aliased

    def agrees_with(self, other: "Secrets") -> bool:
        """Whether the two hide the same map values and aliases."""
        return self._cells == other._cells and self._aliased == other._aliased

    def _trace(self, written: Any, whole: bool) -> None:
        """What only chooses among values, such as a condition or a row, does not become secret."""
        call = call_of(written)
        if call is None:
            for child in written.values() if isinstance(written, dict) else written if type(written) is list else ():
                self._trace(child, whole=False)
        elif call.name == "get_input":
            names = set(map(spell, call.arguments))
            self.inputs |= names
            self.passwords |= names if whole else set()
        elif call.name == "get_in_map":
            self._cells.add(tuple(spell(part) if is_scalar(part) else None for part in call.arguments))
        else:
            for argument in call.arguments[call.name in ("cond_if", "select", "split") :]:
                self._trace(argument, whole and call.name in ("cond_if", "base64_encode"))


def secret_sites(element: Element) -> tuple[Site, ...]:
    sites = _sites.get(element)
    if sites is None:
        path = (*element.path, "properties")
        found: list[Site] = []
        _add_sites(element.properties, path, element.type, found)
        if element.type_key in _SECRET_TYPES or as_map(element.properties.get("k8sManifest")).get("kind") == "Secret":
            found += _of_kubernetes_secret(element.properties, path)
        sites = _sites[element] = tuple({site.path: site for site in found}.values())
    return sites


def is_in_secret(blueprint: Blueprint, path: Path) -> bool:
    """Whether what is written at `path` is an element's secret, or a part of one."""
    element = blueprint.element_at(path)
    return element is not None and any(path[: len(site.path)] == site.path for site in secret_sites(element))


@lru_cache(maxsize=4096)
def sounds_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name.lower()) and not _ABOUT_A_SECRET.search(name.lower()))


def _has_own_identity(value: Any) -> bool:
    """Python keeps one object for each small number, boolean and single character, wherever it is written."""
    return (
        len(value) > 1
        if type(value) is str
        else is_scalar(value) and not isinstance(value, bool) and len(spell(value)) > 3
    )


def _of_kubernetes_secret(properties: dict[str, Any], path: Path) -> Iterator[Site]:
    if call_of(manifest := properties.get("k8sManifest")):
        yield Site((*path, "k8sManifest"), manifest)
    for at in ("data",), ("k8sManifest", "data"), ("k8sManifest", "stringData"):
        data = dig(properties, at)
        if isinstance(data, dict) and not call_of(data):
            yield from (Site((*path, *at, key), value) for key, value in data.items())
        elif data is not None:
            yield Site((*path, *at), data)


def _is_declared_secret(name: str, declaration: dict[str, Any]) -> bool:
    kind = declaration.get("type")
    by_name = sounds_secret(name) and kind != "boolean" and not isinstance(declaration.get("default"), bool)
    return kind in ("password", "secret") or by_name


def _add_sites(value: Any, path: Path, holder: DataType | None, sites: list[Site]) -> None:
    """Where the catalog does not know a key, its name decides, as it does in `{name: DB_PASSWORD, value: ...}`."""
    if type(value) is list:
        for index, item in enumerate(value):
            if type(item) in _COLLECTIONS:
                _add_sites(item, (*path, index), holder, sites)
        return
    specs = holder.properties if holder else {}
    for key, child in value.items():
        spec = specs.get(key)
        if key == "value" or spec is None:
            name = value.get("name", value.get("key")) if key == "value" else key
            is_value = type(child) is not bool and (type(child) is not dict or call_of(child))
            if is_value and isinstance(name, str) and sounds_secret(name):
                sites.append(Site((*path, key), child))
                continue
        if spec and spec.is_secret:
            sites.append(Site((*path, key), child))
        elif type(child) in _COLLECTIONS and not (
            len(child) == 1 and ("get_input" in child or "get_reference" in child)
        ):
            _add_sites(child, (*path, key), spec.datatype if spec else holder if key == "cond_if" else None, sites)
