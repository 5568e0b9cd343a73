"""A line that says what is under way, or what has gone wrong."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from designer.ui.theme import colours
from designer.ui.widgets import set_colour

_MAX_LENGTH = 700  # a longer text would push the buttons off a small screen


class Notice(QLabel):
    """Plain text that can be copied, as a request id must be. It is hidden while it is empty."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setMinimumWidth(1)  # or one long word would widen the window
        self.hide()

    def say(self, text: str, colour: str = "") -> None:
        text = " ".join(text.split())
        if len(text) > _MAX_LENGTH:  # the request id is at the end
            text = f"{text[: _MAX_LENGTH - 150]} … {text[-150:]}"
        self.setText(text)
        set_colour(self, colour or colours().muted)
        self.setVisible(bool(text))

    def fail(self, error: Exception | str) -> None:
        self.say(str(error), colours().error)
