"""Automatic layout of nested shapes."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.layout import GRID, Box, Graph, Shape
from designer.layout.arrange import arrange, arrange_inside
from tests.hypothesis_helpers import given_often
from tests.layout.helpers import aspect_ratio, assert_valid_layout, dragged, graphs, subtree
from tests.layout.sample_graphs import SAMPLE_GRAPHS, GraphBuilder, chain, deep_nesting, star


@given_often(graphs(max_shapes=40), share=0.5)
def test_any_graph_is_valid_and_on_the_grid(graph):
    boxes = arrange(graph)
    assert_valid_layout(graph, boxes)
    assert all(value % GRID == 0 for box in boxes.values() for value in box)
    return graph.edges and any(shape.parent for shape in graph.shapes.values())


@given_often(graphs(edges_per_shape=0.7), share=0.25)
def test_what_is_depended_on_lies_to_the_left_in_any_small_graph_without_cycles(graph):
    names = sorted(graph.shapes)[:8]
    edges = [edge for edge in graph.edges if edge.source in names and edge.target < edge.source]
    boxes = arrange(Graph(dict.fromkeys(names, Shape()), edges))
    assert all(boxes[edge.target].right < boxes[edge.source].x for edge in edges)
    return edges


@given(graphs())
def test_the_result_is_the_same_every_time(graph):
    assert arrange(graph) == arrange(graph)
    assert_valid_layout(graph, arrange(graph))


@given_often(graphs(max_shapes=120), share=0.5)
def test_a_diagram_fits_on_any_screen_or_is_shaped_like_one(graph):
    boxes = arrange(graph)
    is_large = not all(map(Box(0, 0, 1440, 900).contains, boxes.values()))
    assert not is_large or 0.5 <= aspect_ratio(boxes) <= 3
    return is_large


@pytest.mark.parametrize("sample", [*SAMPLE_GRAPHS, chain, star])
def test_typical_graphs_are_valid_and_shaped_like_a_screen(sample):
    boxes = arrange(sample())
    assert_valid_layout(sample(), boxes)
    assert 0.5 <= aspect_ratio(boxes) <= 3


def test_nothing_to_arrange():
    assert arrange(Graph({}, [])) == {}


def test_deep_nesting():
    assert_valid_layout(deep_nesting(), arrange(deep_nesting()))


def test_what_is_depended_on_lies_to_the_left_and_level():
    first, second, third = arrange(chain(3)).values()
    assert first.right < second.x < second.right < third.x
    assert first.y == second.y == third.y


def test_an_edge_from_inside_a_container_orders_the_container():
    builder = GraphBuilder()
    builder.tile("server", builder.container("vpc"), builder.tile("address"))
    boxes = arrange(builder.graph)
    assert boxes["address"].right < boxes["vpc"].x
    assert boxes["address"].y == boxes["server"].y


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_edges_that_need_not_cross_do_not(order):
    builder = GraphBuilder()
    for name in "abc":
        builder.tile(name, None, "root")
    for name in order:
        builder.tile(name.upper(), None, name)
    builder.tile("root")
    boxes = arrange(builder.graph)
    assert sorted("abc", key=lambda name: boxes[name].y) == sorted("abc", key=lambda name: boxes[name.upper()].y)


@given_often(graphs(), st.data(), share=0.1)
def test_arranging_one_container_keeps_its_corner_and_the_diagram_valid(graph, data):
    containers = [name for name, shape in graph.shapes.items() if shape.is_container]
    if not containers:
        return False
    container, before = data.draw(st.sampled_from(containers)), arrange(Graph(graph.shapes, []))
    after = arrange_inside(graph, before, container)
    assert after[container][:2] == before[container][:2]
    assert_valid_layout(graph, after)
    return after != before


def test_arranging_one_container_leaves_the_rest_alone_if_there_is_room():
    graph = SAMPLE_GRAPHS[0]()
    before = dragged(graph, arrange(graph), "web-rule0", 3, 5)
    after = arrange_inside(graph, before, "web-group")
    assert after["web-rule0"] != before["web-rule0"]
    assert all(after[name] == before[name] for name in before.keys() - subtree(graph, "web-group"))


def test_components_of_the_same_structure_are_laid_out_alike_whatever_their_names():
    builder = GraphBuilder()
    for names in "abc", "zyx":
        builder.tile(names[2], None, builder.tile(names[1], None, builder.tile(names[0])))
    builder.tile("p", None, "q")  # the same sizes, but other edges
    builder.tile("q", None, "r")
    builder.tile("r")
    boxes = arrange(builder.graph)
    for names in "abc", "zyx", "rqp":
        assert boxes[names[0]].x < boxes[names[1]].x < boxes[names[2]].x
