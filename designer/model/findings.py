"""Findings: what a check reports, and the rules that it reports under."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from designer.text import KeyPath


class Severity(StrEnum):
    """How serious a finding is. The members are in order, the worst first."""

    ERROR = "error"
    WARNING = "warning"
    INFO = "info"


class Rule(NamedTuple):
    """A rule's description, and the highest severity of its findings."""

    severity: Severity
    description: str
    can_be_suppressed: bool = True


class Edit(NamedTuple):
    """A named change that a language offers, such as a quick fix. It is plain data, so that edits can be compared.

    Pass it to `Transaction.apply`. Only the language knows what `function` takes and returns.
    """

    title: str
    function: Callable[..., Any]
    arguments: tuple[Any, ...] = ()

    def apply(self, template: Any) -> Any:
        """Makes the change, on the language's own form of the template. Raises Refused."""
        return self.function(template, *self.arguments)


class CompoundEdit(Edit):
    """An edit that is written once for all languages. Its function takes the `Transaction` itself."""


class EditOfPaths(CompoundEdit):
    """A compound edit whose first argument is a sequence of paths. A shared form gives it that of each element."""


class Case(NamedTuple):
    """One deployment of a template, as `Model.plan` takes it. An input that it does not name keeps its default."""

    inputs: Mapping[str, str]  # an empty text is a value too
    region: str | None = None


class Finding(NamedTuple):
    """One problem in a template, with its quick fix if it has one."""

    rule: str
    severity: Severity
    message: str
    path: KeyPath
    fix: Edit | None = None
    case: Case | None = None  # a deployment that has it, if the one with the defaults does not


def worst(severities: Iterable[Severity]) -> Severity | None:
    """The worst of the severities, or None if there are none."""
    found = set(severities)
    return next((severity for severity in Severity if severity in found), None)


class Done(NamedTuple):
    """The `Progress` of checks that have no steps left."""

    findings: list[Finding]
    is_done: bool = True

    def step(self) -> None:
        pass
