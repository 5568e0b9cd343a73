"""The names in the cloud that are made from an element's own name, and so follow it when it is renamed."""

import re


def is_named_after(start: object) -> bool:
    """Whether a start value is made from the element's name."""
    return isinstance(start, str) and ("$name" in start or "$host" in start)


def with_name(start: str, name: str) -> str:
    """A start value for the element `name`. `$host` is that name as a host name."""
    return start.replace("$name", name).replace("$host", re.sub(r"[_ ]", "-", name).lower())


def followed(value: object, start: str, old: str, new: str) -> str | None:
    """What a value becomes when its element is renamed. None if it was not made from the old name."""
    for pattern in start, start.replace("$name", "$host"), start.replace("$host", "$name"):
        if value == with_name(pattern, old):
            return with_name(pattern, new)
    return None
