"""Editing text in Qt's widgets without changing the characters that the user did not touch.

Qt drops a BOM, has one kind of line end, and breaks lines at a few other characters. So a widget gets the text
`to_widget_text`, and only the part that differs afterwards goes back into the stored text.
"""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from designer.text.lines import BOM, NEWLINE, Lines
from designer.text.splices import common_prefix_length, common_suffix_length

# Qt would start a new line at the first three, and take the last for a byte order mark.
SUBSTITUTES = {"\u2029": "\U0010fffb", "\ufdd0": "\U0010fffc", "\ufdd1": "\U0010fffd", "\ufffe": "\U0010fffa"}


def to_widget_text(text: str) -> str:
    """The text for a widget: no BOM, LF line ends, and a substitute for each character that Qt would change."""
    text = text.removeprefix(BOM)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    for real, substitute in SUBSTITUTES.items():
        text = text.replace(real, substitute)
    return text


def apply_widget_text(stored: str, shown: str) -> str:
    """`stored`, with the change that turns `to_widget_text(stored)` into `shown`."""
    before = to_widget_text(stored)
    if before == shown:
        return stored
    head = common_prefix_length(before, shown)
    tail = common_suffix_length(before, shown, min(len(before), len(shown)) - head)
    start, end = _stored_offsets(stored, before, head, len(before) - tail)
    # Lines that are replaced keep their ends. A new line gets the end of the line that it splits.
    old_ends = iter(NEWLINE.findall(stored, start, end))
    nearest = NEWLINE.search(stored, start) or NEWLINE.search(stored)
    new_end = nearest[0] if nearest else "\n"
    first, *lines = _without_substitutes(shown[head : len(shown) - tail]).split("\n")
    parts = [stored[:start], first]
    for line in lines:
        parts += next(old_ends, new_end), line
    return _joined([*parts, stored[end:]])


class PlainTextEdit(QPlainTextEdit):
    """A text widget whose content and clipboard keep every character. Qt's turn no-break spaces into spaces."""

    def shown_text(self) -> str:
        return self.document().toRawText().replace("\u2029", "\n")

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own object, because the clipboard may outlive Python, and freeing one of Python's then crashes.
        data = super().createMimeDataFromSelection()
        data.text()  # it fills itself when first read, which would undo the lines below
        data.clear()
        data.setText(_without_substitutes(self.textCursor().selectedText().replace("\u2029", "\n")))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() and not source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(to_widget_text(source.text()))
        self.ensureCursorVisible()


def _stored_offsets(stored: str, shown: str, *offsets: int) -> list[int]:
    """Converts offsets in `shown` to offsets in `stored`, by line and column."""
    if len(stored) == len(shown):
        return list(offsets)
    starts = Lines(stored).starts
    return [starts[shown.count("\n", 0, each)] + each - shown.rfind("\n", 0, each) - 1 for each in offsets]


def _without_substitutes(text: str) -> str:
    for real, substitute in SUBSTITUTES.items():
        text = text.replace(substitute, real)
    return text


def _joined(parts: list[str]) -> str:
    """Joins the parts. A CR before the next line's LF becomes CRLF, or the two would read as one line end."""
    joined: list[str] = []
    for part in filter(None, parts):
        if joined and joined[-1].endswith("\r") and part.startswith("\n"):
            joined.append("\n")
        joined.append(part)
    return "".join(joined)
