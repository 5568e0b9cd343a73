"""The switch between a document's two views."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QToolButton, QWidget

from designer.i18n import tr
from designer.ui.theme import colours
from designer.ui.widgets import row, tooltip
from designer.ui.window.workspace import ViewName


class ViewSwitch(QWidget):
    """Two joined buttons, of which the current view's is down."""

    chosen = Signal(str)  # a ViewName

    def __init__(self) -> None:
        super().__init__()
        theme = colours()
        self.buttons: dict[ViewName, QToolButton] = {}
        self._group = QButtonGroup(self)
        self._add("resources", tr("Resources"), tr("Every element, and what it depends on"), "left")
        self._add("architecture", tr("Architecture"), tr("What a deployment builds, and its traffic"), "right")
        self.setLayout(row(*self.buttons.values(), margin=1, spacing=0))
        self.setStyleSheet(
            f"QToolButton {{ color: {theme.muted}; border: 1px solid {theme.border}; padding: 1px 8px }}"
            f"QToolButton:hover {{ color: {theme.text} }}"
            f"QToolButton:checked {{ color: {theme.text}; background: {theme.selection}; border-color: {theme.blue} }}"
        )

    def show_current(self, name: ViewName) -> None:
        self.buttons[name].setChecked(True)

    def _add(self, name: ViewName, title: str, about: str, side: str) -> None:
        button = self.buttons[name] = QToolButton()
        button.setText(title)
        button.setToolTip(tooltip(about))
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setStyleSheet(f"QToolButton {{ border-top-{side}-radius: 4px; border-bottom-{side}-radius: 4px }}")
        button.clicked.connect(partial(self._choose, name))
        self._group.addButton(button)

    def _choose(self, name: ViewName) -> None:
        self.chosen.emit(name)
