"""Wiring and nesting: which links are allowed, and how AOS wants each written."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Blueprint, Element, call_of
from designer.languages.aos.edits.adding import first_value
from designer.languages.aos.edits.change import Change, element_of
from designer.languages.aos.edits.removal import unlink
from designer.languages.aos.edits.values import finish
from designer.model.graph import Link
from designer.model.schema import UNSET, Port, Property
from designer.text import KeyPath, Refused, as_list, dig

DEPENDENCY, TARGETS = "dependency", "targets"  # the sockets that are not properties


def port_names(element: Element) -> list[str]:
    """Where a link can start: the element's dots. Nesting sets the containing property, so that has none."""
    kind = element.type
    ports = [name for name in kind.ports if name not in kind.inside.values()] if kind else []
    return [*ports, TARGETS if element.is_policy else DEPENDENCY]


def refusal(blueprint: Blueprint, source: str, socket: str, target: str, waiting: set[str] | None = None) -> str:
    """Why the link cannot be made, or ''. `waiting` is `blueprint.dependants(source)`, if that is at hand."""
    element, other = blueprint.elements[source], blueprint.elements[target]
    if socket not in (*(element.type.ports if element.type else ()), TARGETS if element.is_policy else DEPENDENCY):
        return tr("{name} has no {socket} to link.", name=element.name, socket=socket)
    if source == target:
        return tr("An element cannot be linked to itself.")
    if other.is_policy:
        return tr("Nothing can depend on a policy.")
    accepted = _accepted_types(element, socket)
    if accepted and other.type_key not in accepted:
        return tr(
            "{socket} takes {types}, and {name} is not one.", socket=socket, types=", ".join(accepted), name=target
        )
    if any(link.target == target and link.name == socket and _is_whole(link, socket) for link in element.links):
        return tr("{source} is already linked to {target} in this way.", source=source, target=target)
    if target in (waiting or blueprint.dependants(source)):
        return tr("{target} already depends on {source}, so this would close a cycle.", source=source, target=target)
    return ""


def connect(blueprint: Blueprint, source: str, socket: str, target: str) -> Blueprint:
    element, other, change = element_of(blueprint, source), element_of(blueprint, target), Change(blueprint)
    if reason := refusal(blueprint, source, socket, target):
        raise Refused(reason)
    if socket == TARGETS:
        change.append((*element.path, "targets"), target)
        _fill_empty_ports(change, element, other)
    elif socket == DEPENDENCY:
        change.append((*element.path, "requirements"), {DEPENDENCY: {"node": target}})
    elif element.type:
        _plug(change, element, element.type.ports[socket], target)
    return finish(change, element.path)


def disconnect(blueprint: Blueprint, link: Link) -> Blueprint:
    element, change = element_of(blueprint, link.source), Change(blueprint)
    unlink(change, element.links.get(link, ()))
    return finish(change, element.path)


def can_hold(container: Element, element: Element) -> bool:
    return element.type is not None and not container.is_policy and container.type_key in element.type.inside


def joining_port(element: Element, frame: Element) -> str | None:
    """The one property by which an element links to a container that cannot hold it, as a server joins a group."""
    ports = element.type.ports if element.type else {}
    fitting = [name for name in port_names(element) if name in ports and frame.type_key in ports[name].leaf.link]
    return fitting[0] if len(fitting) == 1 else None


def move_into(blueprint: Blueprint, key: str, container: str | None) -> Blueprint:
    """With no container, out to the top level."""
    element, holder = element_of(blueprint, key), None if container is None else element_of(blueprint, container)
    if blueprint.parent(key) == container:
        return blueprint
    if holder and not can_hold(holder, element):
        raise Refused(tr("{container} cannot hold {name}.", container=holder.name, name=element.name))
    socket = element.type.inside[holder.type_key] if holder and element.type else None
    for link in element.links:
        # A link that `connect` overwrites stays until then, and so keeps its lines.
        overwritten = link.kind == "property" and link.name == socket
        if (other := blueprint.node(link.target)) and element.is_inside(link, other) and not overwritten:
            blueprint = disconnect(blueprint, link)
    if holder is None:
        return blueprint
    return connect(blueprint, key, socket, holder.key) if socket else _contain(blueprint, key, holder.key)


def move_all_into(blueprint: Blueprint, targets: dict[str, str | None]) -> Blueprint:
    """Moves each element into its container in `targets`, in order."""
    for key, container in targets.items():
        blueprint = move_into(blueprint, key, container)
    return blueprint


def _contain(blueprint: Blueprint, key: str, container: str) -> Blueprint:
    """Where no property carries the containment, a dependency does."""
    link = Link(key, container, "dependency", DEPENDENCY)
    if link not in blueprint.elements[key].links:
        blueprint = connect(blueprint, key, DEPENDENCY, container)
    change, (requirement, *_) = Change(blueprint), blueprint.elements[key].links[link]
    change.set((*requirement.path[:5], "node"), container)
    change.set((*requirement.path[:5], "relationship"), f"{blueprint.prefix}.Relationships.ContainedIn")
    return change.done()


def link_value(spec: Property, target: str) -> Any:
    by = spec.by
    if by == "name":
        return target
    return {"get_attribute": [target, by]} if by else {"get_reference": target}


def _accepted_types(element: Element, socket: str) -> list[str]:
    if element.type is None or socket == DEPENDENCY:
        return []
    return list(element.type.targets if socket == TARGETS else element.type.ports[socket].leaf.link)


def _is_whole(link: Link, socket: str) -> bool:
    """A requirement that lacks its property does not stand in the way of making the link properly."""
    return link.kind != "dependency" or socket == DEPENDENCY


def _plug(change: Change, element: Element, port: Port, target: str) -> None:
    """Walks down to the port. In a list, it fills the first item that is still empty, or else adds one."""
    path: KeyPath = (*element.path, "properties")
    for depth, step in enumerate(port.chain):
        path = (*path, step.key)
        if step.list and not step.whole:
            rest = tuple(later.key for later in port.chain[depth + 1 :])
            items = as_list(change.get(path))
            empty = (index for index, item in enumerate(items) if _is_vacant(item, rest))
            path = (*path, next(empty, len(items)))
        if step.datatype and (not isinstance(held := change.get(path), dict) or call_of(held)):
            change.set(path, first_value(step, element.name, as_item=step.list))
    change.set(path, link_value(port.leaf, target))


def _is_vacant(item: Any, rest: KeyPath) -> bool:
    """An item that is a call, or other text, says something even though it lacks the port."""
    is_record = bool(rest) and isinstance(item, dict) and not call_of(item)
    return (dig(item, rest) if is_record else item) in (None, "", UNSET)


def _fill_empty_ports(change: Change, policy: Element, target: Element) -> None:
    for port in policy.type.ports.values() if policy.type else ():
        if target.type_key in port.leaf.link and policy.properties.get(port.name) == UNSET:
            _plug(change, policy, port, target.name)
