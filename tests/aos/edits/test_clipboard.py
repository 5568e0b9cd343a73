"""Copy and paste between blueprints."""

import json

import pytest

from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.console_layout import stored_boxes
from designer.layout import Box
from designer.text import same
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check, dangling, in_cloud_dialect, in_json, reason
from tests.samples import VERSION_LINE, blueprint_in, blueprint_of, each_vendor_file

TIER = """\
inputs:
  env: {default: dev}  # or prod
conditions:
  prod: {cond_eq: [{get_input: env}, prod]}
node_templates:
  # The network.
  net:
    type: HuaweiCloud.VPC.VPC  # one
  lan:
    type: HuaweiCloud.VPC.Subnet
    condition: prod
    properties:
      # near the users
      name: {get_input: HuaweiCloud.Region}
      vpcId: {get_reference: net}
    requirements:
      - vpcId: {node: net, relationship: HuaweiCloud.Relationships.ContainedIn}
"""


def paste(text):
    return lambda blueprint: edits.paste(blueprint, edits.read_clip(text))[0]


def test_a_copy_includes_contents_dependencies_and_comments():
    source = blueprint_of(TIER.replace("inputs:\n", "inputs:\n  unused: {}\n") + "  other: {type: X}\n")
    assert edits.copy(source, ["net"], {}) == TIER


def test_a_copy_includes_the_given_positions():
    boxes = {"lan": Box(8, 8, 96, 96)}
    assert stored_boxes(edits.read_clip(edits.copy(blueprint_of(TIER), ["net"], boxes))) == boxes


@pytest.mark.parametrize("theirs", [str, in_cloud_dialect])
@pytest.mark.parametrize("ours", [str, in_cloud_dialect])
def test_a_paste_takes_the_files_dialect(ours, theirs):
    assert paste(theirs(TIER))(read_blueprint(ours(NEW_TEXT))).text == ours(VERSION_LINE + TIER)


def test_between_json_and_yaml():
    data = blueprint_of(TIER).data
    assert json.loads(paste(TIER)(read_blueprint("{}")).text) == data
    result = paste(edits.copy(read_blueprint(in_json(data)), ["net"], {}))(read_blueprint(""))
    assert result.data == data
    assert '"' not in result.text


def test_a_paste_beside_the_original_gets_free_names_and_shares_what_is_the_same():
    before = blueprint_of(TIER)
    after, names = edits.paste(before, edits.read_clip(TIER))
    assert names == {"net": "net-2", "lan": "lan-2"}
    added = TIER.partition("node_templates:\n")[2].replace(" net", " net-2").replace("lan:", "lan-2:")
    assert after.text == before.text + added.replace("net-2work", "network")


def test_an_input_that_differs_is_renamed_and_so_is_all_that_depends_on_it():
    text = TIER.replace("node_templates:", "  test: {cond_not: prod}\nnode_templates:").replace("n: prod", "n: test")
    after = paste(text.replace("default: dev", "default: qa"))(blueprint_of(text))
    assert after.elements["lan-2"].condition == "test-2"
    assert after.conditions["test-2"] == {"cond_not": "prod-2"}
    assert after.conditions["prod-2"] == {"cond_eq": [{"get_input": "env-2"}, "prod"]}


@pytest.mark.parametrize(
    "text",
    [
        "vip:\n  type: Cloud.VPC.VIP  # spare\n  properties:\n    subnetId: {get_reference: far}",
        "\n    vip:\r\n      type: Cloud.VPC.VIP  # spare\r\n      properties:\r\n        subnetId: unset\r\n\r\n",
        "\ufeff  vip:\n    type: Cloud.VPC.VIP  # spare\n    properties:\n      subnetId: unset\n",
    ],
)
def test_bare_elements_are_unlinked_from_missing_targets(text):
    check(
        paste(text),
        """
        node_templates:
          a: {}
      +   vip:
      +     type: HuaweiCloud.VPC.VIP  # spare
      +     properties:
      +       subnetId: unset
        """,
    )


@pytest.mark.parametrize("text", ["", "hello", "a: 1", "[1]", "inputs: {a: {}}", "a: [", "\ta: 1"])
def test_other_text_is_refused(text):
    assert reason(edits.read_clip, text).startswith("The clipboard contains no elements.")


@each_vendor_file
def test_vendor_blueprints_paste_whole(path):
    before = edits.without_layout(blueprint_in(path))
    clip = edits.copy(before, before.elements, {})
    doubled = paste(clip)(before)
    assert len(doubled.elements) == 2 * len(before.elements)
    assert len(doubled.links) == 2 * len(before.links)
    assert dangling(doubled) == dangling(before)
    assert same(doubled.inputs, before.inputs)
