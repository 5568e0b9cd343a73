"""The names of variables, locals and resources, and which of them are declared."""

import re
from itertools import groupby

from designer.text.hcl.identifiers import identifier
from tests.aos.to_terraform.exports import export_of, export_of_data
from tests.aos.to_terraform.tofu import plan


def variables(export):
    return re.findall(r'(?m)^variable "(.*)"', export.text)


def topics_named_by(names):
    return export_of_data(
        {
            "inputs": {name: {"default": f"v{index}"} for index, name in enumerate(names)},
            "node_templates": {
                name: {"type": "HuaweiCloud.SMN.Topic", "properties": {"name": {"get_input": name}}} for name in names
            },
        }
    )


def test_no_variable_has_a_reserved_name():
    names = [
        "provider",
        "providers",
        "source",
        "version",
        "count",
        "for_each",
        "depends_on",
        "lifecycle",
        "locals",
        "_",
    ]
    export = topics_named_by(names)
    assert variables(export) == [f"{name}_2" for name in names]
    assert len(plan(export.text)) == len(names)


def test_names_keep_their_script():
    export = topics_named_by(["订单服务", "订单-2", "１号", "caf\u00e9", "cafe\u0301", "🚀", "a\U00030000b"])
    expected = ["订单服务", "订单_2", "_１号", "caf\u00e9", "caf\u00e9_2", "unnamed", "a_b"]
    assert variables(export) == expected
    assert {address: values["name"] for address, values in plan(export.text).items()} == {
        f"smn_topic.{name}": f"v{index}" for index, name in enumerate(expected)
    }


def test_opentofu_accepts_both_ends_of_each_range_of_identifier_characters():
    names = set()
    for _, run in groupby(map(chr, range(0x32000)), lambda character: len(identifier(character))):
        first, *rest = run
        names |= set(map(identifier, [first, *rest[-1:]]))
    assert len(names) > 500
    objects = "".join(f"    {{ {name} = 0 }},\n" for name in sorted(names))
    assert plan(f"locals {{\n  names = [\n{objects}  ]\n}}\n") == {}


def test_a_name_made_for_the_cloud_stays_ascii():
    export = export_of("node_templates: {订单_Web: {type: HuaweiCloud.VPC.SecurityGroup}}")
    assert plan(export.text)["networking_secgroup.订单_Web"]["name"] == "web"


def test_unused_variables_and_locals_are_not_declared():
    export = export_of("""
        inputs: {idle: {}, key-name: {}, in-idle-condition: {}, env: {}}
        mappings: {idle: {prod: {password: Tr0ub4dor!}}}
        conditions:
          idle: {cond_eq: [{get_input: in-idle-condition}, a]}
          live: {cond_eq: [{get_input: env}, prod]}
          testing: {cond_not: live}
        node_templates:
          key: {type: HuaweiCloud.ECS.KeyPair, properties: {name: {get_input: key-name}, bucketName: abc}}
          spare: {type: HuaweiCloud.ECS.KeyPair, properties: {name: mine, bucketName: abc}}
          topic: {type: HuaweiCloud.SMN.Topic, condition: testing, properties: {name: news}}
        """)
    assert (export.omissions, variables(export)) == ([], ["env"])
    assert "The export does not use the input key-name, so it has no variable." in export.notes
    assert any(note.endswith("key is not created, and nothing in the export uses it.") for note in export.notes)
    assert list(plan(export.text, env="test")) == ["smn_topic.topic[0]"]


def test_a_repeated_key_is_noted():
    export = export_of("node_templates: {topic: {type: HuaweiCloud.SMN.Topic, properties: {name: a, name: b}}}")
    assert export.notes == ["topic.name is a duplicate key. Only its last value is exported."]
