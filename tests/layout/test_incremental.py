"""Placing the shapes that a stored layout does not cover."""

from hypothesis import given
from hypothesis import strategies as st

from designer.layout import TILE, Box
from designer.layout.arrange import arrange, complete
from tests.hypothesis_helpers import given_often
from tests.layout.helpers import arranged_elsewhere, assert_valid_layout, dragged, graphs, scattered, subtree
from tests.layout.sample_graphs import GraphBuilder, three_tier_site


@given(graphs())
def test_with_nothing_known_it_arranges(graph):
    assert complete(graph, {"gone": Box(0, 0, TILE, TILE)}) == arrange(graph)


@given_often(graphs(), st.randoms(use_true_random=True), share=0.5)
def test_missing_shapes_are_fitted_in(graph, rng):
    missing = {member for name in graph.shapes if rng.random() < 0.2 for member in subtree(graph, name)}
    known = {name: box for name, box in arranged_elsewhere(graph).items() if name not in missing}
    boxes = complete(graph, known)
    assert_valid_layout(graph, boxes)
    return missing and any(boxes[name] == box for name, box in known.items())


@given_often(graphs(), st.randoms(use_true_random=True), share=0.5)
def test_a_new_shape_on_the_canvas_moves_nothing(graph, rng):
    known = arranged_elsewhere(graph)
    for name in subtree(graph, rng.choice([name for name, shape in graph.shapes.items() if not shape.parent])):
        del known[name]
    boxes = complete(graph, known)
    assert boxes.items() >= known.items()
    assert_valid_layout(graph, boxes)
    return known


@given_often(graphs(), st.randoms(use_true_random=True), share=0.5)
def test_any_stored_boxes_are_completed_in_one_pass(graph, rng):
    known = {name: box for name, box in scattered(graph, rng).items() if rng.random() < 0.8}
    boxes = complete(graph, known)
    assert boxes.keys() == graph.shapes.keys()
    assert complete(graph, boxes) == boxes
    return any(boxes[name] == box for name, box in known.items())


def test_tight_and_overlapping_boxes_are_left_alone():
    builder = GraphBuilder()
    builder.tile("a", builder.container("vpc"))
    builder.tile("b", "vpc")
    known = {"vpc": Box(0, 0, 100, 100), "a": Box(1, 1, TILE, TILE), "b": Box(50, 50, TILE, TILE)}
    assert complete(builder.graph, known | {"gone": known["a"]}) == known


def test_a_new_shape_goes_beside_what_it_depends_on():
    builder = GraphBuilder()
    builder.tile("new", None, builder.tile("far"))
    builder.tile("near")
    boxes = complete(builder.graph, {"near": Box(0, 0, TILE, TILE), "far": Box(2000, 800, TILE, TILE)})
    assert boxes["new"].y == 800
    assert 0 < boxes["new"].x - boxes["far"].right < TILE


def test_a_full_container_grows_where_it_pushes_nothing():
    builder = GraphBuilder()
    builder.tile("new", builder.container("vpc"), builder.tile("old", "vpc"))
    builder.tile("neighbour")
    known = {"vpc": Box(0, 0, 176, 168), "old": Box(40, 48, TILE, TILE), "neighbour": Box(224, 48, TILE, TILE)}
    boxes = complete(builder.graph, known)
    assert_valid_layout(builder.graph, boxes)
    assert (boxes["old"], boxes["neighbour"]) == (known["old"], known["neighbour"])


def test_a_missing_container_is_drawn_around_its_known_contents():
    builder = GraphBuilder()
    builder.tile("server", builder.container("vpc"))
    boxes = complete(builder.graph, {"server": Box(400, 400, TILE, TILE)})
    assert_valid_layout(builder.graph, boxes)
    assert boxes["server"] == Box(400, 400, TILE, TILE)


def test_a_child_outside_its_parent_is_brought_in_with_its_descendants():
    graph = three_tier_site()
    assert_valid_layout(graph, complete(graph, dragged(graph, arrange(graph), "web-group", 5000, 0)))
