"""Removing a link or a value never widens access, and a paste restores the links that its cut removed."""

import pytest

from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.catalog import catalog
from designer.languages.aos.checks import check
from designer.languages.aos.edits.access import _RESTRICTIONS
from designer.text import same
from tests.aos.edits import written as edits
from tests.samples import blueprint_in, blueprint_of, each_starter, each_vendor_file

SITE = blueprint_of(
    """
    node_templates:
      db: {type: HuaweiCloud.VPC.SecurityGroup}
      rule:
        type: HuaweiCloud.VPC.SecurityGroupRule
        properties:
          securityGroupId: {get_reference: db}
          # only the app
          remoteSecurityGroupId: {get_reference: app}
          protocol: TCP
          minPort: 8080
        requirements:
          - securityGroupId: {node: db}
          # waits for it
          - remoteSecurityGroupId: {node: app}  # really
      web:
        type: HuaweiCloud.ECS.CloudServer
        properties:
          securityGroups:
            - id: {get_reference: app}  # the first
            - id: {get_reference: db}
          name: web
        requirements:
          - dependency: {node: app}
      policy:
        type: HuaweiCloud.VPC.FirewallPolicy.Ingress
        properties:
          firewallRulesIds: [{get_reference: deny}, {get_reference: allow}]
      acl:
        type: HuaweiCloud.VPC.FirewallGroup
        properties:
          subnetId: [{get_reference: lan}, {get_reference: dmz}]
          ingressFirewallPolicyId: {get_reference: policy}
      deny: {type: HuaweiCloud.VPC.FirewallRule}
      allow: {type: HuaweiCloud.VPC.FirewallRule, properties: {action: ALLOW}}
      lan: {type: HuaweiCloud.VPC.Subnet}
      dmz: {type: HuaweiCloud.VPC.Subnet}
      app: {type: HuaweiCloud.VPC.SecurityGroup}
    outputs:
      group: {value: {concat: [id=, {get_reference: app}]}}
    """
)
RULE = ("node_templates", "rule", "properties")


def to(name):
    return {"get_reference": name}


def link(source, target):
    return next(each for each in SITE.links if each[:3] == (source, target, "property"))


@pytest.mark.parametrize(
    "edit",
    [
        lambda: edits.delete(SITE, ["app"]),
        lambda: edits.disconnect(SITE, link("rule", "app")),
        lambda: edits.remove_value(SITE, (*RULE, "remoteSecurityGroupId")),
        lambda: edits.paste(read_blueprint(NEW_TEXT), edits.read_clip(edits.copy(SITE, ["db"], {})))[0],
    ],
)
def test_a_rule_that_loses_its_source_is_an_error(edit):
    after = edit()
    assert after.elements["rule"].properties["remoteSecurityGroupId"] == "unset"
    assert after.elements["rule"].data["requirements"] == [{"securityGroupId": {"node": "db"}}]
    errors = [(finding.rule, finding.path) for finding in check(after) if finding.severity == "error"]
    assert ("unset-value", (*RULE, "remoteSecurityGroupId")) in errors


@pytest.mark.parametrize(
    ("edit", "element", "key", "value"),
    [
        (lambda: edits.remove_value(SITE, (*RULE, "minPort")), "rule", "minPort", "unset"),
        (lambda: edits.delete(SITE, ["app"]), "web", "securityGroups", [{"id": to("db")}]),
        (lambda: edits.delete(SITE, ["app", "db"]), "web", "securityGroups", [{"id": "unset"}]),
        (lambda: edits.delete(SITE, ["deny"]), "policy", "firewallRulesIds", ["unset", to("allow")]),
        (lambda: edits.delete(SITE, ["allow"]), "policy", "firewallRulesIds", [to("deny")]),
        (lambda: edits.delete(SITE, ["policy"]), "acl", "ingressFirewallPolicyId", "unset"),
        (lambda: edits.disconnect(SITE, link("acl", "lan")), "acl", "subnetId", ["unset", to("dmz")]),
        (lambda: edits.delete(SITE, ["lan"]), "acl", "subnetId", [to("dmz")]),
    ],
)
def test_only_a_removal_that_would_widen_access_leaves_unset(edit, element, key, value):
    assert edit().elements[element].properties[key] == value


def test_a_restriction_is_lifted_by_removing_unset_or_when_another_replaces_it():
    path = (*RULE, "minPort")
    assert "minPort" not in edits.remove_value(edits.remove_value(SITE, path), path).text
    with_range = edits.set_value(SITE, (*RULE, "remoteIpPrefix"), "10.0.0.0/8")
    assert "remoteSecurityGroupId" not in edits.delete(with_range, ["app"]).text


def test_the_restrictions_are_properties_of_the_catalog():
    for type_key, groups in _RESTRICTIONS.items():
        for name in " ".join(groups).split():
            assert catalog().elements[type_key].property_at(tuple(name.split("."))), name


def cut_and_paste(blueprint, keys, meanwhile=lambda blueprint: blueprint):
    clip = edits.read_clip(edits.copy(blueprint, keys, {}))
    cut = edits.Cut(blueprint, edits.delete(blueprint, keys))
    return edits.restore_links(edits.paste(meanwhile(cut.after), clip)[0], cut)


def test_cut_and_paste_gives_back_the_same_text():
    assert cut_and_paste(SITE, ["app"]).text == SITE.text


@pytest.mark.parametrize("keys", [["deny"], ["allow"], ["deny", "allow"], ["app", "db"], ["lan"], ["policy"]])
def test_cut_and_paste_keeps_the_order_of_lists(keys):
    assert same(cut_and_paste(SITE, keys).data, SITE.data)


@pytest.mark.parametrize(
    "edit",
    [
        lambda blueprint: edits.rename(blueprint, "element", "rule", "other"),
        lambda blueprint: edits.set_value(blueprint, (*RULE, "minPort"), 80),
        lambda blueprint: edits.connect(blueprint, "rule", "remoteSecurityGroupId", "db"),
        lambda blueprint: edits.connect(blueprint, "web", "dependency", "lan"),
        lambda blueprint: edits.delete(blueprint, ["web"]),
    ],
)
def test_edits_between_the_cut_and_the_paste_stay(edit):
    assert same(cut_and_paste(SITE, ["app"], edit).data, edit(SITE).data)


def assert_each_element_survives_cut_and_paste(path):
    before = edits.without_layout(blueprint_in(path))
    for key in list(before.elements)[:12]:
        after = cut_and_paste(before, [key])
        assert set(after.links) == set(before.links), key
        assert same(after.outputs, before.outputs)
        for name in before.elements.keys() - before.with_contents([key]):
            assert same(after.elements[name].written, before.elements[name].written)


@each_starter
def test_cut_and_paste_in_the_starters(path):
    assert_each_element_survives_cut_and_paste(path)


@each_vendor_file
def test_cut_and_paste_in_the_vendors_blueprints(path):
    assert_each_element_survives_cut_and_paste(path)
