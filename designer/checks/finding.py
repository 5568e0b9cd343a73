"""What a check reports."""

from typing import Any, NamedTuple

from designer.blueprint import Blueprint
from designer.checks.rules import ERROR, RULES, WARNING
from designer.syntax import Path


class Fix(NamedTuple):
    """One edit, held as data so that findings can be compared, and found without loading the edits."""

    title: str
    edit: str  # a function of designer.edits
    arguments: tuple[Any, ...]  # those after the blueprint

    def apply(self, blueprint: Blueprint) -> Blueprint:
        """Raises Refused."""
        from designer import edits

        fixed: Blueprint = getattr(edits, self.edit)(blueprint, *self.arguments)
        return fixed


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
