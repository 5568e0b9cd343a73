"""Renaming and deleting entries, with their references."""

import re

import pytest

from designer.languages.aos.blueprint import read_blueprint
from designer.text import same
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check, dangling, in_flow_style, in_json, reason
from tests.samples import blueprint_in, blueprint_of, each_vendor_file

# Each of the six kinds has an entry named x. «kind» marks the places that a rename of that kind must reach.
NAMESAKES = """
    description: x  # x
    inputs: {«input»: {default: x}}
    mappings:
      «map»: {x: {x: x}}
    conditions:
      «condition»: {cond_eq: [{get_input: «input»}, x]}
      other: {cond_not: «condition»}
    node_templates:
      "«element»": {type: HuaweiCloud.CCE.Deployment, properties: {name: x}}
      batch:
        type: HuaweiCloud.AOS.Batch
        condition: «condition»
        properties:
          items: [{element: «element»}]
          a: {get_in_map: [«map», {get_input: [«input»]}, x]}
          b: {deep: [{cond_if: [«condition», {get_reference: '«element»'}, x]}]}
        requirements:
          - x: {node: «element»}
          - dependency: «element»
    policies:
      «policy»: {targets: [«element»]}
    outputs:
      «output»: {value: {get_attribute: [«element», x]}}
    metadata:
      relationships:
        x: {references: {x: {get_reference: «element»}, targets: [«element»]}}
    """


@pytest.mark.parametrize("kind", ["element", "policy", "input", "output", "map", "condition"])
def test_a_rename_reaches_every_use_and_nothing_else(kind):
    before, after = (blueprint_of(re.sub(r"«\w+»", "x", NAMESAKES.replace(f"«{kind}»", name))) for name in ("x", "new"))
    assert edits.rename(before, kind, "x", "new").text == after.text
    for write in (in_json, in_flow_style):
        assert edits.rename(read_blueprint(write(before.data)), kind, "x", "new").text == write(after.data)


@pytest.mark.parametrize("name", ["on", "1.10", "null", "a: b", "网络：一", "#x", "it's"])
def test_an_odd_name_stays_that_name(name):
    blueprint = blueprint_of("node_templates:\n  a: {}\n  b: {requirements: [{dependency: a}]}\n")
    assert [link.target for link in edits.rename(blueprint, "element", "a", name).links] == [name]


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("element", "z", "c", "z does not exist."),
        ("element", "a", "p", "The name p is taken."),
        ("element", "p", "a", "The name a is taken."),
        ("element", "a", "unset", "The name unset is taken."),
        ("input", "i", "Cloud.Region", "The name Cloud.Region is taken."),
        *(
            ("element", "a", bad, "A name must be one line of text, with no leading or trailing space.")
            for bad in ("", "a ", "a\nb")
        ),
    ],
)
def test_refused_names(kind, old, new, expected):
    blueprint = blueprint_of("inputs: {i: {}}\nnode_templates: {a: {}}\npolicies: {p: {}}")
    assert reason(edits.rename, blueprint, kind, old, new) == expected


def test_a_delete_removes_the_contents_and_unlinks_the_rest():
    def edit(blueprint):
        assert edits.broken_links(blueprint, ["net"]) == ["outputs.id", "acl.subnetId", "vip.subnetId", "p.targets"]
        return edits.delete(blueprint, ["net"])

    check(
        edit,
        """
        node_templates:
      -   net:
      -     type: HuaweiCloud.VPC.VPC
      -   lan:
      -     type: HuaweiCloud.VPC.Subnet
      -     properties: {vpcId: {get_reference: net}}
          acl:
            type: HuaweiCloud.VPC.FirewallGroup
            properties:
              name: acl
      -       subnetId:
      -         - get_reference: lan
          vip:
            type: HuaweiCloud.VPC.VIP
            properties:
      -       subnetId: {get_reference: lan}
      +       subnetId: unset
      -     requirements:
      -       - subnetId: {node: lan}
        policies:
      -   p: {targets: [lan, vip]}
      +   p: {targets: [vip]}
        outputs:
      -   id: {value: {concat: [a, {get_attribute: [net, refID]}]}}
      +   id: {value: {concat: [a, unset]}}
        """,
    )


def test_an_emptied_key_with_comments_stays():
    check(
        lambda blueprint: edits.delete(blueprint, ["a", "p"]),
        """
        node_templates:
      -   a: {}  # goes
          b:
      -     requirements:  # the order matters
      -       - dependency: a
      +     requirements: []  # the order matters
      - policies:
      -   # agreed with security
      -
      -   p: {}
      + policies: {}
      + # agreed with security
        """,
    )


def test_an_entry_in_use_stays():
    blueprint = blueprint_of("inputs:\n  a: {}\n  b: {}\noutputs:\n  o: {value: {get_input: a}}\n")
    assert reason(edits.delete_entry, blueprint, "input", "a") == "a is still used by outputs.o."
    assert edits.delete_entry(blueprint, "input", "b").text == blueprint.text.replace("  b: {}\n", "")
    assert edits.delete_entry(blueprint, "output", "o").text == blueprint.text.partition("outputs")[0]


@each_vendor_file
def test_vendor_blueprints_survive_a_rename_of_each_element(path):
    before = blueprint_in(path)
    for key, element in before.elements.items():
        after = edits.rename(before, "element", key, "renamed-one")
        assert dangling(after) == dangling(before)
        assert after.text.count("renamed-one") == 1 + len(before.usages("element", key))
        assert after.text.replace("renamed-one", element.name) == before.text


@each_vendor_file
def test_vendor_blueprints_survive_a_delete_of_each_element(path):
    before = blueprint_in(path)
    for key in before.elements:
        gone, after = before.with_contents([key]), edits.delete(before, [key])
        assert list(after.elements) == [other for other in before.elements if other not in gone]
        assert dangling(after) <= dangling(before)
        assert same(after.inputs, before.inputs)
        touched = {before.elements[name].path for name in gone}
        touched |= {use.path[:2] for name in gone for use in before.usages("element", name)}
        kept = iter(after.text.splitlines())
        for line, start in zip(before.text.splitlines(), before.source.lines.starts, strict=False):
            place = before.source.path_at(start + len(line))[:2]
            if len(place) == 2 and place not in touched and place[0] != "metadata" and line.strip():
                assert line in kept
