"""Code folding. A fold has no state of its own: a line is folded if the next one is hidden."""

from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCursor

from designer.model.editor import EditorSupport
from designer.text.lines import indent_width
from designer.ui.background import responsive

_CHUNK = 2000  # lines that are hidden between two runs of the event loop


def is_folded(header: QTextBlock) -> bool:
    following = header.next()
    return following.isValid() and not following.isVisible()


def next_visible(block: QTextBlock) -> QTextBlock:
    """The next visible block. Hidden lines have no line number in the layout, so a long fold is passed in one step."""
    following = block.next()
    if not following.isValid() or following.isVisible():
        return following
    following = block.document().findBlockByLineNumber(block.firstLineNumber() + 1)
    while following.isValid() and (not following.isVisible() or following.position() <= block.position()):
        following = following.next()
    return following


def can_fold(header: QTextBlock, support: EditorSupport) -> bool:
    return next(_nested_lines(header, support), None) is not None


def fold(header: QTextBlock, support: EditorSupport) -> None:
    """Hides the lines that are nested under `header`."""
    count = max(_nested_lines(header, support), default=-1) + 1
    fold_range(header, header.document().findBlockByNumber(header.blockNumber() + count))


def fold_range(header: QTextBlock, last: QTextBlock) -> None:
    """Hides the lines after `header`, up to and including `last`."""
    count = last.blockNumber() - header.blockNumber()
    block = header
    for done in responsive(range(0, count, _CHUNK)):
        first = block
        for _ in range(min(_CHUNK, count - done)):
            block = block.next()
            block.setVisible(False)
        invalidate_layout(first, block)


def unfold(header: QTextBlock) -> None:
    last, block = header, header.next()
    while block.isValid() and not block.isVisible():
        block.setVisible(True)
        last, block = block, block.next()
    if last is not header:
        invalidate_layout(header, last)


def ensure_visible(block: QTextBlock) -> None:
    """Opens the fold that hides `block`."""
    if not block.isVisible():
        while block.isValid() and not block.isVisible():
            block = block.previous()
        unfold(block)


def replace_lines(cursor: QTextCursor, text: str) -> None:
    """Replaces the whole lines that are selected. New lines inside a fold are hidden with the rest of it."""
    document = cursor.document()
    start = cursor.selectionStart()
    first, following = document.findBlock(start), document.findBlock(cursor.selectionEnd())
    previous = first.previous()
    extends_fold = (
        previous.isValid() and not previous.isVisible() and indent_width(text) > indent_width(following.text())
    )
    is_hidden = extends_fold or not first.isVisible()
    is_following_visible = following.isVisible()
    cursor.beginEditBlock()  # the layout must see the text and the visibility change together
    cursor.insertText(text)
    if is_hidden or not is_following_visible:
        block, end = document.findBlock(start), cursor.position()
        while block.isValid() and block.position() < end:
            block.setVisible(not is_hidden)
            block = block.next()
        if block.isValid():
            block.setVisible(is_following_visible)
    cursor.endEditBlock()


def invalidate_layout(first: QTextBlock, last: QTextBlock) -> None:
    """Tells the layout that the visibility or the formats of these blocks have changed."""
    first.document().markContentsDirty(first.position(), last.position() + last.length() - first.position())


def _nested_lines(header: QTextBlock, support: EditorSupport) -> Iterator[int]:
    text = header.text()
    return support.nested_lines(text, _lines_after(header)) if text.strip() else iter(())


def _lines_after(block: QTextBlock) -> Iterator[str]:
    while (block := block.next()).isValid():
        yield block.text()
