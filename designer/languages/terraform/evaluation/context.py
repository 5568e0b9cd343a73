"""What the expressions of one evaluation share: the project's files and a budget for work."""

from collections.abc import Callable, Mapping

from designer.i18n import tr
from designer.languages.terraform.functions import ProjectFiles
from designer.languages.terraform.values import LimitExceeded, Value

MAX_WORK = 1_000_000  # in units of about two microseconds
_MAX_TEMPLATE_DEPTH = 20


class Context:
    """The `CallContext` of the functions. `notes` collects their warnings, as (rule, message)."""

    def __init__(self, files: ProjectFiles, render: Callable[["Context", str, Mapping[str, Value]], Value]) -> None:
        self.files = files
        self.notes: list[tuple[str, str]] = []
        self._render = render
        self._work = 0
        self._template_depth = 0

    def spend(self, units: int) -> None:
        """Accounts for repeated work, before it is done. Raises LimitExceeded."""
        self._work += units
        if self._work > MAX_WORK:
            raise LimitExceeded(tr("Loops and functions need more than a million steps, which is the limit."))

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
