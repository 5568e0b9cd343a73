"""The source of a document's review, for the Changes panel, the views and the exports."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from designer.diagram import Layout
from designer.i18n import tr
from designer.model.findings import Done, Finding
from designer.model.plan import InputError
from designer.model.protocols import Model, Progress
from designer.review.changes.records import Review
from designer.review.changes.reviewer import Reviewer
from designer.text import ReadError, Refused
from designer.ui.background import long_task, run_in_background
from designer.ui.changes.baselines import Contents
from designer.ui.changes.choice import BaselineChoice


class ReviewSource(QObject):
    """Compares the document with its baseline, only when it is asked to. If it cannot, `problem` says why.

    The findings are left out until both versions have been checked. The baseline's checks go on in `step`.
    """

    outdated = Signal()  # whoever shows it should call `update`
    updated = Signal()

    def __init__(self, choice: BaselineChoice) -> None:
        super().__init__(choice)
        self.choice, self.document = choice, choice.storage.document
        self.review: Review | None = None
        self.problem = ""
        self.has_findings = False  # whether the review has compared them
        self._reviewer = Reviewer(self.document.language)
        self._checker = self.document.language.checker()
        self._contents: Contents | None = None  # of the review's baseline
        self._old: Model | None = None
        self._old_checks: Progress | None = None  # until they have started
        self._built_from: object = None
        for signal in self.document.changed, self.document.findings_changed, choice.changed, choice.inputs.changed:
            signal.connect(self.outdated)
        self.document.checks.status.changed.connect(self.outdated)

    @property
    def size(self) -> int:
        """About how many resources it has. One element may make thousands."""
        sides = (self.review.old, self.review.new) if self.review else ()
        return max([self.document.size, *(len(side.deployment.resources) for side in sides)])

    @property
    def old_layout(self) -> Layout | None:
        return self._contents.layout if self._contents else None

    @property
    def notes(self) -> list[str]:
        """On how the baseline was read."""
        return [self._contents.notice] if self._contents and self._contents.notice else []

    @property
    def has_steps(self) -> bool:
        if self.review is None or self._old is None or self._old is self.document.model:
            return False
        return not (self._old_checks and self._old_checks.is_done)

    def step(self) -> None:
        """Checks the baseline a little further."""
        if self._old_checks:
            run_in_background(self._old_checks.step, self.size)
        elif self._old:
            self._old_checks = run_in_background(partial(self._checker.start, self._old), self.size)

    def update(self) -> None:
        before = self.review, self.problem
        with long_task(self.size):
            try:
                self._compare()
                self.problem = ""
            except Refused as refusal:
                self.review, self.problem, self._built_from = None, str(refusal), None
        if self.review is not before[0] or self.problem != before[1]:
            self.updated.emit()

    def complete(self) -> Review:
        """The review as it is now, with its findings. Raises Refused."""
        with long_task(self.size):
            self.document.checks.finish()
            self.update()
            while self.has_steps:
                self.step()
            self.update()
        if self.review is None:
            raise Refused(self.problem)
        return self.review

    def _compare(self) -> None:
        document, choice = self.document, self.choice
        new = document.valid_model()
        self._contents = choice.contents_of(choice.baseline)
        reviewer = self._contents.review
        old = None if reviewer else self._contents.model  # a stack's findings are not compared
        if old is not self._old:
            self._old, self._old_checks = old, None
        if old is new and document.snapshot.progress.is_done:
            self._old_checks = Done(document.snapshot.progress.findings)
        findings = self._findings()
        built_from = self._contents, new, choice.inputs.key, findings
        if built_from == self._built_from:
            return
        if reviewer:
            review = partial(reviewer, choice.version(new))
        else:
            versions = choice.version(self._contents.model), choice.version(new)
            review = partial(self._reviewer.review, *versions, *(findings or ((), ())))
        try:
            self.review = run_in_background(review, self.size)
        except InputError as error:
            raise Refused(tr("The versions cannot be compared with Preview's inputs. {cause}", cause=error)) from None
        except ReadError as error:  # a limit
            raise Refused(tr("The versions cannot be compared. {cause}", cause=error.cause)) from None
        self.has_findings, self._built_from = old is None or old is new or findings is not None, built_from

    def _findings(self) -> tuple[Sequence[Finding], Sequence[Finding]] | None:
        """The old findings and the new, or None while either version is being checked."""
        if self._old_checks and self._old_checks.is_done and self.document.checks.status.state == "done":
            return self._old_checks.findings, self.document.snapshot.findings
        return None
