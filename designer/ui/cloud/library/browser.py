"""The window of the template library."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from designer.cloud.calls.library import content_of, list_templates, versions_of
from designer.cloud.errors import CloudError
from designer.cloud.records import LibraryTemplate, TemplateVersion
from designer.cloud.wording import local_time, plain
from designer.i18n import tr
from designer.ui.cloud.browser import Browser
from designer.ui.cloud.widgets.notice import Notice
from designer.ui.cloud.widgets.record_table import RecordTable
from designer.ui.widgets import column, push_button
from designer.ui.window.document_window import DocumentWindow


class TemplateList(RecordTable[LibraryTemplate]):
    """The templates of a region."""

    def __init__(self) -> None:
        super().__init__(tr("Template library"), {tr("Name"): 200, tr("Latest"): 70, tr("Last updated"): 100})

    @staticmethod
    def cells(record: LibraryTemplate) -> Sequence[str]:
        return record.name, record.latest_version, local_time(record.updated)

    @staticmethod
    def identity(record: LibraryTemplate) -> object:
        return record.id


class VersionList(RecordTable[TemplateVersion]):
    """The versions of a template."""

    def __init__(self) -> None:
        super().__init__(tr("Versions"), {tr("Version"): 80, tr("Creation time"): 160, tr("Description"): 100})

    @staticmethod
    def cells(record: TemplateVersion) -> Sequence[str]:
        return record.id, local_time(record.created), record.description


class LibraryBrowser(Browser[LibraryTemplate]):
    """A region's templates, and the versions of one."""

    def __init__(self, window: DocumentWindow) -> None:
        super().__init__(window, TemplateList(), list_templates, tr("The library has no templates in {region}."))
        self.versions = VersionList()
        self.description, self.versions_problem = Notice(), Notice()
        self.open_button = push_button(tr("Open this version"), self._open_version)
        self.versions.chosen.connect(self._follow_version)
        self.versions.doubleClicked.connect(self._open_version)
        details = QWidget()
        details.setLayout(column(self.description, self.versions_problem, self.versions))
        self.lay_out(details, self.open_button)

    def clear_details(self) -> None:
        template = self.table.current
        self.description.say(plain(template.description) if template else "")
        self.versions_problem.say("")
        self.versions.fill([], tr("Loading…") if template else tr("Choose a template in the list."))
        self._follow_version()

    def read_details(self, record: LibraryTemplate) -> None:
        self.reading.start(self.region, lambda each, _: versions_of(each, record), self._take, self._fail)

    def _take(self, versions: Sequence[TemplateVersion]) -> None:
        self.versions_problem.say("")
        self.versions.fill(versions, tr("The template has no versions."))
        if self.versions.current is None:
            self.versions.select(lambda _: True)  # the newest

    def _fail(self, error: CloudError) -> None:
        self.versions.fill(self.versions.records, tr("This could not be read."))
        self.report(self.versions_problem, tr("The versions could not be read."), error)

    def _follow_version(self) -> None:
        self.stop_acting()
        self.open_button.setEnabled(self.versions.current is not None)

    def _open_version(self) -> None:
        template, version = self.table.current, self.versions.current
        if template and version:
            name = template.name if version == self.versions.records[0] else f"{template.name}-{version.id}"
            self.open_template(name, partial(content_of, template=template, version_id=version.id))
