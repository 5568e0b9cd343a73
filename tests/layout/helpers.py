"""Random graphs and boxes, and assertions for layouts and routes."""

from itertools import combinations, pairwise

from hypothesis import strategies as st

from designer.layout import HEADER, PADDING, PILL_HEIGHT, TILE, Box, Edge, Graph, Shape
from designer.layout.arrange import arrange

EPSILON = 1e-6


@st.composite
def graphs(draw, max_shapes=24, edges_per_shape=1.5):
    """Any forest, with cycles, loops, parallel edges and edges to ancestors."""
    rng = draw(st.randoms(use_true_random=True))
    shapes, parents = {}, [None]
    for index in range(rng.randint(1, max_shapes)):
        name = f"s{index}"
        shapes[name] = Shape(rng.choice(parents), rng.choice([0, 0, 0, rng.uniform(60, 330)]))
        if shapes[name].is_container:
            parents.append(name)
    names = list(shapes)
    rng.shuffle(names)
    count = rng.randint(0, int(edges_per_shape * len(names)))
    edges = [Edge(rng.choice(names), rng.choice(names), str(index)) for index in range(count)]
    return Graph({name: shapes[name] for name in names}, edges)


def arranged_elsewhere(graph):
    """A valid layout that differs from the one that `arrange` gives."""
    return {name: box.moved(4000, -2000) for name, box in arrange(graph).items()}


def scattered(graph, rng, spread=700):
    """Boxes off the grid, with no regard for nesting or for each other."""
    sizes = {
        name: (rng.uniform(176, 500), rng.uniform(80, 400)) if shape.is_container else (TILE, TILE)
        for name, shape in graph.shapes.items()
    }
    return {name: Box(rng.uniform(-spread, spread), rng.uniform(-spread, spread), *sizes[name]) for name in sizes}


def containers_of(graph, name):
    parent = graph.shapes[name].parent
    return [] if parent is None else [parent, *containers_of(graph, parent)]


def subtree(graph, root):
    return [name for name in graph.shapes if name == root or root in containers_of(graph, name)]


def dragged(graph, boxes, root, dx, dy):
    return boxes | {name: boxes[name].moved(dx, dy) for name in subtree(graph, root)}


def title_box(graph, boxes, name):
    """The box of a container's title pill and caption."""
    width, box = graph.shapes[name].title_width, boxes[name]
    return Box(box.centre[0] - width / 2, box.y - PILL_HEIGHT / 2, width, PILL_HEIGHT / 2 + HEADER - 12)


def aspect_ratio(boxes):
    width = max(box.right for box in boxes.values()) - min(box.x for box in boxes.values())
    return width / (max(box.bottom for box in boxes.values()) - min(box.y for box in boxes.values()))


def shrunk(box):
    return Box(box.x + EPSILON, box.y + EPSILON, box.width - 2 * EPSILON, box.height - 2 * EPSILON)


def assert_valid_layout(graph, boxes):
    """Children lie inside their containers, siblings do not overlap, and titles overlap nothing."""
    assert boxes.keys() == graph.shapes.keys()
    for name, shape in graph.shapes.items():
        assert boxes[name].width >= shape.title_width
        if shape.parent is not None:
            x, y, width, height = boxes[shape.parent]
            inside = Box(x + PADDING, y + HEADER, width - 2 * PADDING, height - HEADER - PADDING)
            assert inside.contains(shrunk(boxes[name])), name
    for one, other in combinations(boxes, 2):
        if graph.shapes[one].parent == graph.shapes[other].parent:
            assert not shrunk(boxes[one]).overlaps(boxes[other]), (one, other)
    titles = {name: shrunk(title_box(graph, boxes, name)) for name, shape in graph.shapes.items() if shape.is_container}
    assert not any(one.overlaps(other) for one, other in combinations(titles.values(), 2))
    for name, label in titles.items():
        allowed = {name, *containers_of(graph, name)}
        assert not [other for other in boxes if other not in allowed and label.overlaps(boxes[other])], name


def segment_boxes(line):
    return [Box(min(x, u), min(y, v), abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(line)]


def is_on_border(point, box):
    spot = Box(point[0] - EPSILON, point[1] - EPSILON, 2 * EPSILON, 2 * EPSILON)
    return box.overlaps(spot) and not box.contains(spot)


def assert_well_formed(line, source, target):
    assert is_on_border(line[0], source)
    assert is_on_border(line[-1], target)
    assert all((segment.width == 0) != (segment.height == 0) for segment in segment_boxes(line))
    assert max(segment_boxes(line)[-1][2:]) >= 14


def assert_routes_are_clear(graph, boxes, routes):
    """No edge crosses an obstacle, or overlaps an edge with which it shares no end."""
    assert list(routes) == graph.edges
    titles = [title_box(graph, boxes, name) for name, shape in graph.shapes.items() if shape.is_container]
    lanes = {}
    for edge, line in routes.items():
        assert_well_formed(line, boxes[edge.source], boxes[edge.target])
        allowed = {*containers_of(graph, edge.source), *containers_of(graph, edge.target)}
        obstacles = titles + [shrunk(box) for name, box in boxes.items() if name not in allowed]
        for segment in segment_boxes(line):
            assert not any(map(segment.overlaps, obstacles)), edge
            if segment.height:
                lane, span = ("x", segment.x), (segment.y, segment.bottom)
            else:
                lane, span = ("y", segment.y), (segment.x, segment.right)
            for other, (low, high) in lanes.setdefault(lane, []):
                if low < span[1] and span[0] < high:
                    assert edge != other or edge.source == edge.target, f"it runs over itself: {line}"
                    assert edge.source == other.source or edge.target == other.target, (edge, other)
            lanes[lane].append((edge, span))
