"""Starts a deployment or a deletion, and follows it. Whatever breaks in, the user is told where things stand."""

from collections.abc import Callable

from designer.cli.cloud.lines import event_line
from designer.cli.cloud.sign_in import stacks_command
from designer.cli.common import warn
from designer.cloud.calls.runs import follow
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError, LostReply
from designer.cloud.records import Outcome, Run, StackEvent


def start(connection: Connection, stack_name: str, what: str, send: Callable[[], Run]) -> Run:
    """Sends the request for `what`, which is `deployment` or `deletion`."""
    try:
        return send()
    except (LostReply, KeyboardInterrupt) as error:
        error.add_note(f"The {what} may have started. {_how_to_follow(connection, stack_name)}")
        raise


def follow_to_end(connection: Connection, run: Run, name_of: Callable[[StackEvent], str] = lambda _: "") -> Outcome:
    """Prints each event. `name_of` gives the design's name for its resource."""
    try:
        return follow(connection, run, lambda event: warn(event_line(event, name_of(event))))
    except (CloudError, KeyboardInterrupt) as error:
        what = "deletion" if run.is_deletion else "deployment"
        error.add_note(f"The {what} goes on in the cloud. {_how_to_follow(connection, run.stack_name)}")
        raise


def error_of(outcome: Outcome) -> CloudError:
    return CloudError(outcome.message, request_id=outcome.request_id)


def _how_to_follow(connection: Connection, stack_name: str) -> str:
    return f"To follow it, run: {stacks_command(connection, f'show {stack_name} --follow')}"
