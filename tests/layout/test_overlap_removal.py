"""Overlap removal after a drop, a resize or an unfold."""

from hypothesis import given
from hypothesis import strategies as st

from designer.layout import TILE, Box, Graph, minimum_size
from designer.layout.arrange import arrange, expand, remove_overlaps
from tests.hypothesis_helpers import given_often
from tests.layout.helpers import arranged_elsewhere, assert_valid_layout, containers_of, dragged, graphs, subtree
from tests.layout.sample_graphs import GraphBuilder, chain, deep_nesting

offsets = st.integers(-500, 500)


@given_often(graphs(), st.data(), share=0.25)
def test_any_drop_ends_valid(graph, data):
    boxes, moved = arranged_elsewhere(graph), data.draw(st.lists(st.sampled_from(list(graph.shapes)), max_size=3))
    for name in moved:
        boxes = dragged(graph, boxes, name, data.draw(offsets), data.draw(offsets))
    after = remove_overlaps(graph, boxes, moved)
    assert_valid_layout(graph, after)
    return is_partly_changed(boxes, after)


@given_often(graphs(), st.integers(1, 900), st.integers(1, 900), share=0.3)
def test_any_resize_ends_valid(graph, width, height):
    boxes = arranged_elsewhere(graph)
    resized = [name for name, shape in graph.shapes.items() if shape.is_container][:1]
    boxes |= {name: boxes[name]._replace(width=width, height=height) for name in resized}
    after = remove_overlaps(graph, boxes, resized)
    assert_valid_layout(graph, after)
    return is_partly_changed(boxes, after)


def is_partly_changed(before, after):
    return 0 < sum(before[name] != after[name] for name in before) < len(before)


@given(graphs())
def test_a_valid_diagram_stays_as_it_is(graph):
    assert remove_overlaps(graph, arranged_elsewhere(graph), list(graph.shapes)) == arranged_elsewhere(graph)


def test_a_shape_dropped_on_a_sibling_moves_to_the_nearest_free_place():
    boxes = {"t0": Box(0, 0, TILE, TILE), "t1": Box(8, 64, TILE, TILE)}
    assert remove_overlaps(chain(2), boxes, ["t1"]) == boxes | {"t1": Box(8, 128, TILE, TILE)}


def test_a_growing_container_pushes_only_what_is_in_its_way():
    builder = GraphBuilder()
    builder.tile("server", builder.container("vpc"))
    corners = {"server": (200, 48), "next": (224, 48), "beyond": (352, 48), "below": (0, 400)}
    for name in list(corners)[1:]:
        builder.tile(name)
    before = {"vpc": Box(0, 0, 176, 168)} | {name: Box(*corner, TILE, TILE) for name, corner in corners.items()}
    after = remove_overlaps(builder.graph, before, ["server"])
    assert_valid_layout(builder.graph, after)
    assert after["vpc"].right < after["next"].x < after["beyond"].x
    assert (after["server"], after["below"]) == (before["server"], before["below"])


def test_containers_that_grow_into_each_other_end_apart():
    builder = GraphBuilder()
    builder.tile("a", builder.container("left"))
    builder.tile("b", builder.container("right"))
    boxes = {"left": Box(0, 0, 176, 168), "right": Box(240, 0, 176, 168)}
    boxes |= {"a": Box(280, 48, TILE, TILE), "b": Box(40, 48, TILE, TILE)}
    assert_valid_layout(builder.graph, remove_overlaps(builder.graph, boxes, ["a", "b"]))


def test_all_ancestors_grow():
    graph = deep_nesting()
    assert_valid_layout(graph, remove_overlaps(graph, dragged(graph, arrange(graph), "inside", -4000, 0), ["inside"]))


def test_a_container_cannot_be_resized_below_its_minimum_size():
    builder = GraphBuilder()
    name = builder.container("a-container-with-a-long-name")
    box = remove_overlaps(builder.graph, {name: Box(0, 0, 8, 8)}, [name])[name]
    assert box[2:] == minimum_size(builder.graph.shapes[name]) == arrange(builder.graph)[name][2:]


@given_often(graphs(), st.randoms(use_true_random=True), share=0.1)
def test_unfolding_in_a_diagram_that_was_arranged_while_folded_ends_valid(graph, rng):
    chosen = {name for name, shape in graph.shapes.items() if shape.is_container and rng.random() < 0.5}
    shown = {name: shape for name, shape in graph.shapes.items() if chosen.isdisjoint(containers_of(graph, name))}
    boxes, full = arrange(Graph(shown, [])), arrange(graph)
    grown = {name: boxes[name] for name in shown if name in chosen}
    for name, small in grown.items():
        dx, dy = small.x - full[name].x, small.y - full[name].y
        boxes |= {member: full[member].moved(dx, dy) for member in subtree(graph, name)}
    after = expand(graph, boxes, grown)
    assert_valid_layout(graph, after)
    assert len(grown) != 1 or all(after[name] == boxes[name] for name in grown)
    return after != boxes


def test_unfolding_moves_nothing_if_nothing_overlaps():
    builder = GraphBuilder()
    builder.tile("server", builder.container("subnet", builder.container("a-vpc-whose-title-is-wider-than-its-box")))
    builder.tile("next")
    boxes = {
        "a-vpc-whose-title-is-wider-than-its-box": Box(0, 0, 224, 256),
        "subnet": Box(24, 64, 176, 168),
        "server": Box(64, 112, TILE, TILE),
        "next": Box(232, 96, TILE, TILE),
    }
    assert expand(builder.graph, boxes, {"subnet": Box(24, 64, 176, 80)}) == boxes
