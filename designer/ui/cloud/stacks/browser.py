"""The Stacks window."""

from functools import partial

from designer.cloud.calls.runs import delete_stack, follow
from designer.cloud.calls.stacks import list_stacks, resources_of, template_of
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.cloud.records import Outcome, Stack, StackResource
from designer.cloud.wording import plain
from designer.i18n import tr
from designer.ui.background import IdleTimer
from designer.ui.cloud.browser import Browser
from designer.ui.cloud.job_slot import JobSlot
from designer.ui.cloud.jobs import Report
from designer.ui.cloud.session import session
from designer.ui.cloud.stacks.comparing import compare_with_stack
from designer.ui.cloud.stacks.details import Details, StackDetails, protection_text, read_stack, stack_now
from designer.ui.cloud.stacks.tables import StackList
from designer.ui.cloud.widgets.confirmation import Confirmation
from designer.ui.cloud.wording import busy_text
from designer.ui.theme import colours
from designer.ui.widgets import push_button
from designer.ui.window.document_window import DocumentWindow


class StackBrowser(Browser[Stack]):
    """A region's stacks. It refreshes by itself while one is busy, and follows a deletion even once it is closed."""

    def __init__(self, window: DocumentWindow) -> None:
        super().__init__(window, StackList(), list_stacks, tr("There are no stacks in {region}."))
        self.details = StackDetails()
        self.open_button = push_button(tr("Open template"), self._open_template)
        self.compare_button = push_button(tr("Compare with the open design"), self._compare)
        self.delete_button = push_button(tr("Delete…"), self._prepare_deletion)
        self._deletions: dict[str, JobSlot] = {}  # by the stack's id
        self._poll_timer = IdleTimer(self, 0, self._poll)
        session().stack_changed.connect(self._refresh_if_shown)
        self.lay_out(self.details, self.open_button, self.compare_button, self.delete_button)

    def clear_details(self) -> None:
        self.details.clear(self.table.current)
        self._follow_state()

    def read_details(self, record: Stack) -> None:
        work = partial(read_stack, record, self.details.events.records[::-1])
        self.reading.start(self.region, work, self._take_details, self._fail_details, self._take_details)

    def follow_listing(self) -> None:
        listed, shown = self.table.current, self.details.stack
        if listed and shown and not self.reading.is_running:
            has_changed = (listed.status, listed.updated) != (shown.status, shown.updated)
            if has_changed or shown.is_busy:
                self.read_details(listed)
        self._follow_state()

    def _take_details(self, details: Details) -> None:
        self.details.fill(details)
        self._follow_state()

    def _fail_details(self, error: CloudError) -> None:
        self.details.stop_loading()
        self.report(self.details.problem, tr("The stack could not be read."), error)

    def _follow_state(self) -> None:
        stack = self.details.stack
        for button in self.open_button, self.compare_button:
            button.setEnabled(stack is not None and not stack.is_empty)
        self.delete_button.setEnabled(stack is not None and not stack.is_busy and not self._is_deleting(stack))
        is_busy = any(each and each.is_busy for each in (stack, *(self.records or ())))
        if (account := session().account) and is_busy and not self._poll_timer.isActive():
            self._poll_timer.start(round(1000 * account.timing.longest_poll / 2))

    def _poll(self) -> None:
        if self.isVisible() and not self.listing.is_running and self.sign_in_button.isHidden():
            self.read_list()

    def _open_template(self) -> None:
        if stack := self.details.stack:
            self.open_template(stack.name, partial(template_of, stack=stack))

    def _compare(self) -> None:
        if not self.main_window.storages:
            self.notice.say(tr("Open a design first, to compare the stack with."), colours().warning)
        elif stack := self.details.stack:
            self.hand_over(partial(compare_with_stack, self.main_window, self.region, stack))

    def _is_deleting(self, stack: Stack) -> bool:
        return stack.id in self._deletions and self._deletions[stack.id].is_running

    def _prepare_deletion(self) -> None:
        if stack := self.details.stack:
            self.notice.say(tr("Reading what {name} has…", name=stack.name))
            failed = partial(self.report, self.notice, tr("The stack {name} is not deleted.", name=stack.name))
            self.acting.start(self.region, partial(_what_goes, stack), self._confirm_deletion, failed)

    def _confirm_deletion(self, found: tuple[Stack, list[StackResource]]) -> None:
        (stack, resources), region = found, self.region
        self.notice.say("")
        if resources:
            text = tr("This deletes the stack {name} in {region} and all that is listed here, with its data, for good.")
        else:
            text = tr("This deletes the stack {name} in {region}, which has no resources.")
        text = text.format(name=stack.name, region=region)
        items = [plain(f"{each.address} ({each.name})" if each.name else str(each.address)) for each in resources]
        dialog = Confirmation(self, tr("Delete the stack"), text, tr("Delete"), destroyed=items, stack_name=stack.name)
        if not dialog.ask():
            return
        self.notice.say(tr("Deleting {name} in {region}…", name=stack.name, region=region), colours().blue)
        slot = self._deletions[stack.id] = JobSlot(self)
        place = f"{stack.name} ({region})"
        ended, failed = partial(self._end_deletion, stack, place), partial(self._show_failure, place)
        slot.start(region, partial(_delete, stack), ended, failed, lambda _: self._refresh_if_shown())
        self._follow_state()

    def _end_deletion(self, stack: Stack, place: str, outcome: Outcome) -> None:
        session().stack_changed.emit(stack.id)
        if outcome.succeeded:
            self.notice.say(tr("The stack {name} is deleted.", name=place), colours().green)
            return
        names = ", ".join(dict.fromkeys(plain(str(event.address)) for event in outcome.failures if event.address))
        detail = tr("It has failed at {names}.", names=names) if names else ""
        self._show_failure(place, CloudError(plain(outcome.message), detail, request_id=outcome.request_id))

    def _show_failure(self, place: str, error: CloudError) -> None:
        self.show()
        self.refresh()
        self.report(self.notice, f"{place}:", error)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.read_list()


def _what_goes(listed: Stack, connection: Connection, _: Report) -> tuple[Stack, list[StackResource]]:
    """Reads the stack again, because what the window shows may be old."""
    connection, stack = stack_now(connection, listed)
    if stack.is_protected:
        raise CloudError(protection_text())
    if stack.is_busy:
        raise CloudError(busy_text(stack))
    return stack, resources_of(connection, stack)


def _delete(stack: Stack, connection: Connection, report: Report) -> Outcome:
    """Reports once, when the deletion has begun."""
    connection, _ = stack_now(connection, stack)
    run = delete_stack(connection, stack)
    report(run)
    try:
        return follow(connection, run)
    except CloudError as error:
        error.args = (f"{tr('The deletion has begun and may go on, but it cannot be followed.')} {error}",)
        raise
