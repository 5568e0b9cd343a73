"""The blueprint's text, in step with the selection on the canvas."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QToolTip

from designer.i18n import tr
from designer.languages.aos.blueprint import FUNCTIONS
from designer.languages.aos.choices import help_for, property_at
from designer.text import KeyPath
from designer.ui.background import IdleTimer
from designer.ui.document import Document
from designer.ui.editor import folding, line_commands
from designer.ui.editor.completion import Completion
from designer.ui.editor.gutter import Gutter
from designer.ui.editor.highlighting import highlight
from designer.ui.editor.marks import Marks
from designer.ui.editor.text_sync import Mirror
from designer.ui.widgets import SharedUndo, code_font, tip

_Key = Qt.Key
_RETURNS = (_Key.Key_Return, _Key.Key_Enter)


class TextEditor(Mirror):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setAccessibleName(tr("Blueprint text"))
        self.setFont(code_font())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        SharedUndo(self)
        self.marks, self.completion, self._gutter = Marks(self), Completion(self), Gutter(self)
        self._has_layout = False
        self._moved = IdleTimer(self, 0, self._follow_cursor)  # Qt moves the cursor before it reports the new text
        self._stale = QTimer(self, singleShot=True, interval=0)
        self._stale.timeout.connect(self._decorate)
        self.updateRequest.connect(self._gutter.update)
        self.verticalScrollBar().valueChanged.connect(self._invalidate)
        self.cursorPositionChanged.connect(self._notice_cursor)
        self.rewritten.connect(self._show_change)
        document.text_changed.connect(self._invalidate)
        document.changed.connect(self._follow_reading)
        document.selection_changed.connect(self._follow_selection)
        document.revealed.connect(self.show_path)
        self._follow_reading()

    @property
    def _is_in_use(self) -> bool:
        """Unlike `hasFocus`, also while a dialog or another program is in front."""
        return self.window().focusWidget() is self

    def blocks_in_view(self) -> Iterator[tuple[QTextBlock, float]]:
        """Each with the height at which it starts."""
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        while block.isValid() and top < self.viewport().height():
            yield block, top
            top += self.blockBoundingRect(block).height()
            block = folding.next_shown(block)

    def toggle_fold(self, head: QTextBlock | None = None) -> None:
        head = head or self.textCursor().block()
        with self.quiet():
            (folding.unfold if folding.is_folded(head) else folding.fold)(head)
            if not self.textCursor().block().isVisible():
                self.setTextCursor(QTextCursor(head))
        self.viewport().update()
        self._invalidate()

    def toggle_comment(self) -> None:
        """From elsewhere this only brings the focus here, for the user has not chosen a line."""
        if self._is_in_use:
            line_commands.toggle_comment(self)
        self.setFocus()

    def show_path(self, path: KeyPath) -> None:
        """While the text is broken, shows the mistake instead."""
        error = self.owner.error
        self._show(self.cursor_at(error.offset if error else self.owner.blueprint.source.entry(path).start))

    def go_to_line(self, number: int) -> None:
        self.setFocus()
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(number - 1)))
        self.centerCursor()

    def go_to_definition(self, cursor: QTextCursor | None = None) -> None:
        self.owner.flush()
        declaration = self.definition_at(cursor or self.textCursor())
        if declaration and self.owner.model.has(declaration):
            self.owner.reveal(declaration)

    def definition_at(self, cursor: QTextCursor) -> KeyPath | None:
        return self.owner.model.definition_at(self._path_at(cursor))

    def tip_at(self, cursor: QTextCursor) -> str:
        path = self._path_at(cursor)
        element, lines = self.owner.blueprint.element_at(path), []
        if path and path[-1] in FUNCTIONS:
            lines = [tr(FUNCTIONS[str(path[-1])].about)]
        elif spec := property_at(element, path):
            lines = [spec.key, *help_for(spec)]
        elif element and element.type and path[2:] == ("type",):
            lines = [element.type.title, element.type.summary]
        return tip(*self.marks.messages.get(cursor.blockNumber(), ()), *lines)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, step = event.key(), self.owner.blueprint.source.style.indent.expandtabs(2) or "  "
        is_offering = self.completion.list.isVisible()
        if key in (*_RETURNS, _Key.Key_Delete) and folding.is_folded(self.textCursor().block()):
            self.toggle_fold()
        if is_offering and key in (*_RETURNS, _Key.Key_Tab, _Key.Key_Escape):
            event.ignore()  # the pop-up takes it
        elif key == _Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.completion.offer(is_asked=True)
        elif key == _Key.Key_Tab:
            line_commands.indent(self, step)
        elif key == _Key.Key_Backtab:
            line_commands.unindent(self, step)
        elif key in _RETURNS:
            line_commands.break_line(self, step)
        else:
            super().keyPressEvent(event)
            if event.text().isalpha() or (is_offering and event.key() != _Key.Key_Shift):
                self.completion.offer(is_asked=False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not self._is_in_use:  # a reading that came later could replace the field that the user has moved to
            self.owner.parse_pending()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.go_to_definition(self.cursorForPosition(event.position().toPoint()))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(self.cursorForPosition(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.fit()
        self._invalidate()

    def _path_at(self, cursor: QTextCursor) -> KeyPath:
        if not self.owner.is_current:
            return ()
        margin = len(text := cursor.block().text()) - len(text.lstrip())
        offset = self.offset_of(cursor) + max(0, margin - cursor.positionInBlock())
        return self.owner.blueprint.source.path_at(offset)

    def _invalidate(self) -> None:
        self._stale.start()

    def _decorate(self) -> None:
        self._gutter.fit()
        with self.quiet():
            for block, _ in list(self.blocks_in_view()):
                highlight(block)
        self.marks.refresh()
        self._gutter.update()

    def _show(self, cursor: QTextCursor) -> None:
        """Near the top, so that the lines after it are in view too."""
        with self.quiet():
            folding.uncover(cursor.block())
            self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(cursor.block().firstLineNumber() - 1)
        self.horizontalScrollBar().setValue(0)
        self._invalidate()

    def _show_change(self, spans: list[tuple[int, int]]) -> None:
        self.marks.flash(spans)
        cursors = [QTextCursor(self.document().findBlock(start)) for start, _ in spans[:20]]
        shown = [cursor for cursor in cursors if cursor.block().isVisible()]
        in_view = [block for block, _ in self.blocks_in_view()]
        if shown and (self._is_in_use or not any(cursor.block() in in_view for cursor in shown)):
            with self.quiet():
                shown[0].movePosition(
                    QTextCursor.MoveOperation.EndOfBlock if self._is_in_use else QTextCursor.MoveOperation.NoMove
                )
                self.setTextCursor(shown[0])

    def _follow_reading(self) -> None:
        """The stored layout is folded when it first appears, unless the user is typing it."""
        blueprint = self.owner.blueprint
        has_layout = "metadata" in blueprint.data
        if has_layout and not self._has_layout and not self.owner.error and not self._is_in_use:
            self.toggle_fold(self.cursor_at(blueprint.source.entry(("metadata",)).start).block())
        self._has_layout = has_layout
        self._follow_cursor()
        self._invalidate()

    def _notice_cursor(self) -> None:
        if not self.is_quiet:
            self._moved.start()

    def _follow_cursor(self) -> None:
        if not self._is_in_use:
            return
        with self.quiet():
            folding.uncover(self.textCursor().block())
        if self.owner.is_current:
            element = self.owner.blueprint.element_at(self._path_at(self.textCursor()))
            self.owner.select([element.key] if element else [])

    def _follow_selection(self) -> None:
        """The cursor of someone who is typing is never moved."""
        document = self.owner
        if document.selection and document.is_current and not self._is_in_use:
            self.show_path(document.blueprint.elements[document.selection[-1]].path)
        self._invalidate()
