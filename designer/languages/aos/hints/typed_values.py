"""Converts text that the user has typed to a value."""

from typing import Any

from designer.text import resolve


def typed_value(text: str) -> Any:
    """The text as a number or a boolean, if that loses nothing. `8.10` stays text, as a number would lose its 0."""
    value = resolve(text.strip()) if text.strip() else text
    if isinstance(value, bool):
        return value
    if not isinstance(value, int | float):
        return text
    number = float(value) if isinstance(value, float) else int(value)
    return number if str(number) == text.strip() else text
