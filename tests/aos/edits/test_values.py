"""Setting values, and turning them into inputs."""

import pytest

from designer.languages.aos.edits import tables
from designer.text import Refused
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check, reason
from tests.samples import blueprint_of

WEB = ("node_templates", "web", "properties")


def setting(path, value):
    return lambda blueprint: edits.set_value(blueprint, path, value)


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("a", "b", "b"),
        ('"a"', "b", '"b"'),
        ("a", "on", "'on'"),
        ("a", "1.10", "'1.10'"),
        ("a", 2, "2"),
        ("a", "x：y", "'x：y'"),
        ("a", "x\xa0", '"x\\u00a0"'),
        ("a", {"get_input": "n"}, "{get_input: 'n'}"),
        ("{get_input: n}", False, "false"),
    ],
)
def test_one_value(old, value, new):
    check(
        setting((*WEB, "name"), value),
        f"""
        node_templates:
          web:
            properties:
      -       name: {old}   # why
      +       name: {new}   # why
        """,
    )


def test_requirements_follow_the_properties():
    check(
        lambda blueprint: edits.remove_value(
            setting((*WEB, "vpcId"), {"get_reference": "net"})(blueprint), (*WEB, "sshKeyName")
        ),
        """
        node_templates:
          net: {type: HuaweiCloud.VPC.VPC}
          key: {type: HuaweiCloud.ECS.KeyPair}
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
      -       sshKeyName: {get_reference: key}
      -       vpcId: unset
      +       vpcId: {get_reference: net}
            requirements:
      -       - sshKeyName: {node: key}
              - dependency: {node: key}
      +       - vpcId: {node: net}
        """,
    )


def test_a_reference_outside_any_port_adds_a_dependency_unless_it_dangles():
    check(
        setting((*WEB, "name"), {"concat": [{"get_reference": "net"}, {"get_reference": "gone"}]}),
        """
        node_templates:
          net: {type: HuaweiCloud.VPC.VPC}
          web:
            type: HuaweiCloud.ECS.CloudServer
      +     properties:
      +       name: {concat: [{get_reference: net}, {get_reference: gone}]}
      +     requirements:
      +       - dependency: {node: net}
        """,
    )


def test_an_entry_and_a_key():
    check(
        lambda blueprint: edits.rename_key(
            edits.add_entry(blueprint, "input", "env", {"default": "dev"}), ("mappings", "m", "a"), "c"
        ),
        """
      + inputs:
      +   env:
      +     default: dev
        mappings:
          m:
      -     a: {k: 1}
      +     c: {k: 1}
            b: {k: 2}
        """,
    )
    blueprint = blueprint_of("inputs: {a: {}, b: {}}")
    assert reason(edits.add_entry, blueprint, "input", "a", {}) == "The name a is taken."
    assert reason(edits.rename_key, blueprint, ("inputs", "a"), "b") == "The name b is taken."
    assert "z does not exist" in reason(edits.rename_key, blueprint, ("inputs", "z"), "c")


def test_a_value_becomes_an_input_and_a_password_leaves_the_file():
    def edit(blueprint):
        for path in (("instances",), ("password",), ("extra", "passwords", 0), ("extra", "zones")):
            blueprint = edits.make_input(blueprint, (*WEB, *path))
        return blueprint

    result = edit(
        blueprint_of("""
        node_templates:
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties: {instances: 2, password: Hunter2, extra: {passwords: [Hunter3], zones: [a, b]}}
        """)
    )
    assert {name: (spec.get("type"), spec.get("default")) for name, spec in result.inputs.items()} == {
        "web_instances": ("integer", 2),
        "web_password": ("password", None),
        "web_extra_passwords_0": ("password", None),
        "web_extra_zones": (None, ["a", "b"]),
    }
    assert "Hunter" not in result.text


def test_generating_inputs():
    check(
        edits.generate_inputs,
        """
        inputs:
          web_size: {}
      +   zone:
      +     description: ''
      +     label: ''
      +   web_size-2:
      +     description: ''
      +     label: ''
      +   web_disks_0_kind:
      +     description: ''
      +     label: ''
        node_templates:
          web:
            properties:
              region: {get_input: HuaweiCloud.Region}
              zone: {get_input: zone}
      -       size: unset
      +       size: {get_input: web_size-2}
              disks:
      -         - kind: {get_input: unset}
      +         - kind: {get_input: web_disks_0_kind}
        """,
    )


@pytest.mark.parametrize("inputs", ["5", "[a]", "text"])
def test_inputs_of_the_wrong_shape_are_not_overwritten(inputs):
    blueprint = blueprint_of(f"inputs: {inputs}\nnode_templates: {{web: {{properties: {{a: 1}}}}}}")
    assert reason(edits.make_input, blueprint, (*WEB, "a")) == "inputs must be a map. Fix it in the text first."


def test_a_mapping_without_rows_takes_no_column():
    with pytest.raises(Refused, match="Add a row first"):
        tables.add_line(blueprint_of("mappings: {m: {}}"), "m", "column", "size")
