"""Makes the link that the user has drawn from a port."""

from collections.abc import Mapping

from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.edits.adding import add_join
from designer.languages.terraform.edits.change import Change
from designer.languages.terraform.edits.links import add_dependency, add_link
from designer.languages.terraform.edits.nesting import move_all_into
from designer.languages.terraform.edits.ports import (
    DEPENDS_ON,
    Ports,
    holding_argument,
    type_of,
)
from designer.languages.terraform.schema.joins import join_of
from designer.text import Refused


def connect_all(change: Change, ports: Mapping[str, str], target: str) -> None:
    """Links each of several elements, by its port, to one target."""
    elements, rules = change.configuration.items, Ports(change.graph, change.evaluation.analysis)
    by_declaration = {elements[key].declaration: key for key in ports}  # two calls of a module share theirs
    for key in by_declaration.values():
        _connect(change, rules, elements[key], ports[key], elements[target])


def _connect(change: Change, rules: Ports, element: Item, port: str, target: Item) -> None:
    join = join_of(type_of(element), type_of(target))
    if join and port == join.type_name:
        add_join(change, join, element, target)
        return
    if reason := rules.why_not_link(element.key, port, target.key):
        raise Refused(reason)
    is_nesting = port == holding_argument(type_of(element), type_of(target)) and not type_of(element).takes_several(
        port
    )
    if port == DEPENDS_ON:
        add_dependency(change, element, target)
    elif is_nesting and element.node is target.node:
        move_all_into(change, {element.key: target.key})
    else:
        add_link(change, element, port, target)
