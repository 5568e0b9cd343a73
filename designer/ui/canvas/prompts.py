"""Prompts on the canvas, for a name or for one of a list. With these, the keyboard does all that the mouse does."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QCursor

from designer.i18n import localized, tr
from designer.model.graph import ANY_LINK, Element
from designer.model.schema import ElementType
from designer.ui.canvas import operations
from designer.ui.canvas.diagram_view import DiagramView
from designer.ui.canvas.document_view import DocumentView
from designer.ui.canvas.gestures import Drop
from designer.ui.canvas.name_box import NameBox
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.icons import element_icon
from designer.ui.picker import Option, Picker


def search_words(element_type: ElementType) -> str:
    """The words that find a type. The first line is its name in the other language."""
    service = element_type.service
    other_name = localized(element_type.name_zh, element_type.name)
    return "\n".join((other_name, element_type.keywords, service.name, service.name_zh))


def pointer(view: DiagramView) -> QPointF | None:
    """Where the mouse is in the scene, if it is over the canvas."""
    position = view.viewport().mapFromGlobal(QCursor.pos())
    return view.mapToScene(position) if view.viewport().rect().contains(position) else None


def add_here(view: DiagramView, element_type: ElementType, at: QPointF | None = None) -> None:
    """Adds an element at a point, or else in the container that suits it best."""

    def add_anywhere() -> None:
        from designer.intents import nesting  # on first use, for a quick start

        document = view.document
        container = _default_container(document, element_type)
        middle = view.visible_area().center()
        centre = document.drawing.boxes[container].centre if container else (middle.x(), middle.y())
        subnets = [key for key in document.selection[:1] if nesting.can_attach(document.model, element_type, key)]
        if subnets and container != subnets[0]:
            centre = document.drawing.boxes[subnets[0]].centre
        operations.add(document, element_type, centre, container, *subnets)

    view.stop_fitting()
    view.setFocus()
    dispatch(view.document, add_anywhere if at is None else Drop(view, at, element_type).finish)


def add(view: DocumentView, typed: str = "", at: QPointF | None = None) -> None:
    usual, common = set(view.document.language.palette_types()), view.document.language.common_types
    model, selected = view.document.model, view.document.selection[:1]
    fitting = {each for each in usual for key in selected if model.can_hold(key, each)}
    types = sorted(
        view.document.language.element_types(), key=lambda each: (each.key not in common, each not in fitting)
    )
    options = [
        Option(
            each.title,
            each.key,
            partial(view.add_element, each, at),
            element_icon(each),
            search_words(each),
            each not in usual,
        )
        for each in types
    ]
    offer(view, tr("Add an element"), options, typed, at)


def rename(view: DiagramView) -> None:
    if element := _selected_element(view):
        view.bring_into_view(view.diagram_scene.extent([element.key]))
        NameBox(view, element, view.diagram_scene.shapes[element.key].title_centre)


def link(view: DiagramView) -> None:
    from designer.intents import linking

    element = _selected_element(view)
    if element is None:
        return
    model, options = view.document.model, []
    for key, target in model.graph.elements.items():
        if linking.fits(model, element.key, key):
            connect = partial(operations.connect, view.document, element.key, ANY_LINK, key)
            options.append(Option(key, tr("Link"), connect, element_icon(target.type)))
    for port in model.ports(element.key):
        for key, target in model.graph.elements.items():
            if not model.why_not_link(element.key, port.name, key):
                connect = partial(operations.connect, view.document, element.key, port.name, key)
                options.append(Option(key, port.name, connect, element_icon(target.type)))
    offer(view, tr("Link to"), options)


def unlink(view: DiagramView) -> None:
    if element := _selected_element(view):
        options = [
            Option(each.target, each.name, partial(operations.disconnect, view.document, each))
            for each in element.outgoing_links
        ]
        offer(view, tr("Unlink from"), options)


def move_into(view: DiagramView) -> None:
    element = _selected_element(view)
    if element is None:
        return
    model, parent = view.document.model, view.document.drawing.diagram.nodes[element.key].parent
    move = partial(operations.move_into, view.document, element.key)
    options = [
        Option(key, other.type.key, partial(move, key), element_icon(other.type))
        for key, other in model.graph.elements.items()
        if key != parent and other.type and model.can_hold(key, element.type)
    ]
    if parent is not None:
        options.append(Option(tr("No container"), "", partial(move, None)))
    offer(view, tr("Move into"), options)


def _default_container(document: Document, element_type: ElementType) -> str | None:
    """The selected container or one around the selection, or else the only one that can hold the type."""
    diagram, model = document.drawing.diagram, document.model
    if document.selection:
        selected = document.selection[0]
        for key in (selected, *diagram.ancestors(selected)):
            if model.can_hold(key, element_type):
                return key
    # A container that takes any type, as a module does, says nothing about this one.
    candidates = [key for key in diagram.nodes if model.can_hold(key, element_type) and not model.can_hold(key, None)]
    return candidates[0] if len(candidates) == 1 else None


def _selected_element(view: DiagramView) -> Element | None:
    document = view.document
    if len(document.selection) == 1 and document.selection[0] in view.diagram_scene.shapes:
        return document.model.graph.elements[document.selection[0]]
    document.message.emit(tr("Select one element first."), False)
    return None


def offer(view: DocumentView, purpose: str, options: list[Option], typed: str = "", at: QPointF | None = None) -> None:
    if not options:
        view.document.message.emit(tr("No matching elements."), False)
        return
    picker = Picker(view, purpose, options)
    corner = view.viewport().rect().center() - picker.rect().center() if at is None else view.mapFromScene(at)
    picker.open_at(view.viewport().mapToGlobal(corner), typed)
