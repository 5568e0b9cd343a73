"""A stack's template as the baseline of the Changes panel, and the dialog that chooses the stack."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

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
from designer.ui.cloud.jobs import Job, Report
from designer.ui.cloud.session import session
from designer.ui.cloud.widgets.stack_box import StackBox
from designer.ui.document import Storage
from designer.ui.widgets import column, push_button, row

_WIDTH = 480  # pixels


class StackBaseline(RemoteBaseline):
    """It is downloaded once, in the background. An input that Preview lacks has the stack's value, as in Deploy."""

    def __init__(self, storage: Storage, region: str, stack: Stack) -> None:
        super().__init__(storage)
        self._region, self._stack = region, stack
        self._deployed: Deployed | None = None
        self._error: CloudError | None = None
        self._time = datetime.now().astimezone()
        Job(self, session().connection(region), partial(_download, stack), self._take, self._fail)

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
        notice = tr("The stack was read at {time}. Choose it again after a deployment.", time=f"{self._time:%H:%M}")
        model = (self._deployed.version or empty_version()).model
        return Contents(model, notice=notice, review=partial(self._review, self._deployed))

    def _review(self, deployed: Deployed, design: Version) -> Review:
        submission = design.model.submission(dict(design.inputs), self._region)
        try:
            return review_of_stack(deployed, submission, design._replace(region=self._region))
        except CloudError as error:
            raise Refused(str(error)) from None

    def _take(self, deployed: Deployed) -> None:
        self._deployed = deployed
        self.arrived.emit()

    def _fail(self, error: CloudError) -> None:
        self._error = error
        self.arrived.emit()


class StackChoice(QDialog):
    """Asks for a region, and a stack that exists in it."""

    def __init__(self, parent: QWidget, region: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare with a stack"))
        self.target = StackBox(region, name, tr("There is no such stack in this region."))
        self.button = push_button(tr("Compare"), self.accept)
        self.button.setDefault(True)
        buttons = row(None, self.button, push_button(tr("Cancel"), self.reject), spacing=8)
        self.setLayout(column(self.target, None, buttons, margin=14, spacing=8))
        self.resize(_WIDTH, self.sizeHint().height())
        self.target.changed.connect(self._enable)
        self._enable()
        self.target.names.setFocus()

    def _enable(self) -> None:
        self.button.setEnabled(self.target.deployed is not None)


def _download(listed: Stack, connection: Connection, report: Report) -> Deployed:
    """A stack from a list has no values."""
    stack = find_stack(connection, listed.name, listed.id)
    if stack is None:
        raise CloudError(tr("There is no stack named {name} in {region}.", name=listed.name, region=connection.region))
    return deployed_of(connection, stack)
