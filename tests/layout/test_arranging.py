from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.layout import GRID, Box, Graph, arrange, arrange_inside
from tests.layout.drawings import assert_tidy, dragged, family, graphs, ratio
from tests.layout.scenes import SCENES, Scene, chain, nest, star


@given(graphs(most=40))
def test_any_graph_is_tidy_and_on_the_grid(graph):
    boxes = arrange(graph)
    assert_tidy(graph, boxes)
    assert all(value % GRID == 0 for box in boxes.values() for value in box)


@given(graphs())
def test_the_result_is_the_same_every_time(graph):
    assert arrange(graph) == arrange(graph)


@given(graphs(most=120))
def test_a_drawing_fits_on_any_screen_or_is_shaped_like_one(graph):
    boxes = arrange(graph)
    assert all(map(Box(0, 0, 1440, 900).holds, boxes.values())) or 0.5 <= ratio(boxes) <= 3


@pytest.mark.parametrize("scene", [*SCENES, chain, star])
def test_typical_scenes_are_tidy_and_shaped_like_a_screen(scene):
    boxes = arrange(scene())
    assert_tidy(scene(), boxes)
    assert 0.5 <= ratio(boxes) <= 3


def test_nothing_to_arrange():
    assert arrange(Graph({}, [])) == {}


def test_deep_nesting():
    assert_tidy(nest(), arrange(nest()))


def test_what_is_depended_on_lies_to_the_left_and_level():
    first, second, third = arrange(chain(3)).values()
    assert first.right < second.x < second.right < third.x
    assert first.y == second.y == third.y


def test_a_line_from_inside_a_container_orders_the_container():
    scene = Scene()
    scene.tile("server", scene.container("vpc"), scene.tile("address"))
    boxes = arrange(scene.graph)
    assert boxes["address"].right < boxes["vpc"].x
    assert boxes["address"].y == boxes["server"].y


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_lines_that_need_not_cross_do_not(order):
    scene = Scene()
    for name in "abc":
        scene.tile(name, None, "root")
    for name in order:
        scene.tile(name.upper(), None, name)
    scene.tile("root")
    boxes = arrange(scene.graph)
    assert sorted("abc", key=lambda name: boxes[name].y) == sorted("abc", key=lambda name: boxes[name.upper()].y)


@given(graphs(), st.data())
def test_arranging_one_container_keeps_its_corner_and_the_drawing_tidy(graph, data):
    containers = [name for name, shape in graph.shapes.items() if shape.is_container]
    if containers:
        container, before = data.draw(st.sampled_from(containers)), arrange(Graph(graph.shapes, []))
        after = arrange_inside(graph, before, container)
        assert after[container][:2] == before[container][:2]
        assert_tidy(graph, after)


def test_arranging_one_container_leaves_the_rest_alone_if_there_is_room():
    graph = SCENES[0]()
    before = dragged(graph, arrange(graph), "web-rule0", 3, 5)
    after = arrange_inside(graph, before, "web-group")
    assert after["web-rule0"] != before["web-rule0"]
    assert all(after[name] == before[name] for name in before.keys() - family(graph, "web-group"))
