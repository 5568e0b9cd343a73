"""Masks the secrets that a stack was deployed with. RFS hides only those that are declared sensitive."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from designer.cloud.client.connection import Connection
from designer.cloud.records import Stack
from designer.languages.registry import values_in
from designer.model.secrets import GivenSecrets, is_secret_name
from designer.text import ReadError, walk


def with_mask(connection: Connection, stack: Stack) -> tuple[Connection, Stack]:
    """A connection for the calls about a stack that has its values, and the stack with its message masked."""
    mask = GivenSecrets(_secrets_of(stack)).mask
    masking = Connection(connection.account, connection.region, connection.stop, mask)
    return masking, replace(stack, message=mask(stack.message))


def _secrets_of(stack: Stack) -> Iterator[str]:
    values: dict[str, Any] = dict(stack.inputs)
    with suppress(ReadError):
        values |= {name: data for name, (_, data) in values_in(stack.values).items()}
    for steps, value in walk(values):
        if isinstance(value, str) and any(is_secret_name(step) for step in steps if isinstance(step, str)):
            yield value
