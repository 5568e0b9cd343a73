"""`stacks delete`."""

import argparse

from designer.cli.cloud import prompts
from designer.cli.cloud.following import error_of, follow_to_end, start
from designer.cli.cloud.lines import event_record
from designer.cli.cloud.named_stack import named_stack
from designer.cli.cloud.result import Result
from designer.cli.cloud.showing import add_resources
from designer.cli.cloud.sign_in import announce
from designer.cli.common import Failure
from designer.cloud.calls.runs import delete_stack
from designer.cloud.calls.stacks import resources_of
from designer.cloud.client.connection import Connection
from designer.cloud.records import Stack


def delete(options: argparse.Namespace, result: Result) -> None:
    connection, stack = named_stack(options, result)
    announce(connection, stack.name)
    _check_state(stack)
    asks = options.allow_destroy and not options.yes and prompts.has_terminal()
    with result.shown(asks):
        _list_resources(connection, stack, result)
    if not options.allow_destroy:
        raise Failure("Nothing was deleted. To delete the stack and all its resources, add --allow-destroy.", 1)
    if not options.yes and not asks:
        raise Failure("Nothing was deleted, because there is no terminal to ask on. To delete it, add --yes.", 1)
    if asks and not prompts.confirm(f"Delete the stack {stack.name} in {connection.region}, with all its resources?"):
        raise Failure("Nothing was deleted.", 1)
    run = start(connection, stack.name, "deletion", lambda: delete_stack(connection, stack))
    outcome = follow_to_end(connection, run)
    result.record(status=outcome.status, failures=list(map(event_record, outcome.failures)))
    if not outcome.succeeded:
        raise error_of(outcome)
    result.print([outcome.message])


def _check_state(stack: Stack) -> None:
    if stack.is_protected:
        advice = "To delete it, first turn that off in the RFS console."
        raise Failure(f"The stack {stack.name} has deletion protection, so nothing was deleted. {advice}", 1)
    if stack.is_busy:
        raise Failure(f"The stack {stack.name} is busy ({stack.status}). Try again once it is idle.", 1)


def _list_resources(connection: Connection, stack: Stack, result: Result) -> None:
    resources = resources_of(connection, stack)
    add_resources(result, "Deleting the stack destroys these resources, with their data", resources)
    if not resources:
        result.print(["The stack has no resources."])
