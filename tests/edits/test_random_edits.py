"""Random edits of a commented blueprint, in each style."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from designer import edits
from designer.blueprint import SECTION_OF, read_blueprint
from designer.catalog import catalog
from designer.layout import Box
from designer.syntax import Refused, dig, walk
from tests.edits.examples import dangling, in_cloud_dialect, in_flow_style, in_json
from tests.readings import outcome, summary
from tests.samples import VERSION_LINE

PLAIN = f"""\
{VERSION_LINE}inputs:
  env: {{default: dev}}
  spare:
    description: 备用：无
mappings:
  sizes:
    dev: {{flavor: small}}
conditions:
  prod: {{cond_eq: [{{get_input: env}}, prod]}}

node_templates:
  net:
    type: HuaweiCloud.VPC.VPC
    properties:
      cidr: 10.0.0.0/16
    metadata: {{Designer: {{id: N}}}}

  lan:
    type: HuaweiCloud.VPC.Subnet
    properties:
      vpcId:
        get_reference: net
    requirements:
      - vpcId:
          node: net
    metadata:
      Designer:
        id: L

  sg: {{type: HuaweiCloud.VPC.SecurityGroup}}

  web:
    type: HuaweiCloud.ECS.CloudServer
    condition: prod
    properties:
      flavor: {{get_in_map: [sizes, {{get_input: env}}, flavor]}}
      imageId: unset
      nics:
        - subnetId: {{get_reference: lan}}
      securityGroups: [{{id: {{get_reference: sg}}}}]
      userData: |
        echo {"long enough to be read in pieces " * 50}
    requirements:
      - nics.subnetId: {{node: lan}}
      - dependency: sg

  odd:
    type: Unknown
    requirements: {{a: b}}
  empty:
policies:
  guard:
    type: HuaweiCloud.AntiDDos.Service
    targets:
      - web
outputs:
  address:
    value: {{get_attribute: [web, floatingIpId]}}
metadata:
  Designer:
    N: {{position: {{x: 0, y: 0}}, embeds: [L]}}
    L: {{position: {{x: 9, y: 9}}, parent: N}}
  relationships:
    L:
      references:
        vpcId: {{get_reference: net}}
"""


def commented(text):
    """With a numbered comment beside or above most lines."""
    lines = []
    for number, line in enumerate(text.splitlines()):
        margin = re.match(" *", line)[0]
        ways = [f"{line}  # c{number};", f"{margin}# c{number};\n{line}", line]
        lines.append(line if line.lstrip().startswith("echo") else ways[number % 3])
    return "\n".join(lines) + "\n"


DATA = read_blueprint(PLAIN).data
ALIASED = PLAIN.replace("  web:\n", "  web: &web\n").replace("  empty:\n", "  twin: *web\n  heir:\n    <<: *web\n")
TEXTS = [
    PLAIN,
    commented(PLAIN),
    commented("\n" + ALIASED),
    "\ufeff" + commented("\n\n" + in_cloud_dialect(PLAIN)).replace("\n", "\r\n").rstrip(),
    commented(in_flow_style(DATA)),
    in_json(DATA),
    json.dumps(DATA),
]
TYPES = ["VPC.VPC", "VPC.Subnet", "VPC.SecurityGroup", "ECS.CloudServer", "ULB.Member", "AOS.Batch", "AntiDDos.Service"]
NAMES = st.sampled_from(["web", "a", "b-1", "on", "12", "网络", "x: y", ""])
VALUES = st.sampled_from(["a", "", "unset", "l1\nl2\n", "a：b", 7, None, [], {"k": [1]}, {"get_input": "Cloud.Region"}])
TAKING_AWAY = ("delete", "delete entry", "disconnect", "move", "remove", "no layout", "place")
REPLACING = ("set", "input", "connect")


def random_edit(draw, blueprint, name):
    def pick(choices):
        if not (choices := list(choices)):
            raise Refused
        return draw(st.sampled_from(choices))

    def value_path():
        element = pick(blueprint.elements.values())
        names = [use.site for use in element.references]
        paths = (path for path, _ in walk(element.properties, (*element.path, "properties")) if path[3:])
        return pick(path for path in paths if not any(path[: len(site)] == site != path for site in names))

    def connect():
        element = pick(blueprint.elements.values())
        socket = pick(edits.sockets(element))
        fitting = [key for key in blueprint.elements if not edits.refusal(blueprint, element.key, socket, key)]
        return edits.connect(blueprint, element.key, socket, pick(fitting))

    def move():
        element = pick(blueprint.elements.values())
        holders = [other.key for other in blueprint.elements.values() if edits.can_hold(other, element)]
        return edits.with_free_range(edits.move_into(blueprint, element.key, pick([*holders, None])), element.key)

    def named(kinds):
        return pick((kind, name) for kind in kinds for name in blueprint.section(kind))

    def paste():
        return edits.paste(blueprint, edits.read_clip(edits.copy(blueprint, [pick(blueprint.elements)], boxes)))[0]

    boxes = {key: Box(8 * index, 0, 176, 96) for index, key in enumerate(blueprint.elements)}
    return {
        "add": lambda: edits.add_element(blueprint, catalog().elements[pick(TYPES)])[0],
        "connect": connect,
        "disconnect": lambda: edits.disconnect(blueprint, pick(blueprint.links)),
        "move": move,
        "set": lambda: edits.set_value(blueprint, value_path(), draw(VALUES)),
        "remove": lambda: edits.remove_value(blueprint, value_path()),
        "rename": lambda: edits.rename(blueprint, *named(SECTION_OF), draw(NAMES)),
        "delete": lambda: edits.delete(blueprint, [pick(blueprint.elements)]),
        "delete entry": lambda: edits.delete_entry(blueprint, *named(("input", "output", "map", "condition"))),
        "input": lambda: edits.make_input(blueprint, value_path()),
        "generate": lambda: edits.generate_inputs(blueprint),
        "place": lambda: edits.place(blueprint, boxes),
        "no layout": lambda: edits.without_layout(blueprint),
        "paste": paste,
    }[name]()


def lost_something(before, after, path):
    """Whether the entry at `path` is gone, or may be: an item has left a list on the way to it."""
    lists = (path[:depth] for depth, step in enumerate(path) if isinstance(step, int))
    absent = object()
    return dig(after.data, path, absent) is absent or any(dig(before.data, at) != dig(after.data, at) for at in lists)


@settings(max_examples=150)
@given(st.sampled_from(TEXTS), st.data())
def test_random_edits_keep_comments_and_references_and_read_as_a_fresh_text(text, data):
    before = read_blueprint(text)
    for _ in range(6):
        name = data.draw(st.sampled_from([*TAKING_AWAY, *REPLACING, "add", "rename", "generate", "paste"]))
        try:
            after = random_edit(data.draw, before, name)
        except Refused as refusal:
            assert "cannot be written" not in str(refusal)
            continue
        assert summary(after) == outcome(after.text)
        assert dangling(after) <= dangling(before)
        for comment in re.finditer(r"# c\d+;", before.text):
            if comment[0] not in after.text:
                assert name in (*TAKING_AWAY, *REPLACING)
                assert lost_something(before, after, before.source.path_at(comment.start())), comment[0]
        if before.source.style.json:
            assert json.loads(after.text) == after.data
        before = after
