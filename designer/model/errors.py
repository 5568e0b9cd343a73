"""Errors that any language may raise."""

from collections.abc import Mapping

from designer.text import Refused


class CatalogError(Exception):
    """A mistake in one of the user's own type files, as `file:line:column: cause`."""


class Question(Refused):
    """An edit needs a choice. The message asks for it, and `options` has each answer with its title."""

    def __init__(self, message: str, options: Mapping[str, str]) -> None:
        super().__init__(message)
        self.options = options
