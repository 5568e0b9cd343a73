"""Elements, or conditions, that wait for each other."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Reference, references_in
from designer.languages.aos.checks.finding import found
from designer.model.findings import Finding

_MOST_NAMED = 30


def element_cycles(blueprint: Blueprint) -> Iterator[Finding]:
    elements = [element for element in blueprint.elements.values() if not element.is_policy]
    edges = {element.name: [link.target for link in element.links] for element in elements}
    return _cycles(edges, lambda name: blueprint.elements[name].references, "element")


def condition_cycles(blueprint: Blueprint) -> Iterator[Finding]:
    uses = {name: list(references_in(written, ("conditions", name))) for name, written in blueprint.conditions.items()}
    edges = {name: [use.name for use in own if use.kind == "condition"] for name, own in uses.items()}
    return _cycles(edges, uses.__getitem__, "condition")


def _cycles(edges: dict[str, list[str]], uses: Callable[[str], Iterable[Reference]], kind: str) -> Iterator[Finding]:
    """The shortest one through the first member of each tangle."""
    if not _unpeeled(edges):
        return
    import networkx

    graph: networkx.DiGraph[str] = networkx.DiGraph(edges)
    order = {name: number for number, name in enumerate(edges)}
    for members in networkx.strongly_connected_components(graph):
        first = min(members, key=lambda name: order.get(name, 0))
        second = next((name for name in edges.get(first, ()) if name in members), None)
        if second is not None:
            names = [first, *networkx.shortest_path(graph.subgraph(members), second, first)]
            path = next(use.path for use in uses(first) if use[:2] == (kind, second))
            message = tr("These wait for each other: {names}. Remove one of the links.", names=_listed(names))
            yield found("cycle", message, path)


def _unpeeled(edges: dict[str, list[str]]) -> dict[str, list[str]]:
    """Takes away, again and again, whatever nothing waits for. Nothing is left unless there is a cycle."""
    waiting = Counter(chain.from_iterable(edges.values()))
    free = [name for name in edges if name not in waiting]
    while free:
        for target in edges.pop(free.pop(), ()):
            waiting[target] -= 1
            if not waiting[target]:
                free.append(target)
    return edges


def _listed(names: list[str]) -> str:
    return " → ".join(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 2], "…", names[-1]])
