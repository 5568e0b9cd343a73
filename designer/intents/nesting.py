"""Dropping shapes on others: a host that lands on a subnet is attached to it."""

from collections.abc import Mapping

from designer.intents import placing
from designer.intents.recipes import path_of
from designer.model.protocols import Model, Transaction
from designer.model.schema import ElementType


def can_attach(model: Model, element_type: ElementType | None, key: str) -> bool:
    """Whether a type is a host, and an element is a subnet for it."""
    is_subnet = placing.is_subnet(model.language, model.graph.elements[key].type)
    return is_subnet and placing.takes_subnet(model.language, element_type)


def move_into(transaction: Transaction, containers: Mapping[str, str | None]) -> None:
    """As `Transaction.move_into`. The fixed address and the members of a host follow it to another subnet."""
    model = transaction.model
    elements, targets = model.graph.elements, {link.target for link in model.graph.links}
    attached = {}
    for key, subnet in containers.items():
        host = elements[key]
        if subnet and elements[subnet].module == host.module and can_attach(model, host.type, subnet):
            # The others move in one edit, which is much quicker.
            has_more = key in targets or path_of(model, host, "address") in model.written(key)
            if has_more:
                attached[key] = subnet
    if others := {key: container for key, container in containers.items() if key not in attached}:
        transaction.move_into(others)
    for key, subnet in attached.items():
        placing.attach(transaction, [key], subnet)
