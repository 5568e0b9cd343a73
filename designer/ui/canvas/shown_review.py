"""The review that a canvas shows."""

from collections import ChainMap

from PySide6.QtCore import QPointF

from designer.diagram import Layout
from designer.diagram.difference import Difference
from designer.diagram.old_layout import stored_places
from designer.layout import Boxes
from designer.model.graph import Link
from designer.review.changes.records import Review
from designer.ui.canvas import change_tooltips
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.scene_changes import SceneChanges


class ShownReview:
    """Puts successive reviews into a scene, and has their tooltips."""

    def __init__(self, scene: Scene, last_places: Boxes, review: Review, old_layout: Layout | None) -> None:
        """`last_places` is where the canvas notes the relative box of each shape that goes."""
        self.review, self._old_layout = review, old_layout
        self._places = ChainMap(last_places, stored_places(review.old.model, old_layout))
        self.changes = SceneChanges(scene, _difference(review), self._places)

    def update(self, review: Review, old_layout: Layout | None) -> None:
        if review.old.model is not self.review.old.model or old_layout != self._old_layout:
            self._places.maps[1] = stored_places(review.old.model, old_layout)
        self.review, self._old_layout = review, old_layout
        self.changes.difference = _difference(review)

    def shape_lines(self, key: str) -> list[str]:
        return change_tooltips.shape_lines(self.changes, self.review, key)

    def ghost_lines(self, point: QPointF, distance: float) -> list[str]:
        return change_tooltips.ghost_lines(self.changes, self.review, point, distance)

    def link_lines(self, link: Link) -> list[str]:
        return change_tooltips.link_lines(self.changes, link)


def _difference(review: Review) -> Difference:
    return Difference(review.comparison, review.old.model, review.new.model, review.new.deployment)
