"""What a function needs from the evaluation that calls it."""

from collections.abc import Mapping
from typing import Protocol

from designer.languages.terraform.functions.project_files import ProjectFiles
from designer.languages.terraform.values import Value


class CallContext(Protocol):
    """The files, the budget and the template renderer of one evaluation."""

    @property
    def files(self) -> ProjectFiles:
        """The only way to files."""

    def render(self, template: str, variables: Mapping[str, Value]) -> Value:
        """The value of a template's text, which may refer only to `variables`."""

    def spend(self, units: int) -> None:
        """Charge for work, at about 2 microseconds a unit. Raises LimitExceeded when the budget is used up."""

    def note(self, rule: str, message: str) -> None:
        """Report a warning about the call."""
