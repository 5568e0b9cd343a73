"""The view of a document's sheet and selection. `ArchitectureView` adds what the mouse and the keys do."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QGraphicsScene

from designer.diagram.architecture.sheet import Arrow, Shape
from designer.i18n import tr
from designer.model.findings import Severity, worst
from designer.ui.architecture import handles, marks
from designer.ui.architecture.painting import paint_sheet
from designer.ui.architecture.selection import SheetSelection
from designer.ui.architecture.source import ArchitectureSource
from designer.ui.background import IdleTimer
from designer.ui.canvas.document_view import DocumentView
from designer.ui.canvas.line import Line
from designer.ui.canvas.painting import SCENE_RECT, pen

if TYPE_CHECKING:
    from designer.review.changes.records import Review

_MAX_REPAINTED = 50  # shapes and arrows; for more, the whole view is


class SheetView(DocumentView):
    """Keeps the sheet up to date while it is visible. Its scene has no items: it paints what is exposed itself."""

    rename_requested = Signal()  # of the selected element, which has no shape of its own

    def __init__(self, source: ArchitectureSource, selection: SheetSelection) -> None:
        scene = QGraphicsScene(SCENE_RECT)
        super().__init__(source.document, scene)
        scene.setParent(self)
        self.source, self.selection = source, selection
        self.hovered: Shape | Arrow | None = None
        self.outlined: dict[str, Shape] = {}
        self.emphasised: Sequence[Arrow] = ()
        self.badges: dict[str, Severity] = {}  # by the shape's key
        self._sheet = source.index.sheet  # as it is painted
        self._had_changes = False
        self._review: Review | None = None  # the latest, which waits while there is a gesture
        self._cover: object = None  # what the veil and the hint depend on
        self._timer = IdleTimer(self, 0, self._follow_document)
        self._review_timer = IdleTimer(self, 0, self._pass_review)
        source.outdated.connect(self._follow_document)
        source.updated.connect(self._show_sheet)
        selection.changed.connect(self.emphasise_selection)
        self.document.selection_changed.connect(self.scroll_to_selection)
        self.document.findings_changed.connect(self._show_badges)
        self.document.revealed.connect(self.scroll_to_selection)
        self._show_sheet()

    def extent(self) -> QRectF:
        extent = QRectF(0, 0, self.source.index.sheet.width, self.source.index.sheet.height)
        if self.hint:  # the title goes to the corner, since the hint is in the middle
            extent |= QRectF(self.viewport().rect())
        return extent

    def item_at(self, point: QPointF) -> Shape | Arrow | None:
        return self.source.index.item_at(point, 5 / self.zoom)

    def row_of(self, shape: Shape) -> list[Shape]:
        """The shapes among which one can be reordered now."""
        return [] if self.document.error else self.source.index.row_of(shape)

    def emphasise_selection(self) -> None:
        before: list[Shape | Arrow] = [*self.outlined.values(), *self.emphasised]
        self.outlined, self.emphasised = self.selection.outlined_shapes(), self.selection.emphasised_arrows()
        self._repaint(_differences(before, [*self.outlined.values(), *self.emphasised]))

    def set_hovered(self, item: Shape | Arrow | None) -> None:
        if item is not self.hovered:
            self._repaint([each for each in (self.hovered, item) if each])
            self.hovered = item

    def advance(self, position: QPointF) -> None:
        self.set_hovered(None)
        super().advance(position)

    def end(self, finish: bool) -> None:
        if self.gesture and self.gesture.has_moved:
            self.viewport().update()
        had_gesture = self.gesture is not None
        super().end(finish)
        if had_gesture:
            self._review_timer.start()

    def show_changes(self, review: "Review | None") -> None:
        """Marks what a review has found, or nothing. A gesture ends first, since shapes may move."""
        self._review = review
        self._pass_review()

    def scroll_to_change(self, key: str) -> None:
        """Scrolls to an element's mark: on its shape, on its ghost, or on the shape that it is a part of."""
        self._follow_document()
        if self.source.changes and self.isVisible():
            self.bring_into_view(self.source.changes.area_of(key))

    def scroll_to_selection(self) -> None:
        shape = self.selection.shape or next(iter(self.outlined.values()), None)
        if not self.follows_selection or not self.isVisible() or len(self.document.selection) > 1:
            return
        if self.selection.arrows:
            self.bring_into_view(QRectF(*self.source.index.shapes[self.selection.arrows[0].target].box))
        elif shape:
            self.bring_into_view(QRectF(*shape.box))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._timer.start()  # not at once, which would freeze the window

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(area, QColor(self.theme.background))
        painter.save()
        if self.source.changes:
            self.source.changes.painter.paint(painter, self.theme, area)
        else:
            paint_sheet(painter, self.source.index.sheet, self.theme, area)
        painter.restore()

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:  # type: ignore[override]
        theme, index, halo = self.theme, self.source.index, QColor(self.theme.blue)
        halo.setAlphaF(0.18)
        if isinstance(self.hovered, Arrow):
            marks.paint_halos(painter, [self.hovered], index.sheet, halo, area)
        elif self.hovered:
            marks.paint_outlines(painter, [self.hovered], pen(theme.tint(theme.blue, 0.5).name(), 2), area)
        halo.setAlphaF(0.35)
        marks.paint_halos(painter, self.emphasised, index.sheet, halo, area)
        marks.paint_outlines(painter, self.outlined.values(), pen(theme.blue, max(2.5, 1.5 / self.zoom)), area)
        marks.paint_badges(painter, ((index.shapes[key], each) for key, each in self.badges.items()), theme, area)
        if run := self.run_marks:
            states = (  # the top corners have the badges of changes and of problems
                (QPointF(each.box.right, each.box.bottom), run.of_resources(each.resources + each.parts))
                for each in (*index.sheet.shapes, *index.ghosts)
            )
            run.paint(painter, area, states, theme)
        if self.gesture and self.gesture.has_moved:
            self.gesture.paint(painter)
        elif isinstance(self.hovered, Shape) and self.hovered.key in index.ends:
            handles.paint(painter, self.hovered, theme, self.zoom)
        self._paint_cover(painter, self.hint)

    @property
    def hint(self) -> str:
        """What to do while there is nothing to draw, or ''."""
        architecture = self.source.architecture
        if architecture is None or architecture.deployment.resources or self.source.index.ghosts:
            return ""
        if self.document.model.graph.elements:
            return tr("With these inputs, the template creates nothing.")
        return tr(
            "Drag a server here from the palette, or just start typing its name.\n"
            "It comes with a VPC and a subnet. Then drag arrows to allow traffic."
        )

    def _follow_document(self) -> None:
        if not self.isVisible():
            return
        self.source.update()
        cover = self.document.error is None, self.hint
        if cover != self._cover:
            self._cover = cover
            self.viewport().update()

    def _pass_review(self) -> None:
        if self.gesture is None:
            self.source.set_review(self._review)

    def _repaint(self, items: Sequence[Shape | Arrow]) -> None:
        """Repaints shapes and arrows, with the marks around them."""
        if len(items) > _MAX_REPAINTED:
            self.viewport().update()
            return
        margin = max(marks.MARGIN, handles.radius(self.zoom)) + 2 / self.zoom
        self.updateScene([_bounds(item).adjusted(-margin, -margin, margin, margin) for item in items])

    def _show_sheet(self) -> None:
        self.end(finish=False)
        self.set_hovered(None)
        old, new = self._sheet, self.source.index.sheet
        self._repaint(_differences(old.shapes + old.arrows, new.shapes + new.arrows))
        is_comparing = self._had_changes or self.source.changes is not None
        if is_comparing:  # ghosts are not among the shapes
            self.viewport().update()
        self._sheet, self._had_changes = new, self.source.changes is not None
        self._show_badges()
        self.emphasise_selection()
        stays = is_comparing and bool(old.shapes) and self.visible_area().contains(self.extent())
        if self._keeps_fitting and not stays:  # or a longer legend would move every shape on the screen
            self.fit()

    def _show_badges(self) -> None:
        badges = self._worst_problems()
        if badges != self.badges:
            self.badges = badges
            self.viewport().update()

    def _worst_problems(self) -> dict[str, Severity]:
        found: dict[str, list[Severity]] = {}
        for node in self.document.drawing.diagram.nodes.values():
            if node.severity:
                for shape in self.source.index.shapes_of(node.key):
                    found.setdefault(shape.key, []).append(node.severity)
        return {key: severity for key, severities in found.items() if (severity := worst(severities))}


def _differences(old: Sequence[Shape | Arrow], new: Sequence[Shape | Arrow]) -> list[Shape | Arrow]:
    """The shapes and arrows that are in only one of two lists, and maybe others."""
    pairs = (pair for pair in zip_longest(old, new) if pair[0] != pair[1])
    return [item for pair in pairs for item in pair if item]


def _bounds(item: Shape | Arrow) -> QRectF:
    if isinstance(item, Shape):
        return QRectF(*item.box)
    line = Line(item.points).bounds
    return line | QRectF(*item.label) if item.label else line
