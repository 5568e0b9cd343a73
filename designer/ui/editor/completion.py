"""The completion pop-up."""

import re

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QCompleter

from designer.languages.aos.choices import typed_value
from designer.ui.editor.context import Context, context_of
from designer.ui.editor.suggestions import suggestions
from designer.ui.editor.text_sync import Mirror, text_before, units

_PARTS = re.compile(r"^(\{?)(.*?)(: \}?|)$", re.DOTALL)  # of `value`, `key: ` or `{function: }`


class Completion(QCompleter):
    def __init__(self, editor: Mirror) -> None:
        super().__init__(editor)
        self._editor, self._words = editor, QStringListModel(self)
        self.setModel(self._words)
        self.setWidget(editor)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.activated.connect(self._insert)

    @property
    def list(self) -> QAbstractItemView:
        popup = self.popup()
        assert popup is not None
        return popup

    def offer(self, is_asked: bool) -> None:
        """Unasked, only once a word is begun, and not when it is already whole."""
        context = self._context()
        words = suggestions(self._editor.owner.blueprint, context) if context and (context.typed or is_asked) else []
        typed = context.typed if context else ""
        if not is_asked:  # Enter after a plain word must still start a new line
            words = [word for word in words if f".{typed.casefold()}" in f".{word.casefold()}"]
        self._words.setStringList(sorted(words, key=lambda word: not word.casefold().startswith(typed.casefold())))
        self.setCompletionPrefix(typed)
        if not self.completionCount() or (typed in words and not is_asked):
            self.list.hide()
            return
        place = self._editor.cursorRect().translated(self._editor.viewport().pos())
        place.setWidth(self.list.sizeHintForColumn(0) + 32)
        self.complete(place)
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def _context(self) -> Context | None:
        cursor = self._editor.textCursor()
        lines, number = self._editor.shown_lines(), cursor.blockNumber()
        return context_of(text_before(cursor), reversed(lines[:number]), lines[number + 1 :])

    def _insert(self, word: str) -> None:
        """Replaces the whole word at the cursor, inside whatever quotes it has or JSON needs."""
        cursor = self._editor.textCursor()
        before = text_before(cursor)
        head, tail = before.removesuffix(self.completionPrefix()), cursor.block().text()[len(before) :]
        opened = head[-1] if head.endswith(("'", '"')) else ""
        is_json = self._editor.owner.blueprint.source.style.json
        quote = opened or ('"' if is_json and isinstance(typed_value(word), str) else "")
        brace, name, rest = _PARTS.findall(word)[0]
        old_end = re.findall(rf"^[\w.-]*{opened}{'?' * len(opened)}{'(?:: ?)?' * (rest == ': ')}", tail)[0]
        end = cursor.position() + units(old_end)
        cursor.setPosition(cursor.position() - units(self.completionPrefix() + opened))
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{brace}{quote}{name}{quote}{rest}")
        if brace:
            cursor.movePosition(QTextCursor.MoveOperation.Left)
        self._editor.setTextCursor(cursor)
