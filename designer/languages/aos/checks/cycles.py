"""Circular dependencies between elements, and between conditions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Element, Reference, references_in
from designer.languages.aos.checks.rules import make_finding
from designer.model.findings import Finding

_MAX_NAMES_SHOWN = 30
_Graph = dict[str, list[str]]  # each name with those that it depends on


class ElementCycles:
    """Finds the cycles in successive versions of a blueprint.

    A cycle either existed before or passes through a new link, so only that part of the graph is searched.
    """

    def __init__(self) -> None:
        self._elements: dict[str, Element] = {}
        self._members: set[str] = set()  # of all cycles
        self._findings: list[Finding] = []

    def findings(self, blueprint: Blueprint) -> list[Finding]:
        previous, self._elements = self._elements, blueprint.elements
        new_targets: set[str] = set()
        has_changed = list(previous) != list(blueprint.elements)
        for key, element in blueprint.elements.items():
            old = previous.get(key)
            if old is element:
                continue
            if old is None or old.path != element.path:
                has_changed = True
                new_targets.update([link.target for link in element.links])
            elif list(old.links.values()) != list(element.links.values()):
                has_changed = True
                new_targets.update([link.target for link in element.links if link not in old.links])
        if has_changed:
            self._search(blueprint, new_targets | self._members)
        return self._findings

    def _search(self, blueprint: Blueprint, starts: set[str]) -> None:
        self._members = set()
        self._findings = []
        for members, cycle in _cycles(_reachable_graph(blueprint, starts), blueprint.elements):
            self._members |= members
            self._findings.append(_finding(cycle, "element", blueprint.elements[cycle[0]].references))


def condition_cycles(blueprint: Blueprint) -> list[Finding]:
    """The cycles among the blueprint's conditions."""
    references = {
        name: list(references_in(written, ("conditions", name))) for name, written in blueprint.conditions.items()
    }
    graph = {name: [use.name for use in uses if use.kind == "condition"] for name, uses in references.items()}
    return [_finding(cycle, "condition", references[cycle[0]]) for _, cycle in _cycles(graph, references)]


def _reachable_graph(blueprint: Blueprint, starts: set[str]) -> _Graph:
    graph: _Graph = {}
    seen = set(starts)
    stack = list(starts)
    while stack:
        element = blueprint.node(stack.pop())
        if element:
            targets = graph[element.name] = [link.target for link in element.links]
            unseen = set(targets) - seen
            seen |= unseen
            stack += unseen
    return graph


def _cycles(graph: _Graph, file_order: Iterable[str]) -> Iterator[tuple[set[str], list[str]]]:
    """Each strongly connected component that has a cycle, with a short cycle through its first member."""
    graph = _without_acyclic_sources(graph)
    if not graph:
        return
    import networkx  # slow to import

    positions = {name: position for position, name in enumerate(file_order)}
    digraph: networkx.DiGraph[str] = networkx.DiGraph(graph)
    for members in networkx.strongly_connected_components(digraph):
        names = sorted((name for name in members if name in graph), key=lambda name: positions[name])
        component = {name: [target for target in graph[name] if target in members] for name in names}
        if names and component[names[0]]:
            first = names[0]
            yield members, [first, *networkx.shortest_path(networkx.DiGraph(component), component[first][0], first)]


def _without_acyclic_sources(graph: _Graph) -> _Graph:
    """Kahn's algorithm: repeatedly removes the nodes that nothing depends on. Only a cycle leaves any node."""
    remaining = dict(graph)
    in_degree = dict(Counter(chain.from_iterable(graph.values())))
    sources = [name for name in graph if name not in in_degree]
    while sources:
        for target in remaining.pop(sources.pop(), ()):
            in_degree[target] -= 1
            if not in_degree[target]:
                sources.append(target)
    return remaining


def _finding(cycle: list[str], kind: str, references: Iterable[Reference]) -> Finding:
    """The finding for a cycle, placed on the reference from its first member to its second."""
    path = next(use.path for use in references if use.kind == kind and use.name == cycle[1])
    if len(cycle) > _MAX_NAMES_SHOWN:
        cycle = [*cycle[: _MAX_NAMES_SHOWN - 2], "…", cycle[-1]]
    message = tr("Circular dependency: {names}. Remove one of the links.", names=" → ".join(cycle))
    return make_finding("cycle", message, path)
