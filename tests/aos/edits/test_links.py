"""Linking and unlinking elements."""

import pytest

from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.catalog import catalog
from designer.model.graph import Link
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check, dangling, in_json, reason
from tests.samples import blueprint_of


def connect(*arguments):
    return lambda blueprint: edits.connect(blueprint, *arguments)


def test_a_list_fills_its_empty_item_and_then_grows():
    check(
        lambda blueprint: connect("web", "nics.subnetId", "b")(connect("web", "nics.subnetId", "a")(blueprint)),
        """
        node_templates:
          a: {type: HuaweiCloud.VPC.Subnet}
          b: {type: HuaweiCloud.VPC.Subnet}
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
              nics:
      -         - subnetId: unset
      +         - subnetId: {get_reference: a}
                  ipAddress: 10.0.0.9
      +         - subnetId: {get_reference: b}
      +     requirements:
      +       - nics.subnetId: {node: a}
      +       - nics.subnetId: {node: b}
        """,
    )


def test_an_item_that_is_a_call_is_not_empty():
    check(
        connect("web", "securityGroups.id", "sg"),
        """
        node_templates:
          sg: {type: HuaweiCloud.VPC.SecurityGroup}
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
              securityGroups:
                - {get_input: group}
      +         - id: {get_reference: sg}
      +     requirements:
      +       - securityGroups.id: {node: sg}
        """,
    )


def test_a_whole_list_by_attribute_follows_the_files_block_style():
    check(
        connect("member", "address", "web"),
        """
        node_templates:
          web: {type: HuaweiCloud.ECS.CloudServer}
          member:
            type: HuaweiCloud.ULB.Member
            properties:
              weight:
                get_input: weight
      +       address:
      +         get_attribute:
      +         - web
      +         - privateIps
            requirements:
            - dependency:
                node: other
      +     - address:
      +         node: web
        """.replace("              weight:", "              port:\n              - 1\n              weight:"),
    )


def test_by_name():
    check(
        connect("batch", "items.element", "app"),
        """
        node_templates:
          app: {type: HuaweiCloud.CCE.Deployment}
          batch:
            type: HuaweiCloud.AOS.Batch
            properties:
              items:
      -         - element: unset
      +         - element: app
      +     requirements:
      +       - item: {node: app}
        """,
    )


def test_a_policy_gains_a_target_and_fills_its_empty_port():
    check(
        connect("guard", edits.TARGETS, "web"),
        """
        node_templates:
          web: {type: HuaweiCloud.ECS.CloudServer}
        policies:
          guard:
            type: HuaweiCloud.AntiDDos.Service
            properties:
      -       floatingIpId: unset
      -     targets: []
      +       floatingIpId: {get_attribute: [web, floatingIpId]}
      +     targets:
      +       - web
        """,
    )


def test_a_single_port_is_relinked_and_keeps_its_comments():
    check(
        connect("vip", "subnetId", "b"),
        """
        node_templates:
          a: {type: HuaweiCloud.VPC.Subnet}
          b: {type: HuaweiCloud.VPC.Subnet}
          vip:
            type: HuaweiCloud.VPC.VIP
            properties:
      -       subnetId: {get_reference: "a"}  # where
      +       subnetId: {get_reference: "b"}  # where
            requirements:
      -       - subnetId: a  # first
      +       - subnetId: b  # first
        """,
    )


def test_a_dependency_in_flow_and_json_text():
    flow = blueprint_of("node_templates: {a: {type: X}, b: {type: X}}  # all\n")
    assert connect("a", edits.DEPENDENCY, "b")(flow).text == flow.text.replace(
        "a: {type: X}", "a: {type: X, requirements: [{dependency: {node: b}}]}"
    )
    linked = {"a": {"type": "X", "requirements": [{"dependency": {"node": "b"}}]}, "b": {"type": "X"}}
    result = connect("a", edits.DEPENDENCY, "b")(read_blueprint(in_json(flow.data)))
    assert result.text == in_json(flow.data | {"node_templates": linked})


REFUSING = """
    node_templates:
      net: {type: HuaweiCloud.VPC.VPC, requirements: [{dependency: {node: vip}}]}
      lan: {type: HuaweiCloud.VPC.Subnet, properties: {vpcId: {get_reference: net}}}
      vip: {type: HuaweiCloud.VPC.VIP}
      odd: {type: X, requirements: {dependency: {node: net}}}
    policies:
      guard: {type: HuaweiCloud.APM.Pinpoint}
    """


@pytest.mark.parametrize(
    ("source", "port", "target", "expected"),
    [
        ("vip", "dependency", "vip", "An element cannot be linked to itself."),
        ("vip", "dependency", "guard", "Nothing can depend on a policy."),
        ("vip", "subnetId", "net", "subnetId takes VPC.Subnet, and net is not one."),
        ("vip", "subnetId", "lan", "lan already depends on vip, so this would create a cycle."),
        ("net", "dependency", "vip", "net is already linked to vip in this way."),
        ("vip", "targets", "odd", "vip has no port named targets."),
        ("odd", "vpcId", "net", "odd has no port named vpcId."),
        ("gone", "dependency", "net", "The blueprint has no element named gone."),
        ("odd", "dependency", "vip", "node_templates.odd.requirements must be a list. Fix it in the text first."),
    ],
)
def test_refusals(source, port, target, expected):
    assert reason(edits.connect, blueprint_of(REFUSING), source, port, target) == expected


def test_disconnecting_removes_the_item_and_its_requirement():
    check(
        lambda blueprint: edits.disconnect(blueprint, Link("web", "a", "property", "nics.subnetId")),
        """
        node_templates:
          a: {type: HuaweiCloud.VPC.Subnet}
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
              nics:
      -         - subnetId: {get_reference: a}
                - subnetId: {get_input: other}
            requirements:
      -       - nics.subnetId: {node: a}
              - dependency: {node: a}
        """,
    )


def test_disconnecting_keeps_a_requirement_that_lacks_its_dash():
    check(
        lambda blueprint: edits.disconnect(blueprint, Link("a", "b", "dependency", "dependency")),
        """
        node_templates:
          a:
            requirements:
              - host: {node: c}
      -         dependency: {node: b}
        """,
    )


PORTS = [
    (kind, port, target)
    for kind in catalog().elements.values()
    for port in kind.ports.values()
    for target in port.leaf.link
]


@pytest.mark.parametrize("text", [NEW_TEXT, '{"tosca_definitions_version": "cloud_tosca_version_1_0"}'])
def test_every_port_connects_and_disconnects(text):
    for kind, port, target_type in PORTS:
        blueprint, source = edits.add_element(read_blueprint(text), kind)
        blueprint, target = edits.add_element(blueprint, catalog().elements[target_type])
        linked = edits.connect(blueprint, source, port.name, target)
        link = Link(source, target, "property", port.name)
        assert linked.links == [link]
        if kind.shape != "policy":
            assert linked.elements[source].data["requirements"] == [{port.requirement: {"node": target}}]
        assert (linked.parent(source) == target) == (kind.inside.get(target_type) == port.name)
        for unlinked in (edits.disconnect(linked, link), edits.delete(linked, [target])):
            assert not unlinked.links and not dangling(unlinked)
        after = edits.disconnect(linked, link).elements[source]
        assert "requirements" not in after.data
        if all(step.expected for step in port.chain):
            assert after.data == blueprint.elements[source].data
