"""The whole blueprint. Reading it never fails on a mistake in the language: the checks report those."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.aos.blueprint.elements import Element
from designer.languages.aos.blueprint.references import (
    SECTION_OF,
    EntryKind,
    Reference,
    references_in,
    relationship_references,
)
from designer.model.graph import ElementGraph, Link
from designer.text import KeyPath, LimitError, as_map, dig
from designer.text.yaml import Source

VERSIONS = {"huaweicloud_tosca_version_1_0": "HuaweiCloud", "cloud_tosca_version_1_0": "Cloud"}
NEW_TEXT = "tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates: {}\n"
MAX_ELEMENTS = 10_000
_DEEPEST_NESTING = 32  # deeper containment is drawn as a line


def too_many_elements(text: str, offset: int) -> LimitError:
    return LimitError(tr("The blueprint has more than 10,000 elements, which is the limit."), text, offset)


class Blueprint(ElementGraph[Element]):
    """Raises LimitError. An element whose text is unchanged since `previous` is the same object as there."""

    def __init__(self, source: Source, previous: "Blueprint | None" = None) -> None:
        self.source, self.text = source, source.text
        self.data = as_map(source.data)
        self.inputs, self.outputs = self.section("input"), self.section("output")
        self.mappings, self.conditions = self.section("map"), self.section("condition")
        nodes, policies = self.section("element"), self.section("policy")
        if len(nodes) + len(policies) > MAX_ELEMENTS:
            raise too_many_elements(self.text, source.entry(("node_templates",)).start)
        known = previous.elements if previous else {}
        self.elements: dict[str, Element] = {}
        with gc_paused():
            for section, entries in ("node_templates", nodes), ("policies", policies):
                for name, written in entries.items():
                    key = f"{name} (policy)" if name in self.elements else name
                    old = known.get(key)
                    unchanged = old and old.written is written and old.path[0] == section
                    self.elements[key] = old if old and unchanged else Element(key, (section, name), written)

    @property
    def is_written(self) -> bool:
        """Whether `text` holds `data`. It does not between an edit and `edits.write`."""
        return True

    def section(self, kind: EntryKind) -> dict[str, Any]:
        return as_map(self.data.get(SECTION_OF[kind]))

    def node(self, name: str) -> Element | None:
        """The element that a reference names. Nothing can refer to a policy."""
        element = self.elements.get(name)
        return None if element is None or element.is_policy else element

    def element_at(self, path: KeyPath) -> Element | None:
        found = (self.elements.get(key) for key in (f"{path[1]}", f"{path[1]} (policy)")) if len(path) > 1 else ()
        return next((element for element in found if element and element.path == path[:2]), None)

    @cached_property
    def prefix(self) -> str:
        """The dialect: `HuaweiCloud` or `Cloud`."""
        first = next(iter(self.elements.values()), None)
        guess = "Cloud" if first and first.type_name.startswith("Cloud.") else "HuaweiCloud"
        return VERSIONS.get(str(self.data.get("tosca_definitions_version")), guess)

    @cached_property
    def other_references(self) -> list[Reference]:
        """Those outside the elements."""
        relationships = ("metadata", "relationships")
        return [
            *references_in(self.conditions, ("conditions",)),
            *references_in(self.outputs, ("outputs",)),
            *relationship_references(dig(self.data, relationships), relationships),
        ]

    def references(self) -> Iterator[Reference]:
        for element in self.elements.values():
            yield from element.references
        yield from self.other_references

    def usages(self, kind: str, name: str) -> list[Reference]:
        return self._usages.get((kind, name), [])

    @cached_property
    def _usages(self) -> dict[tuple[str, str], list[Reference]]:
        index: dict[tuple[str, str], list[Reference]] = {}
        for reference in self.references():
            index.setdefault(reference[:2], []).append(reference)
        return index

    @cached_property
    def links(self) -> list[Link]:
        """Those whose target exists."""
        nodes = self.section("element")
        return [link for element in self.elements.values() for link in element.links if link.target in nodes]

    @cached_property
    def containment(self) -> dict[str, Link]:
        """The link that puts each nested element in its container."""
        elements = self.elements
        found: dict[str, Link] = {}
        for link in self.links:
            if link.source not in found and elements[link.source].is_inside(link, elements[link.target]):
                found[link.source] = link
        for key in list(found):
            above, depth = found[key].target, 1
            while above != key and above in found and depth <= _DEEPEST_NESTING:
                above, depth = found[above].target, depth + 1
            if above == key or depth > _DEEPEST_NESTING:
                del found[key]
        return found
