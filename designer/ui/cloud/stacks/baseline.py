"""A stack's template as the baseline of the Changes panel."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from designer.cloud.calls.stacks import find_stack
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.cloud.records import Stack
from designer.cloud.reviewing.deployed import Deployed, deployed_of, empty_version
from designer.cloud.reviewing.stack_review import review_of_stack
from designer.cloud.wording import plain
from designer.i18n import tr
from designer.model.protocols import Model, Version
from designer.review.changes.records import Review
from designer.text import Refused
from designer.ui.changes.baselines import Contents, RemoteBaseline
from designer.ui.cloud.job_slot import JobSlot
from designer.ui.cloud.jobs import Report
from designer.ui.cloud.session import session
from designer.ui.document import Storage


class StackBaseline(RemoteBaseline):
    """It is downloaded in the background, and again after a deployment. Its values fill the gaps in Preview's."""

    def __init__(self, storage: Storage, region: str, stack: Stack) -> None:
        super().__init__(storage)
        self._region, self._stack = region, stack
        self._deployed: Deployed | None = None
        self._error: CloudError | None = None
        self._time = datetime.now().astimezone()
        self._job = JobSlot(self)
        session().stack_changed.connect(self._follow_stack)
        self._download()

    @property
    def title(self) -> str:
        return tr("the stack {name}", name=plain(self._stack.name))

    def read(self, storage: Storage, known: Sequence[Model]) -> Contents:
        if self._error:
            raise Refused(tr("The version to compare with cannot be read. {cause}", cause=self._error))
        if self._deployed is None:
            raise Refused(tr("Reading the stack's template…"))
        if self._deployed.note:
            raise Refused(self._deployed.note)
        notice = tr("The stack was read at {time}. Choose it again after a deployment from elsewhere.")
        model = (self._deployed.version or empty_version()).model
        return Contents(
            model, notice=notice.format(time=f"{self._time:%H:%M}"), review=partial(self._review, self._deployed)
        )

    def _download(self) -> None:
        self._deployed, self._error, self._time = None, None, datetime.now().astimezone()
        self._job.start(self._region, partial(_read_stack, self._stack), self._take, self._fail)

    def _follow_stack(self, stack_id: str) -> None:
        if stack_id == self._stack.id:
            self._download()
            self.changed.emit()

    def _review(self, deployed: Deployed, design: Version) -> Review:
        submission = design.model.submission(dict(design.inputs), self._region)
        try:
            return review_of_stack(deployed, submission, design._replace(region=self._region))
        except CloudError as error:
            raise Refused(str(error)) from None

    def _take(self, deployed: Deployed) -> None:
        self._deployed = deployed
        self.changed.emit()

    def _fail(self, error: CloudError) -> None:
        self._error = error
        self.changed.emit()


def _read_stack(listed: Stack, connection: Connection, report: Report) -> Deployed:
    """A stack from a list has no values."""
    stack = find_stack(connection, listed.name, listed.id)
    if stack is None:
        raise CloudError(tr("There is no stack named {name} in {region}.", name=listed.name, region=connection.region))
    return deployed_of(connection, stack)
