"""Commands on whole lines: indenting by spaces, and commenting out."""

import re
from collections.abc import Callable

from PySide6.QtGui import QTextCursor

from designer.ui.editor import folding
from designer.ui.editor.text_sync import Mirror, text_before


def indent(editor: Mirror, step: str) -> None:
    cursor = editor.textCursor()
    if cursor.hasSelection():
        _change_lines(editor, lambda lines: [step + line if line else line for line in lines])
    else:
        cursor.insertText(step[cursor.positionInBlock() % len(step) :])


def unindent(editor: Mirror, step: str) -> None:
    _change_lines(editor, lambda lines: [re.sub(f"^ {{1,{len(step)}}}", "", line) for line in lines])


def break_line(editor: Mirror, step: str) -> None:
    """The new line starts under this one's key, or a step further in after a colon."""
    before = text_before(editor.textCursor())
    margin = len(re.findall(r" *(?:- +(?=\S.*:(?: |$)))?", before)[0])
    opens = before.rstrip().endswith((":", "|", "{", "["))
    cursor = editor.textCursor()
    if opens and not cursor.hasSelection():  # completing a key leaves a space after its colon
        cursor.setPosition(cursor.position() - len(before) + len(before.rstrip(" ")), QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n" + " " * margin + step * opens)
    editor.ensureCursorVisible()


def toggle_comment(editor: Mirror) -> None:
    def toggled(lines: list[str]) -> list[str]:
        written = [line for line in lines if line.strip()]
        if all(line.lstrip().startswith("#") for line in written):
            return [re.sub("# ?", "", line, count=1) for line in lines]
        margin = min(len(line) - len(line.lstrip(" ")) for line in written)
        return [f"{line[:margin]}# {line[margin:]}" if line.strip() else line for line in lines]

    _change_lines(editor, toggled)


def _change_lines(editor: Mirror, change: Callable[[list[str]], list[str]]) -> None:
    cursor = editor.textCursor()
    had_selection = cursor.hasSelection()
    first = editor.document().findBlock(cursor.selectionStart())
    last = editor.document().findBlock(cursor.selectionEnd() - had_selection)
    head = last
    while folding.is_folded(last):  # a folded line stands for all that it hides
        last = last.next()
    with editor.quiet():
        folding.unfold(head)
    start = first.position()
    cursor.setPosition(start)
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n".join(change(cursor.selectedText().split("\u2029"))))
    if had_selection:
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
