"""Where shapes and lines go, as plain geometry. docs/layout.md has the method and the promises."""

from designer.layout.arranging import arrange, arrange_inside
from designer.layout.completing import complete
from designer.layout.elbows import elbow
from designer.layout.geometry import (
    GRID,
    HEADER,
    MIN_CONTAINER,
    PADDING,
    PILL_HEIGHT,
    TILE,
    Box,
    Boxes,
    Edge,
    Graph,
    Point,
    Shape,
)
from designer.layout.router import Router
from designer.layout.settling import settle

__all__ = [
    "GRID",
    "HEADER",
    "MIN_CONTAINER",
    "PADDING",
    "PILL_HEIGHT",
    "TILE",
    "Box",
    "Boxes",
    "Edge",
    "Graph",
    "Point",
    "Router",
    "Shape",
    "arrange",
    "arrange_inside",
    "complete",
    "elbow",
    "settle",
]
