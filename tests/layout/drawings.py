"""Random graphs and boxes, and the promises that drawings of them must keep."""

from itertools import combinations, pairwise

from hypothesis import strategies as st

from designer.layout import HEADER, PADDING, PILL_HEIGHT, TILE, Box, Edge, Graph, Shape
from designer.layout.arrange import arrange

EXACT = 1e-6


@st.composite
def graphs(draw, most=24, lines_per_shape=1.5):
    """Any forest, with cycles, loops, doubled lines and lines to ancestors."""
    chance = draw(st.randoms(use_true_random=True))
    shapes, parents = {}, [None]
    for index in range(chance.randint(1, most)):
        name = f"s{index}"
        shapes[name] = Shape(chance.choice(parents), chance.choice([0, 0, 0, chance.uniform(60, 330)]))
        if shapes[name].is_container:
            parents.append(name)
    names = list(shapes)
    chance.shuffle(names)
    count = chance.randint(0, int(lines_per_shape * len(names)))
    edges = [Edge(chance.choice(names), chance.choice(names), str(index)) for index in range(count)]
    return Graph({name: shapes[name] for name in names}, edges)


def arranged_elsewhere(graph):
    """Tidy boxes that arranging afresh would not give."""
    return {name: box.moved(4000, -2000) for name, box in arrange(graph).items()}


def scattered(graph, chance, spread=700):
    """Boxes off the grid, with no regard for nesting or for each other."""
    sizes = {
        name: (chance.uniform(176, 500), chance.uniform(80, 400)) if shape.is_container else (TILE, TILE)
        for name, shape in graph.shapes.items()
    }
    return {name: Box(chance.uniform(-spread, spread), chance.uniform(-spread, spread), *sizes[name]) for name in sizes}


def holders(graph, name):
    parent = graph.shapes[name].parent
    return [] if parent is None else [parent, *holders(graph, parent)]


def family(graph, root):
    return [name for name in graph.shapes if name == root or root in holders(graph, name)]


def dragged(graph, boxes, root, dx, dy):
    return boxes | {name: boxes[name].moved(dx, dy) for name in family(graph, root)}


def title(graph, boxes, name):
    """The pill and the caption."""
    width, box = graph.shapes[name].title_width, boxes[name]
    return Box(box.centre[0] - width / 2, box.y - PILL_HEIGHT / 2, width, PILL_HEIGHT / 2 + HEADER - 12)


def ratio(boxes):
    width = max(box.right for box in boxes.values()) - min(box.x for box in boxes.values())
    return width / (max(box.bottom for box in boxes.values()) - min(box.y for box in boxes.values()))


def shrunk(box):
    return Box(box.x + EXACT, box.y + EXACT, box.width - 2 * EXACT, box.height - 2 * EXACT)


def assert_tidy(graph, boxes):
    assert boxes.keys() == graph.shapes.keys()
    for name, shape in graph.shapes.items():
        assert boxes[name].width >= shape.title_width
        if shape.parent is not None:
            x, y, width, height = boxes[shape.parent]
            room = Box(x + PADDING, y + HEADER, width - 2 * PADDING, height - HEADER - PADDING)
            assert room.holds(shrunk(boxes[name])), name
    for one, other in combinations(boxes, 2):
        if graph.shapes[one].parent == graph.shapes[other].parent:
            assert not shrunk(boxes[one]).overlaps(boxes[other]), (one, other)
    titles = {name: shrunk(title(graph, boxes, name)) for name, shape in graph.shapes.items() if shape.is_container}
    assert not any(one.overlaps(other) for one, other in combinations(titles.values(), 2))
    for name, label in titles.items():
        allowed = {name, *holders(graph, name)}
        assert not [other for other in boxes if other not in allowed and label.overlaps(boxes[other])], name


def strokes(line):
    return [Box(min(x, u), min(y, v), abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(line)]


def is_on_border(point, box):
    dot = Box(point[0] - EXACT, point[1] - EXACT, 2 * EXACT, 2 * EXACT)
    return box.overlaps(dot) and not box.holds(dot)


def assert_well_formed(line, source, target):
    assert is_on_border(line[0], source)
    assert is_on_border(line[-1], target)
    assert all((stroke.width == 0) != (stroke.height == 0) for stroke in strokes(line))
    assert max(strokes(line)[-1][2:]) >= 14


def assert_clear(graph, boxes, routes):
    """No line crosses what it should go round, or lies on a line with which it shares no end."""
    assert list(routes) == graph.edges
    titles = [title(graph, boxes, name) for name, shape in graph.shapes.items() if shape.is_container]
    lanes = {}
    for edge, line in routes.items():
        assert_well_formed(line, boxes[edge.source], boxes[edge.target])
        allowed = {*holders(graph, edge.source), *holders(graph, edge.target)}
        obstacles = titles + [shrunk(box) for name, box in boxes.items() if name not in allowed]
        for stroke in strokes(line):
            assert not any(map(stroke.overlaps, obstacles)), edge
            lane, span = (
                (("x", stroke.x), (stroke.y, stroke.bottom))
                if stroke.height
                else (("y", stroke.y), (stroke.x, stroke.right))
            )
            for other, (low, high) in lanes.setdefault(lane, []):
                if low < span[1] and span[0] < high:
                    assert edge.source == other.source or edge.target == other.target, (edge, other)
            lanes[lane].append((edge, span))
