"""An element of a blueprint, and its links to other elements."""

from collections.abc import Collection
from typing import Any

from designer.languages.aos.blueprint.references import Reference, dotted, element_references
from designer.languages.aos.catalog import catalog
from designer.model import graph
from designer.model.graph import Link
from designer.model.schema import ElementType
from designer.text import KeyPath, as_map, dig, scalar_text

_CONTAINING_RELATIONSHIPS = ("ContainedIn", "HostedOn")


class Element(graph.Element):
    """One entry of `node_templates` or `policies`. It reads only that entry, so the next blueprint can reuse it."""

    def __init__(self, key: str, path: KeyPath, written: Any) -> None:
        self.key = key  # its name, unless it is a policy that has an element's name
        self.path = path
        self.written = written
        self.name = str(path[1])
        self.data = data = as_map(written)
        self.properties = as_map(data.get("properties"))
        self.type_name = scalar_text(data.get("type"))
        self.type: ElementType | None = catalog().find(self.type_name)
        self.type_key = self.type.key if self.type else ""  # without the dialect's prefix
        self.condition = scalar_text(data["condition"]) if "condition" in data else ""
        self.layout_id = scalar_text(dig(data, ("metadata", "Designer", "id"))) if "metadata" in data else ""
        self.references = tuple(element_references(data, path, self.type))
        self.links: dict[Link, list[Reference]] = {}  # each with the references that make it
        self._declared_containment: list[Link] = []  # by a requirement's name or relationship
        self._add_links()

    @property
    def outgoing_links(self) -> Collection[Link]:
        return self.links

    @property
    def is_policy(self) -> bool:
        return self.path[0] == "policies"

    @property
    def is_kubernetes_object(self) -> bool:
        return self.type is not None and "k8sManifest" in self.type.properties

    def requirement_name(self, link: Link) -> str:
        """The name of the `requirements` entry that goes with a link."""
        if link.kind != "property":
            return link.name
        port = self.type.ports.get(link.name) if self.type else None
        return port.requirement if port else "dependency"

    def can_hold(self, element_type: ElementType | None) -> bool:
        """Whether the catalog lets an element of that type be nested in this one."""
        return element_type is not None and not self.is_policy and self.type_key in element_type.inside

    def is_inside(self, link: Link, target: "Element") -> bool:
        """Whether the link nests this element in its target."""
        if self.type and self.type.inside.get(target.type_key) == link.name:
            return True
        return link in self._declared_containment

    def _add_links(self) -> None:
        """Groups the references to elements into links. A property and its requirement make one link."""
        for reference in self.references:
            if reference.kind != "element":
                continue
            if reference.via == "requirement":
                link = self._link_of_requirement(str(reference.path[4]), reference.name)
                if self._declares_containment(reference):
                    self._declared_containment.append(link)
            elif reference.via == "target":
                link = Link(self.key, reference.name, "policy", "targets")
            else:
                link = Link(self.key, reference.name, "property", dotted(reference.holder[3:]))
            self.links.setdefault(link, []).append(reference)

    def _link_of_requirement(self, name: str, target: str) -> Link:
        """The link of the property that a requirement repeats, or else a new dependency."""
        link = Link(self.key, target, "property", name)
        if link in self.links:
            return link
        if self.type:
            for port_name in self.type.ports_of_requirement.get(name, ()):
                link = Link(self.key, target, "property", port_name)
                if link in self.links:
                    return link
        return Link(self.key, target, "dependency", name)

    def _declares_containment(self, requirement: Reference) -> bool:
        _, _, _, index, name, *_ = requirement.path
        spec = self.data["requirements"][index][name]
        if isinstance(spec, dict) and "relationship" in spec and (relationship := scalar_text(spec["relationship"])):
            return relationship.endswith(_CONTAINING_RELATIONSHIPS)
        return name == "host"
