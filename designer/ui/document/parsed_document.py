"""A document's texts with what is parsed from them: the snapshot and the selection."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal

from designer.diagram import Drawing, Layout, Snapshot, SnapshotBuilder
from designer.i18n import tr
from designer.model.drafts import Drafts
from designer.model.findings import Done, Finding
from designer.model.protocols import Language, Model, Project, Texts
from designer.model.shared_forms import SharedForms
from designer.text import KeyPath, LimitError, ReadError, Refused
from designer.ui.background import IdleTimer, is_busy, keep_responsive, long_task, run_in_background
from designer.ui.document.check_status import CheckStatus
from designer.ui.document.check_steps import CheckSteps
from designer.ui.document.document_texts import DocumentTexts
from designer.ui.document.partial_drawing import partial_drawing

_MIN_PARSE_DELAY, _MAX_PARSE_DELAY = 200, 2000  # milliseconds after the last key
ELEMENT_LENGTH = 500  # characters, about


class ParsedDocument(DocumentTexts):
    """The texts are the document, and every view shows a snapshot of them. Raises LimitError.

    While a text does not parse, `error` says why and the last good snapshot stays. If there has been none, the
    model is empty, and `drawing` shows the files of a tree that do parse. Files join and leave as `find_files` says.
    """

    changed = Signal()  # the model, the findings or the error
    findings_changed = Signal()  # alone, when the checks end after `changed`
    drawing_changed = Signal()  # precedes `changed`, and also comes alone
    selection_changed = Signal()
    revealed = Signal(tuple)  # a path that the views should show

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

    def parse_pending(self) -> None:
        """Parses what has been typed in the text editor, without waiting for the typing to pause."""
        if self._parse_timer.isActive() and not is_busy():
            self._parse()

    def show_checked(self) -> None:
        """Shows the findings that the checks have ended with. That is no undo step."""
        old = self.snapshot
        self.snapshot = snapshot = run_in_background(partial(self._builder.checked, old), self.size)
        if snapshot.drawing is not old.drawing:
            self.drawing = self.drawing.updated(snapshot.drawing.diagram, {})
            self.drawing_changed.emit()
        if snapshot is not old:
            self.findings_changed.emit()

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
