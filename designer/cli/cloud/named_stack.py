"""Finds the stack that a `stacks` command names."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from designer.cli.cloud.result import Result
from designer.cli.cloud.sign_in import connection_for
from designer.cloud.connection import Connection
from designer.cloud.records import Stack
from designer.cloud.stacks import get_stack
from designer.languages.registry import values_in
from designer.model.secrets import GivenSecrets, is_secret_name
from designer.text import ReadError, walk


def named_stack(options: argparse.Namespace, result: Result) -> tuple[Connection, Stack]:
    """The stack, with a connection that masks its secrets. RFS hides only those that are declared sensitive."""
    connection = connection_for(options, result)
    result.record(stack=options.stack)
    stack = get_stack(connection, options.stack)
    result.record(stack_id=stack.id)
    mask = GivenSecrets(_secrets_of(stack)).mask
    return Connection(connection.account, connection.region, mask=mask), replace(stack, message=mask(stack.message))


def _secrets_of(stack: Stack) -> Iterator[str]:
    values: dict[str, Any] = dict(stack.inputs)
    with suppress(ReadError):
        values |= {name: data for name, (_, data) in values_in(stack.values).items()}
    for steps, value in walk(values):
        if isinstance(value, str) and any(is_secret_name(step) for step in steps if isinstance(step, str)):
            yield value
