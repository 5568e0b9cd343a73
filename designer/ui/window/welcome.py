"""What the window shows while nothing is open."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QScrollArea, QWidget

from designer.diagram import draw
from designer.i18n import tr
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.model.protocols import Starter
from designer.ui import settings
from designer.ui.canvas.pictures import Picture
from designer.ui.icons import application_icon, icon
from designer.ui.theme import colours
from designer.ui.widgets import column, discard, label, push_button, row, tip, tool_button
from designer.ui.window import file_actions

if TYPE_CHECKING:
    from designer.ui.window.main_window import Window

_THUMBNAIL = QSize(256, 148)
_ACROSS = 3


class Card(QPushButton):
    def __init__(self, starter: Starter) -> None:
        super().__init__()
        self._starter, theme = starter, colours()
        self.thumbnail = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.thumbnail.setFixedSize(_THUMBNAIL)
        about = label(starter.about, theme.muted, wrap=True, scale=0.94)
        self.setLayout(column(self.thumbnail, label(starter.title, bold=True), about, None, margin=12))
        self.setFixedSize(_THUMBNAIL.width() + 24, _THUMBNAIL.height() + 108)
        self.setAccessibleName(starter.title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setStyleSheet(
            f"Card {{ background: {theme.paper}; border: 1px solid {theme.border}; border-radius: 8px }}"
            f"Card:hover, Card:focus {{ border: 2px solid {theme.blue} }}"
        )

    def draw(self) -> None:
        size = _THUMBNAIL * self.devicePixelRatioF()
        image = Picture(draw(DEFAULT_LANGUAGE.read(self._starter.texts)), theme=colours()).thumbnail(
            2 * size.width(), 2 * size.height()
        )
        smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        picture = QPixmap.fromImage(image.scaled(size, *smooth))
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.thumbnail.setPixmap(picture)


class Welcome(QScrollArea):
    def __init__(self, window: "Window") -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._window = window
        self.cards: list[Card] = []
        self._undrawn: list[Card] = []
        self._drawing = QTimer(self, singleShot=True, interval=50)  # one by one, after the window is up
        self._drawing.timeout.connect(self._draw_next)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            if old := self.takeWidget():
                discard(old)
            sheet = QWidget()
            sheet.setLayout(column(None, row(None, self._side(), self._gallery(), None, spacing=36), None, margin=20))
            self.setWidget(sheet)
            self._undrawn = list(self.cards)
            self._drawing.start()

    def _side(self) -> QWidget:
        window, theme, logo = self._window, colours(), QLabel()
        logo.setPixmap(application_icon().pixmap(48))
        self.new_button = push_button(tr("New blueprint"), partial(file_actions.new, window))
        opening = push_button(tr("Open…"), partial(file_actions.choose_and_open, window))
        for button, name in (self.new_button, "file-outline"), (opening, "folder-open-outline"):
            button.setIcon(icon(name))
            button.setMinimumHeight(36)
        recent = []
        for path in settings.recent_files():
            recent.append(
                tool_button("history", path.name, partial(file_actions.open_file, window, path), with_text=True)
            )
            recent[-1].setToolTip(tip(str(path)))
        heading = row(logo, label("AOS Designer", bold=True, scale=1.8), None, spacing=10)
        about = label(tr("Draw, check and export blueprints for Huawei Cloud AOS."), theme.muted, wrap=True)
        side = QWidget()
        side.setFixedWidth(260)
        listed = column(label(tr("Recent files"), bold=True), *recent, spacing=2) if recent else column()
        side.setLayout(column(heading, about, self.new_button, opening, listed, None, spacing=12))
        return side

    def _gallery(self) -> QWidget:
        grid, gallery, self.cards = QGridLayout(), QWidget(), []
        for index, starter in enumerate(DEFAULT_LANGUAGE.starters()):
            self.cards.append(card := Card(starter))
            card.clicked.connect(lambda _=False, chosen=starter: file_actions.new(self._window, chosen))
            grid.addWidget(card, *divmod(index, _ACROSS))
        gallery.setLayout(column(label(tr("Start from an example"), bold=True, scale=1.2), grid, None, spacing=14))
        return gallery

    def _draw_next(self) -> None:
        if self._undrawn and self.isVisible():
            self._undrawn.pop(0).draw()
            self._drawing.start()
