"""Finds the container or the subnet that a dragged shape would land in."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF

from designer.diagram import Diagram
from designer.layout import PILL_HEIGHT, Box, Point
from designer.layout.arrange.spatial_index import SpatialIndex
from designer.model.protocols import Model
from designer.model.schema import ElementType
from designer.ui.canvas.shape_item import ShapeItem


class DropTargets:
    """The containers and the subnets among some shapes, indexed by position."""

    def __init__(self, model: Model, diagram: Diagram, shapes: Iterable[ShapeItem]) -> None:
        from designer.intents.placing import is_subnet  # on first use, for a quick start

        self._model, self._diagram = model, diagram
        elements, self._shapes = model.graph.elements, {}
        for item in shapes:  # those of a partial drawing have no elements
            if item.node.is_container or (item.key in elements and is_subnet(model.language, elements[item.key].type)):
                self._shapes[item.key] = item
        areas = {}
        for key, item in self._shapes.items():
            x, y, width, height = item.box
            areas[key] = Box(x, y - PILL_HEIGHT, width, height + PILL_HEIGHT)
        self._index = SpatialIndex(areas)

    def under(self, point: Point) -> list[str]:
        """The containers under a point, innermost first."""
        return [item.key for item in self._shapes_at(point) if item.node.is_container]

    def subnet_for(self, point: Point, element_type: ElementType | None) -> str | None:
        """The subnet that is the innermost shape under a point, if the type is a host."""
        from designer.intents.nesting import can_attach

        innermost = next((item.key for item in self._shapes_at(point)), "")
        if innermost in self._model.graph.elements and can_attach(self._model, element_type, innermost):
            return innermost
        return None

    def container_for(self, point: Point, element_type: ElementType | None, parent: str | None = None) -> str | None:
        """The innermost container under a point that can hold the type, or that is its present `parent`."""
        for key in self.under(point):
            if key == parent or self._model.can_hold(key, element_type):
                return key
        return None

    def unsuitable_container(self, point: Point, key: str) -> str | None:
        """The innermost container under a point, if it cannot hold the element and the element is not inside it."""
        under = self.under(point)
        if not under or under[0] in self._diagram.ancestors(key):
            return None
        return None if self._model.can_hold(under[0], self._model.graph.elements[key].type) else under[0]

    def _shapes_at(self, point: Point) -> list[ShapeItem]:
        items = [self._shapes[key] for key in dict.fromkeys(self._index.overlapping(Box(*point, 0.5, 0.5)))]
        items.sort(key=lambda item: item.depth, reverse=True)
        return [item for item in items if item.is_at(QPointF(*point))]
