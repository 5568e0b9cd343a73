"""What the expressions of one evaluation share: the project's files and a budget for work."""

from collections.abc import Callable, Mapping

from designer.i18n import tr
from designer.languages.terraform.functions import ProjectFiles
from designer.languages.terraform.values import (
    MAX_SIZE,
    LimitExceeded,
    Value,
    summary_of,
    too_large,
)
from designer.text.limits import MAX_DEPTH

MAX_WORK = 1_000_000  # in units of about two microseconds
_MAX_TEMPLATE_DEPTH = 20


class Context:
    """The `CallContext` of the functions. `notes` collects their warnings, as (rule, message)."""

    def __init__(
        self, files: ProjectFiles, render: Callable[["Context", str, Mapping[str, Value]], Value], max_work: int
    ) -> None:
        self.files = files
        self.notes: list[tuple[str, str]] = []
        self._render = render
        self._work, self._max_work = 0, max_work
        self._template_depth = 0

    def spend(self, units: int) -> None:
        """Accounts for repeated work, before it is done. Raises LimitExceeded."""
        self._work += units
        if self._work > self._max_work:
            message = tr("Loops and functions need more than {limit} steps, which is the limit.")
            raise LimitExceeded(message.format(limit=f"{self._max_work:,}"))

    def note(self, rule: str, message: str) -> None:
        self.notes.append((rule, message))

    def render(self, template: str, variables: Mapping[str, Value]) -> Value:
        if self._template_depth >= _MAX_TEMPLATE_DEPTH:
            message = tr("Templates include each other more than {limit} deep, which is the limit.")
            raise LimitExceeded(message.format(limit=_MAX_TEMPLATE_DEPTH))
        self.spend(10 + len(template) // 20)
        self._template_depth += 1
        try:
            return self._render(self, template, variables)
        finally:
            self._template_depth -= 1


def within_limits(value: Value) -> Value:
    """The value, unless it is too large or too deep to work with. Raises LimitExceeded."""
    summary = summary_of(value)
    if summary.size > MAX_SIZE:
        raise too_large()
    if summary.depth > MAX_DEPTH:
        raise LimitExceeded(tr("A value is nested more than {limit} levels deep, which is the limit.", limit=MAX_DEPTH))
    return value
