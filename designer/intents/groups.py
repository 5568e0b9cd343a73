"""The security group that stands for some hosts in a rule: one that has just them, if that can be."""

from collections.abc import Callable, Sequence

from designer.i18n import tr
from designer.intents.design import Design
from designer.intents.recipes import create_part, part_type, path_of, users_of
from designer.model.assignments import Added, Reference
from designer.model.errors import Question
from designer.model.graph import Element
from designer.model.protocols import Model, Transaction
from designer.rules.remedies import facts_of
from designer.topology.reading.references import HOST_ROLES
from designer.topology.records import Host

_OWN, _SHARED = "own", "shared"


def group_for(
    transaction: Transaction,
    design: Design,
    hosts: Sequence[Host],
    is_target: bool,
    is_affected: Callable[[Host], bool],
) -> Reference | None:
    """A group that has all the hosts. Asks if it has others that a rule would affect. None if there can be none."""
    model, names = transaction.model, [host.name for host in hosts]
    is_usable = design.is_created if is_target else design.deployment.resources.__contains__
    shared = [group for group in hosts[0].groups or () if all(group in (host.groups or ()) for host in hosts)]
    others = {group: _others_in(model, design, group, names, is_affected) for group in shared if is_usable(group)}
    best = min(others, key=lambda group: len(others[group]), default="")
    if best and not others[best]:
        return design.reference(best)
    elements = _joining_elements(model, design, hosts)
    if best:
        fields = {"group": design.label(best), "others": ", ".join(others[best][:4]), "names": design.labels(names)}
        if is_target:
            question = tr("A rule in {group} would open {others} too.", **fields)
        else:
            question = tr("A rule for {group} would admit {others} too.", **fields)
        options = {_OWN: tr("Only {names}, with a new group", **fields)} if elements else {}
        options[_SHARED] = tr("All of {group}", **fields)
        if transaction.ask(Question(question, options)) == _SHARED:
            return design.reference(best)
    if not elements:
        return None
    without_groups = [each for each in elements if path_of(model, each, "groups") not in model.written(each.key)]
    if any(transaction.is_saved(each.path) for each in without_groups):
        transaction.notify(tr("{names} left the account's default group.", names=design.labels(names)))
    return new_group(transaction, elements, has_default_rules(design, hosts), hosts[0].label)


def new_group(
    transaction: Transaction, elements: Sequence[Element], keeps_default_rules: bool = True, label: str = ""
) -> Reference:
    """Adds a group, and has some elements join it."""
    fields = {} if keeps_default_rules else {"deletes_default_rules": True}
    group_type, first = part_type(transaction.model, "group"), elements[0]
    group = Reference(create_part(transaction, group_type, f"sg-{label or first.name}", fields, first.key))
    for element in elements:
        path = path_of(transaction.model, element, "groups")
        assert element.type
        transaction.assign(element.key, {path: Added(group) if element.type.takes_several(path) else group})
    return group


def has_default_rules(design: Design, hosts: Sequence[Host]) -> bool:
    """Whether each host has a group that lets it send anything. A new group must not give it that right."""
    groups = design.topology.groups
    return all(
        not host.groups or any(groups[name].has_default_rules is not False for name in host.groups) for host in hosts
    )


def _others_in(
    model: Model, design: Design, group: str, names: Sequence[str], is_affected: Callable[[Host], bool]
) -> list[str]:
    """The labels of a group's other members, also of those that only other inputs create."""
    own, hosts = set(names), design.topology.hosts.values()
    labels = [
        host.label for host in hosts if group in (host.groups or ()) and host.name not in own and is_affected(host)
    ]
    key, deployed = design.reference(group).key, {each.key for each in design.deployment.resources.values()}
    labels += [each.name for each in users_of(model, key, *HOST_ROLES) if each.key not in deployed]
    return list(dict.fromkeys(labels))


def _joining_elements(model: Model, design: Design, hosts: Sequence[Host]) -> list[Element]:
    """The elements that give the hosts their groups, if each can take one more."""
    elements = {}
    for host in hosts:
        if not design.is_created(host.name):
            return []
        element = _holder_of_groups(model, design.element(model, host.name))
        path = path_of(model, element, "groups")
        if not (path and element.type) or (path in model.written(element.key) and not element.type.takes_several(path)):
            return []
        elements[element.key] = element
    return list(elements.values())


def _holder_of_groups(model: Model, host: Element) -> Element:
    """The host, or the configuration of its servers."""
    link_name = facts_of(host.type.key).configured_by if host.type else ""
    keys = (link.target for link in host.outgoing_links if link.name == link_name)
    return model.graph.elements.get(next(keys, ""), host)
