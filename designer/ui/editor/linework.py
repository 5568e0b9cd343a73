"""Commands on whole lines: indenting by spaces, and commenting out."""

import re
from collections.abc import Callable

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from designer.ui.editor.mirror import text_before


def indent(editor: QPlainTextEdit, step: str) -> None:
    cursor = editor.textCursor()
    if cursor.hasSelection():
        _change_lines(editor, lambda lines: [step + line if line else line for line in lines])
    else:
        cursor.insertText(step[cursor.positionInBlock() % len(step) :])


def unindent(editor: QPlainTextEdit, step: str) -> None:
    _change_lines(editor, lambda lines: [re.sub(f"^ {{1,{len(step)}}}", "", line) for line in lines])


def break_line(editor: QPlainTextEdit, step: str) -> None:
    """The new line starts under this one's key, or a step further in after a colon."""
    before = text_before(editor.textCursor())
    margin = len(re.findall(r" *(?:- +(?=\S.*:(?: |$)))?", before)[0])
    opens = before.rstrip().endswith((":", "|", "{", "["))
    editor.insertPlainText("\n" + " " * margin + step * opens)
    editor.ensureCursorVisible()


def toggle_comment(editor: QPlainTextEdit) -> None:
    def toggled(lines: list[str]) -> list[str]:
        written = [line for line in lines if line.strip()]
        if all(line.lstrip().startswith("#") for line in written):
            return [re.sub("# ?", "", line, count=1) for line in lines]
        margin = min(len(line) - len(line.lstrip(" ")) for line in written)
        return [f"{line[:margin]}# {line[margin:]}" if line.strip() else line for line in lines]

    _change_lines(editor, toggled)


def _change_lines(editor: QPlainTextEdit, change: Callable[[list[str]], list[str]]) -> None:
    cursor = editor.textCursor()
    had_selection = cursor.hasSelection()
    first = editor.document().findBlock(cursor.selectionStart())
    last = editor.document().findBlock(cursor.selectionEnd() - had_selection)
    start = first.position()
    cursor.setPosition(start)
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n".join(change(cursor.selectedText().split("\u2029"))))
    if had_selection:
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
