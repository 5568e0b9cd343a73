"""Has RFS make a plan in the background, and keeps it until it is applied or dropped."""

import atexit
from collections.abc import Callable
from functools import partial
from threading import Thread

from designer.cloud.calls.plans import discard_plan, make_plan
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.cloud.records import ExecutionPlan
from designer.cloud.reviewing.deployed import Deployed, deployed_of
from designer.cloud.reviewing.plan_review import review_of_plan
from designer.cloud.reviewing.prices import Cost, cost_of
from designer.i18n import localized, tr
from designer.review.changes.records import Review
from designer.ui.background import run_in_background
from designer.ui.cloud.deploy.request import Request
from designer.ui.cloud.jobs import Job, Report
from designer.ui.cloud.session import session

_EXIT_WAIT = 2  # seconds that the program's end waits for a plan to be discarded


class Planning:
    """A plan that is being made, is made, or has an `error`. `changed` is called at each step."""

    def __init__(self, request: Request, changed: Callable[[], object]) -> None:
        self.request = request
        self.step = tr("Sending the design…")
        self.plan: ExecutionPlan | None = None
        self.deployed: Deployed | None = None
        self.error: CloudError | None = None
        self.connection = session().connection(request.draft.region, request.mask)
        self._changed = changed
        self._is_dropped = False
        self._worded: tuple[str, Review, Cost] | None = None
        # The session owns the job, which must outlast the tab: only its result says what there is to discard.
        Job(session(), self.connection, partial(_make, request), self._take, self.fail, self._take_step)

    def worded(self) -> tuple[Review, Cost]:
        """The plan in the window's language."""
        assert self.plan and self.deployed
        request, locale = self.request, localized("en", "zh")
        if self._worded is None or self._worded[0] != locale:
            review = partial(review_of_plan, self.plan, request.submission, request.design, self.deployed)
            size = max(len(self.plan.items), len(request.submission.owners))
            cost = cost_of(self.plan.estimate, request.submission, self.plan.items)
            self._worded = locale, run_in_background(review, size), cost
        return self._worded[1:]

    def drop(self) -> None:
        """Discards the plan in the cloud, now or once it is made."""
        plan, self.plan, self._is_dropped = self.plan, None, True
        if plan:
            thread = Thread(target=discard_plan, args=(self.connection, plan), daemon=True)
            thread.start()
            atexit.register(thread.join, _EXIT_WAIT)

    def fail(self, error: CloudError) -> None:
        if not self._is_dropped:
            self.error = error
            self.drop()
            self._changed()

    def _take_step(self, step: str) -> None:
        if not self._is_dropped:
            self.step = step
            self._changed()

    def _take(self, result: tuple[ExecutionPlan, Deployed]) -> None:
        self.plan, self.deployed = result
        if self._is_dropped:
            self.drop()
        else:
            self._changed()


def _make(request: Request, connection: Connection, report: Report) -> tuple[ExecutionPlan, Deployed]:
    draft = request.draft
    plan = make_plan(
        connection, draft.stack_name, request.submission, draft.template_uri, request.allows_sensitive, report
    )
    return plan, deployed_of(connection, plan.stack)
