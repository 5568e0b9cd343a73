"""The one definition of a blueprint's secrets, for the checks, the preview, exports, pictures and the clipboard."""

from collections.abc import Iterator
from itertools import product
from typing import Any
from weakref import WeakKeyDictionary

from designer.languages.aos.blueprint.blueprint import Blueprint
from designer.languages.aos.blueprint.functions import call_of
from designer.languages.aos.blueprint.secret_sites import Site, output_sites, secret_sites, sites_in
from designer.model.schema import UNSET
from designer.model.secrets import (
    KnownSecrets,
    Span,
    decoded_base64,
    find_secrets,
    is_distinctive,
    is_secret_name,
    masked,
    merged,
)
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, to_text, truth_of, walk


class Secrets:
    """Which places hold secrets, and which inputs and mapping values flow into them."""

    def __init__(self, blueprint: Blueprint) -> None:
        sites = [site for element in blueprint.elements.values() for site in secret_sites(element)]
        sites += [site for name, output in blueprint.outputs.items() for site in output_sites(name, output)]
        structured = {name: _default_sites(name, written) for name, written in blueprint.inputs.items()}
        sites += [site for found in structured.values() for site in found]
        whole = [site for site in sites if site.span is None]
        self.paths = {site.path for site in whole}
        self.inputs = {name for name, written in blueprint.inputs.items() if _is_declared_secret(name, as_map(written))}
        self.passwords = set(self.inputs)  # those that are a secret in themselves, not a part of one or just hidden
        self.passwords |= {name for name, found in structured.items() if found}
        self.inputs |= self.passwords
        self._cells: set[tuple[str | None, ...]] = set()  # map, row and key; None stands for any
        self._aliased: set[int] = set()
        self._embedded: dict[KeyPath, list[Span]] = {}
        for site in sites:
            if site.span:
                self._embedded.setdefault(site.path, []).append(site.span)
            else:
                self._trace(site.written, whole=True)
        self._known = KnownSecrets(self._written_secrets(blueprint, sites))
        self.inputs |= {name for name, written in blueprint.inputs.items() if self._is_hidden(as_map(written))}
        self.inputs &= blueprint.inputs.keys()
        if blueprint.source.has_aliases:
            written = [site.written for site in whole]
            written += [dig(blueprint.inputs, (name, "default")) for name in self.inputs]
            self._aliased = {id(value) for _, value in walk(written) if _has_own_identity(value)}

    def has_cell(self, name: str, row: str, key: str) -> bool:
        """Whether a mapping's value is a secret as a whole."""
        return any(map(is_secret_name, (name, row, key))) or self.is_read_as_secret(name, row, key)

    def is_read_as_secret(self, name: str, row: str, key: str) -> bool:
        """Whether a `get_in_map` may bring the value to a place that takes a secret."""
        return bool(self._cells) and not self._cells.isdisjoint(product((name, None), (row, None), (key, None)))

    def is_alias(self, scalar: Any) -> bool:
        """Whether a YAML alias has copied it from or to a secret place."""
        return id(scalar) in self._aliased

    def is_within(self, path: KeyPath) -> bool:
        """Whether `path` is a place that takes a secret, or lies inside one."""
        return any(path[:length] in self.paths for length in range(3, len(path) + 1))

    def spans_in(self, text: str, path: KeyPath = ()) -> list[Span]:
        """The secrets inside a text. With its `path`, also those that only the text round it gives away."""
        spans = [*self._embedded.get(path, ()), *find_secrets(text), *self._known.find(text)]
        if self._known.values and self._known.find(decoded_base64(text) or ""):
            return [(0, len(text))]
        return merged(spans) if spans else []

    def texts_with_secrets(self, written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, list[Span]]]:
        """The texts in a value that hold secrets, apart from those that are a secret as a whole."""
        if self._known.values or self._embedded or path[0] not in ("node_templates", "policies"):
            for at, value in walk(written, path):
                if is_scalar(value) and (spans := self.spans_in(to_text(value), at)) and not self.is_within(at):
                    yield at, to_text(value), spans

    def holds_any(self, value: Any) -> bool:
        """Whether a value has a secret anywhere in it, wherever the value stands."""
        scalars = (part for _, part in walk(value) if is_scalar(part))
        return any(self.is_alias(scalar) or self.spans_in(to_text(scalar)) for scalar in scalars)

    def redacted(self, prose: str) -> str:
        """A description with its secrets masked. In prose, `Password: required` gives nothing away."""
        return masked(prose, (span for span in self.spans_in(prose) if is_distinctive(prose[span[0] : span[1]])))

    def agrees_with(self, other: "Secrets") -> bool:
        """Whether the two hide the same map values, aliases and recurring values."""
        return (self._cells, self._aliased, self._known.values) == (other._cells, other._aliased, other._known.values)

    def _is_hidden(self, declaration: dict[str, Any]) -> bool:
        return bool(truth_of(declaration.get("invisible"))) or self.holds_any(dig(declaration, ("constraints",)))

    def _trace(self, written: Any, whole: bool) -> None:
        """What only chooses among values, such as a condition or a row, does not become secret."""
        call = call_of(written)
        if call is None:
            for child in written.values() if isinstance(written, dict) else written if type(written) is list else ():
                self._trace(child, whole=False)
        elif call.name == "get_input":
            names = set(map(to_text, call.arguments))
            self.inputs |= names
            self.passwords |= names if whole else set()
        elif call.name == "get_in_map":
            self._cells.add(tuple(to_text(part) if is_scalar(part) else None for part in call.arguments))
        else:
            for argument in call.arguments[call.name in ("cond_if", "select", "split") :]:
                self._trace(argument, whole and call.name in ("cond_if", "base64_encode"))

    def _written_secrets(self, blueprint: Blueprint, sites: list[Site]) -> Iterator[str]:
        """The text of each secret that is written in the file."""
        for path, written, span in sites:
            if span:
                yield to_text(written)[span[0] : span[1]]
            elif path[-2] not in ("data", "stringData"):
                yield from (to_text(value) for _, value in literals_in(written, path) if is_scalar(value))
            elif is_secret_name(str(path[-1])):  # a Kubernetes Secret also holds host and user names
                for _, value in literals_in(written, path):
                    yield from (to_text(value), decoded_base64(to_text(value)) or "") if is_scalar(value) else ()
        for name, declaration in blueprint.inputs.items():
            yield from _secrets_of(dig(declaration, ("default",)), is_whole=name in self.passwords)
        for name, rows in blueprint.mappings.items():
            for row, cells in as_map(rows).items():
                for key, value in as_map(cells).items():
                    is_whole = is_secret_name(row) or is_secret_name(key) or self.is_read_as_secret(name, row, key)
                    yield from _secrets_of(value, is_whole)


