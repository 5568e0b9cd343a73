"""Editor commands on whole lines: indenting, breaking a line, and commenting."""

import re
from collections.abc import Callable

from PySide6.QtGui import QTextCursor

from designer.text.lines import indent_width
from designer.ui.editor import folding
from designer.ui.editor.positions import text_before
from designer.ui.editor.text_sync import SyncedTextEdit

_OPENERS = {"}": "{", "]": "[", ")": "("}


def indent(editor: SyncedTextEdit) -> None:
    """Indents the selected lines, or inserts spaces up to the next level."""
    step, cursor = editor.support.indent_step, editor.textCursor()
    if cursor.hasSelection():
        _change_lines(editor, lambda lines: [step + line if line else line for line in lines])
    else:
        cursor.insertText(step[cursor.positionInBlock() % len(step) :])


def unindent(editor: SyncedTextEdit) -> None:
    one_level = re.compile(f"^ {{1,{len(editor.support.indent_step)}}}|^\t")
    _change_lines(editor, lambda lines: [one_level.sub("", line) for line in lines])


def break_line(editor: SyncedTextEdit) -> None:
    """Starts a new line, indented as the language suggests."""
    cursor = editor.textCursor()
    before = text_before(cursor)
    if editor.support.opens_block(before) and not cursor.hasSelection():
        trailing_spaces = len(before) - len(before.rstrip(" "))  # completing a key leaves one
        cursor.setPosition(cursor.position() - trailing_spaces, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n" + editor.support.indent_after(before))
    editor.ensureCursorVisible()


def align_closer(editor: SyncedTextEdit, character: str) -> None:
    """Before a closing bracket is typed at the start of a line, indents that as the line of the opening one."""
    cursor = editor.textCursor()
    before = text_before(cursor)
    if character not in _OPENERS or not before.isspace() or cursor.hasSelection():
        return
    block = cursor.block().previous()
    while block.isValid() and (not block.text().strip() or block.text().startswith(before)):
        block = block.previous()
    header = block.text()
    if _OPENERS[character] in header and editor.support.opens_block(header):
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(header.removesuffix(header.lstrip(" \t")))


def toggle_comment(editor: SyncedTextEdit) -> None:
    """Comments the selected lines out, or back in if they are all comments."""
    prefix = editor.support.comment_prefix

    def toggled(lines: list[str]) -> list[str]:
        non_blank = [line for line in lines if line.strip()]
        if all(line.lstrip().startswith(prefix) for line in non_blank):
            return [re.sub(f"{re.escape(prefix)} ?", "", line, count=1) for line in lines]
        column = min(map(indent_width, non_blank))
        return [f"{line[:column]}{prefix} {line[column:]}" if line.strip() else line for line in lines]

    _change_lines(editor, toggled)


def _change_lines(editor: SyncedTextEdit, change: Callable[[list[str]], list[str]]) -> None:
    cursor = editor.textCursor()
    had_selection = cursor.hasSelection()
    end = cursor.selectionEnd()
    if had_selection:
        end -= 1  # a selection that ends at the start of a line does not include that line
    start = editor.document().findBlock(cursor.selectionStart()).position()
    header = last = editor.document().findBlock(end)
    while folding.is_folded(last):  # a folded line includes the lines that it hides
        last = last.next()
    with editor.updating():
        folding.unfold(header)
    cursor.setPosition(start)
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
    cursor.insertText("\n".join(change(cursor.selectedText().split("\u2029"))))
    if had_selection:
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
