"""What a new host takes from its neighbours, or from the design's inputs."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from designer.intents.recipes import path_of, paths_of, role_name
from designer.model.assignments import Expression, Input, SameAs
from designer.model.graph import Element
from designer.model.protocols import Model
from designer.model.value_kinds import kind_of
from designer.rules.remedies import facts_of
from designer.topology.reading.references import HOST_ROLES

_MAX_NEIGHBOURS = 20  # that are read


class Neighbours:
    """The other hosts of a host's module: those of its subnet first, then those of its type, the latest first."""

    def __init__(self, model: Model, host: Element, subnet: str | None) -> None:
        self._model, self._host, self._subnet = model, host, subnet
        self._own = model.written(host.key)
        self._is_server = role_name(model.language, host.type) == "server"
        types = {each.type for each in model.graph.elements.values()}
        host_types = {each for each in types if role_name(model.language, each) in HOST_ROLES}
        others = [
            each
            for each in reversed(model.graph.elements.values())
            if each.type in host_types and each.module == host.module and each.key != host.key
        ]
        others.sort(key=lambda each: (not self._shares_subnet(each), each.type is not host.type))
        alike = [each for each in others if each.type is host.type][:_MAX_NEIGHBOURS]
        self._written = {each: model.written(each.key) for each in (*others[:_MAX_NEIGHBOURS], *alike)}

    def values(self) -> dict[str, Any]:
        values = self._size_and_image() if self._is_server else self._flavor()
        for path in (path_of(self._model, self._host, "zones"), self._key_pair_path(self._host)):
            if path and path not in self._own and (value := self._shared(path) or self._input(path)):
                values[path] = value
                if not self._is_server and self._host.type and self._host.type.takes_several(path):
                    values[path] = [value._replace(position=0)]  # a database's second zone is its standby's
        return values | self._groups()

    def have_groups(self) -> bool:
        return any(path_of(self._model, each, "groups") in written for each, written in self._written.items())

    def _size_and_image(self) -> dict[str, Any]:
        """Each kind has alternatives, such as an image's id and its name, of which only one may stay."""
        values: dict[str, Any] = {}
        for kinds in (("flavor",), ("image id", "image name")):
            found = self._of_kind(kinds)
            if found:
                values |= {path: None for path in self._own if kind_of(path) in kinds} | found
        return values

    def _of_kind(self, kinds: tuple[str, ...]) -> dict[str, Any]:
        for each, written in self._alike():
            paths = [path for path in written if kind_of(path) in kinds and "." not in path]
            if paths and can_copy(written[paths[0]]):
                return {paths[0]: SameAs(each.key, paths[0])}
        fields = (paths_of(self._model.language, self._host.type, field) for field in ("flavor", "image"))
        for path in chain(*fields, self._own):
            if kind_of(path) in kinds and (value := self._input(path)):
                return {path: value}
        return {}

    def _flavor(self) -> dict[str, Any]:
        """A service's flavor goes with its engine and its standby, so it only fills a gap."""
        path = path_of(self._model, self._host, "flavor")
        if not path or path in self._own:
            return {}
        for _, written in self._alike():
            if isinstance(written.get(path), str):
                return {path: written[path].removesuffix(".ha")}
        return {path: value} if (value := self._input(path)) else {}

    def _shared(self, path: str) -> SameAs | None:
        """A zone or a key pair, which any type of host may have."""
        for each, written in self._written.items():
            theirs = self._key_pair_path(each) if kind_of(path) == "key pair" else path_of(self._model, each, "zones")
            if can_copy(written.get(theirs)):
                return SameAs(each.key, theirs)
        return None

    def _groups(self) -> dict[str, Any]:
        """Only from a neighbour in the same subnet: another tier's groups would bring that tier's rights."""
        for each, written in self._alike():
            path = path_of(self._model, each, "groups")
            if self._shares_subnet(each) and can_copy(written.get(path)):
                return {path: SameAs(each.key, path)}
        return {}

    def _input(self, path: str) -> Input | None:
        name = self._model.input_for(self._host.key, path)
        return Input(name) if name else None

    def _alike(self) -> Iterator[tuple[Element, dict[str, Any]]]:
        return ((each, written) for each, written in self._written.items() if each.type is self._host.type)

    def _shares_subnet(self, other: Element) -> bool:
        paths = paths_of(self._model.language, other.type, "subnets") if self._subnet else ()
        return bool(paths) and any(link.target == self._subnet and link.name in paths for link in other.outgoing_links)

    def _key_pair_path(self, element: Element) -> str:
        path = facts_of(element.type.key).key_pair if element.type else ""
        return "" if "." in path else path  # a nested one belongs to a block that it may not have


def can_copy(written: Any) -> bool:
    return written is not None and not (isinstance(written, Expression) and written.is_per_instance)
