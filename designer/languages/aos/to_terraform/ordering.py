"""The `depends_on` of each resource: the order that its references do not give already."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.to_terraform.grants import Privilege
from designer.languages.aos.to_terraform.hcl import Block, Symbol, names_in
from designer.languages.aos.to_terraform.mappings import mappings
from designer.languages.aos.to_terraform.selection import Selection
from designer.text import is_scalar, to_text


class Ordering:
    def __init__(self, blueprint: Blueprint, selection: Selection, blocks: dict[str, list[Block]]) -> None:
        """`blocks` has each element's resources, the main one first."""
        self._blueprint, self._selection, self._blocks = blueprint, selection, blocks
        self._uses = {block.address: names_in(block) for found in blocks.values() for block in found}

    def write(self, privileges: list[Privilege]) -> None:
        self._uses |= {privilege.block.address: names_in(privilege.block) for privilege in privileges}
        linked_from: dict[str, list[str]] = {}
        for key in self._blocks:
            for address in self._awaited(key):
                self._wait(key, address)
            for link in self._selection.elements[key].links:
                linked_from.setdefault(link.target, []).append(key)
        for block, users in privileges:
            self._wait_where_possible((key for user in users for key in linked_from.get(user, ())), block.address)
        for key, followers in self._followers():
            self._wait_where_possible(followers, self._blocks[key][0].address)

    def _wait(self, key: str, address: str) -> None:
        main = self._blocks[key][0]
        if address not in self._uses[main.address]:
            self._uses[main.address].add(address)
            main.arguments.setdefault("depends_on", []).append(Symbol(address))

    def _wait_where_possible(self, keys: Iterable[str], address: str) -> None:
        """Orders the elements after a resource, except those that it waits for itself."""
        earlier, waiting = {address}, [address]
        while waiting:
            found = self._uses.get(waiting.pop(), set()) - earlier
            earlier |= found
            waiting += found
        for key in keys:
            if self._blocks[key][0].address not in earlier:
                self._wait(key, address)

    def _awaited(self, key: str) -> Iterator[str]:
        """As in AOS, an element waits for the whole of each element that it is linked to."""
        element = self._selection.elements[key]
        needless = mappings()[element.type_key].needless
        links = [link for link in element.links if link.name not in needless]
        if parts := self._selection.parts[key].values():
            later = self._blueprint.dependants(key)
            inside = [inner for part in parts for inner in (part.element, *part.members.values())]
            links += [link for inner in inside for link in inner.links if link.target not in later]
        used = set().union(*(self._uses[block.address] for block in self._blocks[key]))
        for link in links:
            is_plain = link.kind == "dependency"
            for target in self._selection.hosts.get(link.target, [link.target]) if is_plain else [link.target]:
                if target == key or target not in self._blocks:
                    continue
                main, *further = (block.address for block in self._blocks[target])
                if is_plain or main not in used:
                    yield main
                yield from (address for address in further if address not in self._uses[main])

    def _followers(self) -> Iterator[tuple[str, list[str]]]:
        """Each element that the `after` of others names, with those others."""
        elements = [self._selection.elements[key] for key in self._blocks]
        wanted: dict[str, dict[str, dict[Hashable, list[str]]]] = {}  # by type, property and value
        for element in elements:
            for type_key, (own, theirs) in mappings()[element.type_key].after.items():
                if (identity := _identity(element, own)) is not None:
                    wanted.setdefault(type_key, {}).setdefault(theirs, {}).setdefault(identity, []).append(element.key)
        for element in elements:
            for name, by_value in wanted.get(element.type_key, {}).items():
                if followers := by_value.get(_identity(element, name)):
                    yield element.key, followers


def _identity(element: Element, name: str) -> Hashable:
    """What two properties share if they are written alike. None for one that is left out."""
    written: Any = element.properties.get(name)
    if is_scalar(written):
        return to_text(written) or None
    call = call_of(written)
    if call and call.name in ("get_reference", "get_attribute"):
        return "element", repr(call.arguments[:1])
    return ("call", repr(written)) if call else None
