"""Applies a plan, and follows the deployment in the background."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from designer.cloud.calls.runs import apply_plan, follow
from designer.cloud.calls.stack_secrets import with_mask
from designer.cloud.calls.stacks import find_stack
from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError, LostReply
from designer.cloud.records import ExecutionPlan, Outcome, Run, StackEvent
from designer.cloud.reviewing.placement import Placement
from designer.i18n import tr
from designer.model.submission import Owner, Submission
from designer.text import files
from designer.ui.cloud.jobs import Job, Report
from designer.ui.cloud.rollout.progress import Progress
from designer.ui.cloud.rollout.stored_run import StoredRun
from designer.ui.cloud.session import session
from designer.ui.cloud.wording import other_endpoint_text
from designer.ui.run_marks import State


class Following:
    """A deployment that runs, has an `outcome`, or has been lost from sight by an `error`."""

    def __init__(self, stored: StoredRun, changed: Callable[[], object], submission: Submission | None = None) -> None:
        """A run from an earlier start has no `submission`."""
        self.stored = stored
        self.events: dict[StackEvent, Owner | None] = {}
        self.progress = Progress(stored.steps)
        self.placement = Placement(replace(submission or Submission(), owners=stored.owners))
        self.outcome: Outcome | None = None
        self.culprit: Owner | None = None  # that the outcome names, if no event does
        self.error: CloudError | None = None
        self.account: Account | None = None  # that it is followed with
        self._changed, self._mask = changed, submission.mask if submission else None
        self._job: Job | None = None
        self._is_applying = self._is_stopped = False

    def apply(self, connection: Connection, plan: ExecutionPlan, refused: Callable[[CloudError], object]) -> None:
        """Sends a plan that the user has confirmed. That goes on after `stop`."""
        self.account, self._is_applying = connection.account, True
        Job(session(), connection, partial(_apply, plan), self._take_run, partial(self._fail_to_apply, refused))

    def resume(self) -> None:
        """Follows with the account that is signed in."""
        self.stop()
        self.account, self.error, self._is_stopped = session().account, None, False
        if not self._is_applying:
            try:
                connection = session().connection(self.stored.region, self._mask or str)
            except CloudError as error:
                self.interrupt(error)
                return
            work = partial(_follow, self.stored, self._mask is not None)
            self._job = Job(session(), connection, work, self._end, self.interrupt, self._take_event)
        self._changed()

    def stop(self) -> None:
        self._is_stopped = True
        if self._job:
            self._job.stop()

    def interrupt(self, error: CloudError) -> None:
        if not self._is_stopped:
            self.error = error
            self.stop()
            self._changed()

    def _take_run(self, run: Run) -> None:
        self.stored, self._is_applying = self.stored._replace(run=run), False
        with suppress(OSError, files.FileError):  # the file that is there is enough to follow it
            self.stored.write()
        if not self._is_stopped:
            self.resume()

    def _fail_to_apply(self, refused: Callable[[CloudError], object], error: CloudError) -> None:
        self._is_applying = False
        if isinstance(error, LostReply):
            self.interrupt(error)
        else:
            self.stored.remove()
            refused(error)

    def _take_event(self, event: StackEvent) -> None:
        if event not in self.events:  # following again starts from the first
            self.events[event] = owner = self.placement.owner_of_event(event)
            self.progress.note(event, owner)
            self._changed()

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.progress.end(outcome)
        if not outcome.succeeded and State.FAILED not in self.progress.states.values():
            self.culprit = self.placement.named_in(outcome.message)
            if self.culprit:
                self.progress.fail(self.culprit)
        session().stack_changed.emit(self.stored.run.stack_id)
        self._changed()


def _apply(plan: ExecutionPlan, connection: Connection, report: Report) -> Run:
    return apply_plan(connection, plan, allow_destroy=True)


def _follow(stored: StoredRun, has_mask: bool, connection: Connection, report: Report) -> Outcome:
    """In any other account, the stack would seem to be deleted."""
    if connection.account.credentials.endpoint != stored.endpoint:
        raise OtherAccount(other_endpoint_text(stored.endpoint))
    if connection.project_id != stored.project_id:
        raise OtherAccount(tr("It was started in another account or project. Sign in to that."))
    if not has_mask and (stack := find_stack(connection, stored.run.stack_name, stored.run.stack_id)):
        connection, _ = with_mask(connection, stack)
    return follow(connection, stored.run, report)


class OtherAccount(CloudError):
    """Whoever is signed in cannot see the deployment."""
