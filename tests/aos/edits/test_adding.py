"""Adding elements, and giving a subnet a free address range."""

import pytest

from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.catalog import catalog
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check, reason
from tests.samples import VERSION_LINE, blueprint_of


def add(key):
    return lambda blueprint: edits.add_element(blueprint, catalog().elements[key])[0]


def test_a_new_element_goes_last_with_a_free_name_and_what_it_needs():
    check(
        add("VPC.VIP"),
        """
        node_templates:
          vip:
            type: HuaweiCloud.VPC.VIP
      +   vip-2:
      +     type: HuaweiCloud.VPC.VIP
      +     properties:
      +       subnetId: unset
        outputs: {}
        """,
    )


def test_it_follows_the_indent_and_the_blank_lines():
    check(
        add("VPC.VIP"),
        """
        node_templates:
            a:
                type: X

            b:
                type: X  # last
      +
      +     vip:
      +         type: HuaweiCloud.VPC.VIP
      +         properties:
      +             subnetId: unset
        """,
    )


def test_a_policy_adds_its_section_in_the_usual_place():
    check(
        add("APM.Pinpoint"),
        """
        node_templates: {}
      + policies:
      +   tracing:
      +     type: HuaweiCloud.APM.Pinpoint
      +     properties:
      +       name: tracing
      +     targets: []
        outputs: {}
        """,
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "node_templates: {a: {type: X}}  # flow\n",
            "node_templates: {a: {type: X}, vip: {type: HuaweiCloud.VPC.VIP, properties: {subnetId: unset}}}  # flow\n",
        ),
        (
            '{\n\t"node_templates": {\n\t\t"a": {}\n\t}\n}',
            '{\n\t"node_templates": {\n\t\t"a": {},\n\t\t"vip": {\n\t\t\t"type": "HuaweiCloud.VPC.VIP",\n'
            '\t\t\t"properties": {\n\t\t\t\t"subnetId": "unset"\n\t\t\t}\n\t\t}\n\t}\n}',
        ),
    ],
)
def test_flow_and_json_text(before, after):
    assert add("VPC.VIP")(read_blueprint(before)).text == after


@pytest.mark.parametrize("text", ["", "\ufeff", "\n", "# to do\n", "# to do", "---\n", "# to do\n---\n# more\n"])
def test_the_first_edit_of_an_empty_file_writes_the_version(text):
    result = add("VPC.VIP")(read_blueprint(text))
    assert list(result.data) == ["tosca_definitions_version", "node_templates"]
    assert VERSION_LINE + "node_templates:\n  vip:\n" in result.text
    assert all(line in result.text for line in text.splitlines())


def test_empty_json_stays_json():
    result = edits.set_value(read_blueprint("{}\n"), ("description",), "Hi")
    assert (
        result.text == '{\n  "tosca_definitions_version": "huaweicloud_tosca_version_1_0",\n  "description": "Hi"\n}\n'
    )


def test_a_new_name_does_not_match_a_dangling_reference():
    blueprint = blueprint_of("node_templates: {a: {requirements: [{dependency: {node: vip}}]}}")
    assert edits.add_element(blueprint, catalog().elements["VPC.VIP"])[1] == "vip-2"


def test_every_type_can_be_added():
    blueprint = read_blueprint(NEW_TEXT)
    for kind in catalog().elements.values():
        blueprint, name = edits.add_element(blueprint, kind)
        assert blueprint.elements[name].type is kind
        assert not blueprint.elements[name].links
    assert "$name" not in blueprint.text


def test_a_section_of_the_wrong_shape_is_not_overwritten():
    blueprint = blueprint_of("node_templates:\n  - web: {type: X}\n")
    assert reason(add("VPC.VIP"), blueprint) == "node_templates must be a map. Fix it in the text first."


@pytest.mark.parametrize(
    ("vpc", "taken", "own", "expected"),
    [
        ("10.0.0.0/16", [], "192.168.1.0/24", "10.0.1.0/24"),
        ("10.0.0.0/16", ["10.0.1.0/24", "10.0.2.0/23"], "10.0.1.0/24", "10.0.4.0/24"),
        ("10.0.0.0/16", ["10.0.2.0/24"], "unset", "10.0.1.0/24"),
        ("10.0.0.0/24", ["10.0.0.128/25"], "192.168.1.0/24", "10.0.0.0/25"),
        ("{get_input: [range]}", [], "192.168.1.0/24", "172.16.1.0/24"),
        ("{get_in_map: [nets, test, vpc]}", ["{get_in_map: [nets, test, lan]}"], "192.168.1.0/24", "10.8.2.0/24"),
        ("{concat: ['10.', 9, .0.0/16]}", [], "192.168.1.0/24", "10.9.1.0/24"),
        ("10.0.0.0/16", [], "10.0.7.0/24", None),
        ("10.0.0.0/16", ["10.0.0.0/16"], "192.168.1.0/24", None),
        ("10.0.0.0/16", [], "{get_input: range}", None),
        ("10.0.0.0/30", [], "192.168.1.0/24", None),
        ("[1]", [], "192.168.1.0/24", None),
    ],
)
def test_a_subnet_gets_a_free_range_in_its_vpc(vpc, taken, own, expected):
    subnet = "  {}: {{type: HuaweiCloud.VPC.Subnet, properties: {{vpcId: {{get_reference: net}}, cidr: {}}}}}\n"
    before = blueprint_of(
        "inputs: {range: {default: 172.16.0.0/12}}\nmappings: {nets: {test: {vpc: 10.8.0.0/16, lan: 10.8.1.0/24}}}\n"
        "node_templates:\n"
        f"  net: {{type: HuaweiCloud.VPC.VPC, properties: {{cidr: {vpc}}}}}\n"
        + "".join(subnet.format(f"s{index}", cidr) for index, cidr in enumerate(taken))
        + subnet.format("lan", own)
    )
    text = before.text
    if expected:
        gateway = expected.rpartition(".")[0] + ".1"
        text = text.replace(subnet.format("lan", own), subnet.format("lan", f"{expected}, gateway: {gateway}"))
    assert edits.assign_free_range(before, "lan").text == text
