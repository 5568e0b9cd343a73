"""One entry of `node_templates` or `policies`, and its links to others."""

from collections.abc import Collection
from typing import Any

from designer.languages.aos.blueprint.references import Reference, dotted, element_references
from designer.languages.aos.catalog import catalog
from designer.model import graph
from designer.model.graph import Link
from designer.model.schema import ElementType
from designer.text import KeyPath, as_map, dig, scalar_text

_CONTAINING = ("ContainedIn", "HostedOn")


class Element(graph.Element):
    """Depends on its own entry alone, so that the next reading can reuse it."""

    def __init__(self, key: str, path: KeyPath, written: Any) -> None:
        self.key = key  # its name, unless it is a policy that has an element's name
        self.path, self.written = path, written
        self.name = str(path[1])
        self.data = as_map(written)
        self.properties = as_map(self.data.get("properties"))
        self.type_name = scalar_text(self.data.get("type"))
        self.type: ElementType | None = catalog().find(self.type_name)
        self.type_key = self.type.key if self.type else ""  # without the dialect's prefix
        self.condition = scalar_text(self.data.get("condition"))
        self.layout_id = scalar_text(dig(self.data, ("metadata", "Designer", "id")))
        self.references = tuple(element_references(self.data, path, self.type))
        self.links = self._links()
        self._said_inside = [link for link, uses in self.links.items() if any(map(self._says_inside, uses))]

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

    def is_inside(self, link: Link, target: "Element") -> bool:
        """Whether the link says that this element lives in its target."""
        return bool(self.type and self.type.inside.get(target.type_key) == link.name) or link in self._said_inside

    def _says_inside(self, requirement: Reference) -> bool:
        if requirement.via != "requirement":
            return False
        relationship = scalar_text(dig(self.data, (*requirement.path[2:5], "relationship")))
        return relationship.endswith(_CONTAINING) if relationship else requirement.path[4] == "host"

    def _links(self) -> dict[Link, list[Reference]]:
        """Each link with the references that make it. A property and its requirement make one link."""
        links: dict[Link, list[Reference]] = {}
        for reference in self.references:
            if reference.kind != "element":
                continue
            if reference.via == "target":
                link = Link(self.key, reference.name, "policy", "targets")
            elif reference.via != "requirement":
                link = Link(self.key, reference.name, "property", dotted(reference.holder[3:]))
            else:
                link = self._link_of_requirement(str(reference.path[4]), reference.name, links)
            links.setdefault(link, []).append(reference)
        return links

    def _link_of_requirement(self, name: str, target: str, links: dict[Link, list[Reference]]) -> Link:
        if (link := Link(self.key, target, "property", name)) in links:
            return link
        for port in self.type.ports.values() if self.type else ():
            if port.leaf.requirement == name and (link := link._replace(name=port.name)) in links:
                return link
        return Link(self.key, target, "dependency", name)
