"""Errors that any language may raise."""


class CatalogError(Exception):
    """A mistake in one of the user's own type files, as `file:line:column: cause`."""
