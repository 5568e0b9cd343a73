"""The secrets of a whole blueprint, as the checks, the preview, exports, pictures and the clipboard all see them."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any
from weakref import WeakKeyDictionary

from designer.languages.aos.blueprint.blueprint import Blueprint
from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.functions import CONCAT, GET_IN_MAP, GET_INPUT, call_of
from designer.languages.aos.blueprint.secret_sites import SecretSite, output_sites, secret_sites, sites_in
from designer.model.schema import UNSET
from designer.model.secrets import (
    KnownSecrets,
    Span,
    decode_base64,
    find_secrets,
    is_distinctive,
    is_secret_name,
    masked,
    merged,
)
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_bool, to_text, walk

_Cell = tuple[str | None, ...]  # a map, a row and a key; None matches any


class _Trace:
    """The inputs, map cells and literal texts that flow into the secret sites of one entry."""

    def __init__(self, sites: Iterable[SecretSite]) -> None:
        self.whole_values: dict[KeyPath, Any] = {}
        self.embedded: dict[KeyPath, list[Span]] = {}
        self.inputs: set[str] = set()
        self.passwords: set[str] = set()  # the inputs that are a whole secret
        self.cells: set[_Cell] = set()
        self.literals: list[str] = []
        for site in sites:
            self.literals += _literal_texts(site)
            if site.span:
                self.embedded.setdefault(site.path, []).append(site.span)
            else:
                self.whole_values[site.path] = site.written
                self._follow(site.written, is_whole=True)

    def _follow(self, written: Any, is_whole: bool) -> None:
        """Records what flows into a value. What only chooses among values, such as a condition, is not a secret."""
        call = call_of(written)
        if call is None:
            children = written.values() if isinstance(written, dict) else as_list(written)
            for child in children:
                self._follow(child, is_whole=False)
        elif call.name == GET_INPUT:
            names = set(map(to_text, call.arguments))
            self.inputs |= names
            if is_whole:
                self.passwords |= names
        elif call.name == GET_IN_MAP:
            self.cells.add(tuple(to_text(part) if is_scalar(part) else None for part in call.arguments))
        else:
            for index, argument in enumerate(call.arguments):
                if not call.function.only_chooses(index):
                    self._follow(argument, is_whole and call.function.keeps_value)


class Secrets:
    """The places that hold secrets, and the inputs and map values that flow into them."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.paths: set[KeyPath] = set()  # of the values that are a secret as a whole
        self.inputs: set[str] = set()  # the inputs whose values are masked
        self.passwords: set[str] = set()  # those that are a secret in themselves, not a part of one or only invisible
        self._cells: set[_Cell] = set()
        self._embedded: dict[KeyPath, list[Span]] = {}
        self._aliased: set[int] = set()  # the ids of secret scalars, which a YAML alias shares

        traces = [trace for trace in map(_element_trace, blueprint.elements.values()) if trace]
        traces += [_Trace(sites) for name, output in blueprint.outputs.items() if (sites := output_sites(name, output))]
        for name, declaration in blueprint.inputs.items():
            if sites := _default_sites(name, declaration):
                traces.append(_Trace(sites))
            if sites or _is_declared_secret(name, as_map(declaration)):
                self.passwords.add(name)
        literals: list[str] = []
        for trace in traces:
            self.paths.update(trace.whole_values)
            self.inputs |= trace.inputs
            self.passwords |= trace.passwords
            self._cells |= trace.cells
            self._embedded |= trace.embedded
            literals += trace.literals
        literals += self._secrets_in_defaults_and_maps(blueprint)
        self._known = KnownSecrets(literals)

        self.inputs |= self.passwords
        self.inputs |= {name for name, declaration in blueprint.inputs.items() if self._is_hidden(as_map(declaration))}
        self.inputs &= blueprint.inputs.keys()
        if blueprint.source.has_aliases:
            values = [value for trace in traces for value in trace.whole_values.values()]
            values += [dig(blueprint.inputs, (name, "default")) for name in self.inputs]
            self._aliased = {id(value) for _, value in walk(values) if _has_own_identity(value)}

    def is_secret_cell(self, name: str, row: str, key: str) -> bool:
        """Whether a map's value is a secret as a whole."""
        return any(map(is_secret_name, (name, row, key))) or self.is_read_as_secret(name, row, key)

    def is_read_as_secret(self, name: str, row: str, key: str) -> bool:
        """Whether a `get_in_map` may bring the value to a place that takes a secret."""
        return bool(self._cells) and not self._cells.isdisjoint(product((name, None), (row, None), (key, None)))

    def is_alias(self, scalar: Any) -> bool:
        """Whether a YAML alias has copied the scalar from or to a secret site."""
        return id(scalar) in self._aliased

    def is_within(self, path: KeyPath) -> bool:
        """Whether `path` is a place that takes a secret, or is inside one."""
        return any(path[:length] in self.paths for length in range(3, len(path) + 1))

    def spans_in(self, text: str, path: KeyPath = ()) -> list[Span]:
        """The secrets inside a text. With its `path`, also those that only the surrounding text reveals."""
        spans = [*self._embedded.get(path, ()), *find_secrets(text)]
        if self._known.values:
            if self._known.find(decode_base64(text) or ""):
                return [(0, len(text))]
            spans += self._known.find(text)
        return merged(spans) if spans else []

    def texts_with_secrets(self, written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, list[Span]]]:
        """The texts in a value that contain secrets, except those that are a secret as a whole."""
        if path[0] in ("node_templates", "policies") and not (self._known.values or self._embedded):
            return  # the elements' texts have all been searched
        for at, value in walk(written, path):
            if is_scalar(value):
                text = to_text(value)
                spans = self.spans_in(text, at)
                if spans and not self.is_within(at):
                    yield at, text, spans

    def contains_secret(self, value: Any) -> bool:
        """Whether a value contains a secret at any depth, whatever the value's own path."""
        scalars = (part for _, part in walk(value) if is_scalar(part))
        return any(self.is_alias(scalar) or self.spans_in(to_text(scalar)) for scalar in scalars)

    def redacted(self, prose: str) -> str:
        """A description with its secrets masked. Ordinary words stay, as in `Password: required`."""
        return masked(prose, [(start, end) for start, end in self.spans_in(prose) if is_distinctive(prose[start:end])])

    def hides_same_values(self, other: "Secrets") -> bool:
        """Whether the two hide the same map values, aliases and recurring values."""
        return (self._cells, self._aliased, self._known.values) == (other._cells, other._aliased, other._known.values)

    def _is_hidden(self, declaration: dict[str, Any]) -> bool:
        return bool(to_bool(declaration.get("invisible"))) or self.contains_secret(declaration.get("constraints"))

    def _secrets_in_defaults_and_maps(self, blueprint: Blueprint) -> Iterator[str]:
        for name, declaration in blueprint.inputs.items():
            yield from _secret_texts(dig(declaration, ("default",)), is_whole=name in self.passwords)
        for name, rows in blueprint.mappings.items():
            for row, cells in as_map(rows).items():
                for key, value in as_map(cells).items():
                    is_whole = is_secret_name(row) or is_secret_name(key) or self.is_read_as_secret(name, row, key)
                    yield from _secret_texts(value, is_whole)


