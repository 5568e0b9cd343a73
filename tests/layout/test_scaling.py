"""Large and dense diagrams. Work is counted in function calls, so that no test depends on a clock."""

import cProfile

from designer.layout import TILE, Box, Graph, Shape
from designer.layout.arrange import arrange, complete, remove_overlaps
from designer.layout.route import Router, elbow, obstacle_router
from tests.layout.helpers import (
    aspect_ratio,
    assert_routes_are_clear,
    assert_valid_layout,
    assert_well_formed,
    dragged,
)
from tests.layout.sample_graphs import estate, server_farm, star, with_dependencies


def count_calls(function, *arguments):
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return sum(entry.callcount for entry in profile.getstats())


def arrange_and_route(graph):
    return Router().route(graph, arrange(graph))


def elbows(graph, boxes):
    return {edge: elbow(boxes[edge.source], boxes[edge.target]) for edge in graph.edges}


def servers_of(graph):
    return [name for name in graph.shapes if name.startswith("server")]


def test_five_dependencies_for_each_shape_take_at_most_three_times_the_work(monkeypatch):
    monkeypatch.setattr(obstacle_router, "find_copies", lambda *_: [])  # so that every edge is routed in both
    graph = server_farm(vpcs=40)
    assert count_calls(arrange_and_route, with_dependencies(graph, 5)) < 3 * count_calls(arrange_and_route, graph)


def test_a_dense_diagram_gets_elbows_that_follow_their_shapes():
    graph, router = with_dependencies(server_farm(), 5), Router()
    boxes = arrange(graph)
    before = router.route(graph, boxes)
    assert before == elbows(graph, boxes)
    boxes = dragged(graph, boxes, "server3.3", 8, 16)
    after = router.route(graph, boxes)
    assert after == elbows(graph, boxes)
    assert all(after[edge] is before[edge] for edge in graph.edges if "server3.3" not in edge)


def test_the_router_follows_a_diagram_that_becomes_dense_and_sparse_again():
    sparse, router = server_farm(), Router()
    dense, boxes = with_dependencies(sparse, 5), arrange(sparse)
    routed = router.route(sparse, boxes)
    assert router.route(dense, boxes) == elbows(dense, boxes)
    assert router.route(sparse, boxes) == routed != elbows(sparse, boxes)


def test_a_large_ordinary_diagram_is_routed_around_obstacles():
    for graph in estate(400), star(600):
        boxes = arrange(graph)
        assert len(graph.edges) > 500
        assert Router().route(graph, boxes) != elbows(graph, boxes)


def test_searches_stop_when_the_budget_is_spent(monkeypatch):
    graph = with_dependencies(server_farm(vpcs=2), 2)
    boxes = arrange(graph)
    with_budget = count_calls(Router().route, graph, boxes)
    monkeypatch.setattr(obstacle_router, "BASE_STEPS", 0)
    monkeypatch.setattr(obstacle_router, "STEPS_PER_EDGE", 1)
    assert count_calls(Router().route, graph, boxes) < with_budget / 2
    for edge, line in Router().route(graph, boxes).items():
        assert_well_formed(line, boxes[edge.source], boxes[edge.target])


def test_dragging_and_deleting_all_the_servers_of_one_subnet_is_linear():
    def work(size):
        graph, router = star(size), Router()
        boxes, servers = arrange(graph), servers_of(graph)
        router.route(graph, boxes)
        empty = Graph({name: graph.shapes[name] for name in ("vpc0", "subnet0.0")}, [])

        def drag_and_delete():
            moved = remove_overlaps(graph, boxes | {name: boxes[name].moved(-400, 40) for name in servers}, servers)
            router.route(graph, moved)
            router.route(empty, complete(empty, moved))

        return count_calls(drag_and_delete)

    assert work(2500) < 5.5 * work(500)


def test_many_shapes_dropped_on_others_stay_near():
    graph = star(400)
    boxes, servers = arrange(graph), servers_of(graph)[:200]
    before = boxes["vpc0"]
    boxes = remove_overlaps(
        graph, boxes | {name: boxes[name].moved(24, before.height // 2) for name in servers}, servers
    )
    assert_valid_layout(graph, boxes)
    assert boxes["vpc0"].width * boxes["vpc0"].height < 2 * before.width * before.height


def test_many_new_shapes_with_one_neighbour_do_not_form_a_long_row():
    graph = star(300)
    boxes = complete(graph, dict(list(arrange(graph).items())[:200]))
    assert_valid_layout(graph, boxes)
    assert 0.5 <= aspect_ratio(boxes) <= 3


def test_a_dropped_shape_reroutes_only_the_bundle_that_it_covers():
    graph, router = server_farm(), Router()
    boxes = arrange(graph)
    before = router.route(graph, boxes)
    covered = next(edge for edge, line in before.items() if len(line) == 2)
    (x, y), _ = before[covered]
    graph = Graph(graph.shapes | {"new": Shape("vpc0")}, graph.edges)
    boxes = boxes | {"new": Box(x - 64, y - 16, TILE / 3, TILE / 3)}
    after = router.route(graph, boxes)
    assert_routes_are_clear(graph, boxes, after)
    assert {edge.target for edge in before if after[edge] is not before[edge]} == {covered.target}
