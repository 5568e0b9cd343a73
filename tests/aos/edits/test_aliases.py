"""An edit through an alias or a merge key never changes another element."""

import pytest

from designer.layout import Box
from designer.text import same
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check
from tests.samples import blueprint_of

SHARING = """
    node_templates:
      lan: {type: HuaweiCloud.VPC.Subnet}
      a: &server
        type: HuaweiCloud.ECS.CloudServer
        properties: &common
          flavor: &flavor small  # cheap
          nics: &nics
            - subnetId: unset
      b: *server
      c:
        <<: *server
        condition: prod
      d:
        type: HuaweiCloud.ECS.CloudServer
        properties:
          <<: *common
          name: *flavor
      e: {type: HuaweiCloud.ECS.CloudServer, properties: {flavor: *flavor, nics: *nics}}
    """
EDITS = {
    "set": lambda blueprint, key: edits.set_value(blueprint, ("node_templates", key, "properties", "flavor"), "big"),
    "remove": lambda blueprint, key: edits.remove_value(blueprint, ("node_templates", key, "properties", "flavor")),
    "input": lambda blueprint, key: edits.make_input(blueprint, ("node_templates", key, "properties", "flavor")),
    "connect": lambda blueprint, key: edits.connect(blueprint, key, "nics.subnetId", "lan"),
    "place": lambda blueprint, key: edits.store_layout(blueprint, {key: Box(0, 0, 96, 96)}),
    "rename": lambda blueprint, key: edits.rename(blueprint, "element", key, "z"),
    "delete": lambda blueprint, key: edits.delete(blueprint, [key]),
}


@pytest.mark.parametrize("key", "abcde")
@pytest.mark.parametrize("edit", EDITS)
def test_only_the_edited_element_changes(edit, key):
    before = blueprint_of(SHARING)
    old, new = before.section("element"), EDITS[edit](before, key).section("element")
    assert [name for name in old if not same(old[name], new.get(name))] == [key]


def test_an_override_goes_below_the_merge_key():
    check(
        lambda blueprint: EDITS["set"](blueprint, "b"),
        """
        node_templates:
          a:
            properties: &common
              flavor: small
          b:
            properties:
              <<: *common
      +       flavor: big
        """,
    )


def test_a_rename_changes_the_anchored_text_once():
    check(
        lambda blueprint: edits.rename(blueprint, "element", "lan", "dmz"),
        """
        node_templates:
      -   lan: {}
      +   dmz: {}
          a: &server
      -     properties: {subnetId: {get_reference: lan}}
      +     properties: {subnetId: {get_reference: dmz}}
          b: *server
        """,
    )


def test_a_copy_repeats_no_anchor():
    before = blueprint_of(SHARING)
    after, names = edits.paste(before, edits.read_clip(edits.copy(before, "ad", {})))
    assert after.text.count("&") == before.text.count("&")
    for old, new in names.items():
        copied, original = after.elements[new].properties, before.elements[old].properties
        assert copied == original | ({"name": "small-2"} if old == "d" else {})
