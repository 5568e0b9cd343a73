"""Marks the values that are secrets although the files do not declare them sensitive."""

from designer.languages.terraform.config.sources import ANY_KEY
from designer.languages.terraform.values import (
    Dictionary,
    Marks,
    Sensitive,
    Sequence,
    Set,
    Unknown,
    Value,
    is_number,
    mapped,
    summary_of,
)

_MAX_WALKED = 10_000  # parts; a larger value is marked as a whole


def as_secret(value: Value) -> Value:
    """The value with its texts marked. Its keys stay readable, and so do a boolean and an empty text."""
    if type(value) is str:
        return Sensitive(value, is_declared=False) if value else value
    if is_number(value) or (type(value) is Unknown and value.parts):
        return Sensitive(value, is_declared=False)
    if not isinstance(value, Sequence | Dictionary) or not value:
        return value
    if type(value) is Set or summary_of(value).size > _MAX_WALKED:
        return Sensitive(value, is_declared=False)
    return mapped(value, as_secret)


def as_sensitive(value: Value) -> Sensitive:
    """The value with the mark of `sensitive = true`."""
    return Sensitive(Marks().take(value))


def as_secret_at(value: Value, steps: tuple[str | int, ...]) -> Value:
    """The value with the texts marked that some steps lead to. ANY_KEY leads to every part."""
    if not steps or type(value) is Set:  # a set cannot hold marks
        return as_secret(value)
    if not isinstance(value, Sequence | Dictionary):
        return value
    keys = iter(value) if isinstance(value, Dictionary) else iter(range(len(value)))
    return mapped(value, lambda part: as_secret_at(part, steps[1:]) if steps[0] in (next(keys), ANY_KEY) else part)
