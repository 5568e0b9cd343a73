from hypothesis import given
from hypothesis import strategies as st

from designer.layout import TILE, Box
from designer.layout.arrange import arrange, settle
from tests.floors import given_often
from tests.layout.drawings import arranged_elsewhere, assert_tidy, dragged, graphs
from tests.layout.scenes import Scene, chain, nest

offsets = st.integers(-500, 500)


@given_often(graphs(), st.data(), share=0.25)
def test_any_drop_ends_tidy(graph, data):
    boxes, moved = arranged_elsewhere(graph), data.draw(st.lists(st.sampled_from(list(graph.shapes)), max_size=3))
    for name in moved:
        boxes = dragged(graph, boxes, name, data.draw(offsets), data.draw(offsets))
    after = settle(graph, boxes, moved)
    assert_tidy(graph, after)
    return is_partly_changed(boxes, after)


@given_often(graphs(), st.integers(1, 900), st.integers(1, 900), share=0.3)
def test_any_resize_ends_tidy(graph, width, height):
    boxes = arranged_elsewhere(graph)
    resized = [name for name, shape in graph.shapes.items() if shape.is_container][:1]
    boxes |= {name: boxes[name]._replace(width=width, height=height) for name in resized}
    after = settle(graph, boxes, resized)
    assert_tidy(graph, after)
    return is_partly_changed(boxes, after)


def is_partly_changed(before, after):
    return 0 < sum(before[name] != after[name] for name in before) < len(before)


@given(graphs())
def test_a_tidy_drawing_stays_as_it_is(graph):
    assert settle(graph, arranged_elsewhere(graph), list(graph.shapes)) == arranged_elsewhere(graph)


def test_a_shape_dropped_on_a_sibling_gives_way_by_the_shortest_way():
    boxes = {"t0": Box(0, 0, TILE, TILE), "t1": Box(8, 64, TILE, TILE)}
    assert settle(chain(2), boxes, ["t1"]) == boxes | {"t1": Box(8, 128, TILE, TILE)}


def test_a_growing_container_pushes_only_what_is_in_its_way():
    scene = Scene()
    scene.tile("server", scene.container("vpc"))
    corners = {"server": (200, 48), "next": (224, 48), "beyond": (352, 48), "below": (0, 400)}
    for name in list(corners)[1:]:
        scene.tile(name)
    before = {"vpc": Box(0, 0, 176, 168)} | {name: Box(*corner, TILE, TILE) for name, corner in corners.items()}
    after = settle(scene.graph, before, ["server"])
    assert_tidy(scene.graph, after)
    assert after["vpc"].right < after["next"].x < after["beyond"].x
    assert (after["server"], after["below"]) == (before["server"], before["below"])


def test_containers_that_grow_into_each_other_end_apart():
    scene = Scene()
    scene.tile("a", scene.container("left"))
    scene.tile("b", scene.container("right"))
    boxes = {"left": Box(0, 0, 176, 168), "right": Box(240, 0, 176, 168)}
    boxes |= {"a": Box(280, 48, TILE, TILE), "b": Box(40, 48, TILE, TILE)}
    assert_tidy(scene.graph, settle(scene.graph, boxes, ["a", "b"]))


def test_all_ancestors_grow():
    graph = nest()
    assert_tidy(graph, settle(graph, dragged(graph, arrange(graph), "inside", -4000, 0), ["inside"]))
