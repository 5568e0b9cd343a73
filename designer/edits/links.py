"""Wiring and nesting: which links are allowed, and how AOS wants each written."""

from typing import Any

from designer.blueprint import Blueprint, Element, Link, call_of
from designer.catalog import UNSET, Port
from designer.edits.adding import first_value
from designer.edits.change import Change
from designer.edits.removal import unlink
from designer.edits.values import finish
from designer.syntax import Path, Refused, as_list, dig
from designer.wording import tr

DEPENDENCY, TARGETS = "dependency", "targets"  # the sockets that are not properties


def sockets(element: Element) -> list[str]:
    """Where a link can start: the element's dots. Nesting sets the containing property, so that has none."""
    kind = element.type
    ports = [name for name in kind.ports if name not in kind.inside.values()] if kind else []
    return [*ports, TARGETS if element.is_policy else DEPENDENCY]


def refusal(blueprint: Blueprint, source: str, socket: str, target: str, waiting: set[str] | None = None) -> str:
    """Why the link cannot be made, or ''. `waiting` is `blueprint.dependants(source)`, if that is at hand."""
    element, other = blueprint.elements[source], blueprint.elements[target]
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
    if reason := refusal(blueprint, source, socket, target):
        raise Refused(reason)
    element, change = blueprint.elements[source], Change(blueprint)
    if socket == TARGETS:
        change.append((*element.path, "targets"), target)
        _fill_empty_ports(change, element, blueprint.elements[target])
    elif socket == DEPENDENCY:
        change.append((*element.path, "requirements"), {DEPENDENCY: {"node": target}})
    elif element.type:
        _plug(change, element, element.type.ports[socket], target)
    return finish(change, element.path)


def disconnect(blueprint: Blueprint, link: Link) -> Blueprint:
    element, change = blueprint.elements[link.source], Change(blueprint)
    unlink(change, element.links.get(link, ()))
    return finish(change, element.path)


def can_hold(container: Element, element: Element) -> bool:
    return element.type is not None and container.type_key in element.type.inside


def move_into(blueprint: Blueprint, key: str, container: str | None) -> Blueprint:
    """With no container, out to the top level."""
    element, old = blueprint.elements[key], blueprint.containment.get(key)
    if blueprint.parent(key) == container:
        return blueprint
    if container is None or element.type is None or not can_hold(blueprint.elements[container], element):
        if container is not None:
            raise Refused(tr("{container} cannot hold {name}.", container=container, name=element.name))
        return disconnect(blueprint, old) if old else blueprint
    socket = element.type.inside[blueprint.elements[container].type_key]
    if old and old.name != socket:
        blueprint = disconnect(blueprint, old)
    if socket:
        return connect(blueprint, key, socket, container)
    if container in blueprint.dependants(key):
        raise Refused(refusal(blueprint, key, DEPENDENCY, container))
    change = Change(blueprint)
    requirement = {"node": container, "relationship": f"{blueprint.prefix}.Relationships.ContainedIn"}
    change.append((*element.path, "requirements"), {DEPENDENCY: requirement})
    return finish(change, element.path)


def link_value(port: Port, target: str) -> Any:
    by = port.leaf.by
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
    path: Path = (*element.path, "properties")
    for depth, step in enumerate(port.chain):
        path = (*path, step.key)
        if step.list and not step.whole:
            rest = tuple(later.key for later in port.chain[depth + 1 :])
            items = as_list(change.get(path))
            empty = (index for index, item in enumerate(items) if dig(item, rest) in (None, "", UNSET))
            path = (*path, next(empty, len(items)))
        if step.datatype and (not isinstance(held := change.get(path), dict) or call_of(held)):
            change.set(path, first_value(step, element.name, as_item=True))
    change.set(path, link_value(port, target))


def _fill_empty_ports(change: Change, policy: Element, target: Element) -> None:
    for port in policy.type.ports.values() if policy.type else ():
        if target.type_key in port.leaf.link and policy.properties.get(port.name) == UNSET:
            _plug(change, policy, port, target.name)
