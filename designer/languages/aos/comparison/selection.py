"""Chooses the part of a blueprint whose export a comparison needs. Exporting all of a large one would take seconds."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property

from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.to_terraform.mappings import host_types, type_mappings
from designer.languages.aos.to_terraform.privileges import DATABASE_TYPE, PRIVILEGE_TYPE
from designer.text.hcl.identifiers import identifier


class Links:
    """The property links of two versions together."""

    def __init__(self, old: Blueprint, new: Blueprint) -> None:
        self._elements = [*new.elements.values()]
        self._elements += (each for key, each in old.elements.items() if new.elements.get(key) is not each)
        self._targets: dict[str, list[str]] = {}
        self._sources: dict[str, list[str]] = {}
        for element in self._elements:
            for link in element.links:
                if link.kind == "property":
                    self._targets.setdefault(element.key, []).append(link.target)
                    self._sources.setdefault(link.target, []).append(element.key)
        self._parts = {each.key for each in self._elements if each.type_key in host_types()}
        self._holders = {key: sources for key, sources in self._sources.items() if key in self._parts}

    def with_dependants(self, keys: Iterable[str]) -> set[str]:
        return _reached(keys, self._sources)

    def hosts_of(self, part: str) -> set[str]:
        """The elements that a part may be written in. Either of the two refers to the other."""
        return _reached([part], self._holders) | set(self._targets.get(part, ()))

    def with_context(self, keys: Collection[str], named: Iterable[str]) -> set[str]:
        """The keys, with all that the export of their elements depends on. `named` are those that come or go."""
        found = _reached(keys, self._holders) | set(self._namesakes(named))
        sharing = {each.key for each in self._elements if each.type_key in _privilege_types()}
        if not sharing.isdisjoint(found):
            found |= sharing
        # A part may refer to its host, and not the host to it.
        found = _reached(found, self._targets)
        return found | {source for key in found for source in self._sources.get(key, ()) if source in self._parts}

    def _namesakes(self, keys: Iterable[str]) -> Iterator[str]:
        """The elements whose resources may compete for a name with those of some others."""
        for key in keys:
            words = identifier(key).split("_")
            for length in range(1, len(words) + 1):
                yield from self._by_identifier.get("_".join(words[:length]), ())

    @cached_property
    def _by_identifier(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for element in self._elements:
            keys.setdefault(identifier(element.key), []).append(element.key)
        return keys


def _reached(keys: Iterable[str], neighbours: dict[str, list[str]]) -> set[str]:
    found = set(keys)
    waiting = list(found)
    while waiting:
        new = set(neighbours.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def shares_resources(element: Element) -> bool:
    """Whether it may have a resource in common with another element."""
    kind = element.type_key
    return kind in host_types() or kind in host_types().values() or kind in _privilege_types()


@cache
def _privilege_types() -> set[str]:
    """The types that have a share in a resource that holds the grants of several users."""
    return {
        key
        for key, mapping in type_mappings().items()
        if any(each.type in (DATABASE_TYPE, PRIVILEGE_TYPE) for each in (mapping, *mapping.extra_resources))
    }
