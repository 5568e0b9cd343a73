"""What floats over the canvas: the minimap, and short messages."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QLabel, QWidget

from designer.i18n import tr
from designer.ui.canvas.shapes import pen
from designer.ui.canvas.view import Canvas
from designer.ui.theme import colours

_INSET = 10
_SETTLING = 250  # milliseconds after an edit before the minimap follows, so that the edit shows first


class Minimap(QWidget):
    """Appears when part of the drawing is out of view."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._extent = canvas, QRectF()
        self._sketch: QPixmap | None = None
        self.setFixedSize(152, 100)
        self.setAccessibleName(tr("Minimap"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self._follow_drawing)
        canvas.redrawn.connect(self._settling.start)
        canvas.panned.connect(self._follow_view)
        self._follow_drawing()

    def _follow_drawing(self) -> None:
        diagram = self._canvas.diagram
        self._sketch, self._extent = None, QRectF()
        for key, shape in diagram.graph.shapes.items():
            if shape.parent is None:
                self._extent |= QRectF(*diagram.boxes[key])
        self._follow_view()

    def _follow_view(self) -> None:
        canvas = self._canvas
        self.move(canvas.width() - self.width() - _INSET, canvas.height() - self.height() - _INSET)
        self.setVisible(not self._extent.isNull() and not canvas.visible_area().contains(self._extent))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._sketch = self._sketch or self._draw_sketch()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sketch)
            painter.setPen(pen(colours().text, 1))
            painter.drawRect(
                self._shrink().mapRect(self._canvas.visible_area()) & QRectF(self.rect().adjusted(1, 1, -2, -2))
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._canvas.hold_still()
        self._canvas.centerOn(self._shrink().inverted()[0].map(event.position()))

    mouseMoveEvent = mousePressEvent

    def _shrink(self) -> QTransform:
        scale = min((self.width() - 16) / self._extent.width(), (self.height() - 16) / self._extent.height())
        middle = self._extent.center() * scale
        return QTransform(scale, 0, 0, scale, self.width() / 2 - middle.x(), self.height() / 2 - middle.y())

    def _draw_sketch(self) -> QPixmap:
        theme, diagram, ratio = colours(), self._canvas.diagram, self.devicePixelRatioF()
        sketch = QPixmap(self.size() * ratio)
        sketch.setDevicePixelRatio(ratio)
        sketch.fill(QColor(theme.window))
        with QPainter(sketch) as painter:
            painter.setPen(QColor(theme.border))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setTransform(self._shrink())
            painter.setPen(Qt.PenStyle.NoPen)
            for containers, colour in (True, theme.tint(theme.blue, 0.25)), (False, QColor(theme.green)):
                painter.setBrush(colour)
                shapes = diagram.graph.shapes.items()
                painter.drawRects(
                    [QRectF(*diagram.boxes[key]) for key, each in shapes if each.is_container == containers]
                )
        return sketch


class Toast(QLabel):
    """Says what the document says, for long enough to read."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._canvas = canvas
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        canvas.document.message.connect(self._say)
        canvas.document.text_changed.connect(self.hide)

    def _say(self, message: str, is_refusal: bool) -> None:
        theme = colours()
        colour = theme.error if is_refusal else theme.green
        self.setStyleSheet(
            f"color: {theme.text}; background: {theme.tint(colour, 0.14).name()}; border: 1px solid {colour};"
            "border-radius: 6px; padding: 7px 10px"
        )
        self.setText(message[:600])
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 40, self._canvas.width() - 4 * _INSET, 560)
        height = self.heightForWidth(width)
        self.setGeometry((self._canvas.width() - width) // 2, self._canvas.height() - height - _INSET, width, height)
        self.show()
        self._timer.start(3500 + 40 * len(self.text()))