class NoSecrets(Secrets):
    """Takes nothing for a secret, for work whose results are never shown."""

    def __init__(self) -> None:
        self.paths, self.inputs, self.passwords, self._aliased = set(), set(), set(), set()

    def is_secret_cell(self, name: str, row: str, key: str) -> bool:
        return False

    def spans_in(self, text: str, path: KeyPath = ()) -> list[Span]:
        return []


_secrets_cache: WeakKeyDictionary[Blueprint, Secrets] = WeakKeyDictionary()
_trace_cache: WeakKeyDictionary[Element, _Trace | None] = WeakKeyDictionary()


def secrets_of(blueprint: Blueprint) -> Secrets:
    """The blueprint's secrets, computed once. The work for unchanged elements is reused after an edit."""
    secrets = _secrets_cache.get(blueprint)
    if secrets is None:
        secrets = _secrets_cache[blueprint] = Secrets(blueprint)
    return secrets


def literals_in(written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """The parts of a secret value that are written in the file: scalars, and calls that need no input."""
    call = call_of(written)
    if call is None:
        if is_scalar(written) and written not in ("", UNSET):
            yield path, written
        for index, item in enumerate(as_list(written)):
            yield from literals_in(item, (*path, index))
    elif call.function.keeps_value:
        for index, argument in enumerate(call.arguments):
            if not call.function.only_chooses(index):
                yield from literals_in(argument, (*path, *call.path_of(index)))
    elif call.name == GET_IN_MAP or (call.name == CONCAT and all(map(is_scalar, call.arguments))):
        yield path, written


def _element_trace(element: Element) -> _Trace | None:
    """The cached trace of an element, or None if it has no secret site."""
    try:
        return _trace_cache[element]
    except KeyError:
        sites = secret_sites(element)
        trace = _trace_cache[element] = _Trace(sites) if sites else None
        return trace


def _literal_texts(site: SecretSite) -> list[str]:
    """The text of each secret that is written at a site."""
    if site.span:
        start, end = site.span
        return [to_text(site.written)[start:end]]
    texts = [to_text(value) for _, value in literals_in(site.written, site.path) if is_scalar(value)]
    if site.path[-2] not in ("data", "stringData"):
        return texts
    if not is_secret_name(str(site.path[-1])):  # a Kubernetes Secret also holds host and user names
        return []
    return texts + [decode_base64(text) or "" for text in texts]


def _default_sites(name: str, declaration: Any) -> list[SecretSite]:
    """The secret sites in an input's default, if that is a list or a map."""
    default = dig(declaration, ("default",))
    return sites_in({"default": default}, ("inputs", name), None) if isinstance(default, dict | list) else []


def _secret_texts(value: Any, is_whole: bool) -> list[str]:
    if not is_scalar(value):
        return []
    text = to_text(value)
    return [text] if is_whole else [text[start:end] for start, end in find_secrets(text)]


def _has_own_identity(value: Any) -> bool:
    """Whether a scalar is an object of its own. Python shares small numbers, booleans and single characters."""
    if type(value) is str:
        return len(value) > 1
    return is_scalar(value) and not isinstance(value, bool) and len(to_text(value)) > 3


def _is_declared_secret(name: str, declaration: dict[str, Any]) -> bool:
    kind = declaration.get("type")
    if kind in ("password", "secret"):
        return True
    is_boolean = kind == "boolean" or isinstance(declaration.get("default"), bool)
    return is_secret_name(name) and not is_boolean
