"""The tables of stacks, and of a stack's resources, events and outputs."""

from collections.abc import Sequence

from designer.cloud.records import Output, Stack, StackEvent, StackResource
from designer.cloud.wording import event_text, local_time, status_text
from designer.i18n import tr
from designer.ui.cloud.widgets.record_table import RecordTable
from designer.ui.cloud.wording import output_text
from designer.ui.theme import colours


def status_colour(status: str) -> str:
    """The colour of a failure, which a rollback is, or of work in progress. Otherwise ''."""
    if status.endswith("_FAILED") or status.startswith("ROLLBACK_"):
        return colours().error
    return colours().blue if status.endswith("_IN_PROGRESS") else ""


class StackList(RecordTable[Stack]):
    """The stacks of a region."""

    def __init__(self) -> None:
        super().__init__(tr("Stacks"), {tr("Name"): 150, tr("Status"): 170, tr("Last updated"): 100})

    @staticmethod
    def cells(record: Stack) -> Sequence[str]:
        return record.name, status_text(record.status), local_time(record.updated or record.created)

    @staticmethod
    def colour(record: Stack) -> str:
        return status_colour(record.status)

    @staticmethod
    def identity(record: Stack) -> object:
        return record.id


class ResourceList(RecordTable[StackResource]):
    """What a stack manages."""

    def __init__(self) -> None:
        super().__init__(tr("Resources"), {tr("Resource"): 290, tr("Name"): 100, tr("Status"): 110, tr("Id"): 80})

    @staticmethod
    def cells(record: StackResource) -> Sequence[str]:
        status = ": ".join(filter(None, (status_text(record.status), record.message)))
        return str(record.address), record.name, status, record.id

    @staticmethod
    def colour(record: StackResource) -> str:
        return status_colour(record.status)

    @staticmethod
    def identity(record: StackResource) -> object:
        return record.address, record.id


class EventList(RecordTable[StackEvent]):
    """A stack's events, in the order in which they are given."""

    def __init__(self) -> None:
        super().__init__(tr("Events"), {tr("Time"): 150, tr("Event"): 200})

    @staticmethod
    def cells(record: StackEvent) -> Sequence[str]:
        return local_time(record.time), event_text(record)

    @staticmethod
    def colour(record: StackEvent) -> str:
        return colours().error if record.is_failure else ""


class OutputList(RecordTable[Output]):
    """A stack's outputs. Copying one gives its value alone."""

    def __init__(self) -> None:
        super().__init__(tr("Outputs"), {tr("Name"): 150, tr("Value"): 290, tr("Description"): 100})

    @staticmethod
    def cells(record: Output) -> Sequence[str]:
        return record.name, output_text(record), record.description

    @staticmethod
    def identity(record: Output) -> object:
        return record.name

    def copied(self, record: Output) -> str:
        return output_text(record)
