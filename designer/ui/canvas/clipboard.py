"""Copy, cut and paste of shapes."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.console_layout import stored_boxes
from designer.layout import Boxes
from designer.layout.geometry import GRID, Point
from designer.text import Refused
from designer.ui.canvas.operations import delete, snapped, some
from designer.ui.document import Document
from designer.ui.document.drawing import Drawing


@dataclass
class _LastCut:
    """What a document needs to restore the links into its cut elements."""

    cut: edits.Cut
    clip: Blueprint
    pasted_at: int | None = None  # the place of the paste in the undo history

    def is_pasted_by(self, clip: Blueprint, keys: dict[str, str]) -> bool:
        return clip.data == self.clip.data and all(old == new for old, new in keys.items())


_last_cuts: WeakKeyDictionary[Document, _LastCut] = WeakKeyDictionary()


def copy(document: Document) -> str | None:
    """The selection as text. None if there is none, or if the copy is refused."""
    document.flush()
    if not document.selection:
        return None
    try:
        return edits.copy(document.blueprint, document.selection, document.drawing.boxes)
    except Refused as refusal:
        document.message.emit(str(refusal), True)
        return None


def cut(document: Document) -> str | None:
    """Deletes the selection, and gives its copy."""
    text, before = copy(document), document.blueprint
    if text:
        delete(document, document.selection)
        if document.blueprint is not before:
            cut = edits.Cut(before, document.blueprint)
            _last_cuts[document] = _LastCut(cut, edits.read_clip(text))
            if edits.losses(before, cut.keys):
                message = tr("Cut {names}. Pasting in this blueprint restores the links.", names=some(cut.keys))
                document.message.emit(message, False)
    return text


def duplicate(document: Document) -> None:
    if text := copy(document):
        paste(document, text, tr("Duplicate"))


def paste(document: Document, text: str, title: str, centre: Point | None = None) -> None:
    """Without a `centre`, the copies go beside where they were copied from."""
    pasted: list[str] = []
    last_cut = _pending_cut(document)
    is_move = False

    def change(blueprint: Blueprint) -> Blueprint:
        nonlocal is_move
        clip = edits.read_clip(text)
        boxes = Drawing(clip).boxes
        blueprint, keys = edits.paste(blueprint, clip)
        pasted.extend(key for key in keys.values() if blueprint.parent(key) not in keys.values())
        for key in pasted:
            blueprint = edits.with_free_range(blueprint, key)
        dx, dy = _offset_for(boxes, centre if centre or stored_boxes(clip) else (0, 0))
        blueprint = document.drawing.placed(blueprint, {keys[key]: box.moved(dx, dy) for key, box in boxes.items()})
        if last_cut and last_cut.is_pasted_by(clip, keys):
            is_move = True
            return edits.restore_links(blueprint, last_cut.cut)
        return blueprint

    if document.edit(title, change):
        if last_cut and is_move:
            last_cut.pasted_at = document.history.index()
        document.select(pasted)


def _pending_cut(document: Document) -> _LastCut | None:
    """Only the first paste moves the elements. A later one makes copies, unless the first was undone."""
    last_cut = _last_cuts.get(document)
    if last_cut and last_cut.pasted_at is not None and document.history.index() >= last_cut.pasted_at:
        return None
    return last_cut


def _offset_for(boxes: Boxes, centre: Point | None) -> Point:
    left, top = min(box.x for box in boxes.values()), min(box.y for box in boxes.values())
    right, bottom = max(box.right for box in boxes.values()), max(box.bottom for box in boxes.values())
    if centre is None:
        return 0, snapped(bottom - top + 5 * GRID)
    return snapped(centre[0] - (left + right) / 2), snapped(centre[1] - (top + bottom) / 2)
