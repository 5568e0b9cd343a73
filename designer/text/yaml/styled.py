"""Maps, lists and strings that carry their own formatting."""

from typing import Any, NamedTuple


class Excerpt(NamedTuple):
    """The text of a copied entry, with its comments."""

    key: str | int
    lines: list[str]  # its key or dash is at column 0
    comments: list[str]  # those in `lines`, for flow style, which cannot take the lines


class Styled:
    """Mixin for a value that has formatting of its own."""

    is_inline = False  # written on one line
    excerpt: Excerpt | None = None  # the text that the value was copied from
    is_edited = False  # the value may differ from its excerpt


class StyledMap(Styled, dict[str, Any]):
    """A map with formatting."""


class StyledList(Styled, list[Any]):
    """A list with formatting."""


class StyledText(Styled, str):
    """A string with formatting."""


class Inline(StyledMap):
    """A map that is written on one line."""

    is_inline = True


def excerpt_of(value: Any) -> Excerpt | None:
    """The text that `value` was copied from, if any."""
    return value.excerpt if isinstance(value, Styled) else None


def unstyled(value: Any) -> Any:
    """A deep copy without formatting, for a value that is written in a second place."""
    if isinstance(value, dict):
        return {key: unstyled(child) for key, child in value.items()}
    if isinstance(value, list):
        return [unstyled(item) for item in value]
    return str(value) if isinstance(value, StyledText) else value
