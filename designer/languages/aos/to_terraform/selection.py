"""Selects the elements to export, attaches parts to their hosts, and reports the other elements."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.blueprint.keys import ELEMENT_KEYS
from designer.languages.aos.evaluation.toposort import topological_order
from designer.languages.aos.to_terraform.mappings import host_types, type_mappings
from designer.languages.aos.to_terraform.report import Report
from designer.text import dig


class Part(NamedTuple):
    """An element that is written inside the resource of another element, its host."""

    element: Element
    link: str  # the property that links the two, as the host's mapping names it
    members: dict[str, Element]  # the elements that it lists, by name; these are written inside the host too


class Selection:
    """The elements that are exported, by key."""

    def __init__(self, blueprint: Blueprint, exported_conditions: Iterable[str], report: Report) -> None:
        self._blueprint = blueprint
        self._conditions = set(exported_conditions)
        self._report = report
        dependencies = {key: [link.target for link in element.links] for key, element in blueprint.elements.items()}
        self._acyclic = set(topological_order(dependencies))

        self.elements: dict[str, Element] = {}  # without parts and members
        self.parts: dict[str, dict[str, Part]] = {}  # the parts of each of `elements`, by alias
        self.hosts: dict[str, list[str]] = {}  # the hosts of each part and member
        exportable = [element for element in blueprint.elements.values() if self._check_exportable(element)]
        for element in exportable:
            if self._is_part(element):
                self.hosts[element.key] = []
            else:
                self.elements[element.key] = element
                self.parts[element.key] = {}
        for element in exportable:
            self._attach_parts(element)
        self._report_orphans()

    def _check_exportable(self, element: Element) -> bool:
        """Whether `element` can be exported. Reports what cannot."""
        if self._report.has_error(str(element.path[0]), element.name):
            return False
        if reason := self._why_not_exportable(element):
            self._report.omit(element.path, reason)
            return False
        for key in element.data:
            if key not in ELEMENT_KEYS:
                self._report.omit((*element.path, key), tr("AOS does not define this key."))
        return True

    def _why_not_exportable(self, element: Element) -> str:
        mapping = type_mappings().get(element.type_key)
        if element.is_policy or not (mapping or element.type_key in host_types()):
            return tr("The export does not support the type {type}.", type=element.type_name)
        if element.key not in self._acyclic:
            return tr("It is in a dependency cycle, or depends on one.")
        if element.data.get("condition") not in (None, "") and element.condition not in self._conditions:
            return tr("Its condition cannot be exported.")
        if mapping is None:
            return ""
        if mapping.incompatible_with:
            targets = (self._blueprint.node(link.target) for link in element.links if link.kind == "property")
            if any(target and target.type_key == mapping.incompatible_with for target in targets):
                return tr("The provider's resource does not work with a {type}.", type=mapping.incompatible_with)
        return localized_part(mapping.unsupported)

    def _is_part(self, element: Element) -> bool:
        """Whether `element` is written inside a host. A type that has its own resource is only if a part lists it."""
        if element.type_key not in host_types():
            return False
        if element.type_key not in type_mappings():
            return True
        uses = self._blueprint.usages("element", element.name)
        users = (self._blueprint.element_at(use.path) for use in uses if use.via != "requirement")
        return any(user and user.type_key in host_types() for user in users)

    def _attach_parts(self, element: Element) -> None:
        """Follow the references in an element's own properties.

        Either the part refers to its host, as a CDN setting does, or the host refers to it, as a network ACL does.
        """
        for reference in element.references:
            target = self._blueprint.node(reference.name)
            if not target or reference.kind != "element" or reference.site[:-1] != (*element.path, "properties"):
                continue
            link = str(reference.site[-1])
            if element.key in self.hosts and target.key in self.elements:
                if _can_link(element, link, target):
                    self._attach(target, element, link, link_is_in_part=True)
            elif element.key in self.elements and target.key in self.hosts and _can_link(element, link, target):
                self._attach(element, target, link, link_is_in_part=False)

    def _attach(self, host: Element, part: Element, link: str, link_is_in_part: bool) -> None:
        mapping = type_mappings()[host.type_key]
        for alias, type_key in mapping.parts.items():
            if type_key == part.type_key and alias not in self.parts[host.key]:
                members = self._members(part, mapping.members)
                self.parts[host.key][alias] = Part(part, f"{alias}.{link}" if link_is_in_part else link, members)
                for element in (part, *members.values()):
                    self.hosts[element.key].append(host.key)

    def _members(self, part: Element, member_types: Mapping[str, str]) -> dict[str, Element]:
        members = {}
        for link in part.links:
            target = self._blueprint.node(link.target)
            if target and target.key in self.hosts and member_types.get(link.name) == target.type_key:
                members[target.name] = target
        return members

    def _report_orphans(self) -> None:
        for key, hosts in self.hosts.items():
            if not hosts:
                element = self._blueprint.elements[key]
                reason = tr(
                    "The provider supports this only as part of a {type}. Link it by a direct reference to one in "
                    "this blueprint that has no other part of this type.",
                    type=host_types()[element.type_key],
                )
                self._report.omit(element.path, reason)


def _can_link(source: Element, name: str, target: Element) -> bool:
    """Whether the schema lets the property `name` of `source` refer to `target`."""
    port = dig(source.type.ports, (name,)) if source.type else None
    return bool(port and target.type_key in port.leaf.link)
