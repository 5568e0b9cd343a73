"""The diagram as a picture, drawn by the canvas's own items."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem

from designer.diagram import Drawing
from designer.layout.route import Router
from designer.ui.background import responsive
from designer.ui.canvas.scene import Scene
from designer.ui.picture_files import BasePicture, start_without_window
from designer.ui.theme import LIGHT, Colours

MARGIN = 16


class Picture(BasePicture):
    """A drawing for export: with nothing selected, without badges, and by default on white."""

    def __init__(self, drawing: Drawing, theme: Colours = LIGHT, router: Router | None = None) -> None:
        """With the canvas's `router`, the picture has the same lines, and they are not routed again."""
        self._scene = Scene(theme, router, for_picture=True)
        self._scene.show(drawing)
        area = self._scene.extent().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        super().__init__(area, theme, len(self._scene.shapes))

    def _paint(self, painter: QPainter) -> None:
        paint_scene(painter, self._scene)


def paint_scene(painter: QPainter, scene: Scene) -> None:
    """Paints the items one by one, because `QGraphicsScene.render` would freeze the window until it ends."""
    to_page, option = painter.transform(), QStyleOptionGraphicsItem()
    # A scene without an index lists all its items in the order of insertion, whatever order is asked for.
    for item in responsive(sorted(scene.items(), key=QGraphicsItem.zValue)):
        painter.setTransform(item.sceneTransform() * to_page)
        item.paint(painter, option, None)


def picture_without_window(drawing: Drawing, suffix: str, theme: Colours = LIGHT) -> bytes:
    """A picture file, for a program that has not started Qt."""
    start_without_window()
    return Picture(drawing, theme).content(suffix)
