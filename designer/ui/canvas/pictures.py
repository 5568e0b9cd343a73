"""The diagram as SVG, PNG or PDF, drawn by the canvas's own items."""

import math
import os
import re
from collections.abc import Set
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from designer.languages.aos.blueprint import Blueprint
from designer.ui.background import run_in_background
from designer.ui.canvas.scene import Scene
from designer.ui.canvas.text_layout import FAMILIES
from designer.ui.document.drawing import Drawing
from designer.ui.theme import LIGHT, Colours

_MARGIN = 16
_MOST_PIXELS, _LONGEST_SIDE = 60e6, 30_000
_LONGEST_PAGE = 14_000  # points; PDF readers stop at 200 inches


class Picture:
    """With nothing selected, and on white unless it is for the window itself."""

    def __init__(self, drawing: Drawing, folded: Set[str] = frozenset(), theme: Colours = LIGHT) -> None:
        self._scene = Scene(theme)
        self._scene.show(drawing, folded)
        for item in self._scene.shapes.values():
            item.least_zoom = 1
        content = self._scene.extent().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self._area = QRectF(content.toAlignedRect())

    def image(self, scale: float = 2) -> QImage:
        """A very large drawing gets a smaller scale."""
        width, height = self._area.width(), self._area.height()
        scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
        image = QImage(math.ceil(width * scale), math.ceil(height * scale), QImage.Format.Format_RGB32)
        self._draw(image)
        return image

    def thumbnail(self, width: int, height: int) -> QImage:
        return self.image(min(width / self._area.width(), height / self._area.height()))

    def content(self, suffix: str) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        {".svg": self._write_svg, ".png": self._write_png, ".pdf": self._write_pdf}[suffix](buffer)
        content = bytes(buffer.data().data())
        if suffix == ".svg":
            # Qt names one family, and a reader that lacks it would fall back on a serif.
            families = ", ".join([*FAMILIES, "sans-serif"]).encode()
            content = re.sub(rb'(<[^<>]*?font-family=")[^"]*', lambda match: match[1] + families, content)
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
        size = self._area.size() * min(0.75, _LONGEST_PAGE / max(self._area.width(), self._area.height()))
        writer.setPageSize(QPageSize(size, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
        writer.setPageMargins(QMarginsF())
        self._draw(writer)

    def _draw(self, device: QPaintDevice) -> None:
        page = QRectF(0, 0, device.width(), device.height())
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(page, QColor(self._scene.theme.paper))
            self._scene.render(painter, page, self._area)


def _encode_png(image: QImage) -> bytes:
    """The image as PNG. This may run on a worker thread, so it makes a buffer of its own there."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def picture_without_window(blueprint: Blueprint, suffix: str) -> bytes:
    if QApplication.instance() is None:
        if os.name == "posix":  # on Windows, the offscreen platform finds no fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QApplication([])
    return Picture(Drawing(blueprint)).content(suffix)
