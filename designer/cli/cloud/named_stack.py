"""Finds the stack that a `stacks` command names."""

import argparse

from designer.cli.cloud.result import Result
from designer.cli.cloud.sign_in import connection_for
from designer.cloud.calls.stack_secrets import with_mask
from designer.cloud.calls.stacks import get_stack
from designer.cloud.client.connection import Connection
from designer.cloud.records import Stack


def named_stack(options: argparse.Namespace, result: Result) -> tuple[Connection, Stack]:
    """The stack, with a connection that masks its secrets."""
    connection = connection_for(options, result)
    result.record(stack=options.stack)
    stack = get_stack(connection, options.stack)
    result.record(stack_id=stack.id)
    return with_mask(connection, stack)
