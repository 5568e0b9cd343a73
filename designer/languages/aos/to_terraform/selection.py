"""Decides which conditions and elements are exported, and reports why the others are not."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from designer.i18n import localized_part, tr
from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.to_terraform.mappings import hosts, mappings
from designer.languages.aos.to_terraform.report import Report
from designer.text import dig

_ELEMENT_KEYS = ("type", "properties", "requirements", "condition", "metadata", "description")


class Part(NamedTuple):
    """An element that is written inside another's resource."""

    element: Element
    link: str  # the property that ties the two, as the host's mapping names it
    members: dict[str, Element]  # by name: those that it lists, which are written inside the host too


class Selection:
    def __init__(self, blueprint: Blueprint, conditions: Iterable[str], report: Report) -> None:
        self._blueprint, self._conditions, self._report = blueprint, set(conditions), report
        waits_for = {key: [link.target for link in element.links] for key, element in blueprint.elements.items()}
        self._acyclic = set(in_order(waits_for))
        fit = [element for element in blueprint.elements.values() if self._is_fit(element)]
        self.elements = {element.key: element for element in fit if not self._is_part(element)}
        self.parts: dict[str, dict[str, Part]] = {key: {} for key in self.elements}
        self.hosts: dict[str, list[str]] = {element.key: [] for element in fit if element.key not in self.elements}
        for element in fit:
            self._tie(element)
        for key in (key for key, found in self.hosts.items() if not found):
            element = blueprint.elements[key]
            reason = tr(
                "The provider has this only as a part of a {type}. It needs one in this blueprint, linked by a plain "
                "reference, that has no other such part.",
                type=hosts()[element.type_key],
            )
            report.omit(element.path, reason)

    def _is_part(self, element: Element) -> bool:
        """A type that also has a resource of its own is a part only where another part lists it."""
        if element.type_key not in mappings():
            return element.type_key in hosts()
        uses = self._blueprint.usages("element", element.name) if element.type_key in hosts() else []
        users = (self._blueprint.element_at(use.path) for use in uses if use.via != "requirement")
        return any(user and user.type_key in hosts() for user in users)

    def _is_fit(self, element: Element) -> bool:
        if self._report.has_error(str(element.path[0]), element.name):
            return False
        if reason := self._objection(element):
            self._report.omit(element.path, reason)
            return False
        for key in (key for key in element.data if key not in _ELEMENT_KEYS):
            self._report.omit((*element.path, key), tr("This key is not part of the language."))
        return True

    def _objection(self, element: Element) -> str:
        mapping = mappings().get(element.type_key)
        if element.is_policy or not (mapping or element.type_key in hosts()):
            return tr("The export has no resource for the type {type}.", type=element.type_name)
        if element.key not in self._acyclic:
            return tr("It waits for elements that wait for each other.")
        if element.data.get("condition") not in (None, "") and element.condition not in self._conditions:
            return tr("Its condition cannot be carried over.")
        if mapping and mapping.not_with:
            linked = (self._blueprint.node(link.target) for link in element.links if link.kind == "property")
            if any(target and target.type_key == mapping.not_with for target in linked):
                return tr("The provider's resource does not work with a {type}.", type=mapping.not_with)
        return localized_part(mapping.refused) if mapping else ""

    def _tie(self, element: Element) -> None:
        """A part names its host, as a CDN setting does, or the host names it, as a network ACL does."""
        for use in element.references:
            other = self._blueprint.node(use.name)
            if other and use.kind == "element" and use.site[:-1] == (*element.path, "properties"):
                host, part = (other, element) if element.key in self.hosts else (element, other)
                if host.key in self.elements and part.key in self.hosts:
                    self._adopt(host, part, str(use.site[-1]), is_parts=part is element)

    def _adopt(self, host: Element, part: Element, link: str, is_parts: bool) -> None:
        for alias, type_key in mappings()[host.type_key].parts.items():
            owner, other = (part, host) if is_parts else (host, part)
            port = dig(owner.type.ports, (link,)) if owner.type else None
            suits = type_key == part.type_key and port and other.type_key in port.leaf.link
            if suits and alias not in self.parts[host.key]:
                members = self._members(part, mappings()[host.type_key].members)
                self.parts[host.key][alias] = Part(part, f"{alias}.{link}" if is_parts else link, members)
                for element in (part, *members.values()):
                    self.hosts[element.key].append(host.key)

    def _members(self, part: Element, types: dict[str, str]) -> dict[str, Element]:
        """`types` has the type that each list property takes."""
        members = {}
        for link in part.links:
            target = self._blueprint.node(link.target)
            if target and target.key in self.hosts and types.get(link.name) == target.type_key:
                members[target.name] = target
        return members


def in_order(waits_for: dict[str, list[str]]) -> Iterator[str]:
    """Each name after those that it waits for. Those that rest on a cycle are left out."""
    order = TopologicalSorter(waits_for)
    with suppress(CycleError):
        order.prepare()
    while ready := order.get_ready():
        yield from (name for name in ready if name in waits_for)
        order.done(*ready)
