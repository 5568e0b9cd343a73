"""Edge routing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.layout import TILE, Box, Edge, Graph, Shape
from designer.layout.arrange import arrange, remove_overlaps
from designer.layout.route import Router, elbow, obstacle_router
from tests.hypothesis_helpers import given_often
from tests.layout.helpers import assert_routes_are_clear, assert_well_formed, dragged, graphs, scattered
from tests.layout.sample_graphs import SAMPLE_GRAPHS, GraphBuilder, chain, deep_nesting, server_farm, star

rngs = st.randoms(use_true_random=True)


@given_often(graphs(), share=0.4)
def test_edges_of_an_arranged_diagram_are_clear(graph):
    boxes = arrange(graph)
    routes = Router().route(graph, boxes)
    assert_routes_are_clear(graph, boxes, routes)
    return any(len(line) > 4 for line in routes.values())  # one that had to go around something


@pytest.mark.parametrize("sample", [*SAMPLE_GRAPHS, chain, star, deep_nesting])
def test_edges_of_typical_graphs_are_clear(sample):
    graph = sample()
    boxes = arrange(graph)
    assert_routes_are_clear(graph, boxes, Router().route(graph, boxes))


@pytest.mark.parametrize("sample", SAMPLE_GRAPHS[:3])
def test_edges_are_clear_off_the_grid(sample):
    graph = sample()
    boxes = {name: box.moved(-1003.2, 4.8) for name, box in arrange(graph).items()}
    assert_routes_are_clear(graph, boxes, Router().route(graph, boxes))


@given(graphs(), rngs, st.sampled_from([100, 700, 1e4, 1e9]))
def test_any_boxes_get_well_formed_edges(graph, rng, spread):
    boxes = scattered(graph, rng, spread)
    routes = Router().route(graph, boxes)
    assert list(routes) == graph.edges
    for edge, line in routes.items():
        assert_well_formed(line, boxes[edge.source], boxes[edge.target])


@given(rngs)
def test_elbows_are_well_formed(rng):
    boxes = scattered(Graph({"a": Shape(), "b": Shape(None, 100)}, []), rng, 150)
    for source in boxes.values():
        for target in boxes.values():
            assert_well_formed(elbow(source, target), source, target)


@given(graphs(max_shapes=12, edges_per_shape=1), rngs)
def test_edges_stay_clear_as_shapes_and_edges_come_and_go(graph, rng):
    router, boxes = Router(), arrange(graph)
    for _ in range(4):
        hidden = rng.choice(list(graph.shapes))
        hidden = None if graph.shapes[hidden].is_container else hidden
        shapes = {name: shape for name, shape in graph.shapes.items() if name != hidden}
        shown = Graph(shapes, [edge for edge in graph.edges if hidden not in edge and rng.random() < 0.9])
        shown_boxes = {name: boxes[name] for name in shapes}
        assert_routes_are_clear(shown, shown_boxes, router.route(shown, shown_boxes))
        boxes = dragged(graph, boxes, next(name for name in graph.shapes if not graph.shapes[name].parent), 8, 8)


def test_a_move_reroutes_only_the_edges_near_it():
    graph, router = server_farm(vpcs=2), Router()
    boxes = arrange(graph)
    before = router.route(graph, boxes)
    boxes = remove_overlaps(graph, dragged(graph, boxes, "server0.0", 16, 8), ["server0.0"])
    after = router.route(graph, boxes)
    assert_routes_are_clear(graph, boxes, after)
    assert {edge.target for edge in before if after[edge] is not before[edge]} == {"subnet0.0"}
    assert all(line is after[edge] for edge, line in router.route(graph, dict(boxes)).items())


def test_an_edge_bends_around_a_new_shape_and_straightens_when_it_is_removed():
    graph, router = chain(2), Router()
    graph.shapes["visitor"] = Shape()
    boxes = {"t0": Box(0, 0, TILE, TILE), "t1": Box(600, 0, TILE, TILE), "visitor": Box(300, 400, TILE, TILE)}
    straight = router.route(graph, boxes)
    assert straight == {Edge("t1", "t0"): ((600, 48), (96, 48))}
    blocked = dragged(graph, boxes, "visitor", 0, -400)
    assert_routes_are_clear(graph, blocked, router.route(graph, blocked))
    assert router.route(graph, boxes) == straight


def test_a_shape_may_move_far_up_and_left():
    graph, router = chain(4), Router()
    router.route(graph, arrange(graph))
    boxes = dragged(graph, arrange(graph), "t1", -9000, -9000)
    assert_routes_are_clear(graph, boxes, router.route(graph, boxes))


def test_edges_to_one_target_merge_into_one_trunk():
    graph = star(5)
    lines = Router().route(graph, arrange(graph)).values()
    assert len({line[-1] for line in lines}) == 1
    assert len({x for line in lines for x, _ in line[1:-1]}) == 1


def test_two_edges_between_the_same_shapes_do_not_merge():
    graph = chain(2)
    graph.edges.append(Edge("t1", "t0", "again"))
    assert len(set(Router().route(graph, arrange(graph)).values())) == 2


def test_an_edge_to_an_ancestor_goes_to_its_nearest_border():
    builder = GraphBuilder()
    builder.tile("server", builder.container("vpc"), "vpc")
    boxes = {"vpc": Box(0, 0, 800, 800), "server": Box(640, 304, TILE, TILE)}
    assert list(Router().route(builder.graph, boxes).values()) == [((736, 352), (800, 352))]


@given(graphs(), st.sampled_from([(0, 0), (3.2, 0), (-1003.2, 4.8)]))
def test_copies_of_a_container_have_well_formed_routes(graph, offset):
    shapes, edges = {}, []
    for copy in "abc":
        shapes[copy] = Shape(None, 112)
        shapes |= {
            copy + name: shape._replace(parent=copy + (shape.parent or "")) for name, shape in graph.shapes.items()
        }
        edges += [Edge(copy + source, copy + target, name) for source, target, name in graph.edges]
    tripled = Graph(shapes, edges)
    boxes = dragged(tripled, arrange(tripled), "c", *offset)
    for edge, line in Router().route(tripled, boxes).items():
        assert_well_formed(line, boxes[edge.source], boxes[edge.target])


def test_copied_routes_are_those_that_a_search_finds(monkeypatch):
    graph = server_farm()
    boxes = arrange(graph)
    assert len(obstacle_router.find_copies(graph, boxes)) > 5
    copied = Router().route(graph, boxes)
    monkeypatch.setattr(obstacle_router, "find_copies", lambda *_: [])
    assert copied == Router().route(graph, boxes)


def test_a_container_with_a_moved_shape_or_an_outside_edge_is_no_copy():
    graph = server_farm(vpcs=3)
    boxes = arrange(graph)
    (first, second), (_, third) = obstacle_router.find_copies(graph, boxes)
    moved = dragged(graph, boxes, second.edges[0].source, 8, 0)
    assert obstacle_router.find_copies(graph, moved) == [(first, third)]
    linked = graph._replace(edges=[*graph.edges, Edge(third.edges[0].source, second.container)])
    assert obstacle_router.find_copies(linked, boxes) == []
