"""Starts a pool with a protocol that its listener takes, and a health check with one that its pool takes."""

from designer.model.assignments import Expression
from designer.model.graph import Element
from designer.model.protocols import Model, Transaction
from designer.topology.roles import role_of

_CONTAINER_ROLES = {"pool": "listener", "monitor": "pool"}
_EXCEPTIONS = {  # any other protocol is the container's own
    "pool": {"HTTPS": "HTTP", "TERMINATED_HTTPS": "HTTP", "QUIC": "HTTP"},
    "monitor": {"UDP": "UDP_CONNECT", "QUIC": "UDP_CONNECT", "IP": "TCP"},
}


def start_protocol(transaction: Transaction, key: str, container_key: str) -> None:
    """Sets the protocol of a new pool or health check. Ignores other elements."""
    model = transaction.model
    element, container = model.graph.elements.get(key), model.graph.elements[container_key]
    role = _role(model, element)
    if _CONTAINER_ROLES.get(role) != _role(model, container) or not (outer := _protocol_of(model, container)):
        return
    written = model.written(key)
    name = "protocol" if "protocol" in written else "type"
    protocol = _EXCEPTIONS[role].get(outer, outer)
    if written.get(name, protocol) != protocol:
        transaction.assign(key, {name: protocol})


def _role(model: Model, element: Element | None) -> str:
    return role_of(model.language, element.type.key).name if element and element.type else ""


def _protocol_of(model: Model, element: Element) -> str:
    """An element's protocol with the inputs at their defaults, or ''."""
    protocol = model.written(element.key).get("protocol")
    if isinstance(protocol, Expression):
        resources = model.deployment({}, None).resources.values()
        protocol = next((each.values.get("protocol") for each in resources if each.key == element.key), None)
    return protocol.upper() if isinstance(protocol, str) else ""
