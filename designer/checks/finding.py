"""What a check reports."""

from collections.abc import Callable
from typing import Any, NamedTuple

from designer.blueprint import Blueprint
from designer.checks.rules import ERROR, RULES, WARNING
from designer.syntax import Path


class Fix(NamedTuple):
    """One edit, held as data so that findings can be compared."""

    title: str
    edit: Callable[..., Blueprint]
    arguments: tuple[Any, ...]  # those after the blueprint

    def apply(self, blueprint: Blueprint) -> Blueprint:
        """Raises Refused."""
        return self.edit(blueprint, *self.arguments)


class Finding(NamedTuple):
    rule: str
    severity: str
    message: str
    path: Path
    fix: Fix | None = None


def found(rule: str, message: str, path: Path, fix: Fix | None = None, certain: bool = True) -> Finding:
    """What is not `certain` is a warning at most."""
    severity = RULES[rule].severity
    return Finding(rule, WARNING if severity == ERROR and not certain else severity, message, path, fix)
