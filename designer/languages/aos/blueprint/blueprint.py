"""The blueprint model. A mistake in the language does not stop it from being built: the checks report those."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from designer.gc_pause import gc_paused
from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.references import (
    SECTION_OF,
    EntryKind,
    Reference,
    references_in,
    relationship_references,
)
from designer.model.graph import ElementGraph, Link
from designer.model.limits import MAX_ELEMENTS, too_many_elements
from designer.model.schema import Property
from designer.text import KeyPath, as_map, dig
from designer.text.yaml import Source

VERSIONS = {"huaweicloud_tosca_version_1_0": "HuaweiCloud", "cloud_tosca_version_1_0": "Cloud"}
NEW_TEXT = "tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates: {}\n"
_MAX_NESTING = 32  # deeper containment is drawn as a line


class Blueprint(ElementGraph[Element]):
    """An immutable view of a template's data: its elements, their links, and every use of a name.

    An element whose entry is unchanged since `previous` is the same object as there. Raises LimitError.

    With `edited_data`, the blueprint is unwritten: it shows that data, while `source` and `text` are still those of
    the last written blueprint, `previous` or an earlier one. `edits.write` brings them up to date.
    """

    def __init__(
        self, source: Source, previous: "Blueprint | None" = None, edited_data: dict[str, Any] | None = None
    ) -> None:
        self.source, self.text = source, source.text
        self.data = as_map(source.data) if edited_data is None else edited_data
        self._base: Blueprint | None = None  # only an unwritten blueprint keeps an earlier one alive
        if previous and edited_data is not None:
            self._base = previous.last_written
        self.inputs, self.outputs = self.section("input"), self.section("output")
        self.mappings, self.conditions = self.section("map"), self.section("condition")
        if len(self.section("element")) + len(self.section("policy")) > MAX_ELEMENTS:
            raise too_many_elements(self.text, source.entry(("node_templates",)).start)
        self.elements: dict[str, Element] = {}
        self._parent_links: dict[str, Link | None] | None = None  # by element, in file order; may form cycles
        with gc_paused():
            changed = self._build_elements(previous.elements if previous else {})
        if previous:
            self._update_parent_links(previous, changed)

    @property
    def is_written(self) -> bool:
        """Whether `text` holds `data`. It does not between an edit and `edits.write`."""
        return self._base is None

    @property
    def last_written(self) -> "Blueprint":
        """The blueprint whose data `text` holds: this one, or the one that its edits started from."""
        return self._base or self

    def section(self, kind: EntryKind) -> dict[str, Any]:
        """The entries of one kind, by name."""
        return as_map(self.data.get(SECTION_OF[kind]))

    def node(self, name: str) -> Element | None:
        """The element that a reference names. Nothing can refer to a policy."""
        element = self.elements.get(name)
        return None if element is None or element.is_policy else element

    def element_at(self, path: KeyPath) -> Element | None:
        """The element or policy whose entry contains `path`."""
        if len(path) < 2:
            return None
        for key in f"{path[1]}", f"{path[1]} (policy)":
            element = self.elements.get(key)
            if element and element.path == path[:2]:
                return element
        return None

    def property_at(self, path: KeyPath) -> Property | None:
        """The schema of the value at `path`, which lies in an element's properties."""
        element = self.element_at(path)
        return element.type.property_at(path[3:]) if element and element.type else None

    @cached_property
    def prefix(self) -> str:
        """The dialect: `HuaweiCloud` or `Cloud`."""
        first = next(iter(self.elements.values()), None)
        guess = "Cloud" if first and first.type_name.startswith("Cloud.") else "HuaweiCloud"
        return VERSIONS.get(str(self.data.get("tosca_definitions_version")), guess)

    @cached_property
    def other_references(self) -> list[Reference]:
        """The references outside the elements."""
        relationships = ("metadata", "relationships")
        return [
            *references_in(self.conditions, ("conditions",)),
            *references_in(self.outputs, ("outputs",)),
            *relationship_references(dig(self.data, relationships), relationships),
        ]

    def references(self) -> Iterator[Reference]:
        """Every reference, those of the elements first."""
        for element in self.elements.values():
            yield from element.references
        yield from self.other_references

    def usages(self, kind: str, name: str) -> list[Reference]:
        """The references to one entry."""
        return self._usages.get((kind, name), [])

    @cached_property
    def _usages(self) -> dict[tuple[str, str], list[Reference]]:
        index: dict[tuple[str, str], list[Reference]] = {}
        for reference in self.references():
            index.setdefault(reference[:2], []).append(reference)
        return index

    @cached_property
    def links(self) -> list[Link]:
        """The links whose target exists."""
        nodes = self.section("element")
        return [link for element in self.elements.values() for link in element.links if link.target in nodes]

    @cached_property
    def link_targets(self) -> set[str]:
        """The names that elements link to, whether or not they exist."""
        return {link.target for element in self.elements.values() for link in element.links}

    @cached_property
    def containment(self) -> dict[str, Link]:
        """The link that puts each nested element in its container."""
        if self._parent_links is None:
            self._parent_links = {key: self._parent_link(element) for key, element in self.elements.items()}
        found = {key: link for key, link in self._parent_links.items() if link}
        containers = {link.target for link in found.values()}
        if any(_depth(key, found) >= _MAX_NESTING for key in containers):
            for key in list(found):
                if _depth(key, found) > _MAX_NESTING:
                    del found[key]
        return found

    def _build_elements(self, known: dict[str, Element]) -> list[Element]:
        """Fills `elements`, reusing those of `known` whose entry is the same object. Returns the others."""
        elements, changed = self.elements, []
        for section in "node_templates", "policies":
            for name, entry in as_map(self.data.get(section)).items():
                key = f"{name} (policy)" if name in elements else name
                element = known.get(key)
                if element is None or element.written is not entry or element.path[0] != section:
                    element = Element(key, (section, name), entry)
                    changed.append(element)
                elements[key] = element
        return changed

    def _update_parent_links(self, previous: "Blueprint", changed: list[Element]) -> None:
        """Reuses the parent links of `previous`, unless a change can affect an unchanged element's."""
        if previous._parent_links is None:
            return
        added = 0
        for element in changed:
            old = previous.elements.get(element.key)
            if old is None:
                added += 1
                if element.key in previous.link_targets:
                    return
            elif old.type is not element.type or old.path != element.path:
                return
        if len(self.elements) != len(previous.elements) + added:  # some were removed
            return
        self._parent_links = dict.fromkeys(self.elements) | previous._parent_links
        for element in changed:
            self._parent_links[element.key] = self._parent_link(element)

    def _parent_link(self, element: Element) -> Link | None:
        for link in element.links:
            target = self.node(link.target)
            if target and element.is_inside(link, target):
                return link
        return None


def _depth(key: str, parent_links: dict[str, Link]) -> int:
    """The number of containers around an element. It stops counting above _MAX_NESTING, as in a cycle."""
    depth = 0
    while key in parent_links and depth <= _MAX_NESTING:
        key = parent_links[key].target
        depth += 1
    return depth