_secrets: WeakKeyDictionary[Blueprint, Secrets] = WeakKeyDictionary()


def secrets_of(blueprint: Blueprint) -> Secrets:
    """Worked out once for each reading."""
    if blueprint not in _secrets:
        _secrets[blueprint] = Secrets(blueprint)
    return _secrets[blueprint]


def literals_in(written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """The parts of a secret value that are written in the file: scalars, and calls that need no input."""
    call = call_of(written)
    if call is None:
        if is_scalar(written) and written not in ("", UNSET):
            yield path, written
        for index, item in enumerate(as_list(written)):
            yield from literals_in(item, (*path, index))
    elif call.name in ("cond_if", "base64_encode"):
        for index, argument in list(enumerate(call.arguments))[call.name == "cond_if" :]:
            yield from literals_in(argument, (*path, *call.path_of(index)))
    elif call.name == "get_in_map" or (call.name == "concat" and all(map(is_scalar, call.arguments))):
        yield path, written


def _default_sites(name: str, declaration: Any) -> list[Site]:
    """Those in a default that is a list or a map."""
    default = dig(declaration, ("default",))
    return sites_in({"default": default}, ("inputs", name), None) if isinstance(default, dict | list) else []


def _secrets_of(value: Any, is_whole: bool) -> list[str]:
    if not is_scalar(value):
        return []
    text = to_text(value)
    return [text] if is_whole else [text[start:end] for start, end in find_secrets(text)]


def _has_own_identity(value: Any) -> bool:
    """Python keeps one object for each small number, boolean and single character, wherever it is written."""
    if type(value) is str:
        return len(value) > 1
    return is_scalar(value) and not isinstance(value, bool) and len(to_text(value)) > 3


def _is_declared_secret(name: str, declaration: dict[str, Any]) -> bool:
    kind = declaration.get("type")
    by_name = is_secret_name(name) and kind != "boolean" and not isinstance(declaration.get("default"), bool)
    return kind in ("password", "secret") or by_name
