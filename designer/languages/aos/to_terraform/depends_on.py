"""Adds `depends_on` where a resource's references do not already give the right order."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.to_terraform.hcl.tree import Block, Symbol, referenced_names
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.privileges import Privilege
from designer.languages.aos.to_terraform.selection import Selection
from designer.text import is_scalar, to_text


def add_depends_on(
    blueprint: Blueprint, selection: Selection, resources: dict[str, list[Block]], privileges: list[Privilege]
) -> None:
    """Add `depends_on` to the main resources. `resources` has each element's blocks, the main one first."""
    graph = _ResourceGraph(resources, privileges)
    linked_from = defaultdict(list)
    for key in resources:
        for address in _link_dependencies(key, blueprint, selection, graph):
            graph.add(key, address)
        for link in selection.elements[key].links:
            linked_from[link.target].append(key)
    for privilege in privileges:
        dependants = [key for user in privilege.users for key in linked_from[user]]
        graph.add_unless_cyclic(dependants, privilege.block.address)
    for key, dependants in _implicit_dependants([selection.elements[key] for key in resources]):
        graph.add_unless_cyclic(dependants, resources[key][0].address)


class _ResourceGraph:
    """The dependencies between resources, through references and `depends_on`."""

    def __init__(self, resources: dict[str, list[Block]], privileges: list[Privilege]) -> None:
        self.resources = resources
        blocks = [block for blocks in resources.values() for block in blocks]
        blocks += [privilege.block for privilege in privileges]
        self.dependencies = {block.address: referenced_names(block) for block in blocks}

    def add(self, key: str, address: str) -> None:
        """Make an element's main resource depend on the resource at `address`."""
        main = self.resources[key][0]
        if address not in self.dependencies[main.address]:
            self.dependencies[main.address].add(address)
            main.arguments.setdefault("depends_on", []).append(Symbol(address))

    def add_unless_cyclic(self, keys: Iterable[str], address: str) -> None:
        """Call `add` for each element, except those that the resource at `address` depends on."""
        reachable = {address}
        stack = [address]
        while stack:
            new = self.dependencies.get(stack.pop(), set()) - reachable
            reachable |= new
            stack += new
        for key in keys:
            if self.resources[key][0].address not in reachable:
                self.add(key, address)


def _link_dependencies(key: str, blueprint: Blueprint, selection: Selection, graph: _ResourceGraph) -> Iterator[str]:
    """The addresses that an element's links require. As in AOS, that is every resource of each linked element."""
    element = selection.elements[key]
    ignored = type_mappings()[element.type_key].ignored
    links = [link for link in element.links if link.name not in ignored]
    if parts := selection.parts[key].values():
        dependants = blueprint.dependants(key)
        for part in parts:
            for inner in (part.element, *part.members.values()):
                links += [link for link in inner.links if link.target not in dependants]

    referenced = set().union(*(graph.dependencies[block.address] for block in graph.resources[key]))
    for link in links:
        is_explicit = link.kind == "dependency"
        targets = [link.target]
        if is_explicit:  # a dependency on a part is a dependency on its hosts
            targets = selection.hosts.get(link.target, targets)
        for target in targets:
            if target == key or target not in graph.resources:
                continue
            main, *extras = (block.address for block in graph.resources[target])
            if is_explicit or main not in referenced:
                yield main
            yield from (address for address in extras if address not in graph.dependencies[main])


def _implicit_dependants(elements: list[Element]) -> Iterator[tuple[str, list[str]]]:
    """The key of each element that matches a mapping's `after`, with the keys of the elements that must follow it."""
    index: dict[str, dict[str, dict[Hashable, list[str]]]] = defaultdict(dict)  # by type, property and value
    for element in elements:
        for after in type_mappings()[element.type_key].after:
            value = _comparison_key(element, after.own_property)
            if value is not None:
                by_value = index[after.type_key].setdefault(after.other_property, {})
                by_value.setdefault(value, []).append(element.key)
    for element in elements:
        for name, by_value in index[element.type_key].items():
            if dependants := by_value.get(_comparison_key(element, name)):
                yield element.key, dependants


def _comparison_key(element: Element, name: str) -> Hashable:
    """A key that is equal for properties that are written the same way. None if the property is not set."""
    data = element.properties.get(name)
    if is_scalar(data):
        return to_text(data) or None
    call = call_of(data)
    if call is None:
        return None
    if call.function.reads_element:
        return "element", repr(call.arguments[:1])
    return "call", repr(data)
