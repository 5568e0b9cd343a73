"""What the forms and the panels need of a language."""

from typing import Protocol


class FormSupport(Protocol):
    """The fields of one model."""
