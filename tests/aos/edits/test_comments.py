"""A comment belongs to its entry."""

import pytest

from designer.languages.aos.blueprint import read_blueprint
from designer.languages.aos.checks import check as findings_of
from tests.aos.edits import written as edits
from tests.aos.edits.examples import check
from tests.samples import VERSION_LINE, blueprint_of

RULE = "{type: HuaweiCloud.VPC.SecurityGroupRule, properties: {direction: ingress, protocol: TCP}}"
IGNORE = "# aos-designer: ignore open-port"


def cut_and_paste(blueprint, key):
    clip = edits.read_clip(edits.copy(blueprint, [key], {}))
    return edits.paste(edits.delete(blueprint, [key]), clip)[0]


def test_comments_go_with_their_entry_and_headings_stay():
    check(
        lambda blueprint: edits.delete(blueprint, ["a", "b", "c", "d"]),
        """
        node_templates:
          # --- Network ---
      -   # about a,
      -   # on two lines
      -   a: {}
      -     # more about a
          # The next section.

      -   b: {}
      -
        #  retired: {}
      -   c: {}
          ### Servers
      -   d: {}
          # about e
          e: {}
        """,
    )


@pytest.mark.parametrize(
    "layout",
    [
        "  {ignore}\n  bastion: {rule}\n  mysql: {rule}\n",
        "  {ignore}\n\n  # === Rules ===\n  bastion: {rule}\n  mysql: {rule}\n",
        "{ignore}\n  bastion: {rule}\n  mysql: {rule}\n",
        "  mysql: {rule}\n  bastion: {rule}\n    {ignore}\n",
        "  mysql: {rule}\n  bastion: {rule}\n\n    {ignore}\n",
        "  {{\n    {ignore}\n    bastion: {rule},\n    mysql: {rule}\n  }}\n",
    ],
)
def test_a_suppression_never_passes_to_another_element(layout):
    def open_rules(blueprint):
        return [finding.path[1] for finding in findings_of(blueprint) if finding.rule == "open-port"]

    before = read_blueprint(VERSION_LINE + "node_templates:\n" + layout.format(ignore=IGNORE, rule=RULE))
    assert open_rules(before) == ["mysql"]
    assert IGNORE not in edits.delete(before, ["bastion"]).text
    assert IGNORE not in edits.delete(before, ["bastion", "mysql"]).text
    assert open_rules(cut_and_paste(before, "bastion")) == ["mysql"]
    assert open_rules(cut_and_paste(before, "mysql")) == ["mysql"]


def test_a_new_first_entry_goes_above_the_comment_of_the_old_one():
    check(
        lambda blueprint: edits.set_value(blueprint, ("node_templates", "a", "type"), "X"),
        """
        node_templates:
          a:
      +     type: X
            # about the properties
            properties: {}
        """,
    )


def test_the_header_of_a_file_stays_on_top():
    before = read_blueprint("# Licence.\nnode_templates: {}\n")
    after = edits.set_value(before, ("description",), "text")
    assert after.text == "# Licence.\ndescription: text\nnode_templates: {}\n"


ANCHORED = """\
node_templates:
  a:
    type: X
    # why this range
    properties: &p
      cidr: &range 10.0.0.0/16  # agreed
  b:
    type: X
    properties:
      <<: *p  # as a
      name: b  # mine
      other: *range  # the same
"""


def test_elements_with_anchors_and_aliases_keep_their_comments():
    before = blueprint_of(ANCHORED)
    for key in "ab":
        after = cut_and_paste(before, key)
        assert after.data == before.data
        for line in ("# why this range\n    properties:", "/16  # agreed", "# as a", "b  # mine", "/16  # the same"):
            assert line in after.text
    doubled = edits.paste(before, edits.read_clip(edits.copy(before, "ab", {})))[0]
    assert (doubled.text.count("&"), doubled.text.count("# agreed")) == (2, 2)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("header", ["|+", "|"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("tail", ["", "\n", "\n\n", "\n\n  c: {}\n", "\n\noutputs: {}\n"])
def test_an_entry_after_a_block_scalar_is_deleted_or_added(newline, header, gap, tail):
    text = f"node_templates:\n  a:\n    note: {header}\n      kept\n{gap}  # about b\n  b: {{}}{tail}"
    before = read_blueprint(text.replace("\n", newline))
    after = edits.delete(before, ["b"])
    assert "b" not in after.elements and "about b" not in after.text
    added = edits.set_value(after, ("node_templates", "d"), {})
    assert added.elements["a"].data == after.elements["a"].data == before.elements["a"].data
