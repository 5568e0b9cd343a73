"""The values that restrict access. AOS reads a missing one as "everything", so removing one leaves `unset`."""

from collections.abc import Iterator
from typing import Any

from designer.languages.aos.blueprint import call_of, references_in
from designer.languages.aos.blueprint.references import dotted
from designer.languages.aos.edits.change import Change
from designer.model.schema import UNSET
from designer.text import KeyPath, is_scalar

# For each type, groups of properties separated by spaces. One value of each group must remain.
_RESTRICTIONS = {
    "APIG.API": ["strategyId"],
    "CDN.Referer": ["refererList"],
    "DCS.Redis": ["password"],
    "ECS.CloudServer": ["securityGroups.id"],  # without one, a server joins the account's default group
    "FGS.Function": ["vpcConfig.subnetIds", "vpcConfig.vpcSecurityGroupIds"],
    "MRS.Cluster": ["securityGroupsId"],
    "SFS.FileSystem": ["accessLevel"],
    "VPC.FirewallGroup": ["ingressFirewallPolicyId", "egressFirewallPolicyId"],
    "VPC.FirewallRule": ["protocol", "sourceIpAddr", "sourcePort", "destIpAddr", "destPort", "enable"],
    "VPC.SecurityGroupRule": ["protocol", "minPort", "maxPort", "remoteIpPrefix remoteSecurityGroupId"],
    "VPCEndpoint.EndpointService": ["approvalEnabled"],
}


def remove_safely(change: Change, path: KeyPath) -> None:
    """Removes `path`. If that would widen access, the values that restrict it become `unset` instead.

    A value that is `unset` already is removed, which is how a user lifts a restriction on purpose.
    """
    restricting = _restricting_values(change, path)
    for site in restricting:
        change.set(site, UNSET)
    if not restricting:
        change.remove(path)


def _restricting_values(change: Change, path: KeyPath) -> list[KeyPath]:
    """The paths of the values under `path` whose removal would widen access."""
    element = change.blueprint.element_at(path)
    if element is None or not element.type_key:
        return []
    root = (*element.path, "properties")
    removed = [(at, value) for at, value in _values(change.get(path), path) if at[:3] == root and value != UNSET]
    found = [at for at, value in removed if _is_firewall_part(change, element.type_key, dotted(at[3:]), value)]
    for group in map(str.split, _RESTRICTIONS.get(element.type_key, ())):
        sites = [at for at, _ in removed if dotted(at[3:]) in group]
        others = (at for at, _ in _values(change.get(root), root) if at[: len(path)] != path)
        if sites and not any(dotted(at[3:]) in group for at in others):
            found += sites
    return found


def _is_firewall_part(change: Change, type_key: str, name: str, value: Any) -> bool:
    """Whether a value is a subnet that a network ACL guards, or a rule of an ACL policy that may deny traffic."""
    if name not in ("subnetId", "firewallRulesIds"):
        return False
    target = next((use.name for use in references_in(value, ()) if use.kind == "element"), None)
    if type_key == "VPC.FirewallGroup":
        return target is None or change.get(("node_templates", target)) is not None
    if type_key.startswith("VPC.FirewallPolicy"):
        rule = change.blueprint.node(target or "")
        return rule is None or rule.properties.get("action") != "ALLOW"
    return False


def _values(written: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """The scalars and the calls in `written`, at any depth."""
    if call_of(written) or (is_scalar(written) and written != ""):
        yield path, written
    elif isinstance(written, dict | list):
        children = written.items() if isinstance(written, dict) else enumerate(written)
        for step, child in children:
            yield from _values(child, (*path, step))
