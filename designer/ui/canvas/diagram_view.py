"""The view of a document's drawing and selection. `Canvas` adds what the mouse and the keys do."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Signal

from designer.diagram import Drawing, Layout
from designer.diagram.instances import multiplicities
from designer.diagram.offsets import relative_boxes
from designer.layout import Boxes, Edge
from designer.model.graph import Link
from designer.ui.background import is_busy
from designer.ui.canvas.document_view import DocumentView
from designer.ui.canvas.line_layer import LineEmphasis
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.shape_item import ShapeEmphasis
from designer.ui.document import Document
from designer.ui.theme import colours

if TYPE_CHECKING:
    from designer.review.changes.records import Review, Side
    from designer.ui.canvas.shown_review import ShownReview

_MIN_CACHE_ZOOM = 0.6  # below this so many tiles are in view that refilling their caches would slow zooming


class DiagramView(DocumentView):
    """Keeps its scene in step with a document. This is all that gestures and prompts see of the canvas."""

    about_to_redraw = Signal()
    redrawn = Signal()
    emphasised = Signal()  # after each redraw too
    changes_shown = Signal()

    def __init__(self, document: Document) -> None:
        scene = Scene(colours())
        super().__init__(document, scene)
        self.diagram_scene = scene
        self.selected_link: Link | None = None
        self.is_paused = False  # while another view shows, it does not follow the document
        self._is_partial = False
        self._new_keys: set[str] = set()  # of the shapes that the last edit added
        self.shown_review: ShownReview | None = None
        self.last_places: Boxes = {}  # of the shapes that have gone, relative to their containers
        self._drawing = Drawing()  # that the scene shows
        self._waiting_review: tuple[Review | None, Layout | None] | None = None
        self._counted: Side | None = None
        self._is_count_waiting = False
        document.drawing_changed.connect(self._redraw)
        document.selection_changed.connect(self._show_selection)
        document.revealed.connect(self.scroll_to_selection)
        self._redraw()

    def extent(self) -> QRectF:
        return self.diagram_scene.extent()

    def pause(self) -> None:
        self.select_link(None)
        self.is_paused = True

    def resume(self) -> None:
        """Catches up with the document."""
        self.is_paused = False
        self._redraw()
        self.diagram_scene.fade(self.diagram_scene.line_layer.faded)  # the new shapes too
        if self._keeps_fitting:
            self.fit()

    def end(self, finish: bool) -> None:
        had_gesture = self.gesture is not None
        super().end(finish)
        if had_gesture and not is_busy():
            self._show_waiting_review()

    def show_changes(self, review: "Review | None", old_layout: Layout | None = None) -> None:
        """Marks what a review has found, or nothing. `old_layout` tells where the old version had its shapes."""
        self._waiting_review = review, old_layout
        self._show_waiting_review()

    def count_instances(self, side: "Side | None") -> None:
        """Shows the numbers of instances that a review's side has, or again those of the stored inputs."""
        if side is self._counted:
            return
        self._counted, texts = side, multiplicities(side.model, side.deployment) if side else {}
        if texts != self.diagram_scene.multiplicities:
            self.diagram_scene.multiplicities, self._is_count_waiting = texts, True
            self._show_waiting_review()

    def scroll_to_change(self, key: str) -> None:
        """Scrolls to an element's mark: on its shape, on its ghost, or on the folded container that hides it."""
        if self.shown_review and (shown := self.shown_review.changes.shown_as(key)):
            self.bring_into_view(self.diagram_scene.extent([shown]))

    def select_link(self, link: Link | None) -> None:
        if link:
            self.document.select([], keep_open=True)
        self.selected_link = link
        self.emphasise_selection()

    def link_at(self, point: QPointF) -> Link | None:
        if any(not item.node.is_container for item in self.diagram_scene.shapes_at(point)):
            return None  # tiles lie over the lines
        return self.diagram_scene.link_at(point, 5 / self.zoom)

    def scroll_to_selection(self) -> None:
        if len(self.document.selection) == 1 and self.follows_selection and not self.is_paused:
            self.bring_into_view(self.diagram_scene.extent(self.document.selection))

    def emphasise_selection(self) -> None:
        """Emphasises what is selected, with its lines and the shapes at their ends."""
        scene, selection = self.diagram_scene, self.document.selection
        lines: dict[Edge, LineEmphasis]
        if self.selected_link:
            lines = {edge: "selected" for edge, link in scene.diagram.edges.items() if link == self.selected_link}
        else:
            lines = dict.fromkeys(scene.diagram.edges_of(selection), "neighbour")
        shapes: dict[str, ShapeEmphasis] = {end: "neighbour" for edge in lines for end in (edge.source, edge.target)}
        for key in selection:
            shapes[key] = "selected"
        scene.emphasise(shapes, lines)
        self.emphasised.emit()

    def _set_zoom(self, zoom: float) -> None:
        super()._set_zoom(zoom)
        self.diagram_scene.cache_tiles(self.zoom >= _MIN_CACHE_ZOOM)
        self.diagram_scene.name_layer.set_zoom(self.zoom)

    def _redraw(self) -> None:
        if self.is_paused:
            return
        self.about_to_redraw.emit()
        self._new_keys = self.document.drawing.visible.nodes.keys() - self.diagram_scene.shapes.keys()
        self._note_places(self.document.drawing)
        self._take_waiting_review()
        self.diagram_scene.show(self._drawing)
        if self._is_partial and self.document.has_parsed:  # the first whole drawing has a layout of its own
            self.fit()
        self._is_partial = not self.document.has_parsed
        if self.selected_link and self.selected_link not in self.document.drawing.diagram.edges.values():
            self.selected_link = None
        self.emphasise_selection()
        self.redrawn.emit()

    def _note_places(self, drawing: Drawing) -> None:
        before, self._drawing = self._drawing, drawing
        if before.diagram.graph is not drawing.diagram.graph:
            gone = before.diagram.nodes.keys() - drawing.diagram.nodes.keys()
            self.last_places |= relative_boxes(before.diagram, before.boxes, gone)

    def _show_waiting_review(self) -> None:
        """A review waits for the end of a gesture, whose preview it would disturb, and for the view to show."""
        if not self.gesture and not self.is_paused and (self._take_waiting_review() or self._is_count_waiting):
            self._is_count_waiting = False
            self.diagram_scene.show(self._drawing)
            self.changes_shown.emit()

    def _take_waiting_review(self) -> bool:
        """Returns whether the scene must show its drawing again."""
        if self._waiting_review is None:
            return False
        (review, old_layout), self._waiting_review = self._waiting_review, None
        shown = self.shown_review
        if review is None or not review.comparison.changes:
            self.shown_review = None
            if shown:
                shown.changes.remove()
            return shown is not None
        if shown:
            shown.update(review, old_layout)
        else:
            from designer.ui.canvas.shown_review import ShownReview

            self.shown_review = ShownReview(self.diagram_scene, self.last_places, review, old_layout)
        return True

    def _show_selection(self) -> None:
        if not self.is_paused:
            self.select_link(None)
            self.scroll_to_selection()
            if len(self.document.selection) > 1 and self._new_keys.issuperset(self.document.selection):
                self._show_whole(self.diagram_scene.extent(self.document.selection))
            self._new_keys = set()

    def _show_whole(self, area: QRectF) -> None:
        """Scrolls to an area, and zooms out if it does not fit."""
        area, visible = area.adjusted(-16, -16, 16, 16), self.visible_area()
        if not visible.contains(area):
            self.zoom_by(min(1, 0.95 * visible.width() / area.width(), 0.95 * visible.height() / area.height()))
            self.ensureVisible(area, 4, 4)
