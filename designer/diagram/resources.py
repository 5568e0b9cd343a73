"""The resources projection: a node for each element, and an edge for each link that nesting does not show."""

from collections.abc import Collection, Iterable

from designer.diagram.diagram import Diagram, Node
from designer.layout import Edge
from designer.model.findings import Finding, Severity, worst
from designer.model.graph import Link
from designer.model.protocols import Model
from designer.model.schema import ShapeKind


class ResourceProjection:
    """Projects successive models of one document. An unchanged node is the same object in each diagram."""

    def __init__(self) -> None:
        self._model: Model | None = None
        self._diagram = Diagram({}, {})
        self._badges: dict[str, Severity | None] = {}
        self._edges: dict[Link, Edge] = {}

    def project(self, model: Model, findings: Iterable[Finding] = ()) -> Diagram:
        graph, badges = model.graph, _badges(model, findings)
        known = dict(self._diagram.nodes)
        for key in self._stale_keys(model, badges):
            node = node_of(model, key, badges.get(key))
            if node != known.get(key):
                known[key] = node
        nodes = {key: known[key] for key in graph.elements}
        nesting = set(graph.containment.values())
        self._edges = {link: self._edges.get(link) or _edge(link) for link in graph.links if link not in nesting}
        edges = dict(zip(self._edges.values(), self._edges, strict=True))
        self._model, self._badges, self._diagram = model, badges, Diagram(nodes, edges, self._diagram)
        return self._diagram

    def _stale_keys(self, model: Model, badges: dict[str, Severity | None]) -> Collection[str]:
        """The elements whose nodes may differ from those of the last diagram."""
        if self._model is None:
            return model.graph.elements
        stale = {*model.changed_since(self._model), *(key for key, _ in badges.items() ^ self._badges.items())}
        for key, link in model.graph.containment.items() ^ self._model.graph.containment.items():
            stale |= {key, link.target}
        return stale & model.graph.elements.keys()


def node_of(model: Model, key: str, severity: Severity | None = None) -> Node:
    element = model.graph.elements[key]
    shape: ShapeKind = "element"
    if model.graph.is_container(key):
        shape = "container"
    elif element.is_policy:
        shape = "policy"
    return Node(
        key,
        model.graph.parent(key),
        shape,
        element.name,
        members=(key,),
        type_title=element.type.title if element.type else "",
        type_name=element.type_name,
        icon=element.type.icon if element.type else "help-box",
        subtitle=model.subtitle(key),
        condition=element.condition,
        multiplicity=element.multiplicity,
        dangling=model.dangling(key),
        severity=severity,
    )


def _edge(link: Link) -> Edge:
    return Edge(link.source, link.target, f"{link.kind} {link.name}")


def _badges(model: Model, findings: Iterable[Finding]) -> dict[str, Severity | None]:
    """The worst severity of each element. A note gets no badge."""
    severities: dict[str, list[Severity]] = {}
    for finding in findings:
        if finding.severity != Severity.INFO and (element := model.element_at(finding.path)):
            severities.setdefault(element.key, []).append(finding.severity)
    return {key: worst(found) for key, found in severities.items()}
