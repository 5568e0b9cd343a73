"""The view model: diagrams of nodes and edges, the projections that make them, and their layout. It uses no Qt."""

from designer.diagram.diagram import Diagram, Node
from designer.diagram.drawing import Drawing
from designer.diagram.layout import Layout
from designer.diagram.snapshot import Outcome, Snapshot, SnapshotBuilder, draw

__all__ = ["Diagram", "Drawing", "Layout", "Node", "Outcome", "Snapshot", "SnapshotBuilder", "draw"]
