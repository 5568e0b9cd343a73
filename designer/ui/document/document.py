"""The document: a template's texts, its layout, the selection and the undo history."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from designer.diagram import Drawing, Layout, Outcome, Snapshot, SnapshotBuilder
from designer.i18n import tr
from designer.layout import Boxes
from designer.model.drafts import Drafts, FieldDraft
from designer.model.errors import Offer, Question
from designer.model.findings import Done, Finding
from designer.model.protocols import Commit, Language, Model, Project, Texts, Transaction
from designer.model.shared_forms import SharedForms
from designer.text import KeyPath, LimitError, ReadError, Refused
from designer.ui.background import IdleTimer, is_busy, keep_responsive, long_task, run_in_background
from designer.ui.document.check_status import CheckStatus
from designer.ui.document.check_steps import CheckSteps
from designer.ui.document.document_texts import DocumentTexts
from designer.ui.document.partial_drawing import partial_drawing
from designer.ui.document.undo import History, TextChange, TextEditCommand, splices_between

_MIN_PARSE_DELAY, _MAX_PARSE_DELAY = 200, 2000  # milliseconds after the last key
ELEMENT_LENGTH = 500  # characters, about

Answers = Mapping[str, str]  # by question
Joined = Mapping[str, str | None]  # as in `Commit`
Sequel = Callable[[Commit], object]
_NOTHING: Mapping[str, str] = {}


class Document(DocumentTexts):
    """The texts are the document, and every view shows a snapshot of them. Raises LimitError.

    While a text does not parse, `error` says why and the last good snapshot stays. If there has been none, the
    model is empty, and `drawing` shows the files of a tree that do parse.

    Files join and leave as `find_files` says, which is not an undo step. An edit may bring in other files, and
    undoing it withdraws those that it created: they stay out even if they have been saved.
    """

    joining = Signal(object)  # the files that an edit is about to bring in, as in `Commit.joined`
    changed = Signal()  # the model, the findings or the error
    findings_changed = Signal()  # alone, when the checks end after `changed`
    drawing_changed = Signal()  # precedes `changed`, and also comes alone
    selection_changed = Signal()
    draft_changed = Signal(tuple)  # its path
    flushing = Signal()  # an editor that floats over a view must close
    message = Signal(str, bool)  # a message, and whether it is an error
    asked = Signal(object, object)  # a gesture's `Question`, and a function that runs it again with one of the options
    revealed = Signal(tuple)  # a path that the views should show
    text_requested = Signal()  # the text pane should open

    def __init__(
        self,
        language: Language,
        texts: Texts | None = None,
        layout: Layout | None = None,
        project: Project | None = None,
    ) -> None:
        super().__init__(texts or language.new_texts())
        self.language = language
        self.project = project  # gives access to the other files that the template reads
        self.find_files: Callable[[], Texts] = lambda: self.texts  # may run on the worker thread
        self.saved_texts: Callable[[], Texts] = dict  # of the files that are on disk
        self.error: ReadError | None = None
        self.has_parsed = False  # whether the texts ever have
        self.selection: list[str] = []
        self.drafts = Drafts()
        self.history = History(self)
        empty = language.read(dict.fromkeys(language.new_texts(), ""))
        self.snapshot = Snapshot(empty, Done([]), Drawing(layout=layout))
        self.drawing = self.snapshot.drawing  # as it is shown: with the folds around the selection open
        self._forms = SharedForms(empty, self.selection)
        self.checks = CheckSteps(self, CheckStatus(self))
        self._opened: frozenset[str] = frozenset()  # folded containers that are open to show a selection
        self._pending_layout: Layout | None = None  # for the next texts that parse
        self._builder = SnapshotBuilder(language)
        self._parse_timer = IdleTimer(self, _MIN_PARSE_DELAY, self._parse_typing)
        self._parse()
        if isinstance(self.error, LimitError):
            raise self.error

    @property
    def is_tree(self) -> bool:
        """Whether it is a tree of files, and not one file that may have any name."""
        return self.language.is_tree

    @property
    def error_file(self) -> str:
        """The file with the syntax error, or '' if there is none."""
        return (self.error.file or self.main_file) if self.error else ""

    @property
    def model(self) -> Model:
        return self.snapshot.model

    @property
    def forms(self) -> SharedForms:
        """The model's forms, as the selected elements share them."""
        if self._forms.model is not self.model or self._forms.selection != self.selection:
            self._forms = SharedForms(self.model, self.selection)
        return self._forms

    @property
    def layout(self) -> Layout:
        return self.snapshot.drawing.layout

    @property
    def size(self) -> int:
        """About how many elements it has, whether or not it parses."""
        return max(len(self.model.graph.elements), sum(map(len, self.texts.values())) // ELEMENT_LENGTH)

    @property
    def is_current(self) -> bool:
        """Whether the model was parsed from the texts as they are now."""
        return self.error is None and self.model.texts == self.texts

    def findings_under(self, path: KeyPath) -> list[Finding]:
        return self.snapshot.findings_under(path)

    def valid_model(self) -> Model:
        """The model of the current texts. Raises Refused if they do not parse."""
        if self.error is None and not self.is_current:  # the last parse failed unexpectedly
            self._parse()
        if self.error and self.is_tree:
            line = self.error.line
            raise Refused(tr("Fix the syntax error on line {line} of {file} first.", line=line, file=self.error_file))
        if self.error:
            raise Refused(tr("Fix the syntax error on line {line} first.", line=self.error.line))
        return self.model

    def set_files(self, texts: Texts) -> None:
        """Lets files join and leave, and parses the texts again."""
        self._set_texts(texts)
        self._parse()

    # Edits. Each is one transaction and one undo step. A refused one emits its reason, and returns None.
    # So does one that needs an answer, with `asked`. The elements that an edit adds become the selection.

    def edit(
        self, title: str, change: Callable[[Transaction], object], replaces: KeyPath = (), then: Sequel | None = None
    ) -> Commit | None:
        """Changes the texts. The drafts under the value that it `replaces` go with that value.

        `then` runs once the edit is made, which may be only after its questions are answered.
        """
        return self._transact(title, lambda transaction: self._commit(transaction, change), replaces, then=then)

    def place(self, title: str, change: Callable[[Transaction], Boxes], is_paste: bool = False) -> Commit | None:
        """Changes the texts or not, and puts shapes at the boxes that `change` returns, or copies near them."""

        def work(transaction: Transaction) -> Outcome:
            boxes, put = change(transaction), self.drawing.pasted if is_paste else self.drawing.moved
            return self._builder.commit_with_layout(self.snapshot, transaction, lambda diagram: put(diagram, boxes))

        return self._transact(title, work)

    def rearrange(self, title: str, change: Callable[[Drawing], Drawing]) -> Commit | None:
        """Changes the layout alone."""

        def work(transaction: Transaction) -> Outcome:
            drawing = change(self.drawing)
            if self.model.has_layout and drawing.boxes == self.layout.boxes:
                return Outcome(transaction.commit(), lambda: self.snapshot.with_drawing(drawing.manual(False)))
            return self._builder.commit_with_layout(self.snapshot, transaction, lambda _: drawing)

        return self._transact(title, work)

    def type(self, file: str, text: str) -> None:
        """Takes the editor's text, which is parsed once the typing pauses."""
        self._parse_timer.start()
        self._push(tr("Typing"), TextChange(splices_between(self.all_texts, {file: text})), is_typing=True)

    def replace(
        self,
        title: str,
        texts: Texts,
        layout: Layout | None = None,
        joined: Joined = _NOTHING,
        removed: Sequence[str] = (),
    ) -> None:
        """Replaces some of the texts, the layout, or both. It may bring files in, and withdraw others."""
        self.flush()
        created = self._admit(joined)
        change = TextChange(splices_between(self.all_texts, {**texts, **dict.fromkeys(removed, "")}), created, removed)
        if any(change) or layout is not None:
            with long_task(self.size):
                self._push(title, change)
                self._parse(layout)

    def undo(self) -> None:
        self.flush()
        self.history.undo()

    def redo(self) -> None:
        self.flush()
        self.history.redo()

    def restore(self, change: TextChange, layout: Layout) -> None:
        """Applies an undo or a redo."""
        with long_task(self.size):
            self._set_texts(self._changed_texts(change))
            self._announce(change)
            self._parse(layout)

    # Typed input

    @property
    def has_typed_input(self) -> bool:
        """Whether `flush` has something to take in."""
        return self._parse_timer.isActive() or any(not draft.problem for draft in self.drafts.values())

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
        self.parse_pending()
        if draft := self.drafts.get(path):
            self._apply_draft(draft, {})

    def _apply_draft(self, draft: FieldDraft, answers: Answers) -> None:
        path = draft.path
        try:
            transaction = self._begin(answers)
            outcome = run_in_background(lambda: self._commit(transaction, _change_of(draft)), self.size)
        except ReadError as error:
            problem = tr("Not applied. Line {line}: {cause}", line=error.line, cause=error.cause)
            self.put_draft(replace(draft, problem=problem))
        except Offer as offer:
            self._apply_with_offer(draft, answers, offer)
        except Refused as refusal:
            if draft.kind == "name":
                self.discard_draft(path)
            else:
                self.put_draft(replace(draft, problem=str(refusal)))
            self._report(refusal, answers, partial(self._apply_draft, draft))
        else:
            self.drafts.pop(path, None)
            self._accept(draft.title(self.model), outcome)
            self.draft_changed.emit(path)

    def _apply_with_offer(self, draft: FieldDraft, answers: Answers, offer: Offer) -> None:
        """Applies a draft before it asks, so that no answer is needed. Accepting replaces that undo step."""
        before, declined = self.texts, {**answers, str(offer): offer.declined}
        self._apply_draft(draft, declined)

        def retry(given: Answers) -> None:
            if given != declined:
                self.history.undo()
                self._apply_draft(draft, given)

        if self.texts != before:
            self._report(offer, answers, retry)

    def parse_pending(self) -> None:
        """Parses what has been typed in the text editor, without waiting for the typing to pause."""
        if self._parse_timer.isActive() and not is_busy():
            self._parse()

    def flush(self) -> None:
        """Takes in all typed input: the editor's text first, then the fields' drafts, and a name last.

        Code that reads the model in order to act on it must run after this. Edits, undo and saving call it, and so
        does `ui.dispatch.dispatch`, through which every command, key and click reaches a document.
        """
        self.parse_pending()
        self.flushing.emit()
        for draft in sorted(self.drafts.values(), key=lambda each: each.kind == "name"):  # a rename moves the others
            if not draft.problem:
                self.apply_draft(draft.path)

    def retranslate(self) -> None:
        """Rebuilds the messages and titles, after the user has chosen another language."""
        self._builder = SnapshotBuilder(self.language)
        self.checks.status.show("running")  # the new checker knows none of the old findings
        self._parse()
        for draft in list(self.drafts.values()):
            if draft.kind == "code":
                self.apply_draft(draft.path)  # which words its problem again

    def show_checked(self) -> None:
        """Shows the findings that the checks have ended with. That is no undo step."""
        old = self.snapshot
        self.snapshot = snapshot = run_in_background(partial(self._builder.checked, old), self.size)
        if snapshot.drawing is not old.drawing:
            self.drawing = self.drawing.updated(snapshot.drawing.diagram, {})
            self.drawing_changed.emit()
        if snapshot is not old:
            self.findings_changed.emit()

    # Selection

    def select(self, keys: Iterable[str], keep_open: bool = False) -> None:
        """Selects elements, and opens the folded containers that hide them.

        Those opened for the last selection close, unless `keep_open`: shapes must not move under the mouse.
        """
        selection = [key for key in dict.fromkeys(keys) if key in self.model.graph.elements]
        if selection == self.selection:
            return
        self.selection = selection
        revealed = (self.drawing if keep_open else self.snapshot.drawing).revealing(selection)
        if revealed.folded != self.drawing.folded:
            self._opened, self.drawing = self.layout.folded - revealed.folded, revealed
            self.drawing_changed.emit()
        self.selection_changed.emit()

    def reveal(self, path: KeyPath, keep_open: bool = False) -> None:
        element = self.model.element_at(path)
        self.select([element.key] if element else [], keep_open)
        self.revealed.emit(path)

    def _begin(self, answers: Answers) -> Transaction:
        return self.valid_model().begin(self.saved_texts(), answers)

    def _report(self, refusal: Refused, answers: Answers, retry: Callable[[Answers], object]) -> None:
        """Emits the reason that a gesture has done nothing, or its question."""
        if not isinstance(refusal, Question):
            self.message.emit(str(refusal), True)
            return
        texts, question = self.texts, str(refusal)

        def answer(option: str) -> None:
            self.flush()
            if self.texts == texts:
                retry({**answers, question: option})
            else:
                self.message.emit(tr("The text has changed since the question was asked. Try again."), True)

        self.asked.emit(refusal, answer)

    def _commit(self, transaction: Transaction, change: Callable[[Transaction], object]) -> Outcome:
        change(transaction)
        return self._builder.commit(self.snapshot, transaction)

    def _transact(
        self,
        title: str,
        work: Callable[[Transaction], Outcome],
        replaces: KeyPath = (),
        answers: Answers = _NOTHING,
        then: Sequel | None = None,
    ) -> Commit | None:
        self.flush()
        with long_task(self.size):
            try:
                transaction = self._begin(answers)
                outcome = run_in_background(lambda: work(transaction), self.size)
            except Refused as refusal:
                self._report(refusal, answers, partial(self._transact, title, work, replaces, then=then))
                return None
            if replaces and outcome.commit.splices:
                self.drafts.set_aside(replaces, self.model)
            self._accept(title, outcome)
        if then:
            then(outcome.commit)
        return outcome.commit

    def _accept(self, title: str, outcome: Outcome) -> None:
        commit = outcome.commit
        with long_task(self.size):
            if commit.splices:
                self._push(title, TextChange(commit.splices, self._admit(commit.joined)), texts=commit.model.texts)
            snapshot = run_in_background(outcome.build_snapshot, self.size)
            if snapshot is self.snapshot:
                if commit.notice:  # it says why nothing had to change
                    self.message.emit(commit.notice, False)
                return
            layout = snapshot.drawing.layout
            if not commit.splices and layout != self.layout:
                self._push(title, TextChange({}))
            if not commit.splices or layout.folded != self.layout.folded:
                self._opened = frozenset()
            selection = snapshot.drawing.diagram.outermost(commit.added)
            if not selection:
                selection = [commit.renamed.get(key, key) for key in self.selection]
            self._show(snapshot, selection, has_new_model=bool(commit.splices))
        if commit.notice:
            self.message.emit(commit.notice, False)

    def _admit(self, joined: Joined) -> list[str]:
        """Takes the texts that the files of an edit have before it, and returns the names of the new ones."""
        if not joined:
            return []
        self.joining.emit(joined)
        texts = {file: text or "" for file, text in joined.items()}
        self._former_texts = {**texts, **self._former_texts}
        if outdated := splices_between(self.all_texts, texts):  # earlier undo steps are about the text that it had
            self._push(tr("Reload"), TextChange(outdated))
        return [file for file, text in joined.items() if text is None]

    def _push(self, title: str, change: TextChange, texts: Texts | None = None, is_typing: bool = False) -> None:
        command = TextEditCommand(self, title, change, is_typing)
        self._set_texts(texts or self._changed_texts(change))
        self.history.push(command)
        self._announce(change)

    def _parse_typing(self) -> None:
        """Parses typed text. After a slow parse the next one waits longer, so that it does not interrupt typing."""
        started = time.monotonic()
        self._parse()
        elapsed = round(1000 * (time.monotonic() - started))
        self._parse_timer.setInterval(min(max(elapsed, _MIN_PARSE_DELAY), _MAX_PARSE_DELAY))

    def _parse(self, layout: Layout | None = None) -> None:
        """Parses the texts. A `layout` replaces the present one, and is applied again if they only parse later."""

        def parse() -> tuple[Texts, Snapshot, ReadError | None]:
            texts = self.find_files()
            try:
                model = (self.project or self.language).read(texts, self.model)
            except ReadError as error:
                snapshot = self.snapshot if layout is None else self._builder.restore(self.model, layout)
                return {**self.texts, **texts}, snapshot, error  # the error may hide what includes a file
            if self._pending_layout is None:
                return texts, self._builder.update(self.snapshot, model), None
            return texts, self._builder.restore(model, self._pending_layout), None

        self._parse_timer.stop()
        if layout is not None:
            self._pending_layout = layout
        with long_task(self.size):
            texts, snapshot, self.error = run_in_background(parse, self.size)
            self._set_texts(texts)
            if self.error is None:
                self._pending_layout, self.has_parsed = None, True
            if layout is not None:
                self._opened = frozenset()
            self._show(snapshot, self.selection, has_new_model=True, drawing=self._partial_drawing(snapshot))

    def _partial_drawing(self, snapshot: Snapshot) -> Drawing | None:
        if self.has_parsed or not self.is_tree or not self.project or not self.error:
            return None
        draw = partial(partial_drawing, self.project, self.texts, self.error, snapshot.drawing.layout)
        return run_in_background(draw, self.size)

    def _show(
        self, snapshot: Snapshot, selection: list[str], has_new_model: bool, drawing: Drawing | None = None
    ) -> None:
        """Makes `snapshot` current. All state is updated before any view hears of it."""
        old_model, old_selection = self.model, self.selection
        self.snapshot = snapshot
        self.drawing = drawing or snapshot.drawing.with_folded(snapshot.drawing.folded - self._opened)
        self.selection = [key for key in selection if key in self.model.graph.elements]
        self.drafts.follow(old_model, self.model)
        self.checks.update_status()
        self.drawing_changed.emit()
        keep_responsive()
        if has_new_model:
            self.changed.emit()
        if self.selection != old_selection:
            self.selection_changed.emit()


def _change_of(draft: FieldDraft) -> Callable[[Transaction], object]:
    """The intents are imported on first use, for a quick start."""
    if draft.kind == "name":
        from designer.intents.renaming import rename

        return partial(rename, declaration=draft.path, name=draft.text.strip())
    if draft.kind == "cell":
        from designer.intents.rule_table.cells import apply_cell

        return partial(apply_cell, draft)
    from designer.intents.renumbering import change_value

    return partial(change_value, path=draft.target, write=draft.apply)
