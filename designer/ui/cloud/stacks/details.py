"""One stack's status, resources, events and outputs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtWidgets import QTabWidget, QWidget

from designer.cloud.calls.stack_secrets import with_mask
from designer.cloud.calls.stacks import events_of, find_stack, outputs_of, resources_of
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.cloud.records import Output, Stack, StackEvent, StackResource
from designer.cloud.wording import plain, status_text
from designer.i18n import tr
from designer.ui.cloud.jobs import Report
from designer.ui.cloud.stacks.tables import EventList, OutputList, ResourceList, status_colour
from designer.ui.cloud.widgets.notice import Notice
from designer.ui.cloud.widgets.record_table import RecordTable
from designer.ui.cloud.widgets.text_box import TextBox
from designer.ui.theme import colours
from designer.ui.widgets import column, flat_tabs, set_tab_text


class Details(NamedTuple):
    """What has been read of a stack."""

    stack: Stack
    resources: Sequence[StackResource]
    outputs: Sequence[Output]
    events: Sequence[StackEvent] | None = None  # the oldest first; None until they are read


def stack_now(connection: Connection, stack: Stack) -> tuple[Connection, Stack]:
    """A listed stack as it is now, with a connection that masks its secrets. Raises CloudError if it has gone."""
    if found := find_stack(connection, stack.name, stack.id):
        return with_mask(connection, found)
    raise CloudError(tr("The stack {name} no longer exists.", name=stack.name))


def read_stack(listed: Stack, known: Sequence[StackEvent], connection: Connection, report: Report) -> Details:
    """Reports the details before it reads the events, which may be many. The `known` ones are not read again."""
    connection, stack = stack_now(connection, listed)
    details = Details(stack, resources_of(connection, stack), outputs_of(connection, stack))
    report(details)
    events = events_of(connection, stack, since=known[-1].time if known else "")
    return details._replace(events=list(dict.fromkeys([*known, *events])))


def protection_text() -> str:
    return tr("Deletion protection is on. To delete the stack, first turn that off in the RFS console.")


class StackDetails(QWidget):
    """A heading, a tab for each table, and the whole text of the selected row."""

    def __init__(self) -> None:
        super().__init__()
        self.stack: Stack | None = None  # None until it is read
        self.heading, self.message, self.protection, self.problem = Notice(), Notice(), Notice(), Notice()
        font = self.heading.font()
        font.setBold(True)
        self.heading.setFont(font)
        self.resources, self.events, self.outputs = ResourceList(), EventList(), OutputList()
        self._tables: list[RecordTable[Any]] = [self.resources, self.events, self.outputs]
        self.tabs = flat_tabs(QTabWidget(), tr("Details"))
        self.row_text = TextBox(tr("The selected row"), 5)
        for table in self._tables:
            self.tabs.addTab(table, "")
            table.chosen.connect(self._show_row)
        self.tabs.currentChanged.connect(self._show_row)
        layout = column(self.heading, self.message, self.protection, self.problem, self.tabs, self.row_text)
        layout.setStretchFactor(self.tabs, 1)
        self.setLayout(layout)

    def clear(self, listed: Stack | None) -> None:
        """Shows only what the list says of a stack."""
        self.stack = None
        self._show_stack(listed and replace(listed, message=""))  # which is not masked yet
        self.problem.say("")
        for table in self._tables:
            table.fill([], tr("Loading…") if listed else tr("Choose a stack in the list."))
        self._show_counts()

    def fill(self, details: Details) -> None:
        stack = self.stack = details.stack
        self._show_stack(stack)
        self.problem.say("")
        self.resources.fill(details.resources, tr("The stack has no resources."))
        no_outputs = tr("A busy stack shows no outputs.") if stack.is_busy else tr("The stack has no outputs.")
        self.outputs.fill(details.outputs, no_outputs)
        if details.events is not None:
            self.events.fill(details.events[::-1], tr("The stack has no events."))
        self._show_counts()

    def stop_loading(self) -> None:
        for table in self._tables if self.stack is None else [self.events]:
            table.fill(table.records, tr("This could not be read."))

    def _show_stack(self, stack: Stack | None) -> None:
        if stack is None:
            for notice in self.heading, self.message, self.protection:
                notice.say("")
            return
        colour = status_colour(stack.status) or colours().text
        self.heading.say(f"{plain(stack.name)} · {status_text(stack.status)}", colour)
        if stack.message:
            self.message.say(plain(stack.message), colour)
        else:
            self.message.say(tr("Nothing has been deployed to it.") if stack.is_empty else plain(stack.description))
        self.protection.say(protection_text() if stack.is_protected else "", colours().warning)

    def _show_counts(self) -> None:
        for index, table in enumerate(self._tables):
            count = f" ({len(table.records)})" if table.records else ""
            set_tab_text(self.tabs, index, table.accessibleName() + count)
        self._show_row()

    def _show_row(self) -> None:
        table = self._tables[self.tabs.currentIndex()]
        cells = () if table.current is None else table.cells(table.current)
        self.row_text.set_text("\n".join(filter(None, cells)))
        self.row_text.setVisible(bool(cells))
