"""The diagram as SVG, PNG or PDF, drawn by the canvas's own items."""

import math
import os
import re
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter, QTransform
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem

from designer.diagram import Drawing
from designer.layout.route import Router
from designer.ui.background import long_task, responsive, run_in_background
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.text_layout import FAMILIES
from designer.ui.theme import LIGHT, Colours

_MARGIN = 16
_BAND = 512  # rows of an image that are filled in one step
_MAX_PIXELS, _MAX_SIDE = 60e6, 30_000
_MAX_PAGE_SIDE = 14_000  # points; PDF readers stop at 200 inches


class Picture:
    """A drawing for export: with nothing selected, without badges, and by default on white."""

    def __init__(self, drawing: Drawing, theme: Colours = LIGHT, router: Router | None = None) -> None:
        """With the canvas's `router`, the picture has the same lines, and they are not routed again."""
        self._scene = Scene(theme, router, for_picture=True)
        self._scene.show(drawing)
        content = self._scene.extent().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self._area = QRectF(content.toAlignedRect())

    def image(self, scale: float = 2) -> QImage:
        """The picture as an image. A very large drawing gets a smaller scale."""
        width, height = self._area.width(), self._area.height()
        scale = min(scale, math.sqrt(_MAX_PIXELS / (width * height)), _MAX_SIDE / max(width, height))
        image = QImage(math.ceil(width * scale), math.ceil(height * scale), QImage.Format.Format_RGB32)
        self._draw(image)
        return image

    def thumbnail(self, width: int, height: int) -> QImage:
        return self.image(min(width / self._area.width(), height / self._area.height()))

    def content(self, suffix: str) -> bytes:
        """The picture as an SVG, PNG or PDF file."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writers = {".svg": self._write_svg, ".png": self._write_png, ".pdf": self._write_pdf}
        with long_task(len(self._scene.shapes)):
            writers[suffix](buffer)
        content = bytes(buffer.data().data())
        if suffix == ".svg":
            # Qt names one family, and a reader that lacks it would fall back on a serif.
            families = ", ".join([*FAMILIES, "sans-serif"])
            content = re.sub(rb'font-family="[^"]*"', f'font-family="{families}"'.encode(), content)
        return content

    def _write_svg(self, buffer: QBuffer) -> None:
        generator = QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setSize(self._area.size().toSize())
        generator.setViewBox(self._area.translated(-self._area.topLeft()))
        generator.setResolution(96)
        generator.setTitle("")
        generator.setDescription("")
        self._draw(generator)

    def _write_png(self, buffer: QBuffer) -> None:
        buffer.write(run_in_background(partial(_encode_png, self.image()), len(self._scene.shapes)))

    def _write_pdf(self, buffer: QBuffer) -> None:
        writer = QPdfWriter(buffer)
        writer.setResolution(96)
        size = self._area.size() * min(0.75, _MAX_PAGE_SIDE / max(self._area.width(), self._area.height()))
        writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
        writer.setPageMargins(QMarginsF())
        self._draw(writer)

    def _draw(self, device: QPaintDevice) -> None:
        """Paints the items one by one, because `QGraphicsScene.render` would freeze the window until it ends."""
        scale = min(device.width() / self._area.width(), device.height() / self._area.height())
        to_page = QTransform.fromScale(scale, scale).translate(-self._area.x(), -self._area.y())
        option = QStyleOptionGraphicsItem()
        with long_task(len(self._scene.shapes)), QPainter(device) as painter:
            band = _BAND if isinstance(device, QImage) else device.height()
            for top in responsive(range(0, device.height(), band)):
                painter.fillRect(0, top, device.width(), band, QColor(self._scene.theme.background))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # A scene without an index lists all its items in the order of insertion, whatever order is asked for.
            for item in responsive(sorted(self._scene.items(), key=QGraphicsItem.zValue)):
                painter.setTransform(item.sceneTransform() * to_page)
                item.paint(painter, option, None)


def _encode_png(image: QImage) -> bytes:
    """The image as PNG. This may run on a worker thread, so it makes a buffer of its own there."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def picture_without_window(drawing: Drawing, suffix: str) -> bytes:
    """A picture file for the command line, which needs no display."""
    if QApplication.instance() is None:
        if os.name == "posix":  # on Windows, the offscreen platform finds no fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    return Picture(drawing).content(suffix)
