"""The operations on a drawing, shared by the mouse, the keyboard and the menus. Each is one undo step.

The intents are imported on first use, for a quick start.
"""

from collections.abc import Mapping, Sequence
from itertools import islice

from designer.diagram import Drawing
from designer.diagram.template_layout import store_in_template
from designer.i18n import tr
from designer.layout import TILE, Box, Boxes, Point, snap
from designer.model.graph import Link, Way
from designer.model.protocols import Commit, Transaction
from designer.model.schema import ElementType
from designer.text import Refused
from designer.text.names import name_list as name_list
from designer.ui.document import Document

_NEW_CONTAINER = (384, 224)
_NEW_INNER_CONTAINER = (192, 160)
_MAX_NOTICES = 3  # about replaced values, in one message


def add(
    document: Document, element_type: ElementType, centre: Point, container: str | None, subnet: str | None = None
) -> None:
    """Adds an element like its neighbours. With `subnet`, it is a host that is attached to that."""
    from designer.intents import adding

    width, height = TILE, TILE
    if element_type.shape == "container":
        width, height = _NEW_INNER_CONTAINER if container else _NEW_CONTAINER

    def change(transaction: Transaction) -> Boxes:
        key = adding.add(transaction, element_type, container, subnet)
        return {key: Box(snap(centre[0] - width / 2), snap(centre[1] - height / 2), width, height)}

    commit = document.place(tr("Add {name}", name=element_type.title), change)
    if commit and len(commit.added) > 1:  # a host may bring a group of its own
        document.select(commit.added[:1], keep_open=True)


def attach(document: Document, keys: list[str], subnet: str) -> None:
    """Attaches the hosts among the shapes that were dropped on a subnet that cannot hold them. They stay put."""
    from designer.intents import nesting, placing

    def change(transaction: Transaction) -> None:
        model = transaction.model
        hosts = [key for key in keys if nesting.can_attach(model, model.graph.elements[key].type, subnet)]
        names = name_list([model.graph.elements[key].name for key in hosts])
        transaction.notify(tr("Attached {names} to {name}.", names=names, name=model.graph.elements[subnet].name))
        placing.attach(transaction, hosts, subnet)

    document.edit(tr("Attach"), change)


def move(
    document: Document, title: str, offsets: Mapping[str, Point], containers: Mapping[str, str | None] = {}
) -> None:
    """Moves shapes with their contents. `containers` gives some of them another container."""

    def change(transaction: Transaction) -> Boxes:
        drawing, moved = document.drawing, {}
        for root in drawing.diagram.outermost(offsets):
            for key in drawing.diagram.with_contents([root]):
                moved[key] = drawing.boxes[key].moved(*offsets[root])
        if containers:
            from designer.intents import nesting

            nesting.move_into(transaction, containers)
        return moved

    if containers or any(offset != (0, 0) for offset in offsets.values()):
        document.place(title, change)


def move_into(document: Document, key: str, container: str | None) -> None:
    boxes = document.drawing.boxes
    (x, y), (to_x, to_y) = boxes[key].centre, boxes[container or key].centre
    move(document, tr("Move"), {key: (snap(to_x - x), snap(to_y - y))}, {key: container})


def resize(document: Document, key: str, box: Box) -> None:
    if box != document.drawing.boxes[key]:
        document.place(tr("Resize"), lambda _: {key: box})


def arrange(document: Document, container: str | None = None) -> None:
    document.rearrange(tr("Arrange"), lambda drawing: drawing.arranged(container))


def toggle_fold(document: Document, keys: Sequence[str]) -> None:
    """Folds the containers that are open, and unfolds those that are folded."""

    def change(drawing: Drawing) -> Drawing:
        return drawing.with_folded(drawing.folded ^ (drawing.diagram.children.keys() & keys))

    if document.rearrange(tr("Fold or unfold container"), change):
        document.select(key for key in document.selection if key in document.drawing.visible.nodes)


def store_layout(document: Document) -> None:
    """Puts the layout into the template, for the console."""
    if document.edit(tr("Store layout in template"), lambda each: store_in_template(each, document.drawing)):
        document.message.emit(tr("The layout is stored in the template."), False)


def join(document: Document, keys: list[str], container: str) -> None:
    """Links the shapes that were dropped on a container that cannot hold them. They stay where they were."""
    from designer.intents import linking

    def change(transaction: Transaction) -> None:
        model = transaction.model
        ports = {key: port for key in keys if (port := model.joining_port(key, container))}
        if not ports:
            raise Refused(tr("{container} cannot hold {name}.", container=container, name=name_list(keys)))
        reasons = {key: model.why_not_link(key, port, container) for key, port in ports.items()}
        linked = [key for key in ports if not reasons[key]]
        if not linked:
            raise Refused(next(iter(reasons.values())))
        transaction.connect_all({key: ports[key] for key in linked}, container)
        transaction.notify(tr("Linked {names} to {name}.", names=name_list(linked), name=container))
        notices = (each for key in linked for each in linking.replacements(model, Way(key, ports[key], container)))
        for notice in islice(notices, _MAX_NOTICES):
            transaction.notify(notice)

    document.edit(tr("Link"), change)


def connect(document: Document, source: str, port: str, target: str) -> None:
    from designer.intents import linking

    document.edit(tr("Link"), lambda transaction: linking.link(transaction, source, port, target))


def disconnect(document: Document, link: Link) -> None:
    document.edit(tr("Unlink"), lambda transaction: transaction.disconnect(link))


def delete(document: Document, keys: list[str]) -> Commit | None:
    if not keys:
        return None
    deleted = document.model.graph.with_contents(keys)
    commit = document.edit(tr("Delete"), lambda transaction: transaction.delete(keys))
    if commit:
        message = tr("Deleted {names}.", names=name_list(deleted))
        if commit.unlinked:
            message += " " + tr("Unlinked {names}.", names=name_list(commit.unlinked))
        document.message.emit(message, False)
    return commit
