"""The text is the document. Everything that the window shows is a reading of it."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from designer.i18n import tr
from designer.languages.aos.blueprint import NEW_TEXT, Blueprint, read_blueprint
from designer.languages.aos.checks import Checker
from designer.languages.aos.edits import convert
from designer.layout import Boxes
from designer.model.findings import Finding
from designer.text import KeyPath, LimitError, ReadError, Refused
from designer.text.lines import BOM
from designer.ui.background import IdleTimer, is_busy, run_in_background
from designer.ui.document.drafts import Drafts, FieldDraft
from designer.ui.document.drawing import Drawing
from designer.ui.document.history import Step

_TYPING_PAUSE, _LONGEST_PAUSE = 200, 2000  # milliseconds
_ELEMENT_LENGTH = 600  # characters, about


class Reading:
    """What a text that parses comes to."""

    def __init__(self, drawing: Drawing, findings: list[Finding]) -> None:
        self.drawing, self.findings = drawing, findings

    @cached_property
    def findings_by_entry(self) -> dict[KeyPath, list[Finding]]:
        grouped: dict[KeyPath, list[Finding]] = {}
        for finding in self.findings:
            grouped.setdefault(finding.path[:2], []).append(finding)
        return grouped


class Document(QObject):
    """Raises LimitError. While the text does not parse, `error` says why and the last good reading stays."""

    text_changed = Signal()
    changed = Signal()  # the reading, or the error
    selection_changed = Signal()
    draft_changed = Signal(tuple)  # its path
    flushing = Signal()  # an editor that floats over a view closes now
    message = Signal(str, bool)  # a message, and whether it is a refusal
    revealed = Signal(tuple)  # a path that the views should show

    def __init__(self, text: str = NEW_TEXT, wants_json: bool = False) -> None:
        super().__init__()
        self._wants_json = wants_json  # which an empty text cannot show
        self.text = text
        self.error: ReadError | None = None
        self.selection: list[str] = []
        self.drafts = Drafts()
        self.history = QUndoStack(self)
        self._checker = Checker()
        self.reading = Reading(Drawing(read_blueprint("")), [])
        self._pause = IdleTimer(self, _TYPING_PAUSE, self._read_typing)
        self._read()
        if isinstance(self.error, LimitError):
            raise self.error

    @property
    def drawing(self) -> Drawing:
        return self.reading.drawing

    @property
    def blueprint(self) -> Blueprint:
        return self.reading.drawing.blueprint

    @property
    def is_current(self) -> bool:
        """Whether the blueprint is a reading of the very text that is there now."""
        return self.error is None and self.blueprint.text == self.text

    def findings_under(self, path: KeyPath) -> list[Finding]:
        return [each for each in self.reading.findings_by_entry.get(path[:2], ()) if each.path[: len(path)] == path]

    def edit(self, title: str, change: Callable[[Blueprint], Blueprint], replaces: KeyPath | None = None) -> bool:
        """One undo step. If the edit is refused, says why and gives False. Drafts go with the value it `replaces`."""
        self.flush()
        try:
            blueprint = self._changed_by(change)
        except Refused as refusal:
            self.message.emit(str(refusal), True)
            return False
        if replaces and blueprint.text != self.text:
            self.drafts.set_aside(replaces, self.blueprint.data)
        self._accept(title, blueprint)
        return True

    def put_draft(self, draft: FieldDraft) -> None:
        self.drafts[draft.path] = draft
        self.draft_changed.emit(draft.path)

    def discard_draft(self, path: KeyPath) -> None:
        if self.drafts.pop(path, None):
            self.draft_changed.emit(path)

    def apply_draft(self, path: KeyPath) -> None:
        """Makes the draft at `path` an undo step. One that fails stays, with the reason, unless it is a name."""
        if is_busy():  # the focus has left for another program; the next flush applies it
            return
        self.catch_up()
        draft = self.drafts.get(path)
        if draft is None:
            return
        try:
            blueprint = self._changed_by(draft.apply)
        except ReadError as error:
            problem = tr("Not applied. Line {line}: {cause}", line=error.line, cause=error.cause)
            self.put_draft(replace(draft, problem=problem))
        except Refused as refusal:
            if draft.kind == "name":
                self.discard_draft(path)
            else:
                self.put_draft(replace(draft, problem=str(refusal)))
            self.message.emit(str(refusal), True)
        else:
            del self.drafts[path]
            selection = self.selection
            if draft.kind == "name":
                self._select_renamed(draft, blueprint)
            self._accept(draft.title, blueprint)
            self.draft_changed.emit(path)
            if selection != self.selection:
                self.selection_changed.emit()

    def type(self, text: str) -> None:
        """The editor's text, which is read once the typing pauses."""
        self._pause.start()
        self._push(tr("Typing"), text, typed=True)

    def replace(self, title: str, text: str) -> None:
        self.flush()
        if text != self.text:
            self._push(title, text)
            self._read()

    def restore(self, text: str, boxes: Boxes) -> None:
        self.text = text
        self.text_changed.emit()
        self._read(known=boxes)

    def undo(self) -> None:
        self.flush()
        self.history.undo()

    def redo(self) -> None:
        self.flush()
        self.history.redo()

    def catch_up(self) -> None:
        """Reads what has been typed in the text pane, without waiting for the typing to pause."""
        if self._pause.isActive() and not is_busy():
            self._read()

    def flush(self) -> None:
        """Takes in whatever has been typed, so that the next step starts from it."""
        self.catch_up()
        self.flushing.emit()
        for draft in sorted(self.drafts.values(), key=lambda each: each.kind == "name"):  # a rename moves the others
            if not draft.problem:
                self.apply_draft(draft.path)

    def read_afresh(self) -> None:
        """For another language."""
        self._checker = Checker()
        self._read()
        for draft in list(self.drafts.values()):
            if draft.kind == "yaml":
                self.apply_draft(draft.path)  # which words its problem anew

    def select(self, keys: Iterable[str]) -> None:
        selection = [key for key in dict.fromkeys(keys) if key in self.blueprint.elements]
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def reveal(self, path: KeyPath) -> None:
        element = self.blueprint.element_at(path)
        self.select([element.key] if element else [])
        self.revealed.emit(path)

    def _read_typing(self) -> None:
        """The slower a reading is, the longer the next one waits, so that it does not start between two words."""
        started = time.monotonic()
        self._read()
        elapsed = round(1000 * (time.monotonic() - started))
        self._pause.setInterval(min(max(elapsed, _TYPING_PAUSE), _LONGEST_PAUSE))

    def _changed_by(self, change: Callable[[Blueprint], Blueprint]) -> Blueprint:
        if self.error:
            raise Refused(tr("Mend line {line} of the text first.", line=self.error.line))
        if not self.is_current:  # the last reading failed unexpectedly
            self._read()
        return run_in_background(lambda: change(self._editable()), len(self.blueprint.elements))

    def _accept(self, title: str, blueprint: Blueprint) -> None:
        if blueprint.text != self.text:
            self._push(title, blueprint.text)
            self._read(blueprint)

    def _select_renamed(self, draft: FieldDraft, blueprint: Blueprint) -> None:
        """Before the views hear of the rename, so that the form stays up and keeps the focus."""
        old, new = self.blueprint.element_at(draft.path), blueprint.element_at((draft.path[0], draft.text.strip()))
        if old and new:
            self.selection = [new.key if key == old.key else key for key in self.selection]

    def _editable(self) -> Blueprint:
        if self._wants_json and not self.text.removeprefix(BOM).strip():
            return read_blueprint(convert(read_blueprint(NEW_TEXT), to_json=True))
        return self.blueprint

    def _push(self, title: str, text: str, typed: bool = False) -> None:
        step = Step(self, title, text, typed)
        self.text = text
        self.history.push(step)
        self.text_changed.emit()

    def _read(self, blueprint: Blueprint | None = None, known: Boxes | None = None) -> None:
        def read() -> Reading:
            fresh = blueprint or read_blueprint(self.text, self.blueprint)
            return Reading(Drawing(fresh, self.drawing, known), self._checker.check(fresh))

        self._pause.stop()
        old_data = self.blueprint.data
        try:
            self.reading, self.error = run_in_background(read, len(self.text) // _ELEMENT_LENGTH), None
        except ReadError as error:
            self.error = error
        kept = [key for key in self.selection if key in self.blueprint.elements]
        has_lost, self.selection = kept != self.selection, kept
        self.drafts.follow(old_data, self.blueprint.data)
        self.changed.emit()
        if has_lost:
            self.selection_changed.emit()
