"""A diagram: the nodes and edges that the canvas draws."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from designer.layout import Edge, Graph, Shape, title_width
from designer.model import schema
from designer.model.findings import Severity
from designer.model.graph import Link


class Node(NamedTuple):
    """One shape of a diagram, with all that it shows."""

    key: str
    parent: str | None
    shape: schema.ShapeKind
    label: str
    members: tuple[str, ...]  # the keys of the elements that it stands for, its own first
    type_title: str = ""
    type_name: str = ""
    icon: str = "help-box"
    subtitle: str = ""
    condition: str = ""
    multiplicity: str = ""  # for a repeated element: the number of its instances, or "?"
    dangling: tuple[str, ...] = ()  # the missing elements that it refers to
    severity: Severity | None = None  # of its badge

    @property
    def is_container(self) -> bool:
        return self.shape == "container"

    @property
    def hidden_count(self) -> int:
        """How many elements are folded away inside it."""
        return len(self.members) - 1


class Diagram:
    """An immutable set of nested nodes, and the edges between them."""

    def __init__(self, nodes: dict[str, Node], edges: dict[Edge, Link], previous: "Diagram | None" = None) -> None:
        """`graph` is the same object as that of `previous` if the two diagrams have the same geometry."""
        self.nodes = nodes
        self.edges = edges  # each with the link that it shows
        shapes = {}
        for key, node in nodes.items():
            if previous and previous.nodes.get(key) is node:
                shapes[key] = previous.graph.shapes[key]
            else:
                shapes[key] = Shape(node.parent, title_width(node.label) if node.is_container else 0)
        self.graph: Graph = Graph(shapes, list(edges))
        if previous and previous.graph == self.graph and list(previous.nodes) == list(nodes):
            self.graph = previous.graph

    @cached_property
    def children(self) -> dict[str, list[str]]:
        """The children of each node that has any."""
        children: dict[str, list[str]] = {}
        for key, node in self.nodes.items():
            if node.parent is not None:
                children.setdefault(node.parent, []).append(key)
        return children

    def ancestors(self, key: str) -> Iterator[str]:
        """The containers around a node, innermost first."""
        parent = self.nodes[key].parent
        while parent is not None:
            yield parent
            parent = self.nodes[parent].parent

    def with_contents(self, roots: Iterable[str]) -> list[str]:
        """The roots and their descendants, parents first. No root may lie inside another."""
        keys = list(roots)
        for key in keys:
            if self.nodes[key].is_container:
                keys += self.children.get(key, ())
        return keys

    def outermost(self, keys: Iterable[str]) -> list[str]:
        """Those of the keys that are nodes, and do not lie inside another of them."""
        chosen = dict.fromkeys(key for key in keys if key in self.nodes)
        return [key for key in chosen if not any(ancestor in chosen for ancestor in self.ancestors(key))]

    def edges_of(self, keys: Iterable[str]) -> list[Edge]:
        """The edges that have an end at one of these nodes."""
        ends = set(keys)
        if not ends:
            return []
        return [edge for edge in self.edges if edge.source in ends or edge.target in ends]

    def top_down(self) -> list[str]:
        """All keys, parents first."""
        return self.with_contents(key for key, node in self.nodes.items() if node.parent is None)
