"""The resources projection: a node for each element, and an edge for each link that nesting does not show."""

from collections.abc import Iterable

from designer.diagram.diagram import Diagram, Node
from designer.layout import Edge
from designer.model.findings import Finding, Severity, worst
from designer.model.graph import Link
from designer.model.protocols import Model
from designer.model.schema import Shape


class ResourceProjection:
    """Projects successive models of one document. An unchanged node is the same object in each diagram."""

    def __init__(self) -> None:
        self._model: Model | None = None
        self._diagram = Diagram({}, {})

    def project(self, model: Model, findings: Iterable[Finding] = ()) -> Diagram:
        graph, previous = model.graph, self._diagram
        changed = model.changed_since(self._model) if self._model else graph.elements
        badges = _badges(model, findings)
        nodes = {}
        for key in graph.elements:
            old, severity = previous.nodes.get(key), badges.get(key)
            nesting = graph.parent(key), graph.is_container(key)
            if old and key not in changed and (old.parent, old.is_container) == nesting and old.severity == severity:
                nodes[key] = old
            else:
                node = _node(model, key, severity)
                nodes[key] = old if old and old == node else node
        self._model, self._diagram = model, Diagram(nodes, _edges(model), previous)
        return self._diagram


def _node(model: Model, key: str, severity: Severity | None) -> Node:
    element = model.graph.elements[key]
    shape: Shape = "element"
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
        dangling=model.dangling(key),
        severity=severity,
    )


def _edges(model: Model) -> dict[Edge, Link]:
    containment = model.graph.containment
    return {
        Edge(link.source, link.target, f"{link.kind} {link.name}"): link
        for link in model.graph.links
        if containment.get(link.source) != link
    }


def _badges(model: Model, findings: Iterable[Finding]) -> dict[str, Severity | None]:
    """The worst severity of each element. A note gets no badge."""
    severities: dict[str, list[Severity]] = {}
    for finding in findings:
        if finding.severity != Severity.INFO and (element := model.element_at(finding.path)):
            severities.setdefault(element.key, []).append(finding.severity)
    return {key: worst(found) for key, found in severities.items()}
