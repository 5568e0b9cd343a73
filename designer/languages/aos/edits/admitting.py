"""Adding a rule to a security group."""

from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.blueprint.functions import GET_REFERENCE
from designer.languages.aos.edits.adding import entry_name
from designer.languages.aos.edits.change import Change, element_of
from designer.languages.aos.edits.values import set_value
from designer.model.free_names import free_name
from designer.model.remedies import Admit
from designer.text.yaml import unstyled

_RULE_TYPE = "VPC.SecurityGroupRule"


def admit(blueprint: Blueprint, rule: Admit) -> Blueprint:
    """Adds a rule after the group's others. It has the condition of the group, or else that of its source."""
    group = element_of(blueprint, rule.group)
    source = None if rule.range else element_of(blueprint, rule.subnet or rule.source_group)
    entry: dict[str, Any] = {"type": f"{blueprint.prefix}.{_RULE_TYPE}"}
    if condition := group.condition or (source and source.condition):
        entry["condition"] = condition
    path = ("node_templates", _name_for(blueprint, group, rule.purpose))
    change = Change(blueprint)
    change.insert(path, entry, _position_for(blueprint, group))
    return set_value(change.done(), (*path, "properties"), _properties(rule, group, source))


def _properties(rule: Admit, group: Element, source: Element | None) -> dict[str, Any]:
    properties: dict[str, Any] = {
        "securityGroupId": {GET_REFERENCE: group.name},
        "direction": "ingress" if rule.is_inbound else "egress",
        "protocol": rule.protocol.upper(),
    }
    if rule.ports:
        properties["minPort"], properties["maxPort"] = rule.ports
    if source is None:
        properties["remoteIpPrefix"] = rule.range
    elif rule.subnet:  # a subnet has no attribute for its range, so the rule computes it in the same way
        properties["remoteIpPrefix"] = unstyled(source.properties.get("cidr"))
    else:
        properties["remoteSecurityGroupId"] = {GET_REFERENCE: source.name}
    return properties


def _name_for(blueprint: Blueprint, group: Element, purpose: str) -> str:
    wanted = entry_name(f"{group.name} {purpose}") or "rule"
    return free_name(wanted, {*blueprint.elements, *blueprint.link_targets})


def _position_for(blueprint: Blueprint, group: Element) -> int:
    names = list(blueprint.section("element"))
    return 1 + max(
        index for index, name in enumerate(names) if name == group.name or _is_rule_of(blueprint.elements[name], group)
    )


def _is_rule_of(element: Element, group: Element) -> bool:
    links = element.links if element.type_key == _RULE_TYPE else ()
    return any(link.name == "securityGroupId" and link.target == group.name for link in links)
