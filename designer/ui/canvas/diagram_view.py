"""The view of a document's drawing and selection. `Canvas` adds what the mouse and the keys do."""

from PySide6.QtCore import QPointF, QRectF, Signal

from designer.layout import Edge
from designer.model.graph import Link
from designer.ui.canvas.document_view import DocumentView
from designer.ui.canvas.line_layer import LineEmphasis
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.shape_item import ShapeEmphasis
from designer.ui.document import Document
from designer.ui.theme import colours

_MIN_CACHE_ZOOM = 0.6  # below this so many tiles are in view that refilling their caches would slow zooming


class DiagramView(DocumentView):
    """Keeps its scene in step with a document. This is all that gestures and prompts see of the canvas."""

    about_to_redraw = Signal()
    redrawn = Signal()
    emphasised = Signal()  # after each redraw too

    def __init__(self, document: Document) -> None:
        scene = Scene(colours())
        super().__init__(document, scene)
        self.diagram_scene = scene
        self.selected_link: Link | None = None
        self.is_paused = False  # while another view shows, it does not follow the document
        self._is_partial = False
        self._new_keys: set[str] = set()  # of the shapes that the last edit added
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
        self.diagram_scene.show(self.document.drawing)
        if self._is_partial and self.document.has_parsed:  # the first whole drawing has a layout of its own
            self.fit()
        self._is_partial = not self.document.has_parsed
        if self.selected_link and self.selected_link not in self.document.drawing.diagram.edges.values():
            self.selected_link = None
        self.emphasise_selection()
        self.redrawn.emit()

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
