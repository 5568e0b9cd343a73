"""The difference in the Resources view, as a picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from designer.diagram import Layout
from designer.diagram.difference import Difference
from designer.diagram.marks import Mark
from designer.diagram.old_layout import lay_out
from designer.review.changes.records import Review
from designer.ui.canvas.pictures import MARGIN, paint_scene
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.scene_changes import SceneChanges
from designer.ui.change_marks import legend_size, paint_legend
from designer.ui.picture_files import BasePicture, start_without_window
from designer.ui.theme import LIGHT, Colours

_MIN_LEGEND_WIDTH = 440


class ChangePicture(BasePicture):
    """The new version with its marks and ghosts, above a legend of the marks that it has."""

    def __init__(
        self, review: Review, theme: Colours = LIGHT, old_layout: Layout | None = None, new_layout: Layout | None = None
    ) -> None:
        old, new = review.old.model, review.new.model
        difference = Difference(review.comparison, old, new, review.new.deployment)
        drawing, places = lay_out(difference, old, new, old_layout, new_layout)
        self.scene = Scene(theme, for_picture=True)
        changes = SceneChanges(self.scene, difference, places)
        self.scene.show(drawing)
        overlay, area = changes.overlay, self.scene.extent()
        self._marks = {
            *overlay.marks.values(),
            *(difference.marks[key] for keys in overlay.hidden.values() for key in keys),
        }
        if overlay.added_edges:
            self._marks.add(Mark.ADDED)
        if overlay.removed_edges:
            self._marks.add(Mark.REMOVED)
        self._legend_corner = QPointF(area.left() + MARGIN, area.bottom() + MARGIN)
        self._legend_width = max(area.width() - MARGIN, _MIN_LEGEND_WIDTH)
        if self._marks:
            area |= QRectF(self._legend_corner, legend_size(self._marks, self._legend_width))
        super().__init__(area.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN), theme, len(self.scene.shapes))

    def _paint(self, painter: QPainter) -> None:
        paint_legend(painter, self._marks, self._legend_corner, self._legend_width, self._theme)
        paint_scene(painter, self.scene)


def resources_change_picture(
    review: Review,
    suffix: str,
    theme: Colours = LIGHT,
    old_layout: Layout | None = None,
    new_layout: Layout | None = None,
) -> bytes:
    """A picture file of a review, for a program that has not started Qt. The layouts come from the layout files."""
    start_without_window()
    return ChangePicture(review, theme, old_layout, new_layout).content(suffix)
