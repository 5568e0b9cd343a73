"""Aligning and distributing the selected shapes."""

from itertools import pairwise
from typing import Literal

from designer.i18n import tr
from designer.layout import Box, Boxes, Point
from designer.ui.canvas.operations import move
from designer.ui.document import Document

Axis = Literal["x", "y"]


def align(document: Document, axis: Axis, fraction: float) -> None:
    """Lines up the near edges (0), the middles (0.5) or the far edges (1)."""
    spans = {key: _span(box, axis) for key, box in _selected_boxes(document).items()}
    if len(spans) < 2:
        return
    low = min(start for start, _ in spans.values())
    high = max(start + length for start, length in spans.values())
    line = low + (high - low) * fraction
    steps = {key: line - length * fraction - start for key, (start, length) in spans.items()}
    _move_along(document, tr("Align"), axis, steps)


def distribute(document: Document, axis: Axis) -> None:
    """Makes the gaps equal. The first and the last shape stay."""
    spans = {key: _span(box, axis) for key, box in _selected_boxes(document).items()}
    if len(spans) < 3:
        return
    keys = sorted(spans, key=lambda key: spans[key][0] + spans[key][1] / 2)
    position, end = spans[keys[0]][0], sum(spans[keys[-1]])
    gap = (end - position - sum(length for _, length in spans.values())) / (len(keys) - 1)
    steps = {}
    for key in keys:
        start, length = spans[key]
        steps[key] = position - start
        position += length + gap
    _move_along(document, tr("Distribute"), axis, steps)


def _selected_boxes(document: Document) -> Boxes:
    drawing = document.drawing
    return {key: drawing.visible_boxes[key] for key in drawing.visible.outermost(document.selection)}


def _span(box: Box, axis: Axis) -> tuple[float, float]:
    """A box's start and length along an axis."""
    return (box.x, box.width) if axis == "x" else (box.y, box.height)


def _move_along(document: Document, title: str, axis: Axis, steps: dict[str, float]) -> None:
    """Refuses a line-up that overlaps or spans containers, because overlap removal would undo it."""
    drawing = document.drawing
    offsets: dict[str, Point] = {key: (step, 0) if axis == "x" else (0, step) for key, step in steps.items()}
    boxes = [drawing.visible_boxes[key].moved(*offset) for key, offset in offsets.items()]
    boxes.sort(key=lambda box: (box.y, box.x) if axis == "x" else (box.x, box.y))
    if len({drawing.diagram.nodes[key].parent for key in steps}) > 1:
        document.message.emit(tr("Select shapes in the same container."), True)
    elif any(box.overlaps(following) for box, following in pairwise(boxes)):
        document.message.emit(tr("The shapes would overlap."), True)
    else:
        move(document, title, offsets)
