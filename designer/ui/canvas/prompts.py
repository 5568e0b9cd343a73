"""Asking on the canvas: for a name, or for one of a list. With these, the keyboard does all that the mouse does."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from designer.i18n import localized, tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Element
from designer.languages.aos.catalog import catalog
from designer.model.schema import ElementType
from designer.ui.canvas import operations
from designer.ui.canvas.gestures import Drop
from designer.ui.forms.binding import name_binding
from designer.ui.icons import element_icon
from designer.ui.picker import Option, Picker
from designer.ui.widgets import discard

if TYPE_CHECKING:
    from designer.ui.canvas.view import Canvas


class NameBox(QLineEdit):
    def __init__(self, canvas: "Canvas", element: Element) -> None:
        super().__init__(element.name, canvas.viewport())
        self._canvas, self._is_open = canvas, True
        self._binding = name_binding(canvas.document, element.path)
        item = canvas.diagram.shapes[element.key]
        middle = canvas.mapFromScene(item.pos() + (item.pill if item.title_width else item.rect).center())
        self.setGeometry(QRect(middle.x() - 80, middle.y() - 13, 160, 26))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(tr("Name"))
        self.textEdited.connect(self._binding.update)
        self.editingFinished.connect(self._close)
        canvas.document.flushing.connect(self._close)
        canvas.panned.connect(self._close)
        self.show()
        self.selectAll()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._binding.discard()
            self._close()
        else:
            super().keyPressEvent(event)
        event.accept()

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            if self.hasFocus():
                self._canvas.setFocus()
            discard(self)
            self._binding.apply()


def search_words(kind: ElementType) -> str:
    """First its name in the other language."""
    return "\n".join((localized(kind.name_zh, kind.name), kind.keywords, kind.service.name, kind.service.name_zh))


def pointer(canvas: "Canvas") -> QPointF | None:
    """Where the mouse is, if it is over the canvas."""
    position = canvas.viewport().mapFromGlobal(QCursor.pos())
    return canvas.mapToScene(position) if canvas.viewport().rect().contains(position) else None


def add_here(canvas: "Canvas", kind: ElementType, at: QPointF | None = None) -> None:
    """With no place given: beside the selected shape or in it, or else in the one container that fits."""
    document = canvas.document
    canvas.hold_still()
    canvas.setFocus()
    if at is not None:
        Drop(canvas, at, kind).finish()
        return
    document.flush()
    blueprint = document.blueprint
    fitting = [key for key, element in blueprint.elements.items() if element.type_key in kind.inside]
    near = [each for key in document.selection[:1] for each in (key, *blueprint.ancestors(key)) if each in fitting]
    home = next(iter(near or (fitting if len(fitting) == 1 else [])), None)
    area = QRectF(*document.drawing.boxes[home]) if home else canvas.visible_area()
    operations.add(document, kind, (area.center().x(), area.center().y()), home)


def add(canvas: "Canvas", typed: str = "", at: QPointF | None = None) -> None:
    options = [
        Option(kind.title, kind.key, partial(add_here, canvas, kind, at), element_icon(kind), search_words(kind))
        for kind in catalog().palette()
    ]
    _offer(canvas, tr("Add an element"), options, typed, at)


def rename(canvas: "Canvas") -> None:
    if element := _only(canvas):
        canvas.bring_into_view(canvas.diagram.extent([element.key]))
        NameBox(canvas, element)


def link(canvas: "Canvas") -> None:
    document = canvas.document
    if element := _only(canvas):
        blueprint = document.blueprint
        waiting = blueprint.dependants(element.key)
        options = [
            Option(
                key, socket, partial(operations.connect, document, element.key, socket, key), element_icon(other.type)
            )
            for socket in edits.port_names(element)
            for key, other in blueprint.elements.items()
            if not edits.refusal(blueprint, element.key, socket, key, waiting)
        ]
        _offer(canvas, tr("Link to"), options)


def unlink(canvas: "Canvas") -> None:
    if element := _only(canvas):
        options = [
            Option(each.target, each.name, partial(operations.disconnect, canvas.document, each))
            for each in element.links
        ]
        _offer(canvas, tr("Unlink from"), options)


def move_into(canvas: "Canvas") -> None:
    document = canvas.document
    if element := _only(canvas):
        move, now = partial(operations.move_into, document, element.key), document.blueprint.parent(element.key)
        options = [
            Option(key, other.type_key, partial(move, key), element_icon(other.type))
            for key, other in document.blueprint.elements.items()
            if key != now and edits.can_hold(other, element)
        ]
        _offer(canvas, tr("Move into"), [*options, *[Option(tr("No container"), "", partial(move, None))] * bool(now)])


def _only(canvas: "Canvas") -> Element | None:
    document = canvas.document
    document.flush()
    if len(document.selection) == 1 and document.selection[0] in canvas.diagram.shapes:
        return document.blueprint.elements[document.selection[0]]
    document.message.emit(tr("Select one element first."), False)
    return None


def _offer(canvas: "Canvas", purpose: str, options: list[Option], typed: str = "", at: QPointF | None = None) -> None:
    if not options:
        canvas.document.message.emit(tr("Nothing in this blueprint fits."), False)
        return
    picker = Picker(canvas, purpose, options)
    corner = canvas.viewport().rect().center() - picker.rect().center() if at is None else canvas.mapFromScene(at)
    picker.open_at(canvas.viewport().mapToGlobal(corner), typed)
