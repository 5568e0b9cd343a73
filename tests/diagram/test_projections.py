"""The resources and folding projections, and the drawings made of them."""

import pytest

from designer.diagram import draw
from designer.diagram.folding import fold
from designer.diagram.layout_file import format_layout, parse_layout
from designer.diagram.resources import ResourceProjection
from designer.languages.registry import DEFAULT_LANGUAGE as AOS
from designer.model.findings import Severity
from designer.text import files
from tests.samples import VERSION_LINE, each_starter, each_vendor_file
from tests.ui.sample_site import SITE

TEXT = VERSION_LINE + SITE + "    requirements: [{dependency: {node: web}}, {dependency: {node: lan}}]\n"


def read(text, previous=None):
    return AOS.read({"site.yaml": text}, previous)


def test_nesting_needs_no_edge():
    diagram = ResourceProjection().project(read(TEXT))
    assert diagram.children == {"front": ["lan", "web"]}
    assert {edge[:2] for edge in diagram.edges} == {("web", "lan"), ("files", "web"), ("files", "lan")}


def test_an_edit_leaves_the_other_nodes_and_the_geometry_the_same_objects():
    projection, model = ResourceProjection(), read(TEXT)
    before = projection.project(model)
    after = projection.project(read(TEXT.replace("instances: 1", "instances: 3"), model))
    assert [key for key, node in after.nodes.items() if node is not before.nodes[key]] == ["web"]
    assert after.nodes["web"].subtitle == "×3" and after.graph is before.graph


def test_a_folded_container_has_the_members_edges_and_worst_badge_of_its_contents():
    model = read(TEXT.replace("instances: 1", "instances: many"))
    folded = fold(ResourceProjection().project(model, AOS.checker().check(model)), {"front"})
    assert list(folded.nodes) == ["front", "back", "files"]
    assert (folded.nodes["front"].members, folded.nodes["front"].severity) == (
        ("front", "lan", "web"),
        Severity.WARNING,
    )
    assert [edge[:2] for edge in folded.edges] == [("files", "front")]


def test_folding_and_unfolding_moves_nothing():
    drawing = draw(read(TEXT))
    assert drawing.with_folded({"front"}).with_folded(set()).boxes == drawing.boxes


def test_hidden_shapes_follow_their_container_through_arrange():
    before = draw(read(TEXT))
    after = before.with_folded({"front"}).arranged()
    dx, dy = after.boxes["front"].x - before.boxes["front"].x, after.boxes["front"].y - before.boxes["front"].y
    assert (dx, dy) != (0, 0) and after.boxes["web"] == before.boxes["web"].moved(dx, dy)


def assert_round_trip(path):
    model = read(files.read(path))
    transaction = model.begin()
    transaction.remove_layout()
    model = transaction.commit().model
    drawing = draw(model)
    for folded in set(), set(list(drawing.diagram.children)[::2]):
        arranged = drawing.with_folded(folded).arranged()
        assert draw(model, parse_layout(format_layout(arranged))).layout.is_saved_as(arranged.layout)


@each_starter
def test_a_starters_layout_reads_back_the_same(path):
    assert_round_trip(path)


@each_vendor_file
def test_a_vendor_files_layout_reads_back_the_same(path):
    assert_round_trip(path)


@pytest.mark.parametrize(
    "entry", ["7", '{"x": 1}', '{"x": "a", "y": 1}', '{"x": NaN, "y": 1}', '{"x": 1e99, "y": 1}', '{"x": true, "y": 1}']
)
def test_a_damaged_entry_costs_only_its_own_position(entry):
    layout = parse_layout(f'{{"format": 1, "shapes": {{"back": {entry}, "files": {{"x": 4000, "y": 8}}}}}}')
    boxes = draw(read(TEXT), layout).boxes
    assert boxes["files"][:2] == (4000, 8) and len(boxes) == 5 and abs(boxes["back"].x) < 10_000


def test_two_entries_for_one_place_are_separated():
    layout = parse_layout('{"format": 1, "shapes": {"back": {"x": 0, "y": 0}, "files": {"x": 8, "y": 8}}}')
    boxes = draw(read(TEXT), layout).boxes
    assert not boxes["back"].overlaps(boxes["files"])


@pytest.mark.parametrize("name", ["网络", 'a"b', "a\\b", "a\u2028b", "a\x85b"])
def test_any_name_is_stored(name):
    model = read(VERSION_LINE + f"node_templates: {{{ascii_quoted(name)}: {{}}}}")
    assert list(parse_layout(format_layout(draw(model).arranged())).absent) == [name]


def ascii_quoted(name):
    return '"' + "".join(f"\\u{ord(letter):04x}" for letter in name) + '"'


def test_a_shape_that_the_text_takes_out_of_its_container_moves_out():
    before = draw(read(TEXT))
    outside = TEXT.replace(
        "      vpcId: {get_reference: front}\n    requirements:\n      - vpcId: {node: front}\n  web", "  web"
    )
    after = before.updated(ResourceProjection().project(read(outside)), {})
    assert after.diagram.nodes["lan"].parent is None and not after.boxes["lan"].overlaps(after.boxes["front"])
    assert after.boxes["web"] == before.boxes["web"]
