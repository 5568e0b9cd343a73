"""The difference between two versions of a template, by element, as the Resources view shows it."""

from collections import Counter
from collections.abc import Iterator

from designer.diagram.diagram import Node
from designer.diagram.marks import Mark, changes_by_key, marks_by_key, renamed_keys
from designer.diagram.resources import node_of
from designer.model.changes import Comparison
from designer.model.deployment import Deployment
from designer.model.graph import Element, ElementGraph, Link
from designer.model.protocols import Model

_Graph = ElementGraph[Element]


class Difference:
    """The marks, ghosts and links that differ. It has no positions. Keys are those of the new version, or of ghosts."""

    def __init__(self, comparison: Comparison, old: Model, new: Model, deployment: Deployment) -> None:
        """`deployment` is that of `new`."""
        self._old, self._new = old.graph, new.graph
        self.changes = changes_by_key(comparison, deployment)
        self.is_translation = old.language != new.language  # as when a stack has a blueprint's export
        self.renamed = {**comparison.new_keys, **renamed_keys(comparison, deployment)}  # the new key for an old one
        self.renamed |= self._renamed_modules()
        marks = marks_by_key(comparison, deployment)
        self.marks = {
            key: mark for key, mark in marks.items() if key in self._new.elements or key in self._old.elements
        }
        self.marks = self._module_marks(deployment) | self.marks
        self._gone = dict.fromkeys(key for key in self.marks if key not in self._new.elements)
        self.ghosts: dict[str, Node] = {key: node_of(old, key)._replace(parent=self._home(key)) for key in self._gone}
        self.added_links, self.removed_links = self._links_of_whole() if self.is_translation else self._links()

    def inside(self, module: str) -> list[str]:
        """The marked elements of a module."""
        return [key for key in self.marks if module in self._modules_around(key)]

    def _renamed_modules(self) -> dict[str, str]:
        """The modules that are gone, with the new ones that have taken over their contents."""
        renamed = {}
        for old_key, key in self.renamed.items():
            for before, after in zip(_modules(self._old, old_key), _modules(self._new, key), strict=False):
                if before not in self._new.elements and after not in self._old.elements:
                    renamed[before] = after
        return renamed

    def _modules_around(self, key: str) -> Iterator[str]:
        if key in self._new.elements:
            return _modules(self._new, key)
        return (self.renamed.get(module, module) for module in _modules(self._old, key))

    def _module_marks(self, deployment: Deployment) -> dict[str, Mark]:
        """A module is added or removed with all that it creates. Otherwise it has changes inside."""
        inside: dict[str, Counter[Mark]] = {}
        for key, mark in self.marks.items():
            for module in self._modules_around(key):
                inside.setdefault(module, Counter())[mark] += 1
        if not inside:
            return {}
        created = {resource.key for resource in deployment.resources.values() if not resource.is_existing}
        sizes = Counter(module for key in created for module in _modules(self._new, key))
        marks = {}
        for module, counts in inside.items():
            if sizes[module] == 0:
                marks[module] = Mark.REMOVED
            elif counts[Mark.ADDED] == sizes[module] == counts.total():
                marks[module] = Mark.ADDED
            else:
                marks[module] = Mark.INSIDE
        return marks | {key: Mark.CHANGED for key in self.renamed.values() if key in marks}

    def _home(self, ghost: str) -> str | None:
        """The innermost of a ghost's old containers that is a ghost too, or still exists."""
        for old_key in self._old.ancestors(ghost):
            key = self.renamed.get(old_key, old_key)
            if key in self._gone or key in self._new.elements:
                return key
        return None

    def _links(self) -> tuple[set[Link], list[Link]]:
        """The links that the marked elements gain and lose. One that leaves a container loses its link to that."""
        old_keys = {key: old_key for old_key, key in self.renamed.items()}
        added = set()
        for link in self._new.links:
            if link.source in self.changes:
                source, target = old_keys.get(link.source, link.source), old_keys.get(link.target, link.target)
                if not _is_linked(self._old, source, target):
                    added.add(link)
        removed = {}
        for link in self._old.links:
            source = self.renamed.get(link.source, link.source)
            if source in self.changes:
                target = self.renamed.get(link.target, link.target)
                if target not in self._new.elements or not _is_linked(self._new, source, target):
                    removed[source, target] = link._replace(source=source, target=target)
        return added, list(removed.values())

    def _links_of_whole(self) -> tuple[set[Link], list[Link]]:
        """The links of what comes or goes. The others cannot be compared, as each language links in its own way."""
        added = {link for link in self._new.links if Mark.ADDED in map(self.marks.get, link[:2])}
        removed = {}
        for link in self._old.links:
            if link.source in self._gone or link.target in self._gone:
                source, target = self.renamed.get(link.source, link.source), self.renamed.get(link.target, link.target)
                removed[source, target] = link._replace(source=source, target=target)
        return added, list(removed.values())


def _modules(graph: _Graph, key: str) -> Iterator[str]:
    """The modules around an element, innermost first."""
    while key in graph.elements and (key := graph.elements[key].module):
        yield key


def _is_linked(graph: _Graph, source: str, target: str) -> bool:
    """Whether one element refers to another or lies in it, even if no line shows that."""
    element = graph.elements.get(source)
    if element is None:
        return False
    return any(link.target == target for link in element.outgoing_links) or target in graph.ancestors(source)
