"""What can be done to the drawing, by mouse, keyboard or menu. Each operation is one undo step."""

from collections.abc import Iterable
from itertools import pairwise
from operator import itemgetter

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint
from designer.layout import Box, Boxes
from designer.layout.arrange import arrange, arrange_inside
from designer.layout.geometry import GRID, TILE, Point
from designer.model.graph import Link
from designer.model.schema import ElementType
from designer.text import Refused
from designer.ui.document import Document

_NEW_CONTAINER = (384, 224)
_NEW_INNER_CONTAINER = (192, 160)


def snapped(value: float) -> float:
    return round(value / GRID) * GRID


def outermost(document: Document, keys: Iterable[str]) -> list[str]:
    chosen = dict.fromkeys(keys)
    return [key for key in chosen if not any(above in chosen for above in document.blueprint.ancestors(key))]


def add(document: Document, kind: ElementType, centre: Point, container: str | None) -> None:
    added = []

    def change(blueprint: Blueprint) -> Blueprint:
        blueprint, name = edits.add_element(blueprint, kind)
        added.append(name)
        if container:
            blueprint = edits.with_free_range(edits.move_into(blueprint, name, container), name)
        roomy = _NEW_INNER_CONTAINER if container else _NEW_CONTAINER
        width, height = roomy if kind.shape == "container" else (TILE, TILE)
        box = Box(snapped(centre[0] - width / 2), snapped(centre[1] - height / 2), width, height)
        return document.drawing.placed(blueprint, {name: box})

    if document.edit(tr("Add {name}", name=kind.title), change):
        document.select(added)


def shift(
    document: Document, title: str, offsets: dict[str, Point], homes: dict[str, str | None] | None = None
) -> None:
    """Moves shapes with their contents. `homes` gives some of them another container."""

    def change(blueprint: Blueprint) -> Blueprint:
        moved = _shifted(blueprint, document.drawing.boxes, offsets)
        for key, container in (homes or {}).items():
            blueprint = edits.with_free_range(edits.move_into(blueprint, key, container), key)
        return document.drawing.placed(blueprint, moved)

    if homes or any(offset != (0, 0) for offset in offsets.values()):
        document.edit(title, change)


def move_into(document: Document, key: str, container: str | None) -> None:
    boxes = document.drawing.boxes
    box, (x, y) = boxes[key], boxes[container or key].centre
    shift(document, tr("Move"), {key: (snapped(x - box.centre[0]), snapped(y - box.centre[1]))}, {key: container})


def join(document: Document, keys: list[str], frame: str) -> None:
    """Links the shapes that were dropped on a frame that cannot hold them. They stay where they were."""
    elements = document.blueprint.elements
    port_names = {key: socket for key in keys if (socket := edits.joining_port(elements[key], elements[frame]))}

    def change(blueprint: Blueprint) -> Blueprint:
        if not port_names:
            raise Refused(tr("{container} cannot hold {name}.", container=frame, name=some(keys)))
        reasons = {key: edits.refusal(blueprint, key, socket, frame) for key, socket in port_names.items()}
        if all(reasons.values()):
            raise Refused(next(iter(reasons.values())))
        for key in (key for key in port_names if not reasons[key]):
            blueprint = edits.connect(blueprint, key, port_names[key], frame)
        return blueprint

    document.flush()
    if all(key in document.blueprint.elements for key in (*keys, frame)) and document.edit(tr("Link"), change):
        document.message.emit(tr("Linked {names} to {name}.", names=some(list(port_names)), name=frame), False)


def resize(document: Document, key: str, box: Box) -> None:
    if box != document.drawing.boxes[key]:
        document.edit(tr("Resize"), lambda blueprint: document.drawing.placed(blueprint, {key: box}))


def align(document: Document, axis: int, fraction: float) -> None:
    """Along x (0) or y (1): the near edges (0), the middles (0.5) or the far edges (1)."""
    boxes = {key: document.drawing.boxes[key] for key in outermost(document, document.selection)}
    if len(boxes) > 1:
        low = min(box[axis] for box in boxes.values())
        line = low + (max(box[axis] + box[axis + 2] for box in boxes.values()) - low) * fraction
        _shift_along(
            document, tr("Align"), axis, {k: line - b[axis + 2] * fraction - b[axis] for k, b in boxes.items()}
        )


def distribute(document: Document, axis: int) -> None:
    boxes = document.drawing.boxes
    keys = sorted(outermost(document, document.selection), key=lambda key: boxes[key].centre[axis])
    if len(keys) > 2:
        edge, last = boxes[keys[0]][axis], boxes[keys[-1]]
        gap = (last[axis] + last[axis + 2] - edge - sum(boxes[key][axis + 2] for key in keys)) / (len(keys) - 1)
        steps = {}
        for key in keys:
            steps[key] = edge - boxes[key][axis]
            edge += boxes[key][axis + 2] + gap
        _shift_along(document, tr("Distribute"), axis, steps)


def tidy(document: Document, container: str | None = None) -> None:
    def change(blueprint: Blueprint) -> Blueprint:
        drawing = document.drawing
        boxes = arrange_inside(drawing.graph, drawing.boxes, container) if container else arrange(drawing.graph)
        return drawing.stored(blueprint, boxes)

    document.edit(tr("Arrange"), change)


def connect(document: Document, source: str, socket: str, target: str) -> None:
    document.edit(tr("Link"), lambda blueprint: edits.connect(blueprint, source, socket, target))


def disconnect(document: Document, link: Link) -> None:
    document.edit(tr("Unlink"), lambda blueprint: edits.disconnect(blueprint, link))


def delete(document: Document, keys: list[str]) -> None:
    unlinked: list[str] = []

    def change(blueprint: Blueprint) -> Blueprint:
        unlinked.extend(edits.losses(blueprint, keys))
        return edits.delete(blueprint, keys)

    gone = document.blueprint.with_contents(keys)
    if keys and document.edit(tr("Delete"), change):
        message = tr("Deleted {names}.", names=some(gone))
        document.message.emit(
            f"{message} {tr('Unlinked {names}.', names=some(unlinked))}" if unlinked else message, False
        )


def _shift_along(document: Document, title: str, axis: int, steps: dict[str, float]) -> None:
    """Settling would undo a line-up that overlaps or leaves a container, so that is refused."""
    offsets: dict[str, Point] = {key: (0, step) if axis else (step, 0) for key, step in steps.items()}
    lined_up = sorted(
        (document.drawing.boxes[key].moved(*offsets[key]) for key in steps), key=itemgetter(1 - axis, axis)
    )
    if len({document.blueprint.parent(key) for key in steps}) > 1:
        document.message.emit(tr("Select shapes that lie in the same container."), True)
    elif any(box.overlaps(following) for box, following in pairwise(lined_up)):
        document.message.emit(tr("The shapes would overlap."), True)
    else:
        shift(document, title, offsets)


def _shifted(blueprint: Blueprint, boxes: Boxes, offsets: dict[str, Point]) -> Boxes:
    moved, waiting = {}, list(offsets.items())
    while waiting:
        key, offset = waiting.pop()
        if key in boxes:
            moved[key] = boxes[key].moved(*offset)
            waiting += [(child, offset) for child in blueprint.children.get(key, ())]
    return moved


def some(names: list[str]) -> str:
    shown = ", ".join(names[:6])
    return shown if len(names) <= 6 else tr("{names} and {count} more", names=shown, count=len(names) - 6)
