"""A drawing follows the edits of its text."""

import pytest

from designer.diagram import draw
from designer.diagram.layout import Layout
from designer.diagram.resources import ResourceProjection
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.layout.geometry import Box

NESTED = """\
node_templates:
  net: {type: HuaweiCloud.VPC.VPC}
  lan: {type: HuaweiCloud.VPC.Subnet, properties: {vpcId: {get_reference: net}}}
"""


def test_an_emptied_diagram_has_no_folds_until_its_containers_come_back():
    nested, empty = (DEFAULT_LANGUAGE.read({"site.yaml": text}) for text in (NESTED, "node_templates: {}\n"))
    drawing = draw(nested, Layout(folded=frozenset(["net"]))).updated(ResourceProjection().project(empty), {})
    assert drawing.folded == set()
    assert drawing.updated(ResourceProjection().project(nested), {}).folded == {"net"}


@pytest.mark.parametrize("is_dragged", [False, True])
def test_a_folded_container_that_is_emptied_pushes_its_neighbour_aside(is_dragged):
    text = NESTED + "  files: {type: HuaweiCloud.OBS.Bucket}\n"
    nested, emptied = (DEFAULT_LANGUAGE.read({"site.yaml": each}) for each in (text, text.replace("vpcId", "x")))
    boxes = {"net": Box(0, 0, 800, 200), "lan": Box(680, 64, 96, 96), "files": Box(0, 400, 96, 96)}
    drawing = draw(nested, Layout(boxes, frozenset(["net"])))
    room = drawing.visible_boxes["net"]
    drawing = drawing.moved(drawing.diagram, {"files": Box(room.x + room.width + 64, room.y, 96, 96)})
    assert drawing.boxes["files"].overlaps(drawing.boxes["net"])
    diagram = ResourceProjection().project(emptied)
    after = drawing.moved(diagram, {"lan": Box(0, 600, 96, 96)}) if is_dragged else drawing.edited(diagram, {}, {})
    assert not after.boxes["files"].overlaps(after.boxes["net"])
