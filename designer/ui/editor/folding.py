"""Folding by indentation. A fold has no state of its own: a line is folded if the next one is hidden."""

from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCursor


def is_folded(head: QTextBlock) -> bool:
    return head.next().isValid() and not head.next().isVisible()


def next_shown(block: QTextBlock) -> QTextBlock:
    """Hidden lines have no line number in the layout, so a long fold is passed in one step."""
    if not is_folded(block):
        return block.next()
    after = block.document().findBlockByLineNumber(block.firstLineNumber() + 1)
    while after.isValid() and (not after.isVisible() or after.position() <= block.position()):
        after = after.next()
    return after


def can_fold(head: QTextBlock) -> bool:
    return next(_body(head), None) is not None


def fold(head: QTextBlock) -> None:
    _set_visible(head, list(_body(head)), False)


def unfold(head: QTextBlock) -> None:
    hidden, block = [], head.next()
    while block.isValid() and not block.isVisible():
        hidden.append(block)
        block = block.next()
    _set_visible(head, hidden, True)


def uncover(block: QTextBlock) -> None:
    if not block.isVisible():
        while block.isValid() and not block.isVisible():
            block = block.previous()
        unfold(block)


def replace_lines(cursor: QTextCursor, lines: str) -> None:
    """Replaces the whole lines that are selected. New lines inside a fold are hidden with the rest of it."""
    document = cursor.document()
    first, following = (document.findBlock(end) for end in (cursor.selectionStart(), cursor.selectionEnd()))
    follows_hidden = first.previous().isValid() and not first.previous().isVisible()
    is_hidden = not first.isVisible() or (follows_hidden and _indent(lines) > _indent(following.text()))
    following_is_visible, start = following.isVisible(), cursor.selectionStart()
    cursor.insertText(lines)
    if is_hidden or not following_is_visible:
        block = document.findBlock(start)
        while block.isValid() and block.position() < cursor.position():
            block.setVisible(not is_hidden)
            block = block.next()
        if block.isValid():
            block.setVisible(following_is_visible)


def _body(head: QTextBlock) -> Iterator[QTextBlock]:
    """The deeper lines below `head`. A list may stand as far left as its key."""
    text, blanks, block = head.text(), [], head.next()
    depth, is_key = _indent(text), text.partition("#")[0].rstrip().endswith(":") and not text.lstrip().startswith("-")
    while block.isValid() and text.strip():
        line = block.text()
        if not line.strip() or line.startswith("#"):
            blanks.append(block)
        elif _indent(line) > depth or (is_key and line[depth:].startswith("- ")):
            yield from (*blanks, block)
            blanks = []
        else:
            return
        block = block.next()


def _set_visible(head: QTextBlock, blocks: list[QTextBlock], visible: bool) -> None:
    for block in blocks:
        block.setVisible(visible)
    if blocks:
        head.document().markContentsDirty(
            head.position(), blocks[-1].position() + blocks[-1].length() - head.position()
        )


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
