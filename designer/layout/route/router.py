"""The router's entry point: finds what changed in a diagram, and chooses between obstacle routing and elbows."""

from designer.layout.geometry import Boxes, Edge, Graph
from designer.layout.nesting import ShapeTree
from designer.layout.route.density import is_too_dense
from designer.layout.route.elbows import Polyline, elbow
from designer.layout.route.obstacle_router import ObstacleRouter

DENSITY_CHECK_SHARE = 0.1  # the density is measured again after this share of the edges has changed


class Router:
    """Keeps the routes of a changing diagram, and recomputes only those that a change affects."""

    def __init__(self) -> None:
        self._graph = Graph({}, [])
        self._boxes: Boxes = {}
        self._routes: dict[Edge, Polyline] = {}  # in the order of the graph's edges
        self._obstacle_router: ObstacleRouter | None = ObstacleRouter()  # None while the diagram is too dense
        self._changes_since_check = 0

    def route(self, graph: Graph, boxes: Boxes) -> dict[Edge, Polyline]:
        """A polyline for each edge, from its source's border to its target's. An unchanged one is the same object."""
        changed = self._changed_shapes(graph, boxes)
        routes = self._routes
        removed: set[Edge] = set()
        if graph.edges != self._graph.edges:
            routes = {edge: routes.get(edge, ()) for edge in graph.edges}
            removed = self._routes.keys() - graph.edges
        stale = [edge for edge, line in routes.items() if not line or edge.source in changed or edge.target in changed]
        if changed or stale or removed:
            for edge, line in self._recompute(graph, boxes, changed, stale, removed).items():
                if line != routes[edge]:
                    routes[edge] = line
        # Copies, because the caller may change its own in place.
        self._graph = Graph(graph.shapes.copy(), graph.edges.copy())
        self._boxes = boxes.copy()
        self._routes = routes
        return routes.copy()

    def _changed_shapes(self, graph: Graph, boxes: Boxes) -> set[str]:
        """The shapes that were added, removed, moved or resized, or whose title or containers changed."""
        old_shapes, old_boxes = self._graph.shapes, self._boxes
        changed = {name for name in graph.shapes if boxes[name] != old_boxes.get(name)}
        if graph.shapes != old_shapes:
            differing = [name for name, shape in graph.shapes.items() if shape != old_shapes.get(name)]
            changed.update(differing, old_shapes.keys() - graph.shapes)
            if any(graph.shapes[name].is_container or name in old_shapes for name in differing):
                changed.update(ShapeTree(graph.shapes).subtrees(differing))
        return changed

    def _recompute(
        self, graph: Graph, boxes: Boxes, changed: set[str], stale: list[Edge], removed: set[Edge]
    ) -> dict[Edge, Polyline]:
        """New routes for the stale edges, and for any others that the change affects."""
        self._changes_since_check += len(stale) + len(removed)
        if self._changes_since_check >= DENSITY_CHECK_SHARE * len(graph.edges):
            self._changes_since_check = 0
            if not is_too_dense(graph, boxes):
                self._obstacle_router = self._obstacle_router or ObstacleRouter()
            elif self._obstacle_router:
                self._obstacle_router = None
                stale = graph.edges
        if self._obstacle_router:
            return self._obstacle_router.update(graph, boxes, changed, stale, removed)
        return {edge: elbow(boxes[edge.source], boxes[edge.target]) for edge in stale}
