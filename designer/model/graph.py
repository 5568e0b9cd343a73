"""The element graph: a template's elements, the links between them, and their nesting."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from designer.model.schema import ElementType
from designer.text import KeyPath

LinkKind = Literal["property", "dependency", "policy"]

ANY_LINK = "link"  # in place of a port: whichever fits the target


class Link(NamedTuple):
    """A dependency of the element `source` on the element `target`."""

    source: str
    target: str
    kind: LinkKind
    name: str  # the port that it starts from


class Way(NamedTuple):
    """A way to link two elements: by a port of `source`, or by a new element in between."""

    source: str
    port: str  # or the key of `join`
    target: str
    join: ElementType | None = None


class Element:
    """A resource or policy. It keeps its identity from one model to the next while its text is unchanged."""

    key: str  # unique in the template
    name: str
    path: KeyPath
    type_name: str  # as written
    type: ElementType | None  # None if the catalog does not have it
    condition: str
    module: str = ""  # the key of the module that holds it
    multiplicity: str = ""  # for one that is repeated: the number of its instances, or "?"

    @property
    def outgoing_links(self) -> Collection[Link]:
        """The links that it declares, whether or not their targets exist."""
        raise NotImplementedError

    @property
    def is_policy(self) -> bool:
        return False


E = TypeVar("E", bound=Element, covariant=True)


class ElementGraph(ABC, Generic[E]):
    """Base class of a language's graph. A subclass supplies the elements, and says which links nest them."""

    elements: dict[str, E]  # by key, in file order

    @cached_property
    @abstractmethod
    def links(self) -> list[Link]:
        """The links whose target exists."""

    @cached_property
    @abstractmethod
    def containment(self) -> dict[str, Link]:
        """The link that puts each nested element in its container. These links form a forest."""

    def parent(self, key: str) -> str | None:
        link = self.containment.get(key)
        return link.target if link else None

    def ancestors(self, key: str) -> Iterator[str]:
        """The containers around an element, innermost first."""
        while key in self.containment:
            key = self.containment[key].target
            yield key

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {}
        for link in self.containment.values():
            children.setdefault(link.target, []).append(link.source)
        return children

    def with_contents(self, keys: Iterable[str]) -> list[str]:
        """`keys` and their descendants, in file order."""
        found = _reachable(keys, self.children)
        return [key for key in self.elements if key in found]

    def is_container(self, key: str) -> bool:
        element_type = self.elements[key].type
        return key in self.children or (element_type is not None and element_type.shape == "container")

    def dependants(self, key: str) -> set[str]:
        """`key` and every element that depends on it, directly or not."""
        return _reachable([key], self._sources)

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        sources: dict[str, list[str]] = {}
        for link in self.links:
            sources.setdefault(link.target, []).append(link.source)
        return sources


def _reachable(starts: Iterable[str], successors: dict[str, list[str]]) -> set[str]:
    found = set(starts)
    stack = list(found)
    while stack:
        for key in successors.get(stack.pop(), ()):
            if key not in found:
                found.add(key)
                stack.append(key)
    return found
