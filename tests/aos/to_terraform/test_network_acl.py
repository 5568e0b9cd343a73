"""A network ACL is one resource that holds its rules, in the order of their policies."""

import pytest

from tests.aos.to_terraform.elements import ID, depends_on, element, export_with, get_input, reference
from tests.aos.to_terraform.exports import lines_of, places
from tests.aos.to_terraform.tofu import plan


def rule(name, **properties):
    return element("VPC.FirewallRule", name=name, action="ALLOW", **properties)


def acl_with(listed, inputs=None, subnets=(ID,), **rules):
    return export_with(
        inputs,
        acl=element("VPC.FirewallGroup", ingressFirewallPolicyId=reference("inbound"), subnetId=subnets),
        inbound=element("VPC.FirewallPolicy.Ingress", firewallRulesIds=listed),
        **rules,
    )


def test_the_rules_keep_their_order_and_their_conditions():
    export = acl_with(
        [
            reference("last"),
            {"cond_if": ["is-big", reference("wide"), reference("narrow")]},
            reference("optional"),
            reference("switched"),
        ],
        switched=rule("switched", enable=get_input("big")),
        optional=rule("optional", condition="is-big"),
        narrow=rule("narrow"),
        wide=rule("wide"),
        last=rule("last"),
    )
    assert export.omissions == []
    for big, wanted in ("true", ["last", "wide", "optional", "switched"]), ("false", ["last", "narrow"]):
        assert [one["name"] for one in plan(export.text, big=big)["vpc_network_acl.acl"]["ingress_rules"]] == wanted


def test_subnets_and_ports_may_come_from_inputs():
    other = ID.replace("1", "2")
    inputs = {"subnets": {"default": [ID, other]}, "ports": {"default": "20:22"}}
    export = acl_with([reference("ssh")], inputs, get_input("subnets"), ssh=rule("ssh", destPort=get_input("ports")))
    acl = plan(export.text)["vpc_network_acl.acl"]
    assert acl["associated_subnets"] == [{"subnet_id": ID}, {"subnet_id": other}]
    assert acl["ingress_rules"][0]["destination_port"] == "20-22"


@pytest.mark.parametrize("item", [ID, get_input("password"), reference("broken")])
def test_a_rule_that_cannot_be_exported_denies_all_traffic(item):
    export = acl_with([item, reference("open")], open=rule("open"), broken=rule("broken", destPort="22:20"))
    assert "inbound.firewallRulesIds[0]" in places(export)
    lines = lines_of(export, "huaweicloud_vpc_network_acl", "acl")
    first = lines[lines.index("ingress_rules {") :][1:5]
    assert first == ['action = "deny"', 'protocol = "any"', "ip_version = 4", "}"]
    assert 'name = "open"' in lines


def test_nothing_of_a_rule_is_dropped_silently():
    export = acl_with([reference("odd")], odd=rule("odd", colour="red"), unused=rule("unused"))
    assert set(places(export)) == {"odd.colour"}
    assert plan(export.text)["network_acl_rule.unused"]["action"] == "allow"
    assert export.text.count('resource "huaweicloud_network_acl_rule"') == 1
    assert any("deprecates network_acl_rule" in note for note in export.notes)


def test_dependencies_to_and_from_a_rule_move_to_its_acl():
    export = acl_with(
        [reference("ssh")],
        ssh=rule("ssh", after=["topic"]),
        topic=element("SMN.Topic", name="news"),
        web=element("ECS.CloudServer", after=["ssh"]),
    )
    assert depends_on(export, "vpc_network_acl", "acl") == ["smn_topic.topic"]
    assert depends_on(export, "compute_instance", "web") == ["vpc_network_acl.acl"]
